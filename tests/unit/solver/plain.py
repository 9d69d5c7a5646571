"""Slow and obvious reasoning that shares no code with the solver."""

from itertools import combinations


def around(position, cell):
    x, y = cell
    return {
        (x + dx, y + dy)
        for dx in (-1, 0, 1)
        for dy in (-1, 0, 1)
        if (dx or dy) and 0 <= x + dx < position.grid.width and 0 <= y + dy < position.grid.height
    }


def digits_of(position):
    grid = position.grid
    return {cell: position.digits[grid.index_of(cell)] for cell in grid.cells(position.opened)}


def covered_of(position):
    return set(position.grid.cells(position.grid.full ^ position.opened))


def layouts(position):
    """Every set of mines that fits, by trying them all."""
    covered = covered_of(position)
    clues = [(around(position, at) & covered, digit) for at, digit in digits_of(position).items()]
    return [
        mines
        for mines in map(set, combinations(sorted(covered), position.mine_count))
        if all(len(cells & mines) == digit for cells, digit in clues)
    ]


def can_be_spared(position, aimed):
    """Whether, with the mines in some layout, safe moves alone settle a doubtful aimed cell."""
    every, covered = layouts(position), covered_of(position)

    def settled(alike):
        return {cell for cell in covered if len({cell in mines for mines in alike}) == 1}

    for truth in every:
        alike, before = every, None
        while alike != before:
            before = alike
            for cell in settled(alike) - truth:
                near = around(position, cell)
                alike = [mines for mines in alike if len(near & mines) == len(near & truth)]
        if aimed & settled(alike) - settled(every):
            return True
    return False


def totals(clues):
    """The numbers of mines that the arrangements around (need, cells) clues can take."""
    if any(not 0 <= need <= len(cells) for need, cells in clues):
        return set()
    clues = [clue for clue in clues if clue[1]]
    if not clues:
        return {0}
    joined, reach = [], set(clues[0][1])
    while touching := [clue for clue in clues if clue[1] & reach]:
        clues = [clue for clue in clues if not clue[1] & reach]
        joined += touching
        reach.update(*(cells for _, cells in touching))
    need, cells = joined[0]
    found = set()
    for mines in map(set, combinations(cells, need)):
        others = [(n - len(rest & mines), rest - cells) for n, rest in joined[1:]]
        found |= {need + total for total in totals(others)}
    return {first + second for second in totals(clues) for first in found}


def closure(position, techniques):
    """The cells that the named techniques of one or two digits settle: True for a mine."""
    covered, known = covered_of(position), {}
    digits = [(around(position, at) & covered, digit) for at, digit in digits_of(position).items()]
    while True:
        digits = [clue for clue in digits if clue[0] - known.keys()]
        clues = [
            (digit - sum(known.get(cell, False) for cell in cells), cells - known.keys())
            for cells, digit in digits
        ]
        found = {}
        for need, rest in clues:
            if need in (0, len(rest)):
                found |= dict.fromkeys(rest, need > 0)
        for more, first in [] if found or "subset" not in techniques else clues:
            for fewer, second in clues:
                allowed = first <= second or second <= first or "overlap" in techniques
                if allowed and first & second and more - fewer == len(first - second):
                    found |= dict.fromkeys(first - second, True)
                    found |= dict.fromkeys(second - first, False)
        if not found:
            return known
        known |= found


def shortest_simple_proof(position):
    """The fewest steps in which the two simple rules give a safe cell."""
    covered = covered_of(position)
    clues = [(around(position, at) & covered, digit) for at, digit in digits_of(position).items()]
    full = {frozenset(cells) for cells, digit in clues if len(cells) == digit}
    for count in range(8):
        for cells, digit in clues:
            for chosen in combinations([mines for mines in full if mines & cells], count):
                if len(cells & set().union(*chosen)) == digit < len(cells):
                    return count + 1
    return None
