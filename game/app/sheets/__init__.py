"""The dialogs of the classic game, and what every dialog stands on."""
