from random import Random

import pytest

from game.solver import mine_probabilities
from game.solver.puzzles.making import MOST_STEPS, make_puzzle
from game.solver.puzzles.topics import TOPICS
from game.solver.work import finish
from tests.support.positions import position_of
from tests.unit.solver.puzzles.checks import check_puzzle
from tests.unit.solver.test_slices import MOST_LINES, longest_slice


def check_made(game, topic):
    assert len(check_puzzle(game, topic).steps) <= MOST_STEPS[topic]
    assert max(game.grid[:2]) <= 7
    chances = list(mine_probabilities(position_of(game)).values())
    assert 3 * chances.count(0) <= len(chances)
    assert any(0 < chance < 1 for chance in chances)


@pytest.mark.parametrize("topic", TOPICS)
def test_puzzles_differ_and_call_for_their_topic(topic):
    games = [finish(make_puzzle(topic, Random(seed))) for seed in range(20)]
    for game in games:
        check_made(game, topic)
    assert len(set(games)) == len(games)
    assert games[7] == finish(make_puzzle(topic, Random(7)))


@pytest.mark.parametrize("topic", TOPICS)
def test_making_pauses_often(topic):
    assert longest_slice(make_puzzle(topic, Random(1))) < MOST_LINES
