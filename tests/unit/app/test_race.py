import re

import pytest

from game.app.view.lanes import lane_regions
from game.engine.formats.link import link_parameters
from game.engine.formats.pace import read_pace
from game.engine.grid import indices
from tests.unit.app.device import Device
from tests.unit.app.trees import Tree

PACE = "0000306090c0i0o0u0"


def play(tab, ms_a_move, moves=1000):
    for _ in range(moves):
        if not tab.game.over:
            tab.device.ms += ms_a_move
            tab.open_safe_cell()
    return tab


def link_from(tab):
    return link_parameters(tab.do("challenge").effects("share")[-1].text)


@pytest.fixture
def sender():
    return play(Device().tab(level="intermediate").begin(), 1000)


@pytest.fixture
def friend(sender):
    return Device().tab(**link_from(sender))


def test_the_link_tells_when_each_tenth_was_open_in_few_letters_and_digits(sender):
    pace, ms = link_from(sender)["pace"], sender.match.ms
    assert re.fullmatch("[0-9a-z]{1,34}", pace)
    history = list(sender.match.record.history())
    for tenth, time in enumerate(read_pace(pace, ms), 1):
        last = [move for game, move in history if game.opened.bit_count() < 21.6 * tenth][-1]
        assert time == pytest.approx(last.ms, abs=ms / 1000)


def test_a_win_has_one_way_to_share_next_to_its_main_action(sender):
    assert sender.actions == ["new", "challenge", "review", "retry"]
    assert sender.panel.find(id="challenge").text == "Вызвать друга"


def test_the_lanes_start_level_fill_with_time_and_moves_and_survive_a_reload(sender, friend):
    start = friend.view.race
    assert start.own == start.friend > 0
    play(friend, 100, moves=20)
    ahead = friend.view.race
    assert (ahead.own > ahead.friend >= start.friend, ahead.lead > 0) == (True, True)
    friend = friend.reload()
    assert friend.view.race == ahead
    friend.device.ms += sender.match.ms
    assert friend.view.race[:2] == (ahead.own, 100)
    assert "Друг уже на финише" in Tree.of(lane_regions(friend.view.race), friend.view.words).text


def test_the_lanes_go_on_with_the_stopwatch_hidden_and_stand_in_a_pause(friend):
    assert play(friend.choose(stopwatch=False), 100, moves=2).app.wake_in()
    assert friend.app.stopwatch_alone() is None
    race = friend.do("pause").view.race
    friend.device.ms += 60_000
    assert friend.view.race == race


def test_a_flag_right_or_wrong_moves_no_lane(friend):
    race, game = play(friend, 100, moves=2).view.race, friend.game
    for cells in (game.mines, game.grid.full & ~game.mines & ~game.opened):
        assert friend.flag(indices(cells)[0]).view.race == race


def test_a_screen_reader_hears_of_the_race_once_in_each_tenth(friend):
    heard = [each.text for each in play(friend, 100).effects("speak") if "у друга" in each.text]
    assert 3 <= len(heard) <= 9
    assert "Вы впереди на" in heard[-1]


@pytest.mark.parametrize(
    ("ms_a_move", "title", "gap"),
    [(500, "Вы выиграли гонку", "быстрее друга"), (2000, "Гонку выиграл друг", "Друг быстрее на")],
)
def test_the_end_names_the_winner_and_offers_a_challenge_back(
    sender, friend, ms_a_move, title, gap
):
    text = play(friend, ms_a_move).text
    assert (title in text, gap in text) == (True, True)
    assert friend.panel.find(id="challenge").text == "Ответный вызов"
    there, back = link_from(sender), link_from(friend)
    assert (back["m"], back["start"]) == (there["m"], there["start"])
    assert sender.visit(**back).match.rival_ms == friend.match.ms


def test_an_explosion_loses_the_race_and_playing_on_sets_no_time(friend):
    assert "Гонку выиграл друг" in play(friend, 100, moves=5).lose().text
    assert link_from(play(friend.do("play-on"), 100)).keys() == {"b", "m", "start"}


def test_a_win_with_help_sends_the_field_alone():
    tab = play(Device().tab().begin().do("hint"), 1000)
    assert link_from(tab).keys() == {"b", "m", "start"}


def test_a_day_is_raced_against_its_first_attempt_even_after_practice():
    tab = Device().tab(day="today")
    link = link_from(play(tab.open(tab.match.start), 1000))
    assert link_from(play(tab.do("retry").open(tab.match.start), 10)) == link
    friend = Device().tab(**link)
    assert friend.view.race == (0, 0, None)
    assert "Ничья" in play(friend.open(friend.match.start).reload(), 1000).text


def test_a_link_survives_a_chat(sender):
    query = sender.do("challenge").effects("share")[0].text.replace("&", "&amp;")
    friend = Device().tab().load(f"Сможете быстрее? (https://example.test/?{query}).")
    assert friend.match.rival_pace == link_from(sender)["pace"]


@pytest.mark.parametrize("pace", ["", PACE[:-1], PACE + "zz", "zz" + PACE[2:], "я" * 18, "<b>"])
def test_a_bad_pace_is_named_and_the_time_still_counts(pace):
    tab = Device().tab(day="today", time="9", pace=pace)
    assert ("«pace»" in tab.text, tab.view.race, tab.match.rival_ms) == (True, None, 9000)


def test_a_pace_needs_a_time_but_a_time_needs_no_pace():
    alone, timed = Device().tab(day="today", pace=PACE), Device().tab(day="today", time="9")
    assert ("«pace»" in alone.text, alone.view.race) == (True, None)
    assert ("«pace»" in timed.text, timed.view.race) == (False, None)


def test_a_challenge_sent_back_tells_both_times_and_the_senders_own_link_does_not(sender, friend):
    own_link, seconds = link_from(sender), sender.match.ms // 1000
    answer = sender.device.tab(**link_from(play(friend, 100))).text
    assert re.search(
        rf"вы прошли за ({seconds}|{seconds // 60}:{seconds % 60:02}),0.*а друг", answer
    )
    assert "а друг" not in sender.device.tab(**own_link).text
