"""How the player is getting on: counts from judged games, and what may be concluded from them."""
