"""What each cell looks like, as one byte for each cell so that whole fields compare at once."""

from game.app.view.values import Board
from game.engine.grid import Bits, Grid, bits_from_text, indices
from game.engine.rules import Game
from game.engine.sight import Sight, sight_of

CLOSED, FLAG, MINE, EXPLODED, WRONG_FLAG, QUESTION = range(9, 15)
DIMMED = 16  # added to the digit of a safe cell that was never opened
DONE = 32  # added to a digit with nothing left to open or flag
NAMES = (*"012345678", "closed", "flag", "mine", "exploded", "wrong-flag", "question")

_SHADES = {0: "", DIMMED: "dimmed", DONE: "done"}
_ANY_TO_ONE = b"0" + b"1" * 255
_ZERO_TO_DONE = bytes([DONE]).ljust(256, b"\0")


def board_of(game: Game, questions: Bits = 0) -> Board:
    faces = _revealed(game) if game.exploded else faces_of(sight_of(game), questions)
    return Board(game.grid, game.state, faces, game.mines_left)


def faces_of(sight: Sight, questions: Bits = 0) -> bytes:
    grid = sight.grid
    closed = grid.full & ~sight.opened & ~sight.flags
    kinds = {CLOSED: closed & ~questions, FLAG: sight.flags}
    if questions:
        kinds[QUESTION] = closed & questions
    return _compose(grid, sight.digits, sight.opened, kinds)


def with_done_digits(board: Board, game: Game) -> Board:
    """A digit with a flag too many is not done: it is the one to look at."""
    grid = game.grid
    closed = grid.full & ~game.opened & ~game.flags
    enclosed = game.opened & grid.spread(game.flags) & ~grid.spread(closed)
    faces = int.from_bytes(board.faces, "little")
    mismatch = faces ^ int.from_bytes(grid.counts(game.flags), "little")
    matched = mismatch.to_bytes(grid.size, "little").translate(_ZERO_TO_DONE)
    faces |= int.from_bytes(matched, "little") & grid.lanes(enclosed) * DONE
    return board._replace(faces=faces.to_bytes(grid.size, "little"))


def drawn_as(face: int) -> tuple[str, str]:
    """The page's name for the face, and its shade. A question mark is a covered cell's shade."""
    if face == QUESTION:
        return NAMES[CLOSED], NAMES[QUESTION]
    return NAMES[face % DIMMED], _SHADES[face & (DIMMED | DONE)]


def covered_faces(grid: Grid) -> bytes:
    return bytes([CLOSED]) * grid.size


def changed_cells(old: Board, new: Board) -> list[int]:
    """The cells to draw again, on two boards of one grid."""
    difference = int.from_bytes(old.faces, "little") ^ int.from_bytes(new.faces, "little")
    text = difference.to_bytes(new.grid.size, "little").translate(_ANY_TO_ONE).decode()
    changed = set(indices(bits_from_text(text)))
    for before, after in ((old.marks, new.marks), (old.chances, new.chances)):
        if before is not after:
            changed.update(index for index, _ in before.items() ^ after.items())
    if old.move != new.move:
        changed.update(move for move in (old.move, new.move) if move is not None)
    return sorted(changed)


def _revealed(game: Game) -> bytes:
    dimmed = game.grid.full & ~game.opened & ~game.mines & ~game.flags
    kinds = {
        DIMMED: dimmed,
        FLAG: game.flags & game.mines,
        WRONG_FLAG: game.flags & ~game.mines,
        MINE: game.mines & ~game.flags & ~game.exploded,
        EXPLODED: game.exploded,
    }
    return _compose(game.grid, game.digits, game.opened | dimmed, kinds)


def _compose(grid: Grid, digits: bytes, shown: Bits, kinds: dict[int, Bits]) -> bytes:
    faces = int.from_bytes(digits, "little") & grid.lanes(shown) * 0xFF
    faces += sum(grid.lanes(cells) * code for code, cells in kinds.items())
    return faces.to_bytes(grid.size, "little")
