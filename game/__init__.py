"""Сапёр: Minesweeper that shows the proof."""
