"""What a screen reader hears: the names of cells, and what a move did."""

from collections.abc import Collection

from game.app.view.faces import DIMMED, DONE, NAMES
from game.app.view.values import Board, Mark, Marks
from game.app.wording import Phrase, Ref, Words, say, sentences
from game.engine.grid import Grid, indices
from game.engine.rules import Game
from game.engine.sight import Sight

_LISTED_PLACES = 6  # within a sentence
_LISTED_MARKS = 12
_SPOKEN_MARKS: dict[str, tuple[Mark, ...]] = {
    "spoken.mines": ("mine", "target-mine"),
    "spoken.safe": ("safe", "target"),
    "spoken.if-mines": ("if-mine", "supposed-mine"),
    "spoken.if-safe": ("if-safe", "supposed-safe"),
    "spoken.guess": ("guess", "doubt"),
}


class CellNames:
    def __init__(self, words: Words, grid: Grid) -> None:
        self._words = words
        place = words.plain("cell.place")
        self.places = [
            place.format(row=row + 1, column=column + 1)
            for row in range(grid.height)
            for column in range(grid.width)
        ]
        self._faces = dict(enumerate(_face_name(words, code) for code in range(len(NAMES))))
        for shade, name in ((DIMMED, words.plain("cell.dimmed")), (DONE, words.plain("cell.done"))):
            self._faces |= {shade + digit: f"{self._faces[digit]}, {name}" for digit in range(9)}

    def state(self, face: int, mark: str, chance: str, is_move: bool = False) -> str:
        """A cell's name is its state, then a comma and its place."""
        name = self._faces[face]
        if mark:
            name += ", " + self._words.plain(f"mark.{mark}")
        if is_move and mark != "move":
            name += ", " + self._words.plain("mark.move")
        if chance:
            name += ", " + self._words.plain("cell.chance").format(chance=chance)
        return name


def place_of(grid: Grid, index: int) -> Phrase:
    x, y = grid.cell(index)
    return say("cell.place", row=y + 1, column=x + 1)


def cell_ref(grid: Grid, index: int, mark: Mark) -> Ref:
    return Ref(index, say("ref.cell", place=place_of(grid, index)), mark)


def cells_ref(grid: Grid, cells: Collection[int], mark: Mark, pictured: int | None = None) -> Ref:
    """One picture for several cells that look alike."""
    places = [place_of(grid, index) for index in sorted(cells)[:_LISTED_PLACES]]
    spoken = say("ref.cells" if len(cells) == len(places) else "ref.many-cells", places=places)
    return Ref(min(cells) if pictured is None else pictured, spoken, mark)


def digit_ref(sight: Sight, index: int, mark: Mark = "lit") -> Ref:
    spoken = say("ref.digit", digit=sight.digits[index], place=place_of(sight.grid, index))
    return Ref(index, spoken, mark)


def outcome(words: Words, before: Game, after: Game, index: int) -> Phrase | None:
    """Once the game is over the panel says the rest, but for where a chord has hit a mine."""
    if after.exploded & ~(1 << index):
        places = [place_of(after.grid, at) for at in indices(after.exploded)]
        return say("spoken.exploded", places=places)
    if after.over:
        return None
    if (count := (after.flags & ~before.flags).bit_count()) > 1:
        return say("spoken.flags", count=count, n=after.mines_left)
    if after.flags != before.flags:
        return say(
            "spoken.flag" if after.flags > before.flags else "spoken.unflag", n=after.mines_left
        )
    opened = after.opened ^ before.opened
    if opened == 1 << index:
        return say("spoken.digit", face=_face_name(words, after.digits[index]))
    if opened:
        return say("spoken.opened", n=opened.bit_count())
    return say("spoken.flagged" if after.flags >> index & 1 else "spoken.nothing")


def neighbours(words: Words, board: Board, index: int) -> Phrase:
    grid = board.grid
    x, y = grid.cell(index)
    parts = []
    for side in (0, 1, 2, 3, 5, 6, 7, 8):
        near_x, near_y = x + side % 3 - 1, y + side // 3 - 1
        if 0 <= near_x < grid.width and 0 <= near_y < grid.height:
            face = _face_name(words, board.faces[grid.index_of((near_x, near_y))] % DIMMED)
            parts.append(say("spoken.neighbour", side=say(f"side.{side}"), face=face))
    return say("spoken.around", parts=parts)


def marked_places(grid: Grid, marks: Marks) -> Phrase:
    """Where the cells of a proof's step are, for those who cannot see them light up."""
    parts = []
    for key, kinds in _SPOKEN_MARKS.items():
        cells = sorted(index for index, mark in marks.items() if mark in kinds)
        if places := [place_of(grid, index) for index in cells[:_LISTED_MARKS]]:
            more = [say("spoken.more", n=len(cells) - len(places))] * (len(cells) > len(places))
            parts.append(say(key, places=places + more))
    return sentences(*parts)


def _face_name(words: Words, face: int) -> str:
    if 0 < face < 9:
        return NAMES[face]
    return words.plain(f"cell.{NAMES[face]}" if face else "cell.blank")
