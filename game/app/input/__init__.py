"""What comes from the player and the address, read into plain values."""
