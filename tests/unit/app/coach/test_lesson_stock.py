from random import Random

import pytest

from game.app.store.lessons import LESSONS
from game.features.learning.lesson_stock import STOCK, lesson_field, oriented
from game.features.learning.task import ALONE
from game.solver import hint, mine_probabilities
from game.solver.puzzles.topics import TOPICS, topic_of
from tests.support.positions import position_of
from tests.unit.solver.checker import check_proof
from tests.unit.solver.plain import closure
from tests.unit.solver.puzzles.checks import EASIER


def test_every_lesson_has_positions():
    assert tuple(STOCK) == LESSONS


def test_every_topic_has_a_few_positions():
    assert tuple(STOCK) == TOPICS
    assert all(4 <= len(set(texts)) <= 6 for texts in STOCK.values())


@pytest.mark.parametrize("name", STOCK)
@pytest.mark.parametrize("orientation", range(8))
def test_the_idea_is_the_easiest_way_forward(name, orientation):
    for text in STOCK[name]:
        game = oriented(text, orientation)
        position = position_of(game)
        advice = hint(position)
        assert (game.state, game.flags) == ("playing", 0)
        assert max(game.grid[:2]) <= 7
        assert not game.grid.spread(game.opened & game.blanks) & ~game.opened
        assert topic_of(advice.steps) == name
        assert len(advice.steps) <= 3
        assert check_proof(position, advice.steps)[advice.cell] is False
        assert name == "simple" or all(closure(position, EASIER[name]).values())
        assert any(0 < chance < 1 for chance in mine_probabilities(position).values())


def test_a_lesson_comes_in_many_shapes_from_the_given_random_source():
    fields = [lesson_field("subset", ALONE, Random(seed)) for seed in range(300)]
    assert len(set(fields)) == 7 * len(STOCK["subset"][ALONE:])
    assert fields[7] == lesson_field("subset", ALONE, Random(7))
