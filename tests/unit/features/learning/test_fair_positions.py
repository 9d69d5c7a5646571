"""Every position that is set has a choice to make, and shows all that its answers need."""

from random import Random

import pytest

from game.engine.sight import UNCOUNTED, sight_of
from game.features.learning.lesson_stock import STOCK, oriented
from game.features.learning.sprint.positions import make_task
from game.solver.hints import certain_among
from game.solver.puzzles.making import make_puzzle
from game.solver.puzzles.topics import TOPICS
from game.solver.work import finish


@pytest.mark.parametrize("topic", TOPICS)
def test_lessons_puzzles_and_sprints_have_a_safe_cell_and_hide_no_count(topic):
    fields = [oriented(text, 0) for text in STOCK[topic]]
    fields += (finish(make_puzzle(topic, Random(seed))) for seed in range(40))
    fields += (finish(make_task(topic, 0, Random(seed))).field for seed in range(40))
    for field in fields:
        sight, covered = sight_of(field), field.grid.full ^ field.opened
        shown = sight if topic == "counter" else sight._replace(mine_count=UNCOUNTED)
        safe, mines = (finish(certain_among(shown, covered, mine)) for mine in (False, True))
        assert 0 != safe != covered
        assert [safe, mines] == [finish(certain_among(sight, covered, m)) for m in (False, True)]
