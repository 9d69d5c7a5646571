"""The rules: grids, levels, dealing, moves and exchange formats."""
