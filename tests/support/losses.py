"""Seeded losses of a careless player, and what becomes of each as a puzzle."""

from random import Random
from typing import NamedTuple

from game.app.coach.verdict import judgement_of, verdict_on
from game.engine.dealing import deal
from game.engine.grid import indices
from game.engine.record import Move, aim, apply
from game.engine.rules import field_of, open_cells
from game.engine.sight import sight_of
from game.solver.counting.simple import apply_simple_rules
from game.solver.hints import certain_among, prove
from game.solver.puzzles.excerpts import excerpt
from game.solver.puzzles.places import missed_place, wrong_flags
from game.solver.puzzles.topics import topic_of
from game.solver.work import finish

SLIPS = 0.04  # of the turns on which the simple rules give a safe cell


def loss(level, seed):
    """The last position and the fatal move, or None for a win.

    The player knows the simple rules, and flags their mines in two games of three. When stuck,
    and now and then when not, they open a cell by a digit at random, or flag one and chord.
    """
    rng, grid = Random(seed), level.grid
    start, flagging = rng.randrange(grid.size), seed % 3 > 0
    game = open_cells(field_of(grid, deal(grid, level.mines, start, rng)), 1 << start)
    while not game.over:
        mines, safe = finish(apply_simple_rules(sight_of(game)))
        if safe and rng.random() > SLIPS:
            game = open_cells(game._replace(flags=mines * flagging), safe)
            continue
        if not safe:
            game = game._replace(flags=mines * flagging)
        covered = grid.full & ~game.opened & ~game.flags & ~(0 if safe else mines)
        cell = rng.choice(indices(covered & grid.spread(game.opened) or covered))
        before, move = game, Move("open", cell, 0)
        if flagging and rng.random() < 0.3:
            flagged = game._replace(flags=game.flags | 1 << cell)
            chords = (Move("chord", at, 0) for at in indices(grid.neighbours(cell) & game.opened))
            if chord := next((each for each in chords if aim(flagged, each)), None):
                before, move = flagged, chord
        game = apply(before, move)
        if game.exploded:
            return before, move
    return None


def slip(level, seed):
    """A game played by the simple rules to a random stage, and a press on a mine that they find."""
    rng, grid = Random(seed), level.grid
    start = rng.randrange(grid.size)
    game = open_cells(field_of(grid, deal(grid, level.mines, start, rng)), 1 << start)
    slips = []
    while not game.over:
        mines, safe = finish(apply_simple_rules(sight_of(game)))
        if mines:
            slips.append((game, Move("open", rng.choice(indices(mines)), 0)))
        lucky = 1 << rng.choice(indices(grid.full & ~game.opened & ~game.mines))
        game = open_cells(game, safe or lucky)
    return rng.choice(slips) if slips else None


class Outcome(NamedTuple):
    kind: str
    topic: str
    checks: dict[str, bool]


def outcome_of(game, move):
    """None for a loss that could not have been avoided."""
    verdict, sight, grid = finish(verdict_on(game, move)), sight_of(game), game.grid
    safe = finish(certain_among(sight, grid.full ^ game.opened, mine=False))
    mines = finish(certain_among(sight, aim(game, move), mine=True))
    if not (mines or (safe and finish(judgement_of(game, move)).kind != "forced-guess")):
        return None
    place = finish(missed_place(game, move))
    cut = place and finish(excerpt(game, place, move))
    if not cut:
        return Outcome(verdict.kind, verdict.lesson, {"exists": False})
    field, cell, window = cut
    # What the place should be, worked out apart from `missed_place`.
    flags = safe & game.flags & grid.neighbours(move.at) if verdict.kind == "wrong-flag" else 0
    x, y = grid.cell(move.at)
    distances = {grid.index_of(at): abs(complex(at[0] - x, at[1] - y)) for at in grid.cells(safe)}
    nearest = grid.bits(at for at, far in distances.items() if far == min(distances.values()))
    found = finish(certain_among(sight_of(field), field.flags, mine=True))
    steps = finish(prove(sight_of(field), 1 << cell, found))
    answers = 1 << cell
    if not field.mines & answers:
        answers = finish(certain_among(sight_of(field), field.grid.full ^ field.opened, mine=False))
    easiest = finish(prove(sight_of(field), answers, found))
    wrong = wrong_flags(game, move)
    choices = field.grid.spread(field.opened) & ~field.opened & ~field.flags
    real = indices(window.cells)
    checks = {
        "exists": True,
        "asks for the place": bool(window.cut(flags or mines or nearest) >> cell & 1),
        "agrees with the verdict": bool(steps) and topic_of(steps) == verdict.lesson,
        "changes no digit or mine": field.mines == window.cut(game.mines)
        and not field.opened & ~window.cut(game.opened)
        and not field.flags & ~window.cut(game.flags & game.mines | wrong)
        and all(field.digits[at] == game.digits[real[at]] for at in indices(field.opened)),
        "shows the wrong flags": (field.flags & ~field.mines).bit_count() == wrong.bit_count(),
        "offers not only mines": not place.is_mine or bool(choices & ~field.mines),
        "has no easier answer": bool(easiest) and topic_of(easiest) == verdict.lesson,
        "shows the fatal move": move.at in real,
        "covers no open cell": field.opened == window.cut(game.opened),
        "covers at most 3": (window.cut(game.opened) ^ field.opened).bit_count() <= 3,
        "has every right flag": field.flags & field.mines == window.cut(game.flags & game.mines),
        "within 12x12": max(field.grid[:2]) <= 12,
    }
    return Outcome(verdict.kind, verdict.lesson, checks)
