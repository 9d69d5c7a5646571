"""Small positions that each call for one technique: made at random, or cut from a real game."""
