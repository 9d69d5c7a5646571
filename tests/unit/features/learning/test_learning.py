import pytest

from game.engine.formats.link import write_link
from game.engine.formats.mbf import write_mbf
from game.engine.rules import click
from tests.fields import COIN, WALL, YARD


def figures(tab):
    return [tab.context.words(value) for _, value in tab.scene.timeline().figures]


@pytest.fixture
def reviewed(device, tab):
    """A proven move, a wasted click, a flag, a needless guess and a mistake, a second apart."""
    tab.load(WALL).open(5)
    for act, cell in (("open", 17), ("flag", 6), ("open", 1), ("open", 8)):
        device.ms += 1000
        tab.app.move(act, cell)
    return tab.settle().do("review").do("seek", "0")


def test_the_timeline_and_the_summary(reviewed):
    assert reviewed.scene.timeline().kinds == ("proven", "", "needless-guess", "mistake")
    assert figures(reviewed) == [
        "4,0\u00a0с",
        "3 из 8",
        "0,50",
        "40%",
        "14,0\u00a0с",
        "вычитание",
        "50%",
    ]


def test_a_forced_guess_halves_the_luck(tab):
    tab.load(COIN).open(1).do("review")
    assert (tab.scene.timeline().kinds, figures(tab)[-1]) == (("forced-guess",), "50%")


def test_the_first_click_of_a_dealt_game_is_no_guess(tab):
    tab.begin().lose().do("review")
    assert (tab.scene.timeline().kinds[0], tab.scene.timeline().at) == ("proven", 1)
    assert set(tab.do("step", "-1").faces) == {"closed"}


def test_stepping_shows_each_position_with_its_proof_and_chances(reviewed):
    assert reviewed.board.marks == {5: "move"}
    assert reviewed.do("explain").board.marks[5] == "target"
    assert not reviewed.do("step", "1").proof
    assert reviewed.do("chances").board.chances[8] == "100"
    assert reviewed.do("next-of-kind", "mistake").scene.timeline().at == 3
    assert reviewed.do("seek", "99").faces[8] == "exploded"
    assert reviewed.do("leave").levels == ["play"]


def test_watching_keeps_the_real_pace(device, reviewed):
    assert (reviewed.do("watch").scene.timeline().at, reviewed.view.state.time) == (1, "0:00,0")
    device.ms += 1950
    assert (reviewed.settle().view.state.time, reviewed.app.wake_in()) == ("0:01,9", 50)
    device.ms += 1550
    assert reviewed.settle().scene.timeline().at == 3
    device.ms += 500
    assert not reviewed.settle().scene.timeline().watching


def test_playing_on_from_a_move_is_practice(tab):
    position = tab.begin().game
    tab.lose().do("review").do("play-from-here")
    assert (tab.game, tab.scene.name, tab.match.practice) == (position, "practice", True)
    assert tab.win().view.controls.score == (0, 1)
    assert (tab.do("leave").scene.timeline().at, tab.game.state) == (1, "lost")


def test_the_share_link_has_the_field_and_the_first_click(tab):
    link = write_link(tab.flag(0).begin().game, 40)
    assert not tab.do("share").do("save-field").effects("share") + tab.effects("download")
    tab.lose().do("share").do("retry").lose().do("share").load(f"?{link}").lose().do("share")
    assert [effect.text for effect in tab.effects("share")] == [link] * 3


def test_what_is_saved_opens_again(tab):
    position = tab.load(YARD).open(24).flag(5).faces
    tab.do("save-position").lose().do("save-field")
    mine, mbf = (effect.data for effect in tab.effects("download"))
    assert mbf == write_mbf(YARD)
    assert (tab.load(mine).faces, tab.scene.name) == (position, "analysis")
    assert tab.open(6).faces == position
    assert tab.load(mbf).open(24).game == click(YARD, 24)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("title\n\n3x2x2\nHHH\n121\n".replace("121", "102"), "строка"),
        ("3x2x1\nHHH\n", "рядов 1 вместо 2"),
        (b"\x89PNG\r\n\x1a\n\0\0", "это не поле"),
        (b"H" * (2**20 + 1), "больше 1 МБ"),
        ("100x100x1\n", "10000 клеток"),
    ],
    ids=["impossible", "cut short", "foreign", "too big", "too many cells"],
)
def test_a_refused_file_leaves_the_game_alone(tab, data, words):
    faces = tab.begin().faces
    assert words in tab.load(data).text
    assert (tab.faces, tab.board.state) == (faces, "playing")


def test_a_lesson_in_mid_game_costs_neither_time_nor_the_record(device, tab):
    game = tab.begin().game
    assert tab.do("lesson", "subset").proof
    device.ms += 60_000
    assert (tab.do("leave").game, tab.view.state.time, tab.match.assisted) == (game, "0:00", False)


def test_a_loss_by_a_missed_technique_offers_its_lesson(tab):
    lessons = [action.argument for action in tab.load(WALL).open(6).offered]
    assert "one-two-one" in lessons
    assert "lesson" not in tab.load(COIN).open(0).actions
