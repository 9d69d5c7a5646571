"""Wires the parts together in the browser."""
