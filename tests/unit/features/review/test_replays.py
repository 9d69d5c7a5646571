"""Another program's replay in the review."""

import pytest

from tests.fields import YARD
from tests.replays import as_avf, as_rawvf, events_of, invented_game

WON = as_avf(*invented_game(1))
LOST = as_avf(YARD, events_of(YARD, "lc24 lr24 lc5 lr5"))
LEFT = as_avf(YARD, events_of(YARD, "lc24 lr24 lc0 lr0"))


@pytest.mark.parametrize(
    ("data", "state", "words"),
    [(WON, "won", "победа за"), (LOST, "lost", "взрыв"), (LEFT, "playing", "посреди партии")],
    ids=["won", "lost", "left"],
)
def test_it_opens_in_the_review_outlasts_a_reload_and_leaves_no_trace(tab, data, state, words):
    game = tab.begin().game
    tab.app.set_visible(False)
    tab.app.set_visible(True)
    stored = dict(tab.device.storage.data)
    tab.load(data)
    assert (tab.board.state, tab.view.header.badges) == (state, ("replay",))
    assert words in tab.text
    kinds = tab.scene.timeline().kinds
    assert kinds[0] == "proven"
    assert len(list(filter(None, kinds))) > 1

    tab = tab.do("seek", "1").reload().settle()
    assert (tab.scene.timeline().at, tab.scene.timeline().kinds) == (1, kinds)
    tab.do("escape").sheet("stats")
    assert (tab.game, tab.reports, tab.device.storage.data) == (game, [], stored)


@pytest.mark.parametrize("data", [LOST, LEFT], ids=["lost", "left"])
def test_playing_on_from_it_and_coming_back_never_makes_it_the_players_game(tab, data):
    game = tab.begin().game
    tab.load(data).do("seek", "1").do("play-from-here").do("leave")
    assert (tab.view.header.badges, tab.scene.timeline().at) == (("replay",), 1)
    assert tab.do("figures").do("retry").match.origin == "retry"
    assert not any("replay" in value for value in tab.device.storage.data.values())
    assert tab.do("back").game == game


def test_swept_flags_are_no_clicks_even_after_a_reload_and_play_goes_on_by_our_rules(tab):
    events = events_of(YARD, "rc20 rr20 lc24 lr24 lc0 lr0 lc2 lr2 lc3 lr3 lc4 lr4")
    tab = tab.load(as_rawvf(YARD, events, Program="LlamaSweeper", Status="won")).reload().settle()
    assert (tab.scene.match().game.state, len(tab.scene.timeline().kinds)) == ("won", 6)
    assert tab.do("seek", "1").do("play-from-here").open(24).game.flags == 1 << 20


def test_a_first_click_on_a_mine_is_judged(tab):
    tab.load(as_avf(YARD, events_of(YARD, "lc1 lr1")))
    assert tab.scene.timeline().kinds == ("forced-guess",)


def test_a_players_name_is_never_taken_for_a_link(tab):
    tab.load(as_rawvf(*invented_game(1), Player="https://example.org/?day=today"))
    assert tab.view.header.badges == ("replay",)


def test_a_refusal_is_in_the_players_language_and_keeps_the_game(tab):
    game = tab.begin().game
    assert "запись обрывается" in tab.load(WON[:500]).text
    assert "(Lives: 3)" in tab.choose(lang="en").load(as_rawvf(*invented_game(1), Lives=3)).text
    assert (tab.scene.is_main_game, tab.game) == (True, game)
