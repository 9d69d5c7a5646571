"""A minute of small positions: what is asked, the run so far, and its two scenes."""
