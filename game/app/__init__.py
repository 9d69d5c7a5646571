"""What the page does, with no page."""
