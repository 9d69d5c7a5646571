"""Hints, chances and verdicts. Only `coach` is imported at start-up: the rest needs the solver."""
