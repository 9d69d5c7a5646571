"""Streaks and counts when games are spread over devices, copies and damage."""

from random import Random

import pytest

from game.app.store.tally import LISTED_GAMES
from game.features.exchange.backup import BackupError
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.store.tabs import Tab, result


def copy_of(tab):
    return Tab(MemoryStorage(tab.storage.data))


def streaks(tab):
    return Tab(tab.storage).totals()["beginner"][3:5]


@pytest.mark.parametrize("wins", [7, 30])
def test_an_imported_streak_goes_on_and_stays_the_best(wins):
    desk = Tab()
    desk.take(Tab().play("wl" + "w" * wins).export())
    assert streaks(desk.play("w")) == (wins + 1, wins + 1)
    assert streaks(desk.play("l" * 9)) == (0, wins + 1)
    third = Tab()
    third.take(desk.export())
    assert streaks(third) == streaks(desk) == (0, wins + 1)


def test_a_streak_goes_to_and_fro_until_a_loss_on_either_device():
    phone, desk = Tab().play("w" * 7), Tab().play("w")
    phone.play("w").take(desk.export())
    assert streaks(phone) == (9, 9)
    desk.play("l")
    phone.play("ww").take(desk.export())
    assert streaks(phone) == (2, 11)


@pytest.mark.parametrize("since", [0, 3, 30])
def test_after_damage_to_the_devices_name_its_export_adds_nothing(since):
    tab = Tab().play("w" * 12)
    data = tab.export()
    tab.storage.data["saper:device"] = "?"
    assert tab.play("l" * since).take(data) == (0, False)
    assert tab.score() == (12, since)


@pytest.mark.parametrize("common", [1, 200])
@pytest.mark.parametrize(("wins", "losses"), [(1, 1), (0, 150), (2, 150), (150, 150)])
def test_a_copied_profile_loses_no_games(common, wins, losses):
    desk = Tab().play("wl" * common)
    laptop = copy_of(desk)
    for turn in (1, 2):
        files = [desk.play("w" * wins).export(), laptop.play("l" * losses).export()]
        for tab in (desk, laptop):
            for data in files * 2:
                tab.take(data)
            assert tab.score() == (common + wins * turn, common + losses * turn)


def test_copies_that_have_met_stay_apart_after_any_number_of_visits():
    desk = Tab().play("wl" * 5)
    laptop = copy_of(desk).play("l")
    desk.play("w").take(laptop.export())
    laptop.take(old := desk.export())
    for _ in range(120):
        Tab(desk.storage).play("w")
        Tab(laptop.storage).play("l")
    assert desk.take(laptop.export()) == laptop.take(desk.export()) == (120, True)
    assert desk.take(old) == (0, False)
    assert desk.score() == laptop.score() == (126, 126)
    assert max(map(len, desk.storage.data.values())) < 8000


def test_copies_that_meet_too_late_count_nothing_twice_and_keep_the_best_time():
    desk = Tab().play("wl" * 5)
    laptop = copy_of(desk)
    desk.ledger.record(result(ms=1))
    desk.take(laptop.play("l" * (LISTED_GAMES + 1)).export())
    assert 11 + LISTED_GAMES <= sum(desk.score()) <= 12 + LISTED_GAMES
    assert desk.totals()["beginner"].best[0].ms == 1


def test_a_copy_with_a_slow_clock_loses_no_games():
    desk = Tab().play("w" * 10)
    laptop = copy_of(desk)
    for at in range(3):
        laptop.ledger.record(result(won=False)._replace(at=at))
    assert desk.play("ww").take(laptop.export()) == (3, True)
    assert laptop.take(desk.export()) == (2, True)
    assert desk.score() == laptop.score() == (12, 3)


def test_a_merge_that_does_not_fit_is_undone_with_its_removals():
    desk = Tab().play("w" * 9)
    data, before = copy_of(desk).play("l" * 120).export(), dict(desk.storage.data)
    desk.storage.quota = desk.storage.used
    with pytest.raises(BackupError):
        desk.take(data)
    assert (desk.storage.data, desk.score()) == (before, (9, 0))


def check(tab, games):
    tally, wins = tab.totals()["beginner"], [game for game in sorted(games) if game.won]
    assert tally[:3] == (len(games), len(wins), sum(win.assisted for win in wins))
    assert [win.ms for win in tally.best] == sorted(w.ms for w in wins if not w.assisted)[:5]
    assert [win.at for win in tally.recent] == [win.at for win in wins[-20:]]


def random_life(seed, may_copy):
    """Devices play in several tabs, reset and pass old files about. Yields each device after each
    step, with the games that it should hold."""
    rng, files = Random(seed), []
    machines = [([Tab()], set()) for _ in range(2)]
    for _ in range(80):
        tabs, games = rng.choice(machines)
        tab, step = rng.choice(tabs), rng.randrange(20)
        if step < 7:
            for _ in range(rng.choice([1, 2, 9])):
                each = result(rng.random() < 0.6, ms=rng.randrange(10**6), assisted=step == 0)
                assert rng.choice(tabs).ledger.record(each)
                assert not rng.choice(tabs).ledger.record(each)
                games.add(each)
        elif step == 7:
            tabs.append(Tab(tab.storage))
        elif step == 8 and may_copy:
            machines.append(([copy_of(tab)], set(games)))
        elif step == 9 and rng.random() < 0.3:
            tab.reset()
            games.clear()
        elif step < 14 or not files:
            files.append((tab.export(), set(games)))
        else:
            data, theirs = rng.choice(files)
            tab.take(data)
            games |= theirs
        yield tab, games


@pytest.fixture
def short_memory(monkeypatch):
    """So that a quick test goes far beyond what a tally lists."""
    monkeypatch.setattr("game.app.store.tally.LISTED_GAMES", 8)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.usefixtures("short_memory")
def test_devices_count_each_game_once_however_seldom_they_meet(seed):
    for tab, games in random_life(seed, may_copy=False):
        check(tab, games)


@pytest.mark.parametrize("seed", range(10))
def test_copies_of_copies_count_each_game_once(seed):
    for tab, games in random_life(seed, may_copy=True):
        check(tab, games)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.usefixtures("short_memory")
def test_copies_that_have_grown_far_apart_count_no_game_twice(seed):
    for tab, games in random_life(seed, may_copy=True):
        wins = sum(game.won for game in games)
        assert tab.score()[0] <= wins
        assert tab.score()[1] <= len(games) - wins
