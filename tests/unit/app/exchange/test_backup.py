import json
from random import Random

import pytest

from game.app.exchange.backup import BackupError, is_backup
from game.app.store.lessons import pass_lesson, passed_lessons
from game.app.store.settings import choose, chosen
from game.engine.formats.text import source_of
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.store.tabs import Tab


@pytest.fixture
def phone():
    tab = Tab().play("wwl" * 4).play("lw", "expert")
    choose(tab.store, "theme", "dark")
    choose(tab.store, "custom", (6, 7, 8))
    pass_lesson(tab.store, "subset")
    return tab


def refusal(tab, data):
    """The cause, having checked that nothing changed in the storage or in the page."""
    exported, stored = tab.export(), dict(tab.storage.data)
    with pytest.raises(BackupError) as caught:
        tab.take(data)
    assert (tab.export(), tab.storage.data) == (exported, stored)
    return caught.value.args[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_everything_reaches_another_device_even_through_an_editor(phone, encoding):
    data = json.dumps(json.loads(phone.export()), indent=2).replace("\n", "\r\n").encode(encoding)
    desk = Tab()
    assert is_backup(source_of(data).text)
    assert desk.take(data) == (14, True)
    desk = Tab(desk.storage)
    assert desk.ledger.totals() == phone.ledger.totals()
    assert chosen(desk.store) == {"theme": "dark", "custom": (6, 7, 8)}
    assert passed_lessons(desk.store) == ["subset"]


def test_a_copy_kept_in_a_note_is_read_without_its_title_and_signature(phone):
    text = phone.export().decode().replace(" ", "\u00a0")
    assert Tab().take(f"Сапёр, копия\n{text}\nОтправлено с iPhone".encode()) == (14, True)


def test_importing_twice_or_at_home_changes_nothing(phone):
    desk, data = Tab().play("w"), phone.export()
    desk.take(data)
    for tab in (desk, phone):
        before = dict(tab.storage.data)
        assert tab.take(data) == (0, False)
        assert tab.storage.data == before


def test_an_import_adds_to_the_results_and_keeps_the_choices_made_here(phone):
    desk = Tab().play("www")
    choose(desk.store, "theme", "light")
    desk.take(phone.export())
    assert (desk.score(), chosen(desk.store)["theme"]) == ((12, 5), "light")
    assert desk.ledger.totals()["beginner"].streak == 3


def test_files_passed_about_in_any_order_count_each_game_once():
    rng, tabs, files = Random(1), [Tab(), Tab(), Tab()], []
    for _ in range(60):
        files.append(rng.choice(tabs).play("wl").export())
        rng.choice(tabs).take(rng.choice(files))
    for data in [tab.export() for tab in tabs]:
        for tab in tabs:
            tab.take(data)
    assert [tab.score() for tab in tabs] == [(60, 60)] * 3


@pytest.mark.parametrize("since", [0, 3, 30])
def test_an_import_after_a_reset_adds_to_the_games_played_since(phone, since):
    data = phone.export()
    phone.ledger.reset()
    assert phone.play("l" * since).take(data) == (14, True)
    assert phone.play("w" * 8).score() == (17, 5 + since)


@pytest.mark.parametrize("since", [0, 3, 30])
def test_an_import_restores_a_damaged_tally_and_keeps_the_games_played_since(since):
    tab = Tab().play("w" * 12).play("l" * 8, "expert")
    data = tab.export()
    tab.storage.data[f"saper:tally:{tab.ledger.device()}:beginner"] = "?"
    assert tab.play("l" * since).take(data) == (12, True)
    assert tab.take(data) == (0, False)
    assert tab.score() == (12, 8 + since)


def test_an_old_file_of_this_device_adds_nothing():
    tab = Tab().play("w" * 3)
    data = tab.export()
    assert tab.play("l" * 120).take(data) == (0, False)


def test_a_stray_key_does_not_spoil_the_export(phone):
    stored = phone.storage.data
    stored["saper:tally:stray"] = stored[phone.key("tally:")]
    assert Tab().take(phone.export()) == (14, True)


def test_an_import_that_does_not_fit_is_refused_whole(phone):
    desk = Tab().play("w")
    desk.take(phone.export())
    phone.play("w" * 9).play("l", "intermediate")
    pass_lesson(phone.store, "counter")
    roomy = Tab(MemoryStorage(desk.storage.data))
    roomy.take(phone.export())
    for quota in range(desk.storage.used, roomy.storage.used, 7):
        desk.storage.quota = quota
        assert refusal(desk, phone.export()) == "unsaved"
    desk.storage.quota = roomy.storage.used
    assert desk.take(phone.export()) == (10, True)


def test_with_storage_denied_results_can_be_exported_but_not_imported(phone):
    tab = Tab(MemoryStorage(denied=True)).play("wl" * 5)
    assert refusal(tab, phone.export()) == "unsaved"
    assert phone.take(tab.export()) == (10, True)


@pytest.mark.parametrize("data", [b"", b"{}", b"[1]", b"\x89PNG\0\0", b"4x3x2\n01HH"])
def test_a_file_of_another_kind_is_refused(phone, data):
    assert not is_backup(source_of(data).text)
    assert refusal(phone, data) == "foreign"


def test_a_file_over_a_megabyte_is_refused(phone):
    assert refusal(Tab(), phone.export().ljust(2**20 + 1)) == "too-big"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_said_to_be_cut(phone, encoding):
    data = phone.export().decode().encode(encoding)
    assert {refusal(Tab(), data[:end]) for end in range(60, len(data), 3)} == {"cut-short"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"v": 1', '"v": 2', "newer"),
        ('"v": 1', '"v": "1"', "damaged"),
        ('"games": 12', '"games": 7', "damaged"),
        ('"games": 12', '"games": NaN', "damaged"),
        ('"games": 12', '"games": ' + "9" * 5000, "damaged"),
        ('"games": 12', '"games": ' + "[" * 5000, "damaged"),
        (":expert", ":<b>", "damaged"),
        (":expert", "", "damaged"),
        ('"subset"', '["subset"]', "damaged"),
        ('"dark"', '"<b>"', "damaged"),
        ('"theme"', '"the me"', "damaged"),
    ],
    ids=lambda text: text[:16],
)
def test_one_wrong_value_refuses_the_whole_file(phone, old, new, cause):
    assert refusal(Tab().play("w"), phone.export().replace(old.encode(), new.encode())) == cause
