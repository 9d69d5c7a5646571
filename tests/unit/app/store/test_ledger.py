from random import Random

import pytest

from game.app.store.tally import CATEGORIES, RECENT_WINS, Tally
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.store.tabs import InterruptedStorage, Tab, kill, result


def test_a_first_visit_has_no_results_and_stores_nothing():
    tab = Tab()
    assert tab.totals() == dict.fromkeys(CATEGORIES, Tally())
    assert tab.storage.data == {}


def test_the_figures_of_each_level_survive_a_reload():
    tab = Tab().play("wwwlwwlw").play("ll", "expert").play("w")
    totals = Tab(tab.storage).totals()
    assert totals["beginner"][:5] == (9, 7, 0, 2, 3)
    assert totals["expert"][:5] == (2, 0, 0, 0, 0)
    assert totals["beginner-no-guess"] == Tally()


def test_best_times_have_dates_and_leave_out_losses_and_assisted_wins():
    tab, others = Tab(), [result(ms=1, assisted=True), result(ms=2, won=False)]
    wins = [result(ms=ms) for ms in (50, 30, 70, 30, 60, 40, 80)]
    for each in others + wins:
        tab.ledger.record(each)
    tally = tab.totals()["beginner"]
    assert tally.best == tuple((wins[i].at, wins[i].ms, False, False) for i in (1, 3, 5, 0, 4))
    assert [win.ms for win in tally.recent] == [1, 50, 30, 70, 30, 60, 40, 80]
    assert (tally.wins, tally.assisted_wins) == (8, 1)


@pytest.mark.parametrize("later_games", [0, 6, 7, 299])
def test_the_first_result_of_a_game_is_final(later_games):
    tab, loss = Tab(), result(won=False)
    assert tab.ledger.record(loss)
    tab.play("w" * later_games)
    other = Tab(tab.storage)
    assert other.ledger.has(loss.id)
    assert not other.ledger.record(loss._replace(won=True))
    assert other.score() == (later_games, 1)


def test_a_clock_set_back_loses_no_result():
    tab = Tab().play("w" * 8)
    for at in range(10):
        tab.ledger.record(result(won=False)._replace(at=at))
    assert Tab(tab.storage).score() == (8, 10)


def test_storage_stays_bounded_over_three_thousand_games_in_two_tabs():
    storage, rng = MemoryStorage(quota=45_000), Random(1)
    tabs = [Tab(storage), Tab(storage)]
    played = [
        result(rng.random() < 0.6, CATEGORIES[n // 500 % 6], rng.randrange(10**6), n % 9 == 0)
        for n in range(3000)
    ]
    for n, each in enumerate(played):
        tabs[n // 50 % 2].ledger.record(each)
    assert tabs[0].store.take_troubles() == tabs[1].store.take_troubles() == []
    assert len(storage.data) <= 14
    for category, tally in Tab(storage).totals().items():
        games = [each for each in played if each.category == category]
        wins = [each for each in games if each.won]
        streaks = "".join("w" if each.won else " " for each in games).split(" ")
        assert (tally.games, tally.wins) == (len(games), len(wins))
        assert (tally.streak, tally.best_streak) == (len(streaks[-1]), len(max(streaks)))
        assert [w.ms for w in tally.best] == sorted(w.ms for w in wins if not w.assisted)[:5]
        assert [w.at for w in tally.recent] == [w.at for w in wins[-RECENT_WINS:]]


@pytest.mark.parametrize("earlier", [0, 6, 9])
def test_two_tabs_that_finish_at_once_lose_nothing_whatever_the_order(earlier):
    data = Tab().play("w" * earlier).storage.data
    for moment in range(1000):
        storage = InterruptedStorage(data)
        one, other = Tab(storage), Tab(storage)
        storage.countdown, storage.interruption = moment, lambda other=other: other.play("l")
        one.play("w")
        if storage.countdown >= 0:
            break
        assert one.score() == other.score() == (earlier + 1, 1)
        assert other.play("l" * 8).score() == (earlier + 1, 9)
    assert 5 < moment < 999


def test_a_page_killed_while_it_records_counts_no_game_twice():
    data, last = Tab().play("w" * 9).storage.data, result(won=False)
    for moment in range(1000):
        storage = InterruptedStorage(data)
        storage.countdown, storage.interruption = moment, kill
        try:
            Tab(storage).ledger.record(last)
            break
        except SystemExit:
            reloaded = Tab(storage)
        reloaded.ledger.record(last)
        assert reloaded.play("w" * 8).score() == (17, 1)
    assert 5 < moment < 999


@pytest.mark.parametrize("fault", [{"denied": True}, {"quota": 0}, {"quota": 500}])
def test_without_storage_the_score_is_right_for_the_visit(fault):
    tab = Tab(MemoryStorage(**fault)).play("wwl" * 40)
    assert (tab.score(), tab.store.take_troubles()) == ((80, 40), ["unsaved"])


@pytest.mark.parametrize(("earlier", "unsaved"), [(0, 1), (9, 1), (9, 130)])
def test_results_that_could_not_be_saved_are_saved_once_there_is_room(earlier, unsaved):
    tab = Tab().play("w" * earlier)
    tab.storage.quota = 0
    tab.play("l" * unsaved)
    assert Tab(tab.storage).score()[0] == earlier
    tab.storage.quota = None
    assert Tab(tab.play("w").storage).score() == (earlier + 1, unsaved)
    assert Tab(tab.play("ww").storage).score() == (earlier + 3, unsaved)


def test_a_stored_result_wins_over_one_that_could_not_be_saved():
    tab, win = Tab(MemoryStorage(quota=0)), result()
    tab.ledger.record(win)
    tab.storage.quota = None
    Tab(tab.storage).ledger.record(win._replace(won=False))
    assert tab.play("l" * 9).score() == (0, 10)


def test_a_damaged_tally_costs_only_its_own_level():
    tab = Tab().play("w" * 5).play("l" * 9, "expert")
    tab.storage.data[f"saper:tally:{tab.ledger.device()}:beginner"] = '{"v":2,"games":1,"wins":2}'
    reloaded = Tab(tab.storage)
    assert (reloaded.score(), reloaded.store.take_troubles()) == ((0, 9), ["damaged"])


def test_a_damaged_device_name_costs_nothing():
    tab = Tab().play("wl" * 6)
    tab.storage.data["saper:device"] = "?"
    assert Tab(tab.storage).play("w" * 9).score() == (15, 6)


def test_a_newer_tally_is_left_alone_and_holds_up_no_other_level():
    tab = Tab().play("w")
    key = f"saper:tally:{tab.ledger.device()}:beginner"
    tab.storage.data[key] = '{"v":3}'
    assert Tab(tab.play("l" * 30, "expert").storage).score() == (1, 30)
    assert len(tab.storage.entries("saper:result:")) < 10
    tab.reset()
    assert tab.storage.data == {key: '{"v":3}'}


def test_a_reset_clears_the_results_in_every_tab_and_nothing_else():
    others = {"chess:score": "1", "saper:setting:lang": '{"v":1,"value":"en"}'}
    tab = Tab(MemoryStorage(others)).play("wl" * 9)
    Tab(tab.storage).reset()
    assert (tab.score(), tab.storage.data) == ((0, 0), others)
    assert tab.play("w").score() == (1, 0)
