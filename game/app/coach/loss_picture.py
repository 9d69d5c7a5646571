"""The place of a loss in small: as the player saw it, with what could be known of it."""

from game.app.view.faces import NAMES, faces_of
from game.app.view.values import marked
from game.engine.grid import indices
from game.engine.record import Move, aim
from game.engine.rules import Game
from game.engine.sight import sight_of
from game.solver.puzzles.places import Place

MOST_SIDE = 5


def picture_of(
    game: Game, move: Move, place: Place | None
) -> tuple[tuple[tuple[str, str | None], ...], ...]:
    """Rows of faces and marks, round the place that was missed, or else round the move."""
    grid, blast = game.grid, aim(game, move) & game.mines
    subject = place.cell if place else move.at
    digits = place.key_digits(grid) if place else []
    marks = marked(digits, "clue")
    if place:
        proven = (grid.index_of(at) for step in place.steps for at in step.mines)
        marks |= marked(proven, "mine")
        marks[subject] = "mine" if place.is_mine else "safe"
    faces = faces_of(sight_of(game))
    gone_wrong = dict.fromkeys(indices(blast), "exploded")
    gone_wrong |= dict.fromkeys(indices(game.flags & ~game.mines), "wrong-flag")

    def look(at: int) -> tuple[str, str | None]:
        return (gone_wrong[at], None) if at in gone_wrong else (NAMES[faces[at]], marks.get(at))

    shown = grid.spread(grid.bits(digits) or 1 << subject) | 1 << subject
    xs, ys = zip(*grid.cells(shown), strict=True)
    x, y = grid.cell(subject)
    columns, rows = _span(min(xs), max(xs), x), _span(min(ys), max(ys), y)
    return tuple(tuple(look(grid.index_of((x, y))) for x in columns) for y in rows)


def _span(first: int, last: int, middle: int) -> range:
    """From `first` to `last`, or as much of that as fits round `middle`."""
    start = max(first, min(middle - MOST_SIDE // 2, last + 1 - MOST_SIDE))
    return range(start, min(start + MOST_SIDE, last + 1))
