"""Small positions that teach one tip each."""
