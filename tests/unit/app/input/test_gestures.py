"""The event orders are modelled on what browsers are reported to send, not recorded from them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.input.gestures import LEFT, MIDDLE, RIGHT, TREMOR_PX, Pointer, step
from tests.unit.engine.fields import seeded

BOTH = LEFT | RIGHT
TIMER = Pointer("hold")
TAP, HOLD, FLAG, CHORD = ([(name, 7)] for name in ("tap", "hold", "flag", "chord"))


def mouse(kind, buttons=0, cell=7, ctrl=False):
    return Pointer(kind, cell, id=1, buttons=buttons, modified=ctrl, primary=True)


def ctrl(kind, buttons=0):
    return mouse(kind, buttons, ctrl=True)


def finger(kind, cell=7, x=0, y=0, id=2):
    return Pointer(kind, cell, touch=True, id=id, x=100 + x, y=100 + y, primary=True)


def second(kind, id=3):
    return finger(kind, cell=9, x=60, id=id)._replace(primary=False)


def run(events):
    press, made = None, []
    for event in events:
        press, gesture = step(press, event)
        made += [gesture] if gesture else []
    return press, made


MOUSE = {
    "click": ([mouse("move"), mouse("down", LEFT), mouse("up")], TAP),
    "the cell under the release opens": (
        [mouse("down", LEFT, 3), mouse("move", LEFT, 4), mouse("up")],
        TAP,
    ),
    "release off the field": ([mouse("down", LEFT), mouse("up", cell=None)], []),
    "off the field and back": ([mouse("down", LEFT), mouse("move", LEFT, None), mouse("up")], TAP),
    "press off the field": ([mouse("down", LEFT, None), mouse("move", LEFT), mouse("up")], []),
    "cancelled": ([mouse("down", LEFT), mouse("cancel"), mouse("up")], []),
    "a long press, in flag mode": ([mouse("down", LEFT), TIMER, mouse("up")], HOLD),
    "the second half of a double click": (
        [mouse("down", LEFT)._replace(stray=True), TIMER, mouse("up")],
        [],
    ),
    "the back button": ([mouse("down", 8), mouse("up")], []),
    "release lost to another window": ([mouse("down", LEFT), mouse("move"), mouse("up")], []),
    "right, Mac and Linux": ([mouse("down", RIGHT), mouse("menu", RIGHT), mouse("up")], FLAG),
    "right, Windows": ([mouse("down", RIGHT), mouse("up"), mouse("menu")], FLAG),
    "right, dragged": ([mouse("down", RIGHT), mouse("move", RIGHT, 8), mouse("up", 0, 8)], FLAG),
    "ctrl+right, Windows": ([ctrl("down", RIGHT), ctrl("up"), ctrl("menu")], FLAG),
    "ctrl+click on Windows, cmd+click": ([ctrl("down", LEFT), ctrl("up")], FLAG),
    "ctrl let go first": ([ctrl("down", LEFT), mouse("move", LEFT), mouse("up")], FLAG),
    "ctrl+click, Mac Safari": ([ctrl("down", LEFT), ctrl("menu", LEFT), ctrl("up")], FLAG),
    "ctrl+click, Mac Chrome, no release": (
        [ctrl("down", LEFT), ctrl("menu", LEFT), mouse("move")],
        FLAG,
    ),
    "ctrl+click, Mac Firefox": ([ctrl("down", RIGHT), ctrl("menu", RIGHT), ctrl("up")], FLAG),
    "ctrl+click, Mac Firefox, no pointerdown": ([ctrl("menu", LEFT), ctrl("up")], FLAG),
    "the menu key": ([mouse("menu")], []),
    "middle": ([mouse("down", MIDDLE, 3), mouse("move", MIDDLE), mouse("up")], CHORD),
    "middle, off the field": ([mouse("down", MIDDLE), mouse("up", cell=None)], []),
    "both at once": ([mouse("down", BOTH), mouse("up")], CHORD),
    "both, right up first": (
        [
            mouse("down", LEFT),
            mouse("move", BOTH),
            mouse("menu", BOTH),
            mouse("move", LEFT),
            mouse("up"),
        ],
        CHORD,
    ),
    "both, left up first": (
        [
            mouse("down", LEFT),
            mouse("move", BOTH),
            mouse("move", RIGHT),
            mouse("up"),
            mouse("menu"),
        ],
        CHORD,
    ),
    "both, off the field": (
        [mouse("down", LEFT), mouse("move", BOTH), mouse("move", LEFT, None), mouse("up")],
        [],
    ),
    "flag, then chord with the right still down": (
        [mouse("down", RIGHT, 3), mouse("move", BOTH), mouse("move", RIGHT), mouse("up")],
        [("flag", 3), *CHORD],
    ),
}

DOWN, UP, MENU, CANCEL = (finger(kind) for kind in ("down", "up", "menu", "cancel"))
TOUCH = {
    "tap": ([DOWN, UP], TAP),
    "a timer after the release": ([DOWN, UP, TIMER], TAP),
    "tremor into the next cell": (
        [DOWN, finger("move", 8, x=TREMOR_PX), finger("up", 8, x=6, y=6)],
        TAP,
    ),
    "tremor in a hold": ([DOWN, finger("move", 8, x=4), TIMER, UP], HOLD),
    "hold, iOS": ([DOWN, TIMER, UP], HOLD),
    "hold, Android, menu after the timer": ([DOWN, TIMER, MENU, UP], HOLD),
    "hold, Android, menu before the timer": ([DOWN, MENU, TIMER, UP], HOLD),
    "Android's menu does not cut a long setting short": ([DOWN, MENU, UP, TIMER], TAP),
    "Android, a pan after its menu": ([DOWN, MENU, CANCEL, TIMER], []),
    "stopping a glide": ([DOWN._replace(stray=True), UP], []),
    "resting on a stopped glide": ([DOWN._replace(stray=True), MENU, TIMER, UP], []),
    "hold, a menu that names no pointer": ([DOWN, Pointer("menu"), TIMER, UP], HOLD),
    "hold, Windows": ([DOWN, TIMER, UP, MENU], HOLD),
    "a rest, and then a pan": ([DOWN, TIMER, finger("move", y=30), UP], []),
    "a rest, and then a pinch": ([DOWN, TIMER, second("down"), second("up"), UP], []),
    "pan": ([DOWN, finger("move", y=5), CANCEL, TIMER, MENU], []),
    "a drag that comes back": ([DOWN, finger("move", y=30), finger("move"), TIMER, UP], []),
    "a flick with no move": ([DOWN, finger("up", x=8, y=8)], []),
    "off the field": ([finger("down", None), TIMER, UP], []),
    "pinch": ([DOWN, second("down"), TIMER, CANCEL, second("cancel")], []),
    "second finger up first": ([DOWN, second("down"), second("up"), TIMER, UP], []),
    "second finger up last": ([DOWN, second("down"), UP, MENU, second("up")], []),
    "taps beside a resting finger": (
        [DOWN, second("down"), second("up"), second("down", 4), second("up", 4), UP],
        [],
    ),
    "a mouse stirs meanwhile": ([DOWN, mouse("move"), UP], TAP),
    "cancelled by the page": ([DOWN, Pointer("cancel"), TIMER, UP], []),
    "a pen whose release was lost": (
        [second("down"), second("down")._replace(cell=7), second("up")],
        TAP,
    ),
}


@pytest.mark.parametrize("name", MOUSE | TOUCH)
def test_an_order_of_events_gives_its_gestures_and_leaves_no_press(name):
    events, gestures = (MOUSE | TOUCH)[name]
    assert run(events) == (None, gestures)
    assert run(events * 2) == (None, gestures * 2)


def test_the_press_says_which_cells_to_show_pressed():
    events = [mouse("down", LEFT), mouse("move", LEFT, 8), mouse("move", BOTH, 8)]
    events += [mouse("move", BOTH, None), mouse("move", LEFT, 9)]
    assert [run(events[:count])[0][:2] for count in range(1, 6)] == [
        ("tap", 7),
        ("tap", 8),
        ("chord", 8),
        ("chord", None),
        ("spent", 9),
    ]


def test_only_a_lone_still_finger_shows_the_progress_of_a_hold():
    assert run([DOWN, MENU])[0].intent == "tap"
    for ending in (second("down"), finger("move", x=30)):
        assert run([DOWN, ending])[0].intent == "spent"


EVENTS = st.builds(
    Pointer,
    kind=st.sampled_from(["down", "down", "move", "up", "cancel", "menu", "hold"]),
    cell=st.sampled_from([None, 1, 2]),
    touch=st.booleans(),
    id=st.integers(1, 4),
    buttons=st.integers(0, 7),
    modified=st.booleans(),
    x=st.sampled_from([0, 50]),
    y=st.just(0),
    primary=st.booleans(),
    stray=st.booleans(),
)


@seeded(100)
@given(st.lists(EVENTS, max_size=8))
def test_no_lost_event_blocks_the_next_gesture(past):
    _, before = run(past)
    for events, gestures in (
        ([finger("down", id=9), finger("up", id=9)], TAP),
        ([finger("down", id=9), TIMER, finger("up", id=9)], HOLD),
        ([mouse("down", LEFT), mouse("up")], TAP),
        ([mouse("down", RIGHT), mouse("up")], FLAG),
    ):
        assert run(past + events) == (None, before + gestures)
