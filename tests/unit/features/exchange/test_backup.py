import json
import textwrap
from pathlib import Path
from random import Random

import pytest

from game.app.store.lessons import pass_lesson, passed_lessons
from game.app.store.settings import choose, chosen
from game.features.exchange.backup import BackupError, is_backup
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.store.tabs import Tab

SAMPLES = Path(__file__).parents[3] / "samples"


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


def wrapped(text, width, margin=""):
    return "".join(f"{margin}{text[at : at + width]}\r\n" for at in range(0, len(text), width))


@pytest.mark.parametrize(
    "journey",
    [
        lambda text: json.dumps(json.loads(text), indent=2).replace(" ", "\u00a0"),
        lambda text: f"Сапёр, копия\n{text}\nОтправлено с iPhone",
        lambda text: wrapped(text, 7),
        lambda text: "Вы писали:\n" + wrapped(text, 76, "> ") + "\nСпасибо",
        lambda text: wrapped(text, 15, " >> > "),
    ],
    ids=["editor", "note", "wrapped", "quoted", "quoted thrice"],
)
def test_everything_reaches_another_device_by_any_way(phone, journey):
    data = journey(phone.export())
    desk = Tab()
    assert is_backup(data)
    assert desk.take(data) == (14, True)
    desk = Tab(desk.storage)
    assert desk.totals() == phone.totals()
    assert chosen(desk.store) == {"theme": "dark", "custom": (6, 7, 8)}
    assert passed_lessons(desk.store) == ["subset"]


@pytest.mark.parametrize("sample", ["backup-v1-full.json", "backup-v2.json"])
def test_wrapped_lines_change_no_move_of_a_game(sample):
    text, plain = (SAMPLES / sample).read_text(), Tab()
    plain.take(text)
    for copy in (wrapped(text, 31, "> "), "\n".join(textwrap.wrap(text, 40))):
        tab = Tab()
        tab.take(copy)
        assert tab.storage.data == plain.storage.data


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
    assert desk.totals()["beginner"].streak == 3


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
    phone.reset()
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
    assert tab.play("l" * 320).take(data) == (0, False)


def test_a_stray_key_does_not_spoil_the_export(phone):
    stored = phone.storage.data
    stored["saper:tally:stray"] = stored[f"saper:tally:{phone.ledger.device()}:expert"]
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


@pytest.mark.parametrize("data", ["", "{}", "[1]", "4x3x2\n01HH"])
def test_a_file_of_another_kind_is_refused(phone, data):
    assert not is_backup(data)
    assert refusal(phone, data) == "foreign"


def test_a_file_over_a_megabyte_is_refused(phone):
    assert refusal(Tab(), phone.export().ljust(2**20 + 1)) == "too-big"


def test_a_file_cut_anywhere_is_said_to_be_cut(phone):
    data = phone.export()
    assert {refusal(Tab(), data[:end]) for end in range(60, len(data), 3)} == {"cut-short"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"v":2', '"v":3', "newer"),
        ('"v":1', '"v":2', "newer"),
        ('"lessons"', '"medals"', "newer"),
        ('"theme"', '"music"', "newer"),
        ('"v":2', '"v":"2"', "damaged"),
        ('"games":12', '"games":7', "damaged"),
        ('"games":12', '"games":NaN', "damaged"),
        ('"games":12', '"games":' + "9" * 5000, "damaged"),
        ('"games":12', '"games":' + "[" * 5000, "damaged"),
        (":expert", ":<b>", "damaged"),
        (":expert", "", "damaged"),
        ('"subset"', '["subset"]', "damaged"),
        ('"dark"', '"<b>"', "damaged"),
        ('"theme"', '"the?me"', "damaged"),
    ],
    ids=lambda text: text[:16],
)
def test_one_wrong_value_refuses_the_whole_file(phone, old, new, cause):
    assert refusal(Tab().play("w"), phone.export().replace(old, new)) == cause


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_is_read(phone, tab, encoding):
    assert tab.load(phone.export().encode(encoding)).view.controls.score == (9, 5)
