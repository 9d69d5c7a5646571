"""What a screen reader is told, beside the names of the cells."""

import pytest

from game.app.view.narrator import Narrator
from game.app.view.speech import marked_places
from game.app.view.values import Panel
from game.engine.grid import grid_of
from tests.fields import WALL, YARD


@pytest.fixture
def tab(tab):
    return tab.choose(lang="en")


@pytest.fixture
def narrator():
    return Narrator()


@pytest.fixture
def news(tab, narrator):
    """Of that panel, or of the one on show."""

    def take(panel=None, said_by_focus=""):
        view = tab.view._replace(panel=panel) if panel else tab.view
        return narrator.take_news(said_by_focus) if narrator.follow(view) else None

    return take


def said(tab, effect="speak"):
    return tab.effects(effect)[-1].text


def test_the_parts_are_told_in_order_and_each_ends_a_sentence(news):
    panel = Panel("Well done!", "Victory", aside="a record", note="Again?")
    assert news(panel) == "Victory. a record. Well done! Again?"


def test_a_part_is_told_once_while_it_stays_and_again_when_it_comes_back(news):
    first, second = Panel("One.", "Title"), Panel("Two.", "Title")
    heard = [news(panel) for panel in (first, first, second, first)]
    assert heard == ["Title. One.", None, "Two.", "One."]


def test_a_panel_that_passed_before_its_turn_is_not_told(tab, narrator, news):
    narrator.follow(tab.view._replace(panel=Panel("Thinking…")))
    assert news(Panel("Found.")) == "Found."


def test_what_the_focus_says_is_not_said_again(news):
    assert news(Panel("Safe.", "Move 2"), said_by_focus="Move 2") == "Safe."


def test_the_news_waits_behind_a_dialog(tab, news):
    tab.show("settings")
    assert news(Panel("Saved.")) is None
    tab.do("escape")
    assert news(Panel("Saved.")) == "Saved."


def test_a_new_field_is_introduced_once_before_the_news(tab, narrator, news):
    narrator.introduction = said(tab.do("level", "expert"), "introduce")
    assert news(Panel("One.")) == "The field is 30 by 16. Mines left: 99. One."
    assert news(Panel("Two.")) == "Two."


def test_a_chord_that_hits_a_mine_tells_where(tab):
    tab.load(WALL).flag(7).app.move("chord", 10 + 1)
    assert said(tab) == "A mine has exploded: row 2, column 2."


def test_hiding_the_chances_is_told(tab):
    assert said(tab.load(WALL).do("chances").do("chances")) == "Chances hidden."


def test_a_long_list_of_marks_is_cut_short(tab):
    text = tab.context.words(marked_places(grid_of(5, 5), dict.fromkeys(range(15), "safe")))
    assert text.endswith("row 3, column 2; and 3 more.")


def test_the_review_tells_each_moves_place_and_ends_with_the_figures(tab, news):
    tab.load(YARD).open(24).win().do("review").do("seek", "2")
    assert news().endswith("At row 1, column 3.")
    tab.do("seek", "3")
    assert news().endswith("At row 1, column 4.")
    tab.do("seek", "5")
    assert "3BV" in news()
