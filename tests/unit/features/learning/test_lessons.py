from random import Random

import pytest

from game.app.store.lessons import LESSONS, passed_lessons
from game.engine.grid import indices
from game.engine.rules import field_of
from game.engine.sight import sight_of
from game.solver.chances import chances
from game.solver.puzzles.layouts import layout_with
from game.solver.work import finish
from tests.support.positions import scattered


def cells_with(tab, holds):
    return [cell for cell, risk in finish(chances(tab.scene.sight())).items() if holds(risk)]


def answer(tab):
    return tab.open(cells_with(tab, lambda risk: risk == 0)[0])


@pytest.mark.parametrize("topic", LESSONS)
def test_a_lesson_shows_then_leads_then_leaves_the_player_alone(tab, topic):
    tab.do("lesson", topic)
    assert tab.proof
    assert tab.board.in_focus
    example = tab.faces

    tab.do("stage", "1")
    assert (tab.proof, "?" in tab.text, bool(tab.board.marks)) == ([], True, True)
    assert not {"safe", "target"} & set(tab.board.marks.values())
    assert tab.faces != example
    assert answer(tab).text.startswith("Верно!")
    assert passed_lessons(tab.context.store) == []

    tab = tab.do("stage", "2").reload().settle()
    assert (tab.board.marks, "?" in tab.text, "Правило:" in tab.text) == ({}, False, True)
    assert answer(tab).text.startswith("Верно! Урок пройден")
    assert passed_lessons(tab.context.store) == [topic]


def test_a_wrong_answer_shows_why_and_takes_another(tab):
    tab.do("lesson", "one-two-one").do("stage", "2")
    mine = cells_with(tab, lambda risk: risk == 1)[0]
    assert (tab.open(mine).board.move, tab.board.marks[mine]) == (mine, "target-mine")
    assert tab.proof
    for guess in cells_with(tab, lambda risk: 0 < risk < 1):
        assert tab.open(guess).board.marks[guess] == "supposed-mine"
        assert "все цифры сходятся" in tab.text or "ни одна цифра" in tab.text
    assert answer(tab).text.startswith("Верно!")
    assert "уже решён" in tab.open(mine).text


def test_escape_closes_a_reply_and_then_the_example_itself(tab):
    tab.do("lesson", "subset")
    example = tab.proof
    tab.open(cells_with(tab, lambda risk: 0 < risk < 1)[0])
    assert tab.do("escape").proof == example
    assert tab.do("escape").scene.name == "play"


def test_a_layout_is_found_just_where_a_cell_is_not_certain_and_it_fits_every_digit():
    rng, found = Random(1), 0
    for game in map(scattered, range(150)):
        risks = finish(chances(sight_of(game)))
        for cell in rng.sample(sorted(risks), min(3, len(risks))):
            mine = rng.random() < 0.5
            mines = finish(layout_with(game, cell, mine))
            assert (mines is not None) == (risks[cell] > 0 if mine else risks[cell] < 1)
            if mines is not None:
                other = field_of(game.grid, mines)
                assert (mines >> cell & 1, other.mine_count) == (mine, game.mine_count)
                assert not mines & game.opened
                assert all(other.digits[at] == game.digits[at] for at in indices(game.opened))
                found += 1
    assert found > 100
