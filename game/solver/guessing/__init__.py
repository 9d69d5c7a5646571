"""Choosing a cell where none is proven safe."""
