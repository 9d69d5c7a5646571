"""What any version wrote must open for ever. Never regenerate the samples: add new ones."""

import json
from pathlib import Path

import pytest

from game.app.session.past_games import match_of
from game.app.store.history import past_games
from game.app.store.lessons import passed_lessons
from game.app.store.settings import chosen
from game.features.learning.progress.rows import counted_games
from game.features.learning.puzzle_records import own_puzzles
from tests.unit.app.device import Device
from tests.unit.app.device import Tab as Page
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.store.tabs import InterruptedStorage, Tab, kill
from tests.unit.engine.fields import shown

SAMPLES = Path(__file__).parents[3] / "samples"
START, DAY = 1_790_000_000_000, 86_400_000


def from_storage():
    dump = json.loads((SAMPLES / "storage-v1.json").read_bytes())
    return Tab(MemoryStorage(dump["localStorage"]), MemoryStorage(dump["sessionStorage"]))


def from_backup():
    tab = Tab()
    assert tab.take((SAMPLES / "backup-v1.json").read_text()) == (12, True)
    return tab


@pytest.mark.parametrize("opened", [from_storage, from_backup])
def test_results_settings_and_lessons(opened):
    tab = opened()
    totals = tab.totals()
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
    assert tab.take((SAMPLES / "backup-v1.json").read_text()) == (0, False)
    assert tab.play("w" * 10).score() == (18, 4)
    assert tab.storage.data[tab.key("damaged:")] == '{"v":1,"id":"to'


def test_a_copied_profile_with_a_long_streak():
    data = (SAMPLES / "backup-v1-forked.json").read_text()
    dump = json.loads((SAMPLES / "storage-v1-forked.json").read_bytes())
    stored, imported = Tab(MemoryStorage(dump["localStorage"])), Tab()
    assert (stored.take(data), imported.take(data)) == ((0, False), (13, True))
    for tab in (stored, imported):
        assert tab.totals()["beginner"][:5] == (13, 10, 0, 0, 8)
        assert tab.store.take_troubles() == []


def sample(name):
    return json.loads((SAMPLES / name).read_text())


def page_on(storage, tab_storage=None):
    """On the day when the full samples were taken."""
    device = Device(storage, seed=1)
    device.ms = 8_792_000_000
    return Page(device, MemoryStorage(tab_storage), {}, returning=bool(tab_storage))


def full_profile(name):
    dump = sample(name)
    if "format" in dump:
        return page_on(MemoryStorage()).load(json.dumps(dump))
    return page_on(MemoryStorage(dump["localStorage"]))


@pytest.mark.parametrize(
    "name", ["storage-v1-full.json", "backup-v1-full.json", "storage-v2.json", "backup-v2.json"]
)
def test_a_full_profile_with_another_device_and_a_copy_opens_whole(name):
    page = full_profile(name)
    store, totals = page.context.store, page.context.session.scores.totals
    assert {category: tally[:5] for category, tally in totals.items() if tally.games} == {
        "beginner": (15, 8, 0, 0, 2),
        "beginner-no-guess-easy": (2, 1, 0, 0, 1),
    }
    best = [(win.ms, win.without_flags) for win in totals["beginner"].best]
    assert best == [(41, True), (58, True), (93, False), (94, True), (96, True)]  # 94: on a digit
    history = past_games(store)
    assert "".join(match_of(past).game.state[0] for past in history) == "lwwllllwwlwlwwlwwlw"
    assert (len(own_puzzles(store)), passed_lessons(store)) == (20, ["subset"])
    assert chosen(store) == {
        "hold": 500,
        "level": "intermediate",
        "questions": True,
        "theme": "dark",
    }
    exported = json.loads(page.do("export").effects("download")[0].data)
    assert [day["outcome"] for day in exported["days"].values()] == ["lost", "won", "begun"]
    assert exported["sprints"]["simple"]["best"] == 2
    assert exported["topics"]["simple"]["slips"] == 1
    assert "повреждены" not in page.text


@pytest.mark.parametrize("name", ["storage-v1-full.json", "storage-v2.json"])
def test_its_games_go_on_and_its_exports_add_nothing(name):
    page = full_profile(name)
    assert page.match.record.log == "o0@0 f3@11 f13@15 f13@18"
    assert page.faces.count("question") == 1
    assert (len(page.do("day").match.record.moves()), page.match.practice) == (3, False)
    page.sheet("stats")
    for backup in ("backup-v1-full.json", "backup-v2.json"):
        assert "нет ничего нового" in page.load((SAMPLES / backup).read_bytes()).text


def test_its_open_review_comes_back():
    dump = sample("storage-v1-full.json")
    page = page_on(MemoryStorage(dump["localStorage"]), dump["sessionStorage"]).settle()
    assert (page.scene.name, page.scene.match().id) == ("review", "79540406f9dbb0c34519")


def test_needless_guesses_are_judged_and_counted_again_with_no_more_puzzles():
    page = full_profile("storage-v1-full.json")
    store = page.context.store
    waiting = {past.id[-8:] for past in past_games(store) if not past.judged}
    assert (len(waiting), len(counted_games(store))) == (6, 13)
    assert waiting.isdisjoint(game.id for game in counted_games(store))
    puzzles = own_puzzles(store)
    page.sheet("stats")
    assert all(past.judged for past in past_games(store))
    assert (len(counted_games(store)), own_puzzles(store)) == (19, puzzles)


def test_a_result_that_was_never_stored_is_counted_and_a_reset_one_is_not():
    stored = sample("storage-v1.json")["localStorage"]
    del stored["saper:result:g10"]
    assert page_on(MemoryStorage(stored)).view.controls.score == (8, 4)
    after_reset = {key: raw for key, raw in stored.items() if key.startswith("saper:game:")}
    assert page_on(MemoryStorage(after_reset)).view.controls.score == (0, 0)


PROFILES = [f"storage-v1{end}.json" for end in ("", "-forked", "-memory", "-full")]


def migrated(data):
    return Tab(MemoryStorage(data))


@pytest.mark.parametrize("name", PROFILES)
def test_a_migration_stopped_at_any_write_ends_as_an_unbroken_one(name):
    data = sample(name)["localStorage"]
    whole = migrated(data).storage.data
    assert whole != data
    for moment in range(1000):
        storage = InterruptedStorage(data)
        storage.countdown, storage.interruption = moment, kill
        try:
            Tab(storage)
            break
        except SystemExit:
            assert migrated(storage.data).storage.data == whole
    assert 5 < moment < 999


class Refusing(MemoryStorage):
    """Takes only so many writes, as a storage that fills up."""

    writes = 0

    def set(self, key, value):
        self.writes -= 1
        if self.writes < 0:
            raise OSError("QuotaExceededError")
        super().set(key, value)


@pytest.mark.parametrize("name", PROFILES)
def test_a_full_storage_shows_everything_and_loses_nothing(name):
    data = sample(name)["localStorage"]
    whole = migrated(data)
    for writes in range(1000):
        storage = Refusing(data)
        storage.writes = writes
        tab = Tab(storage)
        assert (tab.totals(), past_games(tab.store)) == (whole.totals(), past_games(whole.store))
        assert (tab.games.newest_first(), tab.store.take_troubles()) == (
            whole.games.newest_first(),
            [],
        )
        assert migrated(storage.data).storage.data == whole.storage.data
        if storage.writes >= 0:
            break
    assert 1 < writes < 999


@pytest.mark.parametrize("name", PROFILES)
def test_play_on_a_storage_too_full_to_migrate_counts_each_game_once(name):
    storage = MemoryStorage(sample(name)["localStorage"], quota=0)
    wins, losses = Tab(storage).score()
    tab = Tab(storage)
    storage.quota = None
    assert Tab(tab.play("w" * 9).storage).score() == (wins + 9, losses)


def test_an_old_record_that_makes_no_sense_is_set_aside_and_the_rest_opens():
    data = sample("storage-v1-full.json")["localStorage"]
    nonsense = dict.fromkeys(("saper:past:1", "saper:tally:x:expert"), '{"v":1,"game":5}')
    tab = migrated(data | nonsense)
    assert (tab.score(), len(past_games(tab.store))) == ((9, 8), 19)
    assert list(tab.storage.entries("saper:damaged:").values()) == list(nonsense.values())
