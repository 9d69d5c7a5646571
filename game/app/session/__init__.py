"""The game on this page, and its life in storage. docs/storage.md draws that life."""
