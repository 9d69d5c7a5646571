"""Puzzles on a technique, and those from the player's own games."""

import pytest

from game.app.store.lessons import LESSONS
from game.engine.grid import indices
from game.features.learning.puzzle_records import due_puzzles, own_puzzles
from game.solver import Position, mine_probabilities
from game.solver.puzzles.topics import TOPICS
from tests.fields import COIN
from tests.unit.app.device import DAY
from tests.unit.features.learning.tasks_sheet import (
    advice,
    advises,
    lesson_states,
    offers_a_mistake,
)


def cell_of(tab, safe):
    chances = mine_probabilities(Position.of(tab.scene.sight()))
    wanted = (cell for cell, risk in chances.items() if (risk == 0) == safe)
    return tab.board.grid.index_of(next(wanted))


def answer(tab, right):
    return tab.open(cell_of(tab, right))


def mastered(tab):
    return [name for name, state in lesson_states(tab).items() if state.startswith("освоено")]


def due(tab):
    return len(due_puzzles(tab.context.store, tab.context.platform.today()))


def step_on_a_provable_mine(tab):
    chances = mine_probabilities(Position.of(tab.do("level", "intermediate").begin().scene.sight()))
    assert 0 in chances.values()
    return tab.open(tab.game.grid.index_of(max(chances, key=chances.get)))


def test_every_topic_has_a_lesson():
    assert LESSONS == TOPICS


@pytest.mark.parametrize("topic", TOPICS)
def test_a_puzzle_takes_only_a_proven_cell_and_the_next_is_ready(tab, topic):
    first = tab.do("puzzle", topic).board.faces
    assert answer(tab, right=False).view.panel.tone == "wrong"
    assert answer(tab.do("escape"), right=True).text.startswith("Верно!")
    assert {"target", "move"} & set(tab.board.marks.values())
    assert "supposed-mine" not in tab.board.marks.values()
    ready = tab.scene.next_field
    assert tab.do("puzzle", topic).board.faces != first
    assert tab.scene.sight().opened == ready.opened


def test_three_unaided_answers_in_a_row_master_a_technique(tab):
    for _ in range(2):
        answer(tab.do("puzzle", "subset"), right=True)
    answer(tab.do("puzzle", "subset").do("hint").reload().settle(), right=True)
    assert mastered(tab) == []
    for _ in range(3):
        assert mastered(tab) == []
        tab = answer(tab.do("puzzle", "subset"), right=True).reload().settle()
    assert mastered(tab) == ["subset"]


def test_a_missed_proof_returns_later_each_time_until_it_is_solved(device, tab):
    step_on_a_provable_mine(tab)
    for days in (1, 3, 7):
        assert due(tab) == 1
        assert tab.do("mistake").text.startswith("Из вашей партии")
        (mine,) = indices(tab.scene.task.sought)
        assert tab.open(cell_of(tab, safe=True)).view.panel.tone == "wrong"
        assert tab.do("escape").open(mine).view.panel.tone == "right"
        device.ms += (days - 1) * DAY
        assert due(tab) == 0
        device.ms += DAY
    tab.do("mistake").open(mine).do("leave")
    device.ms += 400 * DAY
    assert due(tab) == 0
    assert tab.do("mistake").levels == ["play", "tasks"]


def test_a_needless_guess_gives_a_puzzle_only_once_its_game_is_over(tab):
    chances = mine_probabilities(Position.of(tab.do("level", "intermediate").begin().scene.sight()))
    safe = indices(tab.game.grid.full & ~tab.game.mines & ~tab.game.opened)
    tab.open(next(at for at in safe if chances[tab.game.grid.cell(at)] > 0))
    assert not offers_a_mistake(tab)
    assert offers_a_mistake(tab.win())


def test_bad_luck_gives_no_puzzle_and_no_advice(tab):
    assert tab.load(COIN).lose().view.panel.verdict == "forced-guess"
    assert (own_puzzles(tab.context.store), advice(tab)) == ({}, "")


def test_the_technique_that_cost_a_game_is_suggested(tab):
    lesson = next(each for each in step_on_a_provable_mine(tab).offered if each.command == "lesson")
    assert advises(tab, lesson.argument)
    for _ in range(3):
        answer(tab.do("puzzle", lesson.argument), right=True)
    assert ("приём освоен" in tab.text, advice(tab)) == (True, "")
    assert [cue.text for cue in tab.effects("cue")].count("triumph") == 1


def test_the_reply_speaks_of_the_cell_that_was_chosen(tab):
    cell = cell_of(tab.do("puzzle", "simple"), safe=True)
    tab.click(cell).click(cell, double=True)
    assert tab.text == "Верно! Значит, клетку [target] можно открыть."
    chances = mine_probabilities(Position.of(tab.do("puzzle", "simple").scene.sight()))
    tab.open(tab.board.grid.index_of(next(at for at, risk in chances.items() if 0 < risk < 1)))
    assert "Это ход наугад" in tab.text
