"""What version 1 wrote must open for ever. Never regenerate the samples: add new ones."""

import json
from pathlib import Path

import pytest

from game.app.store.lessons import passed_lessons
from game.app.store.settings import chosen
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.store.tabs import Tab
from tests.unit.engine.fields import shown

SAMPLES = Path(__file__).parents[3] / "samples"
START, DAY = 1_790_000_000_000, 86_400_000


def from_storage():
    dump = json.loads((SAMPLES / "storage-v1.json").read_bytes())
    return Tab(MemoryStorage(dump["localStorage"]), MemoryStorage(dump["sessionStorage"]))


def from_backup():
    tab = Tab()
    assert tab.take((SAMPLES / "backup-v1.json").read_bytes()) == (12, True)
    return tab


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_results_settings_and_lessons(opened):
    tab = opened()
    totals = tab.ledger.totals()
    assert {category: tally[:5] for category, tally in totals.items() if tally.games} == {
        "beginner": (6, 4, 1, 0, 2),
        "intermediate": (1, 1, 0, 1, 1),
        "expert": (2, 1, 0, 0, 1),
        "beginner-no-guess": (1, 1, 0, 1, 1),
        "intermediate-no-guess": (1, 1, 0, 1, 1),
        "expert-no-guess": (1, 0, 0, 0, 0),
    }
    assert [win[:2] for win in totals["beginner"].best] == [
        (START + 1_000_000, 9500),
        (START + 7 * DAY, 15_300),
        (START + DAY, 21_000),
    ]
    assert [win.ms for win in totals["beginner"].recent] == [9500, 21_000, 8000, 15_300]
    assert all(map(tab.ledger.has, ["p1", "g1", "g4", "g10"]))
    assert passed_lessons(tab.store) == ["simple", "subset", "one-two-one", "counter"]
    assert chosen(tab.store) == {
        "lang": "en",
        "theme": "dark",
        "cell": "large",
        "hold": 500,
        "vibrate": False,
        "stopwatch": False,
        "no_guess": True,
        "level": "custom",
        "custom": (12, 8, 15),
    }
    assert tab.store.take_troubles() == []


def test_games_and_pointers():
    tab = from_storage()
    going, lost, unlaid, practice = tab.games.newest_first()
    assert (tab.seat.game_id(), tab.games.last(), tab.ledger.device()) == ("going", "going", "desk")
    assert shown(going.game).startswith("002F##### 003###### 235###### #########")
    assert (going.level.name, going.ms, going.played_at) == ("beginner", 4200, START + 11 * DAY)
    assert (going.assisted, going.rules.dealing == "no-guess", going.paused, going.scored) == (
        True,
    ) * 4
    assert going.record.moves()[-1] == ("chord", 2, 2500)
    assert (lost.game.state, lost.game.exploded) == ("lost", 1 << 3)
    assert (unlaid.game.laid, unlaid.game.flags, unlaid.shelf) == (False, 1 << 31, "dropped")
    assert (shown(practice.game), practice.practice) == ("F10 221 1F1 ###", True)
    assert (going.shelf, going.origin, practice.origin) == ("current", "dealt", "file")
    assert (practice.start, going.start) == (4, None)
    assert tab.store.take_troubles() == []


def test_the_storage_already_holds_its_backup_and_plays_on():
    tab = from_storage()
    assert tab.take((SAMPLES / "backup-v1.json").read_bytes()) == (0, False)
    assert tab.play("w" * 10).score() == (18, 4)
    assert tab.storage.data[tab.key("damaged:")] == '{"v":1,"id":"to'


def test_a_copied_profile_with_a_long_streak_and_things_of_a_later_release():
    data = (SAMPLES / "backup-v1-forked.json").read_bytes()
    dump = json.loads((SAMPLES / "storage-v1-forked.json").read_bytes())
    stored, imported = Tab(MemoryStorage(dump["localStorage"])), Tab()
    assert (stored.take(data), imported.take(data)) == ((0, False), (13, True))
    for tab in (stored, imported):
        assert tab.ledger.totals()["beginner"][:5] == (13, 10, 0, 0, 8)
        assert json.loads(tab.export())["medals"] == ["gold"]
        assert tab.store.take_troubles() == []
