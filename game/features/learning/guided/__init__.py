"""The guided first game: five small steps, and then a real field."""
