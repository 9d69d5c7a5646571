"""Perfect play where few layouts are left: every guess against every layout.

Layouts are numbered, and a set of them is an integer with a bit for each.

Two layouts are *alike* if every cell that is safe in both shows the same digit in both, as with
the two sides of a 50/50. Only a guess that loses one can part them, so no play wins both. The
layouts are sorted into *families* that are all alike, and a set of layouts can give no more wins
than it has families. That ceiling is close enough to rule out most guesses unsearched.

    a b     One mine, so two layouts. No cell is safe in both, so they are alike: one family,
    1 1     and one win out of two whatever is played.
"""

from itertools import accumulate, combinations
from typing import NamedTuple, TypeAlias

from game.solver.guessing.stuck import StuckPosition
from game.solver.work import Budget, TooHard, Work

ENDGAME_BUDGET = 220_000
MOST_LAYOUTS = 2000
MOST_CELLS = 64


class _Probe(NamedTuple):
    """What opening a cell would tell."""

    cell: int
    safe: int  # the layouts in which the cell is safe
    shows: list[int]  # those, split by the digit that it then shows


# The families that survive a guess, the layouts that do, and its cell. A plain tuple, since a
# search makes very many and sorts by these in this order.
_Guess: TypeAlias = tuple[int, int, _Probe]


class _Stall:
    """A set of layouts that calls for a guess, and what is known of it so far."""

    # Not a dataclass: importing that brings a dozen more modules into one slice of the page.
    __slots__ = ("ceiling", "choice", "exact", "families", "guesses", "layouts")

    def __init__(self, layouts: int, families: int, guesses: list[_Guess], ceiling: int) -> None:
        self.layouts = layouts
        self.families = families
        self.guesses = guesses
        self.ceiling = ceiling  # no play wins more layouts than this
        self.exact = ceiling == 1  # whether some play wins that many
        self.choice: int | None = None  # the first cell of the best play found


def perfect_guess(stuck: StuckPosition) -> Work[int | None]:
    """The safest of the guesses that win the most layouts. None if the search is too long."""
    if stuck.layouts > MOST_LAYOUTS or len(stuck.risks) > MOST_CELLS:
        return None
    budget = Budget(ENDGAME_BUDGET)
    try:
        layouts = yield from _layouts(stuck, budget)
        families = yield from _families(stuck, layouts, budget)
        layouts = [layout for family in families for layout in family]
        probes = yield from _probes(stuck, layouts, budget)
        search = _Search([len(family) for family in families], budget)
        start = search.stall_of((1 << len(layouts)) - 1, probes)
        start.guesses.sort(key=_safest_first)  # of equally good guesses the first is kept
        yield from search.solve(start, 0)
    except TooHard:
        # The best of the guesses searched so far wins less, on average, than looking ahead does.
        return None
    if start.choice is None:  # one layout is won whatever the player does
        return min(stuck.risks, key=stuck.risks.__getitem__)
    return start.choice


def _safest_first(guess: _Guess) -> tuple[int, int]:
    _, surviving_layouts, probe = guess
    return -surviving_layouts, probe.cell


def _layouts(stuck: StuckPosition, budget: Budget) -> Work[list[int]]:
    """Every layout, with a bit for each cell of `stuck.risks` in turn."""
    bits = {cell: 1 << place for place, cell in enumerate(stuck.risks)}
    clues = [(clue.need, clue.cells) for part in stuck.parts for clue in part.clues]
    clues.append((stuck.mines_left, tuple(bits)))  # the mine total is a clue on every cell
    layouts = [0]
    laid = 0
    for need, cells in clues:
        within = sum(bits[cell] for cell in cells)
        fresh = [bits[cell] for cell in cells if not bits[cell] & laid]
        laid |= within
        before, layouts = layouts, []
        for layout in before:
            missing = need - (layout & within).bit_count()
            if 0 <= missing <= stuck.mines_left - layout.bit_count():
                for mines in combinations(fresh, missing):
                    layouts.append(layout + sum(mines))
                    if budget.spend(1 + missing // 8):
                        yield
            if budget.spend(1):
                yield
    return layouts


def _probes(stuck: StuckPosition, layouts: list[int], budget: Budget) -> Work[list[_Probe]]:
    """A probe for each cell. The layouts are written as rows of text and read off by columns.

               cell 2  cell 1  cell 0
    layout 0     0       1       1        Cell 0 is a mine in layout 0 alone: 0b01.
    layout 1     1       1       0        Cell 1 is a mine in both: 0b11.
    """
    count, every = len(stuck.risks), (1 << len(layouts)) - 1
    rows = []
    for layout in layouts:
        rows.append(format(layout, f"0{count}b"))
        if budget.spend(1):
            yield
    table = "".join(rows)[::-1]
    mined = {cell: int(table[place::count], 2) for place, cell in enumerate(stuck.risks)}
    probes = []
    for cell in mined:
        # shows[n] is the layouts with n mines among the neighbours so far. Each neighbour moves
        # those in which it is a mine up by one place.
        shows = [every ^ mined[cell]]
        for other in stuck.unsettled_by(cell):
            shows = [
                same & ~mined[other] | lower & mined[other]
                for same, lower in zip([*shows, 0], [0, *shows], strict=True)
            ]
        probes.append(_Probe(cell, every ^ mined[cell], list(filter(None, shows))))
        if budget.spend(20):
            yield
    return probes


def _families(stuck: StuckPosition, layouts: list[int], budget: Budget) -> Work[list[list[int]]]:
    """Each family takes in layouts for as long as one is left that is like all its members."""
    probes = yield from _probes(stuck, layouts, budget)
    families = []
    left = (1 << len(layouts)) - 1
    while left:
        family, alike = [], left
        while alike:
            number = alike.bit_length() - 1
            family.append(layouts[number])
            member = 1 << number
            left ^= member
            alike ^= member
            for _, safe, shows in probes:
                if not alike:
                    break
                for shown in shows:
                    if member & shown:
                        alike &= ~(safe ^ shown)  # less those with another digit here
                        break
            if budget.spend(2 + len(probes) // 3):
                yield
        families.append(family)
    return families


class _Search:
    """Branch and bound, over layouts that are numbered family by family.

    Each question comes with a `floor`: the wins that another play already gives. An answer above
    the floor is exact. Any other is only a ceiling, which is enough to drop the play.
    """

    def __init__(self, family_sizes: list[int], budget: Budget) -> None:
        # The last bit of each family, and all the other bits.
        self._lasts = sum(1 << (end - 1) for end in accumulate(family_sizes))
        self._others = ((1 << sum(family_sizes)) - 1) ^ self._lasts
        self._stalls: dict[int, _Stall] = {}
        self._budget = budget

    def _families_in(self, layouts: int) -> int:
        """How many families have a member among the layouts.

        Adding ones to a family's lower bits carries into its last bit if any of them is set. In a
        family of four, 0010 + 0111 = 1001, but 0000 + 0111 = 0111. One sum does this for them all.
        """
        carried = (layouts & self._others) + self._others
        return ((carried | layouts) & self._lasts).bit_count()

    def stall_of(self, layouts: int, probes: list[_Probe]) -> _Stall:
        guesses = []
        for probe in probes:
            alive = layouts & probe.safe
            for shown in probe.shows:
                if same := alive & shown:
                    # A cell that can show only one digit is never worth opening early.
                    if same != alive:
                        guesses.append((self._families_in(alive), alive.bit_count(), probe))
                    break
        guesses.sort(reverse=True)
        ceiling = 1
        if guesses:
            ceiling, _, _ = guesses[0]
        stall = _Stall(layouts, self._families_in(layouts), guesses, ceiling)
        self._stalls[layouts] = stall
        return stall

    def solve(self, stall: _Stall, floor: int) -> Work[None]:
        """Lower the ceiling until it is exact, or no higher than the floor."""
        probes = [probe for _, _, probe in stall.guesses]
        most = 1
        tried: list[int] = []
        for wins, _, probe in stall.guesses:
            if wins > max(most, floor):
                if self._budget.spend(2 + len(tried) // 2):
                    yield
                alive = stall.layouts & probe.safe
                # If a cell tried before is safe whenever this one is, it was no worse a start:
                # this one could have been opened next.
                if any(alive & other == alive for other in tried):
                    continue
                tried.append(alive)
                found = yield from self._wins(alive, probes, max(most, floor))
                if found > max(most, floor):
                    stall.choice = probe.cell
                most = max(most, found)
            else:
                most = max(most, wins)
            if most >= stall.ceiling:
                break
        stall.ceiling = min(stall.ceiling, most)
        stall.exact = most > floor or most == 1

    def _wins(self, layouts: int, probes: list[_Probe], floor: int) -> Work[int]:
        """Open every safe cell, and add up the wins of the stalls that the digits lead to."""
        hope = self._families_in(layouts)
        unsolved = []
        waiting = [(layouts, probes)]
        # All the stalls' ceilings come first: they are cheap, and often sink the hope unsearched.
        while waiting and hope > floor:
            layouts, probes = waiting.pop()
            if (stall := self._stalls.get(layouts)) is None:
                outcomes, probes = yield from self._open_safe_cells(layouts, probes)
                if outcomes != [layouts]:
                    waiting += [(outcome, probes) for outcome in outcomes]
                    continue
                stall = self.stall_of(layouts, probes)
                if self._budget.spend(3 + len(probes)):
                    yield
            hope -= stall.families - stall.ceiling
            if not stall.exact:
                unsolved.append(stall)
            if self._budget.spend(1):
                yield
        for stall in sorted(unsolved, key=lambda stall: -stall.families):
            if hope <= floor:
                break
            elsewhere = hope - stall.ceiling
            yield from self.solve(stall, floor - elsewhere)
            hope = elsewhere + stall.ceiling
        return hope

    def _open_safe_cells(
        self, layouts: int, probes: list[_Probe]
    ) -> Work[tuple[list[int], list[_Probe]]]:
        """The sets that the safe cells' digits tell apart, largest last, and the cells in doubt.

        A set of one layout is simply won, and is left out.
        """
        if self._budget.spend(3 + len(probes) // 4):
            yield
        outcomes, in_doubt = [layouts], []
        for probe in probes:
            alive = layouts & probe.safe
            if alive == layouts:
                if self._budget.spend(len(outcomes)):
                    yield
                outcomes = [
                    same
                    for outcome in outcomes
                    for shown in probe.shows
                    if (same := outcome & shown) and same & (same - 1)  # two bits or more
                ]
            elif alive:
                in_doubt.append(probe)
        outcomes.sort(key=int.bit_count)
        return outcomes, in_doubt
