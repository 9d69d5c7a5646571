"""Cutting the border into parts that share no cell, so that each can be counted alone.

The *border* is the unsettled cells that touch a digit. This one has two parts:

    a b c d e f g
    1 1 h i j k 1     The two 1s on the left share `a` and `b`. The third shares nothing.

>>> from game.solver.work import finish
>>> clues = [Clue(7, 1, (0, 1)), Clue(8, 1, (0, 1, 2, 9)), Clue(13, 1, (5, 6, 12))]
>>> [[clue.at for clue in part] for part in finish(split_into_parts(clues, Budget()))]
[[7, 8], [13]]
"""

from game.solver.counting.clues import Clue
from game.solver.work import Budget, Work

_CLUES_IN_BATCH = 64


def split_into_parts(clues: list[Clue], budget: Budget) -> Work[list[list[Clue]]]:
    """The connected parts, each in the order in which to sweep it.

    Taking a clue takes its cells, and so *begins* the other clues that have them. A sweep is
    quick while few clues are begun at once, so the next is always the one nearest to its end.
    """
    cells_of = [clue.cells for clue in clues]
    clues_by: dict[int, list[int]] = {}  # for each cell not yet taken, the numbers of its clues
    for number, cells in enumerate(cells_of):
        for cell in cells:
            if cell in clues_by:
                clues_by[cell].append(number)
            else:
                clues_by[cell] = [number]
        if (number + 1) % _CLUES_IN_BATCH == 0 and budget.spend(100):
            yield
    parts = []
    for first, cells in enumerate(cells_of):
        if cells[0] not in clues_by:
            continue  # it is in an earlier part
        part = []
        begun = {first: 0}  # for each begun clue, how many of its cells are not yet taken
        while begun:
            number = min(begun, key=begun.__getitem__) if len(begun) > 1 else next(iter(begun))
            part.append(clues[number])
            for cell in cells_of[number]:
                if cell in clues_by:
                    for other in clues_by.pop(cell):
                        if other in begun:
                            begun[other] -= 1
                        else:
                            begun[other] = len(cells_of[other]) - 1
            del begun[number]
            if budget.spend(3 + len(begun) // 16):
                yield
        parts.append(part)
    return parts
