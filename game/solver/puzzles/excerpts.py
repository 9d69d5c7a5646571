"""The part of a real game around one place, changed as little as will let the player know it."""

from typing import NamedTuple

from game.engine.grid import Bits, indices
from game.engine.record import Move
from game.engine.rules import Game, field_of, flood
from game.engine.sight import sight_of
from game.solver.counting.simple import apply_simple_rules
from game.solver.hints import certain_among
from game.solver.puzzles.places import Place, place_among, wrong_flags
from game.solver.puzzles.windows import Window, windows_around
from game.solver.work import Budget, Work, within

WINDOWS_BUDGET = 2_000_000
LARGEST_WHOLE = 1000  # cells: a larger field would take too much storage as a puzzle

_WINDOWS_TRIED = 100
_WINDOW_COST = 30
# What spoils a window, each counted in cells of extra area.
_COVERED_CELL = 10
_LOST_MARGIN = 3
_CUT_DIGIT = 6  # one that loses a covered neighbour, and so says more than it did
_EASIER_ANSWER = 40


class Excerpt(NamedTuple):
    field: Game
    cell: int  # the place's, on this field
    window: Window


def excerpt(game: Game, place: Place, move: Move) -> Work[Excerpt | None]:
    """A window in which the place's cell has a proof on the same topic, or else the whole field.

    It has the player's right flags, the wrong ones that blew the move up, and the move's cell if
    that is near. None if the field is too large, or would leave only mines to choose from.
    """
    game = game._replace(flags=game.flags & game.mines | wrong_flags(game, move), exploded=0)
    if found := (yield from within(WINDOWS_BUDGET, _best_window(game, place, move.at))):
        return found
    grid = game.grid
    whole = Excerpt(game, place.cell, Window(grid, 0, 0, grid.width, grid.height))
    return whole if grid.size <= LARGEST_WHOLE and _has_a_choice(game, place) else None


def _has_a_choice(field: Game, place: Place) -> bool:
    """Where a mine is sought, some cell by the digits has to be safe, or any press would do."""
    choices = field.grid.spread(field.opened) & ~field.opened & ~field.flags
    return not place.is_mine or bool(choices & ~field.mines)


def _best_window(game: Game, place: Place, move: int) -> Work[Excerpt | None]:
    grid, pace = game.grid, Budget()
    safe = yield from certain_among(sight_of(game), grid.full ^ game.opened, mine=False)
    easier = 0
    if not place.is_mine and place.topic != "simple":
        easier = (yield from apply_simple_rules(sight_of(game))).safe
    clues = yield from _clues_behind(game, place)
    wrong = game.flags & ~game.mines
    needed = 1 << place.cell | wrong | clues | grid.spread(clues) & ~game.opened
    margin = grid.spread(needed | 1 << move)
    ranked = []
    for window in windows_around(grid, needed):
        inside = window.cells
        falsified = game.opened & inside & grid.spread(game.mines & ~inside)
        if not falsified & clues:
            covered = _with_blanks(game, falsified, inside)
            price = window.width * window.height + _COVERED_CELL * covered.bit_count()
            price += _LOST_MARGIN * (margin & ~inside).bit_count()
            cut = game.opened & inside & grid.spread(grid.full & ~game.opened & ~inside)
            price += _CUT_DIGIT * cut.bit_count()
            ranked.append((price + _EASIER_ANSWER * bool(easier & inside), covered, window))
        if pace.spend(_WINDOW_COST):
            yield
    ranked.sort(key=lambda each: each[0])
    for _, covered, window in ranked[:_WINDOWS_TRIED]:
        yield
        piece = field_of(window.grid, window.cut(game.mines))
        piece = piece._replace(opened=window.cut(game.opened & ~covered))
        if not place.is_mine:
            piece = yield from _without_giveaways(piece, window.cut(safe), window.cut(clues))
        if piece.state != "playing":
            continue
        piece = yield from _flagged(piece, window.cut(game.flags))
        if not _has_a_choice(piece, place):
            continue
        there = yield from place_among(sight_of(piece), window.cut(1 << place.cell))
        if there and there.topic == place.topic:
            return Excerpt(piece, there.cell, window)
    return None


def _clues_behind(game: Game, place: Place) -> Work[Bits]:
    """The digits of the proof, and of the flags that it starts from. A `counter` lists every mine
    of the field, while a window has a total of its own: only its last step has digits to keep."""
    unflagged = yield from place_among(sight_of(game)._replace(flags=0), 1 << place.cell)
    steps = place.steps + (unflagged.steps if unflagged else ())
    if any(step.technique == "counter" for step in steps):
        steps = place.steps[-1:]
    return game.grid.bits(game.grid.index_of(at) for step in steps for at in step.clues)


def _with_blanks(game: Game, covered: Bits, inside: Bits) -> Bits:
    """The cells, and the blanks that go with them: no game shows a blank beside a covered cell."""
    blanks = game.opened & game.blanks & inside
    return covered | flood(game.grid, game.grid.spread(covered) & blanks, blanks, blanks)


def _without_giveaways(piece: Game, safe: Bits, clues: Bits) -> Work[Game]:
    """Covers the digits by which the simple rules would give a cell that the game did not prove.
    Nothing is left open if that takes one of the clues."""
    grid = piece.grid
    while piece.opened and not clues & ~piece.opened:
        yield
        mines, given = yield from apply_simple_rules(sight_of(piece))
        if not given & ~safe:
            return piece
        found = grid.counts(mines)
        beside = indices(piece.opened & grid.spread(given & ~safe))
        telling = grid.bits(at for at in beside if found[at] == piece.digits[at])
        piece = piece._replace(opened=piece.opened & ~_with_blanks(piece, telling, grid.full))
    return piece._replace(opened=0)


def _flagged(piece: Game, flags: Bits) -> Work[Game]:
    """A right flag by a digit stays only if the piece proves it: or it would lead to a guess."""
    proven = yield from certain_among(sight_of(piece), flags, mine=True)
    return piece._replace(flags=proven | flags & ~(piece.mines & piece.grid.spread(piece.opened)))
