"""Dealing fields that need no guess."""
