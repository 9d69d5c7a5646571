"""Cutting a puzzle out of a real game, around a proof that the player missed.

A cut hides mines from the digits on its rim, so those digits are covered. A cell covered in that
way is safe, and the digits next to it may say so at a glance, so they are covered in turn. Where
this eats into the proof, the next window is tried. The solver has the last word on each.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.grid import Bits, Grid, indices
from game.engine.rules import Game, field_of
from game.engine.sight import Sight, sight_of
from game.solver.counting.simple import apply_simple_rules
from game.solver.hints import certain_among, prove
from game.solver.proving.proofs import Prover
from game.solver.proving.steps import Step
from game.solver.puzzles.limits import within
from game.solver.puzzles.topics import Topic, topic_of
from game.solver.puzzles.windows import Window, windows_around
from game.solver.work import Budget, TooHard, Work

WINDOWS_BUDGET = 400_000  # for the windows around one proof
PROOFS_TRIED = 4

_WINDOWS_OF_A_SIZE = 3
_WAYS_CLOSED = 3
_WINDOW_COST = 10
_COVERING_COST = 60


class _Lead(NamedTuple):
    """What a crop has to keep of one proof."""

    topic: Topic
    answers: Bits  # the safe cells that the proof ends with
    safe: Bits  # all that the real position proves
    clues: Bits


def crop(game: Game, near: int | None = None) -> Work[tuple[Game, Topic] | None]:
    """A small position that takes the same technique as the hint for this one, or None.

    Of the proofs by that technique, those closest to the cell `near` are tried first.
    """
    if not (game.laid and game.opened):
        return None
    sight = sight_of(game)._replace(flags=0)
    safe = yield from certain_among(sight, game.grid.full ^ game.opened, mine=False)
    easiest = yield from _proof(sight, safe)
    if easiest is None:
        return None
    topic, untried = topic_of(easiest), safe
    for _ in range(PROOFS_TRIED):
        for cells in _nearest_first(game.grid, untried, near):
            steps = easiest if cells == safe else (yield from _proof(sight, cells))
            if steps and topic_of(steps) == topic:
                break
        else:
            return None
        answers = game.grid.bits(map(game.grid.index_of, steps[-1].safe))
        lead = _Lead(topic, answers, safe, _clues_to_keep(game.grid, steps))
        if puzzle := (yield from within(WINDOWS_BUDGET, _search(game, lead))):
            return puzzle, topic
        untried &= ~answers
    return None


def _proof(sight: Sight, cells: Bits) -> Work[tuple[Step, ...] | None]:
    yield
    try:
        return (yield from prove(sight, cells)) if cells else None
    except TooHard:
        return None


def _nearest_first(grid: Grid, cells: Bits, near: int | None) -> Iterator[Bits]:
    """Ever more of the cells: those within 1 of `near`, then 2, 4, 8 and so on."""
    reach = grid.full if near is None else grid.spread(1 << near)
    radius, given = 1, 0
    while reach and given != cells:
        if cells & reach != given:
            given = cells & reach
            yield given
        for _ in range(radius):
            reach = grid.spread(reach)
        radius *= 2


def _clues_to_keep(grid: Grid, steps: Sequence[Step]) -> Bits:
    """The digits of the proof. A `counter` has none to keep: it lists every mine of the field,
    while a crop has a total of its own, from which the mines left outside are gone."""
    if any(step.technique == "counter" for step in steps):
        return 0
    return grid.bits(grid.index_of(at) for step in steps for at in step.clues)


def _search(game: Game, lead: _Lead) -> Work[Game | None]:
    grid, pace = game.grid, Budget()
    needed = lead.clues | grid.spread(lead.clues) & ~game.opened
    if not needed:
        needed = yield from _in_doubt_around(game, lead.answers & -lead.answers)
    for windows in windows_around(grid, needed):
        cuts = []
        for window in windows:
            inside = window.cells
            falsified = game.opened & inside & grid.spread(game.mines & ~inside)
            if not falsified & lead.clues:
                cuts.append((window, falsified))
            if pace.spend(_WINDOW_COST):
                yield
        # The fewer digits a cut falsifies, the likelier the proof is to survive it.
        cuts.sort(key=lambda cut: cut[1].bit_count())
        for window, falsified in cuts[:_WINDOWS_OF_A_SIZE]:
            piece = field_of(window.grid, window.cut(game.mines))
            piece = piece._replace(opened=window.cut(game.opened & ~falsified))
            if puzzle := (yield from _settled(piece, _seen_through(window, lead), pace)):
                return puzzle
    return None


def _in_doubt_around(game: Game, cell: Bits) -> Work[Bits]:
    """The patch of covered cells that holds the cell, less the mines that are plain to see."""
    mines = yield from Prover(sight_of(game)).plainly_proven(mine=True)
    doubtful = game.grid.full ^ game.opened ^ mines
    while (patch := game.grid.spread(cell) & doubtful) != cell:
        cell = patch
    return patch


def _seen_through(window: Window, lead: _Lead) -> _Lead:
    return _Lead(lead.topic, *map(window.cut, (lead.answers, lead.safe, lead.clues)))


def _settled(piece: Game, lead: _Lead, pace: Budget) -> Work[Game | None]:
    """The piece with the ways that the cut has opened covered up, if the proof survives that."""
    grid = piece.grid
    for _ in range(_WAYS_CLOSED + 1):
        shown = yield from _without_giveaways(piece, lead, pace)
        if not shown:
            return None
        piece = piece._replace(opened=shown)
        sight, covered = sight_of(piece), grid.full ^ shown
        safe = yield from certain_among(sight, covered, mine=False)
        if not safe & lead.answers or not (steps := (yield from _proof(sight, safe))):
            return None
        ending = grid.bits(map(grid.index_of, steps[-1].safe))
        if topic_of(steps) == lead.topic and ending & lead.safe:
            if not ending & lead.answers:
                own = yield from _proof(sight, safe & lead.answers)
                if not own or topic_of(own) != lead.topic:
                    return None
            return piece if 2 * safe.bit_count() <= covered.bit_count() else None
        clues = (1 << grid.index_of(at) for step in reversed(steps) for at in step.clues)
        if not (spare := next((clue for clue in clues if not clue & lead.clues), 0)):
            return None
        piece = piece._replace(opened=shown ^ spare)
    return None


def _without_giveaways(piece: Game, lead: _Lead, pace: Budget) -> Work[Bits]:
    """The open cells, less the digits by which the simple rules would give a new safe cell, and
    less the blanks beside a covered cell, which no game shows. 0 if the proof needs one of them."""
    grid = piece.grid
    allowed = lead.safe if lead.topic == "simple" else 0
    while piece.opened and not lead.clues & ~piece.opened:
        if pace.spend(_COVERING_COST):
            yield
        giveaways = piece.opened & piece.blanks & grid.spread(grid.full ^ piece.opened)
        if not giveaways:
            mines, safe = yield from apply_simple_rules(sight_of(piece))
            if not safe & ~allowed:
                return piece.opened
            found = grid.counts(mines)
            beside = indices(piece.opened & grid.spread(safe & ~allowed))
            giveaways = grid.bits(at for at in beside if found[at] == piece.digits[at])
        piece = piece._replace(opened=piece.opened ^ giveaways)
    return 0
