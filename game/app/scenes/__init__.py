"""What can be on the field: a game, its review, a lesson, or a position to analyse."""
