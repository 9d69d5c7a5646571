"""Finding the proof of a certain cell that is easiest for a person to follow."""
