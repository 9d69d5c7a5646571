"""What a proof has established so far, and so what each digit still needs."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.engine.grid import Cell, indices
from game.engine.sight import Sight
from game.solver.steps import Step


class Digit(NamedTuple):
    cell: Cell
    at: int
    value: int
    need: int  # its mines not yet found
    rest: set[int]  # its covered neighbours not yet settled
    touched: list[int]  # and those that are


class Knowledge:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.concluding = False  # the step being told is the last, about the cell in question
        self._is_mine: dict[int, bool] = {}
        self._proven: dict[int, bool] | None = None  # under a supposition, what holds without it

    def indices(self, cells: Iterable[Cell]) -> set[int]:
        return set(map(self.sight.grid.index_of, cells))

    def learn(self, step: Step) -> None:
        self._is_mine |= dict.fromkeys(self.indices(step.mines), True)
        self._is_mine |= dict.fromkeys(self.indices(step.safe), False)

    def supposing(self, step: Step) -> "Knowledge":
        """What would be known if the step's conclusion were the opposite."""
        world = Knowledge(self.sight)
        world._is_mine, world._proven = dict(self._is_mine), self._is_mine
        world.learn(step._replace(mines=step.safe, safe=step.mines))
        return world

    def unsettled(self) -> set[int]:
        return set(indices(self.sight.grid.full ^ self.sight.opened)) - self._is_mine.keys()

    def digit(self, cell: Cell) -> Digit:
        grid = self.sight.grid
        index = grid.index_of(cell)
        covered = indices(grid.neighbours(index) & ~self.sight.opened)
        touched = [near for near in covered if near in self._is_mine]
        value = self.sight.digits[index]
        need = value - sum(self._is_mine[near] for near in touched)
        return Digit(cell, index, value, need, set(covered).difference(touched), touched)

    def marks(
        self, digits: list[Digit], mines: Collection[int] = (), safe: Collection[int] = ()
    ) -> dict[int, str]:
        """The digits of a step, the cells around them, and what the step finds."""
        marks = {digit.at: "clue" for digit in digits}
        for digit in digits:
            marks |= dict.fromkeys(digit.rest, "zone")
            marks |= {near: self._settled_mark(near) for near in digit.touched}
        prefix = "" if self._proven is None else "if-"
        return marks | dict.fromkeys(mines, f"{prefix}mine") | dict.fromkeys(safe, f"{prefix}safe")

    def _settled_mark(self, index: int) -> str:
        if self._proven is None or index in self._proven:
            return "known" if self._is_mine[index] else "safe"
        return "if-mine" if self._is_mine[index] else "if-safe"
