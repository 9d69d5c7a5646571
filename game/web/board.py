"""Draws the field, touching only the cells that changed."""

from game.app.view.faces import DIMMED, NAMES, changed_cells
from game.app.view.speech import CellNames
from game.app.view.values import Board
from game.app.wording import Words
from game.engine.grid import Bits, Grid, indices
from game.web.dom import Js, by_id, document, listen, options, saper


def cell_of(target: Js) -> int | None:
    index = getattr(target, "cellNumber", None)
    return index if isinstance(index, int) else None


class BoardPainter:
    def __init__(self) -> None:
        self.element = by_id("board")
        self.cursor = 0  # the field's one tab stop
        self._drawn: tuple[Board, Words, CellNames] | None = None
        self._held: Bits = 0
        self._pressed: Bits = 0
        listen(self.element, "focusin", lambda event: self._set_cursor(cell_of(event.target)))

    @property
    def grid(self) -> Grid | None:
        return self._drawn[0].grid if self._drawn else None

    def draw(self, board: Board, words: Words) -> None:
        old, old_words, names = self._drawn or (None, None, None)
        if old is None or old.grid is not board.grid:
            self._shape(board)
        if old and names and old.grid is board.grid and old_words is words:
            changed = changed_cells(old, board)
        else:
            changed, names = list(range(board.grid.size)), CellNames(words, board.grid)
        self._drawn = board, words, names
        if changed:
            saper.paintCells(_batch(board, names, changed))
        if old is None or old.state != board.state:
            self.element.setAttribute("data-state", board.state)
            # The button that resumes lies over the field, and is its tab stop meanwhile.
            # Set only then, since on the focused cell it forces a style pass.
            if "paused" in (board.state, old and old.state):
                saper.cells[self.cursor].tabIndex = -1 if board.state == "paused" else 0
        self.hold(self._held)

    def forget(self) -> None:
        """The next drawing is in full."""
        self._drawn = None

    def hold(self, cells: Bits) -> None:
        """Show these cells pressed, beside any that the board itself says are."""
        self._held = cells
        pressed = cells | (self._drawn[0].pressed if self._drawn else 0)
        if pressed != self._pressed:
            for index in indices(pressed ^ self._pressed):
                saper.cells[index].toggleAttribute("data-pressed", bool(pressed >> index & 1))
            self._pressed = pressed

    def focus(self, index: int) -> None:
        saper.cells[index].focus(options(preventScroll=True))

    def reveal(self, index: int) -> None:
        saper.call(saper.cells[index], "scrollIntoView", options(block="nearest", inline="nearest"))

    def _shape(self, board: Board) -> None:
        had_focus = self.element.contains(document.activeElement)
        for cell in self.element.querySelectorAll("[data-pressed], [tabindex='0']"):
            cell.removeAttribute("data-pressed")
            cell.tabIndex = -1
        self._held = self._pressed = 0
        saper.shapeField(board.grid.width, board.grid.height)
        self.cursor = cell_of(document.activeElement) or 0
        saper.cells[self.cursor].tabIndex = 0
        if had_focus:
            self.focus(self.cursor)

    def _set_cursor(self, index: int | None) -> None:
        if index is not None and index != self.cursor:
            saper.cells[self.cursor].tabIndex = -1
            saper.cells[index].tabIndex = 0
            self.cursor = index


def _batch(board: Board, names: CellNames, changed: list[int]) -> str:
    """The text for `saper.paintCells`. Cells that look alike are described once."""
    faces, marks, chances, places = board.faces, board.marks, board.chances, names.places
    alike: dict[tuple[int, str, str, bool], list[str]] = {}
    for index in changed:
        look = faces[index], marks.get(index, ""), chances.get(index, ""), index == board.move
        if look not in alike:
            face, mark, chance, is_move = look
            dimmed = "1" if face >= DIMMED else ""
            move = "1" if is_move else ""
            alike[look] = [NAMES[face % DIMMED], dimmed, mark, chance, move, names.state(*look)]
        alike[look].append(f"{index}\t{places[index]}")
    return "\n".join(map("\t".join, alike.values()))
