"""Hints, chances and verdicts. What needs the solver is imported at its first use."""
