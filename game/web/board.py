"""Draws the field, touching only the cells that changed."""

from game.app.api import Board, CellLooks, Look, Words, indices
from game.web.dom import Js, by_id, saper


def cell_of(target: Js) -> int | None:
    index = getattr(target, "cellNumber", None)
    return index if isinstance(index, int) else None


class BoardPainter:
    def __init__(self) -> None:
        self.element = by_id("board")
        self._drawn: Board | None = None
        self._looks = CellLooks()
        self._held = self._pressed = 0

    def draw(self, board: Board, words: Words) -> None:
        old, self._drawn = self._drawn, board
        if old is None or old.grid is not board.grid:
            self._shape(board)
        if changes := self._looks.changes(board, words):
            saper.paintCells(_batch(changes, self._looks.places))
        self.hold(self._held)

    def forget(self) -> None:
        """The next drawing is in full."""
        self._drawn, self._looks = None, CellLooks()

    def hold(self, cells: int) -> None:
        """Show these cells pressed, beside any that the board itself says are."""
        self._held = cells
        pressed = cells | (self._drawn.pressed if self._drawn else 0)
        if pressed != self._pressed:
            saper.showPressed(",".join(map(str, indices(pressed))))
            self._pressed = pressed

    def _shape(self, board: Board) -> None:
        saper.showPressed("")
        self._held = self._pressed = 0
        saper.shapeField(board.grid.width, board.grid.height)


def _batch(changes: dict[Look, list[int]], places: list[str]) -> str:
    """The text for `saper.paintCells`, which says how it is laid out."""
    lines = []
    for (face, shade, mark, chance, is_move, spoken), cells in changes.items():
        look = [face, shade, mark, chance, "1" * is_move, spoken]
        lines.append("\t".join(look + [f"{index}\t{places[index]}" for index in cells]))
    return "\n".join(lines)
