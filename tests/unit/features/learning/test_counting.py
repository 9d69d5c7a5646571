"""What is counted from judged games, and that each game counts once."""

import json
from pathlib import Path
from random import Random

import pytest

from game.app.coach.verdict import judgement_of
from game.app.store.history import HISTORY, KEPT_GAMES, past_games
from game.app.wording import say
from game.engine.grid import indices
from game.engine.levels import LEVELS
from game.engine.record import Move
from game.features.learning.progress.counting import way_forward
from game.features.learning.progress.rows import (
    COUNTED_GAMES,
    CountedGame,
    add_counted,
    counted_games,
)
from game.solver.puzzles.making import make_puzzle
from game.solver.puzzles.topics import TOPICS
from game.solver.work import finish
from tests.fields import WALL
from tests.support.simulated import remember, simulated_game
from tests.unit.app.device import Device
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.statistics_sheet import progress
from tests.unit.features.learning.tasks_sheet import lesson_states

SAMPLES = Path(__file__).parents[3] / "samples"
KEY = "saper:progress:games"


def play(tab, games, skill=0.5, seed=0):
    rng = Random(seed)
    for _ in range(games):
        tab.device.ms += 1000
        remember(tab, simulated_game(rng, LEVELS["beginner"], skill, tab.context.platform.date()))
    return tab


def counted(tab):
    tab.sheet("stats")
    return counted_games(tab.context.store)


def exported(tab):
    return tab.do("export").effects("download")[-1].data


@pytest.mark.parametrize("topic", TOPICS)
def test_the_way_forward_in_a_puzzle_is_its_topic(topic):
    game = finish(make_puzzle(topic, Random(1)))
    move = Move("open", indices(game.mines)[0], 0)
    assert finish(way_forward(game, finish(judgement_of(game, move)))) == topic


def test_a_perfect_player_finds_everything_and_loses_only_to_luck(tab):
    games = counted(play(tab, 15, skill=1))
    assert [game.counts[::2] for game in games] == [game.counts[1::2] for game in games]
    assert any(len(game.counts) > 2 for game in games)
    assert {game.lost_by for game in games} == {""}


def test_an_avoidable_loss_is_a_miss_of_the_technique_that_its_verdict_names(tab):
    games = counted(play(tab, 20, skill=0))
    history = past_games(tab.context.store)[::-1]
    assert [game.lost_by for game in games] == [past.topic for past in history]
    lost = [(game.counts, 2 * TOPICS.index(game.lost_by)) for game in games if game.lost_by]
    assert lost
    assert all(counts[at] < counts[at + 1] for counts, at in lost)


def test_practice_and_games_with_help_bear_only_on_the_advice(tab):
    tab.begin().do("hint").win()
    tab.device.ms += 1000
    tab.load(WALL).lose()
    tab.device.ms += 1000
    helped, game = counted(tab.do("retry").lose())
    assert helped[2:] == ("", "", [])
    assert game[2:] == ("", past_games(tab.context.store)[-2].topic, [])


def test_two_tabs_that_count_at_once_count_each_game_once(device, tab):
    tabs = play(tab, 6), device.tab()
    for each in tabs:
        each.app.command("stats")
        each.app.note_sheet_on_screen()
    jobs = [each.context.jobs._jobs["judging"] for each in tabs]
    while [job for job in jobs if next(job, job) is not job]:
        pass
    assert counted_games(tab.context.store) == counted(play(Device().tab(), 6))


def test_an_import_joins_two_devices_and_a_second_one_adds_nothing(tab):
    ours, other = counted(play(tab, 3)), play(Device(seed=1).tab(), 4, seed=1)
    both = sorted(ours + counted(other))
    for each in (tab, other):  # the counts must come by themselves, with no game to count again
        for past in past_games(each.context.store):
            each.context.store.remove(HISTORY, past.key)
    file = exported(other)
    assert counted(tab.load(file)) == both
    assert "нет ничего нового" in tab.load(file).text
    assert counted(other.load(exported(tab))) == counted(tab) == both
    assert counted(tab.do("reset")) == []


def test_the_counts_outlast_the_kept_games_and_stay_small(device, tab):
    real = counted(play(tab, 1))
    for number in range(COUNTED_GAMES + 5):
        row = CountedGame(
            real[0].at + 1 + number, f"{number:08}", "expert", "subset", [150, 152, 9, 12]
        )
        add_counted(tab.context.store, row)
    assert len(counted(tab)) == COUNTED_GAMES > KEPT_GAMES
    assert len(device.storage.data[KEY]) < 20_000


@pytest.mark.parametrize("counts", [[1], [2, 1], ["1", 2], [1.0, 2], None])
def test_damaged_counts_are_set_aside_and_made_again_from_the_kept_games(device, tab, counts):
    before = counted(play(tab, 2))
    file = json.loads(exported(tab))
    file["progress"]["games"]["games"][0][-1] = counts
    assert "повреждены" in tab.load(json.dumps(file)).text
    device.storage.set(KEY, json.dumps({"v": 1, **file["progress"]["games"]}))
    assert counted(device.tab()) == before


def test_games_kept_by_an_earlier_release_count():
    stored = json.loads((SAMPLES / "storage-v1-memory.json").read_bytes())["localStorage"]
    tab = Device(MemoryStorage(stored)).tab()
    tab.do("stats").app.note_sheet_on_screen()
    assert tab.open_sheet.find(id="trend").find("b").text == tab.context.words(
        say("progress.counting")
    )
    assert [game.category for game in counted(tab)] == ["day", *["beginner-no-guess-medium"] * 2]


@pytest.mark.parametrize("sample", ["storage-v1-progress.json", "backup-v1-progress.json"])
def test_the_frozen_samples_open_whole(sample):
    data = (SAMPLES / sample).read_bytes()
    stored = json.loads(data).get("localStorage")
    tab = Device(MemoryStorage(stored)).tab()
    shown = progress(tab if stored else tab.load(data))
    assert shown.find(id="trend").text.endswith("1 в последних 10 партиях.")
    assert [state for state in lesson_states(tab).values() if "в партиях" in state] == [
        "освоено в партиях: 167 из 167",
        "освоено в партиях: 1 из 1",
    ]
