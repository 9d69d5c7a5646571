"""Which cells have to be drawn again, and how."""

from typing import NamedTuple

from game.app.view.faces import changed_cells, drawn_as
from game.app.view.speech import CellNames
from game.app.view.values import Board
from game.app.wording import Words


class Look(NamedTuple):
    face: str
    shade: str
    mark: str
    chance: str
    is_move: bool
    spoken: str


class CellLooks:
    """Remembers the board last asked about. A new one answers with every cell."""

    def __init__(self) -> None:
        self._last: tuple[Board, Words, CellNames] | None = None
        self.places: list[str] = []  # spoken, for each cell

    def changes(self, board: Board, words: Words) -> dict[Look, list[int]]:
        """The cells that look different since the last call, by their new looks."""
        old, old_words, names = self._last or (None, None, None)
        if old and names and old.grid is board.grid and old_words is words:
            changed = changed_cells(old, board)
        else:
            changed, names = list(range(board.grid.size)), CellNames(words, board.grid)
        self._last, self.places = (board, words, names), names.places
        faces, marks, chances, move = board.faces, board.marks, board.chances, board.move
        alike: dict[tuple[int, str, str, bool], list[int]] = {}
        for index in changed:
            key = faces[index], marks.get(index, ""), chances.get(index, ""), index == move
            alike.setdefault(key, []).append(index)
        return {_look(*key, names): cells for key, cells in alike.items()}


def _look(face: int, mark: str, chance: str, is_move: bool, names: CellNames) -> Look:
    drawn, shade = drawn_as(face)
    return Look(drawn, shade, mark, chance, is_move, names.state(face, mark, chance, is_move))
