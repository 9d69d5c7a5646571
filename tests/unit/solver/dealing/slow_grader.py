"""The grades straight from their definition, by players who see only the digits.

Easy and medium share no code with the solver. Hard asks the exact chances, which are themselves
checked against brute force.
"""

from itertools import combinations

from game.engine.rules import field_of, open_cells
from game.solver import mine_probabilities
from tests.support.positions import position_of


def slow_grade(grid, mines, start):
    for grade, pairs in (("easy", False), ("medium", True)):
        if cleared_by_rules(grid, mines, start, pairs):
            return grade
    return "hard" if cleared_by_sight(grid, mines, start) else None


def cleared_by_sight(grid, mines, start):
    """Play as one who sees only the digits, and never guesses."""
    game = open_cells(field_of(grid, mines), 1 << start)
    while not game.over:
        risks = mine_probabilities(position_of(game))
        if not (safe := [grid.index_of(cell) for cell, risk in risks.items() if risk == 0]):
            return False
        game = open_cells(game, grid.bits(safe))
    return game.state == "won"


def cleared_by_rules(grid, layout, start, pairs):
    cells, mines = set(grid.cells(grid.full)), set(grid.cells(layout))
    around = {
        (x, y): {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} & cells
        for x, y in cells
    }
    opened, flagged = {grid.cell(start)}, set()
    while opened != cells - mines:
        clues = [
            (len(around[at] & mines) - len(around[at] & flagged), rest)
            for at in opened
            if (rest := around[at] - opened - flagged)
        ]
        found = [(need, rest) for need, rest in clues if need in (0, len(rest))]
        if pairs and not found:
            found = [each for two in combinations(clues, 2) for each in settled_by(*two)]
        if not found:
            return False
        for need, rest in found:
            (flagged if need else opened).update(rest)
    return True


def settled_by(first, second):
    """Try each number of mines in the shared cells, and see what is always empty or full."""
    shared = first[1] & second[1]
    regions = first[1] - shared, shared, second[1] - shared
    splits = [(first[0] - both, both, second[0] - both) for both in range(len(shared) + 1)]
    fitting = [
        split
        for split in splits
        if all(0 <= need <= len(cells) for need, cells in zip(split, regions, strict=True))
    ]
    for needs, cells in zip(zip(*fitting, strict=True), regions, strict=True):
        if cells and set(needs) in ({0}, {len(cells)}):
            yield needs[0], cells
