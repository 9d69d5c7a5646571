"""What players of the original expect: question marks, F3, wins without flags, plain seconds."""

import json
from pathlib import Path

from game.app.input.keys import Key
from game.app.store.history import HISTORY
from game.engine.grid import indices
from tests.fields import YARD
from tests.unit.app.device import Device
from tests.unit.app.statistics_sheet import cards, listed_games

SAMPLES = Path(__file__).parents[3] / "samples"


def yard(tab):
    """The top row, 5 and 9 are covered, and the 2 at 6 has mines at 1 and 5."""
    return tab.choose(questions=True).load(YARD).open(24)


def test_question_marks_are_off_by_default(tab):
    assert tab.flag(0).flag(0).faces[0] == "closed"


def test_a_cell_goes_from_flag_to_question_mark_to_nothing_and_says_so(tab):
    yard(tab)
    seen = [
        (tab.flag(0).faces[0], tab.board.mines_left, tab.effects("speak")[-1].text)
        for _ in range(4)
    ]
    flag = "flag", 2, "Флажок. Осталось мин: 2."
    assert seen == [
        flag,
        ("question", 3, "Знак вопроса. Осталось мин: 3."),
        ("closed", 3, "Знак вопроса снят."),
        flag,
    ]


def test_a_marked_cell_is_covered_in_every_other_respect(tab):
    yard(tab).flag(1).flag(1).flag(5).flag(0).flag(0).flag(4).flag(4)
    assert tab.open(6).faces[0] == "question"  # one flag is not two
    assert tab.flag(1).flag(1).open(6).faces[0] == "2"
    assert tab.open(4).faces[4] == "1"


def test_a_marked_cell_takes_the_first_click_and_a_flood(tab):
    tab.choose(questions=True).flag(40).flag(40).flag(41).flag(41)
    assert tab.faces.count("question") == 2
    assert "question" not in tab.open(40).faces


def test_marks_outlast_a_reload_and_a_loss_taken_back_and_hide_in_a_pause(device, tab):
    tab = yard(tab).flag(0).flag(0).reload()
    assert tab.faces[0] == "question"
    assert set(tab.do("pause").faces) == {"closed"}
    assert "question" not in tab.do("pause").lose().faces
    assert tab.do("play-on").faces[0] == "question"


def test_with_the_setting_off_again_a_marked_cell_is_a_plain_one(tab):
    yard(tab).flag(0).flag(0).choose(questions=False)
    assert [tab.faces[0], tab.flag(0).faces[0], tab.flag(0).faces[0]] == [
        "closed",
        "flag",
        "closed",
    ]
    assert tab.choose(questions=True).faces[0] == "closed"


def test_the_frozen_game_with_a_question_mark_opens(device):
    stored = json.loads((SAMPLES / "storage-v1-questions.json").read_bytes())["localStorage"]
    device.storage.data.update(stored)
    assert device.tab().faces[:2] == ["question", "flag"]


def f3(tab):
    assert tab.app.key(Key("F3"))
    return tab.settle()


def test_f3_plays_a_finished_field_again_as_practice(tab):
    begun = tab.begin().game
    assert f3(tab.lose()).game == begun
    assert (tab.view.header.badges, tab.win().view.controls.score) == (("practice",), (0, 1))
    assert f3(tab.do("review")).game == begun
    assert tab.scene.is_main_game


def test_a_game_left_by_f3_waits_but_no_longer_scores(device, tab):
    begun = tab.begin().game
    left = tab.flag(indices(begun.mines)[0]).game
    other = device.tab()
    device.ms += 5000
    assert (f3(tab).confirm().game, tab.view.state.time) == (begun, "0:00")
    assert tab.lose().do("back").game == left
    assert other.win().view.controls.score == (0, 0)
    assert other.reports == tab.reports == []


def test_f3_says_why_when_there_is_no_field_to_play_again(device, tab):
    assert "Переигрывать пока нечего" in f3(tab).text
    assert "крестик" in f3(tab.do("lesson", "subset")).text
    day = device.tab(day="today")
    attempt = day.open(day.match.start).match
    assert "закончится первая попытка" in f3(day).text
    assert (day.match.id, day.match.practice) == (attempt.id, False)
    assert f3(day.lose()).match.practice


def marks_in_the_records(tab):
    history = [row.find("span").text.partition(",")[0] for row in listed_games(tab)]
    return [best.find("small").text for best in cards(tab)[0].find_all("li")], history


def test_a_win_without_flags_is_marked_in_the_records_here_and_after_an_import(device, tab):
    for seconds, flag_presses in ((10, 0), (20, 1), (30, 2)):
        mine = indices(tab.do("new").begin().game.mines)[0]
        device.ms += 1000 * seconds
        for _ in range(flag_presses):
            tab.flag(mine)
        tab.win()
    marks = ["без флажков", "", ""], ["Победа", "Победа", "Победа без флажков"]
    assert marks_in_the_records(tab) == marks
    backup = tab.do("export").effects("download")[-1].data
    assert marks_in_the_records(Device(seed=1).tab().load(backup)) == marks


def test_a_right_click_on_an_open_digit_sets_no_flag_and_the_mark_outlasts_the_game(tab):
    tab.begin().flag(40).win()
    assert "f40@" in tab.match.record.log
    assert marks_in_the_records(tab) == (["без флажков"], ["Победа без флажков"])
    tab.context.store.remove(HISTORY, *tab.context.store.keys(HISTORY))
    assert marks_in_the_records(tab.reload()) == (["без флажков"], [])


def test_a_win_from_a_position_with_flags_is_not_without_them(tab):
    tab.begin().flag(indices(tab.game.mines)[0]).open_safe_cell().lose()
    tab.do("review").do("play-from-here").win()
    assert "Победа без флажков" not in marks_in_the_records(tab)[1]


def test_old_best_times_with_no_kept_game_open_unmarked(tab):
    best, history = marks_in_the_records(tab.load((SAMPLES / "backup-v1.json").read_bytes()))
    assert (set(best), history) == ({""}, [])


def test_the_stopwatch_can_count_plain_seconds(device, tab):
    assert tab.choose(plain_seconds=True).begin().view.state.time == "0"
    device.ms += 1_083_456
    assert (tab.view.state.time, tab.win().view.state.time) == ("1083", "1083,4")
    assert tab.do("review").view.state.time == "1083,4"
    assert tab.choose(plain_seconds=False).view.state.time == "18:03,4"
