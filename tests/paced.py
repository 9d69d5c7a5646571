"""A simulated player whose moves take uneven times, with at most one planted habit."""

from random import Random

from game.engine.grid import grid_of, indices
from game.engine.record import Move, Record
from game.engine.rules import field_of
from game.engine.sight import sight_of
from game.solver.counting.simple import apply_simple_rules
from game.solver.counting.survey import survey
from game.solver.work import finish

# Each habit, and the change that the advice should ask for.
HABITS = {
    "slow-patterns": "pattern",
    "wandering": "left",
    "needless-flags": "flag",
    "idle-chords": "idle",
    "stalling": "stall",
    "slow-guesses": "forced-guess",
}


def paced_game(seed, habit=None, pace_ms=400, width=30, height=16, mines=99):
    """A won game: where it must guess, the player is lucky."""
    rng, grid = Random(seed), grid_of(width, height)
    last = grid.index_of((width // 2, height // 2))
    laid = rng.sample(indices(grid.full & ~grid.spread(1 << last)), mines)
    record = Record.begin(field_of(grid, grid.bits(laid))).play(Move("open", last, 0))
    clock = 0

    def press(act, cell, slowness=1):
        nonlocal record, clock
        clock += round(pace_ms * slowness * rng.lognormvariate(0, 0.35))
        record = record.play(Move(act, cell, clock), compact_log=False)

    def distance(cell):
        return max(abs(a - b) for a, b in zip(grid.cell(cell), grid.cell(last), strict=True))

    while not (game := record.game).over:
        found, safe = finish(apply_simple_rules(sight_of(game)))
        slowness = 8 if habit == "stalling" and rng.random() < 0.08 else 1
        if not safe:
            safe = finish(survey(sight_of(game))).certain(mine=False)
            slowness = 12 if habit == ("slow-patterns" if safe else "slow-guesses") else 1
        cells = indices(safe or grid.full & ~game.opened & ~game.mines)
        wanders = habit == "wandering" and rng.random() < 0.4
        cell = rng.choice(cells) if wanders else min(cells, key=distance)
        if habit == "needless-flags":
            for mine in indices(found & ~game.flags):
                press("flag", mine)
        if habit == "idle-chords" and rng.random() < 0.3:
            press("chord", last)
        press("open", cell, 2.5 if habit == "wandering" and distance(cell) > 3 else slowness)
        last = cell
    return record, clock
