"""The positions of a sprint, which grow harder."""

from random import Random
from typing import NamedTuple, cast

from game.engine.grid import Bits, grid_of
from game.engine.rules import Game
from game.engine.sight import sight_of
from game.features.learning.sprint.scores import MIXED
from game.solver.hints import certain_among, prove
from game.solver.puzzles.making import make_puzzle
from game.solver.puzzles.topics import Topic
from game.solver.work import Work

GRID = grid_of(6, 6)  # one size, so that no cell moves from one position to the next
_AT_A_STAGE = 4
# The techniques of a mixed run, stage by stage. None needs the counter, which it does not show.
_STAGES: tuple[tuple[Topic, ...], ...] = (
    ("simple",),
    ("subset",),
    ("subset", "one-two-one"),
    ("one-two-one", "overlap"),
    ("overlap",),
    ("overlap", "cases"),
)
_MOST_CANDIDATES = 4


class Position(NamedTuple):
    field: Game
    safe: Bits  # the right answers, known beforehand so that a press is judged at once


def make_position(topic: str, number: int, rng: Random) -> Work[Position]:
    """The one that comes after `number` others.

    A mixed run goes on to harder techniques. A run on one technique takes the hardest of ever
    more candidates.
    """
    stage = number // _AT_A_STAGE
    if topic == MIXED:
        return (yield from _position(rng.choice(_STAGES[min(stage, len(_STAGES) - 1)]), rng))
    by_hardness = {}
    for _ in range(min(stage + 1, _MOST_CANDIDATES)):
        position = yield from _position(cast(Topic, topic), rng)
        by_hardness[(yield from hardness(position))] = position
    return by_hardness[max(by_hardness)]


def hardness(position: Position) -> Work[tuple[int, int]]:
    """A longer proof is harder, and so are fewer right answers."""
    steps = yield from prove(sight_of(position.field), position.safe)
    return len(steps or ()), -position.safe.bit_count()


def _position(topic: Topic, rng: Random) -> Work[Position]:
    field = yield from make_puzzle(topic, rng, GRID)
    covered = field.grid.full & ~field.opened
    return Position(field, (yield from certain_among(sight_of(field), covered, mine=False)))
