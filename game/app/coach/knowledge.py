"""What a proof has established so far, and so what each digit still needs."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from game.app.view.speech import cell_ref, cells_ref, digit_ref, marked_places
from game.app.view.values import Frame, Mark, Zone, marked
from game.app.wording import Phrase, Ref, say, sentences
from game.engine.grid import Bits, Cell, indices
from game.engine.sight import Sight


class Digit(NamedTuple):
    cell: Cell
    at: int
    value: int
    need: int  # its mines not yet found
    rest: set[int]  # its covered neighbours not yet settled
    touched: list[int]  # and those that are

    @property
    def found(self) -> int:
        return self.value - self.need

    @property
    def is_simple(self) -> bool:
        """Whether one of the two simple rules settles its cells."""
        return bool(self.rest) and self.need in (0, len(self.rest))


class Knowledge:
    def __init__(self, sight: Sight, mines: Bits = 0, answer: int | None = None) -> None:
        """`mines` count as found from the start, and `answer` is the cell to be proven."""
        self.sight, self.answer = sight, answer
        self._is_mine = dict.fromkeys(indices(mines), True)
        self._proven: dict[int, bool] | None = None  # under a supposition, what holds without it
        self._supposed: int | None = None
        self._doubted_flags: set[int] = set()  # those that the words have set aside
        self._has_explained_dots = False

    @property
    def is_supposed(self) -> bool:
        return self._proven is not None

    def indices(self, cells: Iterable[Cell]) -> set[int]:
        return set(map(self.sight.grid.index_of, cells))

    def unknown(self, cells: Iterable[int]) -> set[int]:
        return set(cells) - self._is_mine.keys()

    def learn(self, mines: Iterable[int] = (), safe: Iterable[int] = ()) -> None:
        self._is_mine |= dict.fromkeys(mines, True) | dict.fromkeys(safe, False)

    def supposing(self, cell: int, mine: bool) -> "Knowledge":
        """A copy in which the cell is taken to be a mine, or safe."""
        world = Knowledge(self.sight)
        world._is_mine, world._proven = self._is_mine | {cell: mine}, self._is_mine
        world._doubted_flags, world._supposed = self._doubted_flags, cell
        return world

    def unsettled(self) -> set[int]:
        return self.unknown(indices(self.sight.grid.full ^ self.sight.opened))

    def settled(self, mines: bool) -> list[int]:
        return [at for at, is_mine in self._is_mine.items() if is_mine == mines]

    def digit(self, cell: Cell) -> Digit:
        grid = self.sight.grid
        index = grid.index_of(cell)
        covered = indices(grid.neighbours(index) & ~self.sight.opened)
        touched = [near for near in covered if near in self._is_mine]
        value = self.sight.digits[index]
        need = value - sum(self._is_mine[near] for near in touched)
        return Digit(cell, index, value, need, set(covered).difference(touched), touched)

    def digit_ref(self, digit: Digit, mark: Mark = "lit") -> Ref:
        return digit_ref(self.sight, digit.at, mark)

    def zone_ref(self, zone: Zone) -> Ref:
        """A sample of its fill, from a cell with no flag if it has one."""
        bare = min(zone.cells, key=lambda at: self.sight.flags >> at & 1)
        return cells_ref(self.sight.grid, zone.cells, zone.fill, bare)

    def mine_refs(self, cells: Iterable[int]) -> list[Ref]:
        """Pictures of the mines that a frame is finding."""
        mark: Mark = "if-mine" if self.is_supposed else "mine"
        return [cell_ref(self.sight.grid, at, mark) for at in sorted(cells)]

    def settled_refs(self, digit: Digit, mines: bool) -> list[Ref]:
        """Pictures of the digit's neighbours that are known to be mines, or to be safe."""
        cells = (at for at in digit.touched if self._is_mine[at] == mines)
        return [cell_ref(self.sight.grid, at, self._settled_mark(at)) for at in cells]

    def picture(
        self,
        text: Phrase,
        lit: Digit | None,
        others: Sequence[Digit] = (),
        zones: tuple[Zone, ...] = (),
    ) -> Frame:
        """The text, with the digits and what is known round them. It finds nothing new."""
        marks = marked((digit.at for digit in others), "clue")
        for digit in [lit] if lit else others:
            marks |= marked(digit.rest, "near")
            marks |= {near: self._settled_mark(near) for near in digit.touched}
        for zone in zones:
            marks |= marked(zone.cells, zone.fill)
        place = [*marks]
        if lit:
            marks[lit.at] = "lit"
            place = [lit.at, *indices(self.sight.grid.neighbours(lit.at)), *place]
        at = lit.at if lit else None
        return Frame(text, marks, at, zones, tuple(place), supposing=self.is_supposed)

    def told(
        self,
        picture: Frame,
        mines: Collection[int] = (),
        safe: Collection[int] = (),
        question: Phrase | None = None,
    ) -> Frame:
        """The picture with the cells that it settles, which are known from now on."""
        grid, text = self.sight.grid, picture.text
        found_safe = marked(safe, "if-safe" if self.is_supposed else "safe")
        found = marked(mines, "if-mine" if self.is_supposed else "mine") | found_safe
        if safe and self.is_supposed and not self._has_explained_dots:
            self._has_explained_dots = True
            text = sentences(text, say("if.marked-safe", cell=cells_ref(grid, safe, "if-safe")))
        marks = {**picture.marks, **found}
        unsettled = self.unknown(marks).difference(mines, self._doubted_flags)
        if flags := [at for at in sorted(unsettled) if self.sight.flags >> at & 1]:
            self._doubted_flags.update(flags)
            flag = cells_ref(grid, flags, marks[flags[0]])
            text = sentences(say("proof.uncounted-flag", flag=flag, n=len(flags)), text)
        self.learn(mines, safe)
        return picture._replace(
            text=text,
            marks=marks,
            question=question and picture._replace(text=question),
            unseen=marked_places(grid, found_safe) if safe else None,
        )

    def _settled_mark(self, index: int) -> Mark:
        mine = self._is_mine[index]
        if self._proven is None:
            return "known" if mine else "safe"
        if index in self._proven:  # nothing is green beside a supposition, not even what is true
            return "known" if mine else "known-safe"
        if index == self._supposed:
            return "supposed-mine" if mine else "supposed-safe"
        return "if-mine" if mine else "if-safe"
