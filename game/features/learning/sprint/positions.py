"""The positions of a sprint, which grow harder."""

from random import Random
from typing import cast

from game.app.view.faces import covered_faces
from game.app.view.values import Board
from game.engine.grid import grid_of
from game.engine.sight import sight_of
from game.features.learning.sprint.rounds import MIXED
from game.features.learning.task import Task
from game.solver.hints import certain_among, prove
from game.solver.puzzles.making import make_puzzle
from game.solver.puzzles.topics import Topic
from game.solver.work import Work

GRID = grid_of(6, 6)  # one size, so that no cell moves from one position to the next
COVERED = Board(GRID, "playing", covered_faces(GRID), 0)  # while there is no task to show
_AT_A_STAGE = 4
# The techniques of a mixed round, stage by stage. None needs the counter, which it does not show.
_STAGES: tuple[tuple[Topic, ...], ...] = (
    ("simple",),
    ("subset",),
    ("subset", "one-two-one"),
    ("one-two-one", "overlap"),
    ("overlap",),
    ("overlap", "cases"),
)
_MOST_CANDIDATES = 4


def make_task(topic: str, number: int, rng: Random) -> Work[Task]:
    """The one that comes after `number` others.

    A mixed round goes on to harder techniques. A round on one technique takes the hardest of ever
    more candidates.
    """
    stage = number // _AT_A_STAGE
    if topic == MIXED:
        return (yield from _task(rng.choice(_STAGES[min(stage, len(_STAGES) - 1)]), rng))
    by_hardness = {}
    for _ in range(min(stage + 1, _MOST_CANDIDATES)):
        task = yield from _task(cast(Topic, topic), rng)
        by_hardness[(yield from hardness(task))] = task
    return by_hardness[max(by_hardness)]


def hardness(task: Task) -> Work[tuple[int, int]]:
    """A longer proof is harder, and so are fewer right answers."""
    steps = yield from prove(task.sight, task.sought)
    return len(steps or ()), -task.sought.bit_count()


def _task(topic: Topic, rng: Random) -> Work[Task]:
    """Its right answers are found beforehand, so that a press is judged at once."""
    field = yield from make_puzzle(topic, rng, GRID)
    covered = field.grid.full & ~field.opened
    return Task(topic, field, (yield from certain_among(sight_of(field), covered, mine=False)))
