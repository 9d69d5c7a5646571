import pytest

from game.app.input.keys import Key
from game.engine.grid import indices
from tests.fields import WALL
from tests.unit.app.device import Device


@pytest.fixture
def tab():
    return Device().tab()


def test_only_the_game_has_every_part_and_no_title(tab):
    assert (tab.view.header.title, tab.view.header.unused_parts) == (None, ())
    header = tab.begin().lose().do("review").view.header
    assert tab.view.words(header.title) == "Разбор"
    assert header.unused_parts == ("choice", "score", "pause", "flag-mode")


@pytest.mark.parametrize(("topic", "counter"), [("subset", ()), ("counter", ("counter",))])
def test_a_lesson_has_the_counter_where_it_matters_and_tools_once_it_asks(tab, topic, counter):
    header = tab.do("lesson", topic).view.header
    assert (header.parts, header.steps) == ((*counter, "menu"), (1, 3))
    header = tab.do("stage", "1").view.header
    assert (header.parts, header.steps) == ((*counter, "flag-mode", "hint", "menu"), (2, 3))
    assert not tab.do("chances").board.chances


def test_the_panel_has_a_cross_only_for_an_explanation_that_can_be_put_away(tab):
    assert not tab.do("lesson", "subset").view.panel.closable
    assert not tab.do("stage", "1").view.panel.closable
    assert tab.do("hint").view.panel.closable
    assert tab.do("escape").scene.name == "lesson"
    assert not tab.do("leave").begin().lose().do("review").view.panel.closable
    assert tab.do("explain").view.panel.closable


@pytest.mark.parametrize("key", ["F2", "n"])
def test_the_keys_of_a_new_game_start_one_from_a_lesson_and_offer_the_old_one_back(tab, key):
    game = tab.begin().game
    tab.do("lesson", "subset").app.key(Key(key))
    assert (tab.settle().scene.name, tab.game.state) == ("play", "ready")
    assert tab.do("back").game == game


@pytest.mark.parametrize("own", [False, True])
def test_in_a_puzzle_they_bring_the_next_puzzle(tab, own):
    if own:
        tab.load(WALL).open(6).do("practise")
    else:
        tab.do("puzzle", "subset")
    match, faces = tab.match, tab.faces
    assert (tab.do("new").scene.name, tab.match) == ("puzzle", match)
    assert tab.faces != faces


def test_with_no_switch_in_sight_a_tap_opens(tab):
    tab.do("flag-mode").do("lesson", "subset")
    sight = tab.scene.sight()
    cell = indices(sight.grid.full & ~sight.opened & ~sight.flags)[0]
    assert tab.gesture("tap", cell).settle().board.move == cell
