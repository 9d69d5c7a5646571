"""Counting the layouts that fit a position, which gives every cell its exact chance."""
