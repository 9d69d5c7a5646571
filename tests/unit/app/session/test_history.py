"""Past games: what is kept, when it is judged, and what gives way."""

import json
from pathlib import Path

import pytest

from game.app.session.keeping import note_move
from game.app.session.past_games import match_of
from game.app.store.history import HISTORY, KEPT_GAMES, MOST_CHARACTERS, past_games
from game.app.wording import say
from game.engine.grid import indices
from game.solver import grade_of
from game.solver.chances import chances
from game.solver.work import finish
from tests.fields import WALL
from tests.unit.app.device import DAY, Device
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.statistics_sheet import cards, charts, heights, listed_games

SAMPLES = Path(__file__).parents[3] / "samples"


def played(tab, ms, end="win"):
    tab.do("new").open(40)
    tab.device.ms += ms
    return tab if tab.game.over else getattr(tab, end)()


def history(tab):
    return past_games(tab.context.store)


def exported(tab):
    return tab.do("export").effects("download")[-1].data


def sections_of(tab):
    return {name: part for name, part in json.loads(exported(tab)).items() if type(part) is dict}


def test_a_kept_game_opens_its_review_move_for_move_beside_the_game_in_progress(tab):
    tab.begin().flag(indices(tab.game.mines)[0]).open(40)
    finished = tab.lose().match
    going = tab.do("new").begin().game
    (row,) = listed_games(tab)
    shown = tab.do("past", row["data-arg"]).scene.match()
    assert (tab.scene.name, shown.record.log) == ("review", finished.record.log)
    assert history(tab)[0].packed
    assert (tab.reload().do("leave").game, tab.match.assisted) == (going, False)


def test_the_last_hundred_stay_and_those_behind_best_times(tab):
    best = played(tab, 1000).match.id
    lost = []
    while len(lost) < KEPT_GAMES + 3:
        tab.device.ms += 1000
        lost.append(tab.load(WALL).lose().match.id)
    rows = listed_games(tab)
    assert [row["data-game"] for row in rows] == [*lost[:2:-1], best]
    assert cards(tab)[0].buttons[0].argument == rows[-1]["data-arg"]


def test_the_start_reads_no_past_game(device, tab):
    played(tab, 1000)
    asked, get, entries = [], device.storage.get, device.storage.entries
    device.storage.get = lambda key: asked.append(key) or get(key)
    device.storage.entries = lambda prefix: asked.extend(entries(prefix)) or entries(prefix)
    device.tab().settle().do("new").begin()
    assert asked
    assert [key for key in asked if key.startswith(("saper:past", "saper:puzzle"))] == []


def test_no_game_is_judged_during_play(tab):
    tab.begin().app.move("open", indices(tab.game.mines)[0])
    tab.app.command("new")
    tab.app.move("open", 40)
    assert not history(tab.settle())[0].judged
    assert history(tab.do("pause"))[0].judged


def test_the_storage_stays_under_half_a_million_characters(device, tab):
    played(tab, 1000)
    ((key, raw),) = device.storage.entries("saper:past:").items()
    for number in range(1, 100):
        long = json.loads(raw)
        long |= {"at": number, "packed": "F0.1" * 2500}
        name = f"saper:past:{number:015}:{long['id']}"
        device.storage.set(name, json.dumps(long))
    played(tab, 2000)
    assert 400_000 < device.storage.used < 450_000
    assert key in device.storage.data


def with_long_logs(tab, moves):
    """As a finished game on 100×50 is, but with no thousands of moves to play."""
    match, store = tab.match, tab.context.store
    long = match._replace(record=match.record._replace(log="f0@1 " * moves + match.record.log))
    tab.context.session.games.discard(match.id)
    tab.context.session.games.save(long)
    note_move(store, long, 0)


@pytest.mark.parametrize("quota", [None, 200_000])
def test_huge_games_give_way_before_small_ones_and_best_times_stay(device, tab, quota):
    small = [played(tab, 1000 + number).match.id for number in range(20)]
    device.storage.quota = quota
    for _ in range(8):
        device.ms += 1000
        with_long_logs(tab.load(WALL).lose(), 12_000)
    tab.do("new").sheet("stats")
    assert set(small) <= {past.id for past in history(tab)}
    assert device.storage.used < MOST_CHARACTERS
    assert sum(len(raw) > 50_000 for raw in device.storage.entries("saper:game:").values()) == 0


def test_a_full_storage_drops_the_games_behind_best_times_last(device, tab):
    best = played(tab, 1000).match.id
    for _ in range(12):
        played(tab, 1000, "lose")
    device.storage.quota = device.storage.used - 2000
    played(tab, 1000, "lose")
    assert (len(history(tab)) < 13, history(tab)[-1].id) == (True, best)


def test_old_history_gives_way_to_a_game_and_a_result_but_another_games_data_does_not(device, tab):
    for _ in range(12):
        played(tab, 1000, "lose")
    device.storage.data["chess:save"] = "e4"
    device.storage.quota, newest = device.storage.used, history(tab)[0].key
    tab.do("level", "expert").begin()
    for _ in range(40):
        tab.open_safe_cell()
    assert device.tab().game == tab.game
    assert sum(device.tab().lose().reload().view.controls.score) == 13
    keys = [past.key for past in history(tab)]
    assert (len(keys) < 12, newest in keys, device.storage.data["chess:save"]) == (True, True, "e4")
    assert "не даёт сохранять" not in tab.text


def test_the_statistics_give_the_average_and_the_causes(tab):
    for ms in (40_000, 20_000, 10_000, 10_000):
        played(tab, ms)
    verdict = played(tab, 500, "lose").view.panel.verdict
    card = cards(tab)[0]
    time, speed = charts(card)
    assert time.find("p").text == "В среднем 20,0 с."  # 4 wins are no trend
    assert (heights(time), len(heights(speed))) == ([1, 1 / 3, 0, 0], 4)
    losses = card.find(class_="losses").find_all("div")
    causes = [row.find("dt").text for row in losses if row.find("dd").text != "0"]
    assert causes == [tab.context.words(say(f"cause.{verdict}"))]


def test_time_and_speed_are_charted_from_the_same_wins(tab):
    for ms in (40_000, 42_000, 41_000, 39_000, 38_000, 40_000, *[20_000, 21_000, 19_000] * 2):
        played(tab, ms).device.ms += DAY

    def spans():
        """The number of points, and the first and last dates."""
        return [
            (len(chart.find_all("circle")), *(day.text for day in chart.find_all("text")[-2:]))
            for chart in charts(cards(tab)[0])
        ]

    assert "Сократилось на 50%" in charts(cards(tab)[0])[0].text
    for past in history(tab)[-4:]:
        tab.context.store.remove(HISTORY, past.key)
    assert spans() == [(8, "25 сентября", "2 октября")] * 2
    for past in history(tab)[1:]:
        tab.context.store.remove(HISTORY, past.key)
    assert spans() == [(12, "21 сентября", "2 октября")]


@pytest.mark.parametrize("closing", ["escape", "leave"])
def test_closing_a_past_games_review_returns_to_the_list(tab, closing):
    played(tab, 1000, "lose")
    assert tab.do("review").do(closing).levels == ["play"]
    tab.show("stats").do("tab", "history").press(tab.open_sheet.find(id="history").buttons[0])
    tab = tab.reload().settle().do(closing)
    assert tab.levels == ["play", "stats"]
    assert not tab.open_sheet.find(id="past-games")["hidden"]
    assert tab.open_sheet.find(data_focus=True)["data-game"] == history(tab)[0].id


@pytest.mark.parametrize("damage", [{"packed": "O1.1"}, {"game": {}}, {"game": {"record": 5}}])
def test_a_damaged_past_game_is_named_and_harms_nothing(device, tab, damage):
    played(tab, 1000)
    ((key, raw),) = device.storage.entries("saper:past:").items()
    past = json.loads(raw)
    device.storage.set(key, json.dumps(past | {"judged": False} | damage))
    device.storage.set("saper:past:junk", "{")
    (row,) = listed_games(tab)
    assert "не читается" in tab.do("past", row["data-arg"]).text
    assert Device().tab().load(exported(tab)).view.controls.score == (1, 0)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_each_grade_is_dealt_reported_and_recorded_apart(device, grade):
    tab = device.tab(**{"no-guess": grade}).begin().reload()
    grid = tab.game.grid
    assert grade_of(9, 9, grid.cells(tab.game.mines), (4, 4)) == grade
    assert [(each["grade"], each["noGuess"]) for each in tab.win().reports] == [(grade, True)]
    totals = tab.context.session.scores.totals
    assert [name for name in totals if totals[name].best] == [f"beginner-no-guess-{grade}"]
    assert tab.choose(grade="any").do("new").reload().match.rules.dealing == "no-guess"


def a_rich_past(tab):
    tab.do("day").open(tab.match.start).win()
    tab.do("level", "beginner").choose(no_guess=True, grade="medium")
    played(tab, 5000)
    played(tab, 3000, "lose")
    tab.do("puzzle", "subset")
    risks = finish(chances(tab.scene.sight()))
    tab.open(max(risks, key=risks.get))
    return tab.do("leave")


def test_export_import_and_reset_cover_all_that_is_remembered(tab):
    remembered = sections_of(a_rich_past(tab))
    assert remembered.keys() == {
        "days",
        "topics",
        "puzzles",
        "history",
        "progress",
        "tallies",
        "settings",
    }
    other = Device(seed=1).tab().load(exported(tab))
    assert (sections_of(other), other.view.controls.score) == (remembered, (1, 1))
    assert other.load(exported(tab)).text.startswith("В этих данных нет ничего нового.")
    assert sections_of(other.do("reset")).keys() == {"settings"}


def test_an_import_says_how_many_past_games_found_no_room(tab):
    for _ in range(12):
        played(tab, 1000, "lose")
    backup, roomy = exported(tab), Device(seed=1)
    assert "места" not in roomy.tab().load(backup).text
    other = Device(MemoryStorage(quota=roomy.storage.used - 2000), seed=1).tab()
    for _ in range(2):
        text = " ".join(other.load(backup).text.split())
        assert f"не хватило места для {12 - len(history(other))} партий" in text
        assert "ничего нового" not in text
    assert other.reload().view.controls.score == tab.view.controls.score


def test_the_text_to_copy_is_renewed_by_an_import(tab):
    other = Device(seed=1).tab().show("as-text")
    assert other.open_sheet.find(id="backup-text")["value"].encode() == exported(other)
    other.type(pasted_backup=exported(played(tab, 1000)).decode())
    other.do("open-pasted", "pasted-backup")
    assert other.open_sheet.find(id="backup-text")["value"].encode() == exported(other)
    assert (other.levels, other.view.controls.score) == (["play", "as-text"], (1, 0))


@pytest.mark.parametrize("sample", ["storage-v1-memory.json", "backup-v1-memory.json"])
def test_the_frozen_samples_open_whole(sample):
    data = (SAMPLES / sample).read_bytes()
    stored = json.loads(data).get("localStorage")
    tab = Device(MemoryStorage(stored), seed=1).tab()
    tab = tab if stored else tab.load(data)
    assert [match_of(past).game.state for past in history(tab)] == ["lost", "won", "won"]
    assert tab.context.session.scores.totals["beginner-no-guess-medium"][:2] == (2, 1)
    assert tab.sheet("days").find(aria_current="date")["data-outcome"] == "won"
    assert sections_of(tab)["topics"] == {"subset": {"v": 2}}
    assert tab.do("mistake").text.startswith("Из вашей партии")
    assert tab.context.settings.grade == "medium"
