"""Hints, chances and verdicts. Only `coach` and `explanation` are imported at start-up."""
