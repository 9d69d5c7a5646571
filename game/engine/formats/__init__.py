"""The links and files that Minesweeper players exchange."""
