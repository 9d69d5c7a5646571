"""One rule for help: a position that leaves its unfinished game marks it, after a question."""

import pytest

from game.app.session.days import attempt_on
from game.engine.sight import sight_of
from tests.fields import WALL

GAMES = {
    "scored": lambda tab: tab.begin(),
    "the day's": lambda tab: tab.do("day").open(tab.match.start),
}


def left_the_game(tab):
    return tab.scene.name == "editor" or bool(tab.effects("download"))


@pytest.mark.parametrize("command", ["edit", "save-position"])
@pytest.mark.parametrize("game", GAMES)
def test_it_asks_and_then_marks_the_game_at_once(tab, game, command):
    GAMES[game](tab).do(command)
    assert (left_the_game(tab), tab.match.assisted) == (False, False)
    assert left_the_game(tab.confirm())
    assert tab.reload().match.assisted


def test_drawing_another_position_costs_nothing(tab):
    tab.begin().do("edit").confirm(1).do("put", "10").do("hint")
    assert (tab.scene.sight().opened, tab.match.assisted) == (1, False)


def test_nothing_is_asked_where_there_is_nothing_to_lose(device):
    for tab in (device.tab().begin().do("hint"), device.tab().load(WALL)):
        assert tab.do("edit").scene.sight() == sight_of(tab.game)


def test_a_paused_field_and_one_with_no_help_allowed_stay_out_of_the_editor(device):
    for tab in (device.tab().begin().do("pause"), device.tab(assist="off").do("new").begin()):
        assert not tab.do("save-position", "confirmed").effects("download")
        assert not tab.do("edit", "confirmed").scene.sight().opened
        assert not tab.match.assisted


def test_a_second_tab_joins_the_days_attempt_and_its_hints_are_marked(device):
    first, second = device.tab(day="today"), device.tab(day="today")
    first.open(first.match.start)
    second.open(second.match.start).do("hint")
    assert (second.match.id, second.game) == (first.match.id, first.game)
    assert attempt_on(first.win().context.store, first.match.day).outcome == "assisted"


def test_playing_a_field_again_asks_before_it_costs_the_point(tab):
    assert tab.begin().do("retry").match.scored
    assert tab.confirm().match.origin == "retry"
