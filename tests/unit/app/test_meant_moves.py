"""What a tap and «Новая игра» do is what the page shows that they will."""

import pytest

from game.app.input.gestures import Pointer
from game.app.input.keys import Key
from tests.fields import YARD


def test_flag_mode_outlasts_a_reload(tab):
    again = tab.load(YARD).open(24).do("flag-mode").reload()
    again.gesture("tap", 1)
    assert (again.view.controls.flag_mode, again.faces[1]) == (True, "flag")


def test_in_flag_mode_only_the_first_tap_of_a_dealt_game_opens(tab):
    tab.do("flag-mode").flag(0).gesture("tap", 0)
    assert (tab.faces[0], tab.board.state) == ("closed", "ready")
    tab.gesture("tap", 40)
    assert tab.faces[40] == "0"
    tab.load(YARD).gesture("tap", 24)
    assert tab.faces[24] == "flag"


@pytest.mark.parametrize(
    ("used", "words"),
    [("mouse", "кнопку мыши"), ("touch", "долгое нажатие"), ("keyboard", "Enter")],
)
def test_flag_mode_says_how_to_open_on_the_device_at_hand(device, tab, used, words):
    device.input = used
    assert words in tab.do("flag-mode").text


def back_from_another_level(device):
    return device.tab().begin().do("level", "expert").do("back")


def reloaded_under_a_level(device):
    return device.tab(level="expert").do("level", "beginner").begin().reload()


def back_under_a_level(device):
    return device.tab().begin().device.tab(level="expert").do("new").do("back").reload()


def resumed_under_a_level(device):
    return device.tab().begin().device.tab(level="expert")


@pytest.mark.parametrize(
    ("arrange", "level"),
    [
        (back_from_another_level, "beginner"),
        (reloaded_under_a_level, "beginner"),
        (back_under_a_level, "beginner"),
        (resumed_under_a_level, "expert"),
    ],
)
def test_a_new_game_is_of_the_highlighted_level(device, arrange, level):
    tab = arrange(device)
    assert tab.view.controls.level == tab.do("new").match.level.name == level


def test_a_borrowed_field_of_an_odd_size_highlights_no_level(tab):
    assert tab.load(YARD).view.controls.level == ""


def test_another_tab_does_not_change_what_a_tap_does_here(device, tab):
    tab.load(YARD).do("flag-mode")
    other = device.tab()
    assert other.view.controls.flag_mode
    other.do("flag-mode")
    tab.app.sync_from_storage()
    assert tab.view.controls.flag_mode
    assert tab.reload().view.controls.flag_mode


@pytest.mark.parametrize(("flag_mode", "cell"), [(False, 6), (True, 6), (True, 1)])
@pytest.mark.parametrize(("ending", "state"), [("cancel", "playing"), ("up", "lost")])
def test_a_resting_finger_opens_nothing_until_it_lifts(tab, flag_mode, cell, ending, state):
    """Cell 6 is a digit with a wrong flag beside it, and cell 1 a mine. A pan comes as a cancel."""
    before = tab.load(YARD).open(24).flag(0).flag(5).choose(flag_mode=flag_mode).faces
    tab.app.pointer(Pointer("down", cell, touch=True))
    tab.app.pointer(Pointer("hold"))
    assert tab.faces == before
    tab.app.pointer(Pointer(ending, cell, touch=True))
    assert tab.board.state == state


def test_a_long_press_flags_before_the_finger_lifts(tab):
    tab.load(YARD).open(24).app.pointer(Pointer("down", 1, touch=True))
    tab.app.pointer(Pointer("hold"))
    assert tab.faces[1] == "flag"
    tab.app.pointer(Pointer("up", 1, touch=True))
    assert tab.faces[1] == "flag"


def test_in_a_game_both_halves_of_a_double_press_are_moves(tab):
    tab.load(YARD).open(24).click(0, double=True).app.key(Key("f", cell=1, double=True))
    assert tab.faces[:2] == ["2", "flag"]


@pytest.mark.parametrize(
    "task", [("lesson", "first-steps"), ("lesson", "subset"), ("puzzle", "subset"), ("sprint", "")]
)
def test_in_a_task_the_second_half_of_a_double_press_is_no_answer(tab, task):
    before = tab.do(*task).text, tab.faces
    cell = tab.faces.index("closed")
    tab.click(cell, double=True).app.key(Key("Enter", cell=cell, double=True))
    assert (tab.settle().text, tab.faces) == before
    assert tab.click(cell).text != before[0]


@pytest.mark.parametrize(
    ("key", "undoes"),
    [
        (Key("Z", "KeyZ", ctrl=True), True),  # Caps Lock
        (Key("Я", "KeyZ", ctrl=True), True),
        (Key("ζ", "KeyZ", ctrl=True), True),
        (Key("z", "KeyY", ctrl=True), True),  # German
        (Key("y", "KeyZ", ctrl=True), False),
        (Key("z", "KeyZ", ctrl=True, shift=True), False),  # as a Mac sends Cmd+Shift+Z
        (Key("Z", "KeyZ", ctrl=True, shift=True), False),
    ],
)
def test_the_editors_undo_is_ctrl_z_in_any_layout_and_case(tab, key, undoes):
    tab.do("edit").click(0).app.key(key)
    assert tab.faces[0] == ("closed" if undoes else "1")
