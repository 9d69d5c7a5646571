"""Hints, chances and verdicts. Only `coach` and `loading` are imported at start-up."""
