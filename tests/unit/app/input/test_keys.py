import pytest

from game.app.input.keys import Key, cell_command, game_command, moved_cursor
from game.engine.levels import EXPERT

GRID = EXPERT.grid


def letter_command(event):
    return cell_command(event) or game_command(event)


@pytest.mark.parametrize(
    ("latin", "russian", "command"),
    [
        ("f", "а", "flag"),
        ("n", "т", "new"),
        ("h", "р", "hint"),
        ("p", "з", "pause"),
        ("r", "к", "around"),
        ("c", "с", "chances"),
    ],
)
def test_letters_work_in_either_layout_and_case(latin, russian, command):
    for key in (latin, latin.upper(), russian, russian.upper()):
        assert letter_command(Key(key, f"Key{latin.upper()}")) == command


def test_a_latin_layout_other_than_qwerty_goes_by_the_letter():
    assert letter_command(Key("f", "KeyY")) == "flag"
    assert letter_command(Key("u", "KeyF")) is None


@pytest.mark.parametrize(
    "event",
    [
        Key("f", "KeyF", ctrl=True),
        Key("к", "KeyR", ctrl=True),
        Key("n", "KeyN", alt=True),
        Key("F5", "F5"),
        Key("Dead", "KeyN"),
        Key("ф", "KeyA"),
        Key("ё", "Backquote"),
        Key(""),
    ],
)
def test_other_keys_and_shortcuts_are_left_to_the_browser(event):
    assert letter_command(event) is None


@pytest.mark.parametrize(
    ("start", "event", "end"),
    [
        ((5, 7), Key("ArrowLeft"), (4, 7)),
        ((5, 7), Key("ArrowRight"), (6, 7)),
        ((5, 7), Key("ArrowUp"), (5, 6)),
        ((5, 7), Key("ArrowDown"), (5, 8)),
        ((5, 7), Key("PageUp"), (5, 2)),
        ((5, 7), Key("PageDown"), (5, 12)),
        ((5, 7), Key("Home"), (0, 7)),
        ((5, 7), Key("End"), (29, 7)),
        ((5, 7), Key("Home", ctrl=True), (0, 0)),
        ((5, 7), Key("End", ctrl=True), (29, 15)),
        ((0, 7), Key("ArrowLeft"), (0, 7)),
        ((29, 7), Key("ArrowRight"), (29, 7)),
        ((5, 2), Key("PageUp"), (5, 0)),
        ((5, 15), Key("ArrowDown"), (5, 15)),
    ],
)
def test_the_cursor_moves_and_stops_at_the_edges(start, event, end):
    assert GRID.cell(moved_cursor(GRID, GRID.index_of(start), event)) == end


@pytest.mark.parametrize(
    "event", [Key("Tab"), Key("f"), Key("ArrowLeft", alt=True), Key("PageDown", ctrl=True)]
)
def test_other_keys_do_not_move_the_cursor(event):
    assert moved_cursor(GRID, 40, event) is None
