"""The Russian catalogue."""
