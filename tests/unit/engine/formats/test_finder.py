"""A grid is read as it was drawn, or refused: real games, written in every form that people use."""

from collections import Counter
from random import Random
from string import ascii_uppercase

import pytest

from game.engine.formats.detect import Field
from game.engine.formats.drawing import letters_of
from game.engine.formats.errors import FormatError
from game.engine.grid import grid_of
from game.engine.rules import click, field_of, toggle_flag
from game.engine.sight import sight_of
from tests.unit.engine.formats.reading import read, refusal

FORMS = [
    "x;x;x;/1;2;x;/0;1;x;/;;;",
    ";;;;/;x;x;x;/;1;2;x;/;0;1;x;",
    "Ход 12;;/3;;/x;x;x/1;2;x/0;1;x",
    "┌───┐/│xxx│/│12x│/│01x│/└───┘",
    "+-+-+-+/|x|x|x|/+-+-+-+/|1|2|x|/+-+-+-+/|0|1|x|/+-+-+-+",
    "---/xxx/12x/01x/---",
    "    0 1 2/    -----/2 | x x x/1 | 1 2 x/0 | 0 1 x",
    "x x x 3/1 2 x 2/0 1 x 1/a b c",
    "# 1 2 3/1 x x x/2 1 2 x/3 0 1 x",
    "1xxx/212x/301x",
    "Ход 12/x x x/1 2 x/0 1 x/12:03",
    "Аня, [01.01.2027 12:03]/xxx/12x/01x/+1",
    "3/x x x/1 2 x/0 1 x",
    "3 3 3/---/12-/01-",
    "[[-1, -1, -1], [1, 2, -1], [0, 1, -1]]",
    "board = [[None, None, None],/  [1, 2, None],/  [0, 1, None]]",
    "array([[-1, -1, -1],/       [ 1,  2, -1],/       [ 0,  1, -1]])",
    "## ## ##/ 1  2 ##/ 0  1 ##",
    "U U U/1 2 U/0 1 U",
    "UUU/12U/01U",
    "3x3x3/---/12-/01-",
    "3x3x3/|HHH|/|12H|/|01H|",
]
ABOVE = ["Ход 12", "Иван, [01.01.2027 12:03]", "Is there a move?", "Mines: 10", "3", "```", "🤔"]
BELOW = ["12:03", "Спасибо!", "2 мины", "```", "7", "1.1.2027"]


@pytest.mark.parametrize("form", FORMS)
def test_what_stands_round_a_grid_is_no_cell(form):
    posted = read(form.replace("/", "\n"))
    assert (posted.grid.width, posted.cells) == (3, "HHH12H01H")


def test_a_trailing_separator_adds_no_column():
    assert read("1;x;\nx;x;").cells == "1HHH"


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        ("Аня: x x x/1 2 x/0 1 x", 1),
        ("x x x/1 2 x/0 1 x <- here", 3),
        ("???/xxx/12x/01x", 1),
        ("Hi!/xxx/12x/01x", 1),
        ("100/x x x/1 2 x/0 1 x", 1),
        ("2 3 2/x x x/1 2 1", 1),
        ("- - -/x x x/1 2 x/0 1 x", 1),
        ("#####/#xxx#/#12x#/#01x#/#####", 1),
        ("xxx/12x/and then/01x", 3),
    ],
)
def test_a_line_that_may_be_a_row_or_not_is_refused(lines, line):
    assert refusal(lines.replace("/", "\n")) == ("row-doubt", line, {})


@pytest.mark.parametrize("row", ["1x\n", "*.\n", "x;1;\n", "[1, -1],", "1 x " * 5 + "\n"])
def test_ten_thousand_rows_are_refused_unread(row):
    assert refusal(row * 10_000)[0] == "grid-large"


def played(rng):
    """A game a few safe clicks in, with some of its mines flagged."""
    grid = grid_of(rng.choice([2, 3, 4, 5, 9, 12, 16]), rng.choice([2, 3, 4, 5, 9, 12]))
    game = field_of(grid, grid.bits(rng.sample(range(grid.size), 1 + grid.size // 6)))
    for cell in rng.sample(range(grid.size), rng.randint(1, grid.size // 2)):
        game = (
            (toggle_flag if game.mines >> cell & 1 else click)(game, cell)
            if not game.opened >> cell & 1
            else game
        )
    return game


def names(rng, count):
    letters = ascii_uppercase[:count]
    counted = rng.choice([range(count), range(1, count + 1), letters, letters.lower()])
    return [str(name) for name in counted][:: rng.choice([1, -1])]


def written(rng, cells, width):
    """The cells in a random mix of spacing, frames, rulers, margins and remarks."""
    rows = [cells[at : at + width] for at in range(0, len(cells), width)]
    is_long = any(len(cell) > 1 for cell in cells)
    mark = rng.choice([" ", "  ", "\t", ";", ",", ", ", "|", " | ", "│", *["", ""] * (not is_long)])
    is_table = mark.strip(" ") != ""
    head = [name[-1] if not mark else name for name in names(rng, width)]
    left, right, top, bottom, frame, rule, margin = (rng.random() < 0.2 for _ in range(7))
    labels, part = names(rng, len(rows)), mark if is_table else rng.choice([" ", " | "])
    end = mark * (mark in ";," and rng.random() < 0.5)

    def line(row, label):
        text = (f"{label:>2}{part}" if left else "") + mark.join(row)
        return text + (f"{part}{label}" if right else "") + end

    lines = [line(row, label) for row, label in zip(rows, labels, strict=True)]
    # Where dashes are cells too, a rule of them could be the row of another position.
    ruled = [
        rng.choice("=─" if "-" in cells else "-=─") * (len(lines[0]) + rng.choice([0, 2]))
    ] * rule
    lines = [line(head, "")] * top + ruled + lines + ruled + [line(head, "")] * bottom
    if margin and mark in ("\t", ";") and "0" in cells:
        lines = [mark * width, *(mark + each for each in lines), mark * width]
    elif frame and (not is_table or mark.strip() in "|│"):
        bar, edge = rng.choice([("|", "+---+"), ("│", "┌───┐")])
        lines = [edge, *(each if each in ruled else bar + each + bar for each in lines), edge]
    above, below = (rng.sample(each, rng.choice([0, 0, 1, 2])) for each in (ABOVE, BELOW))
    return rng.choice(["\n", "\r\n"]).join([*above, *lines, *below])


def outcome(text):
    try:
        return read(text)
    except FormatError:
        return None


def test_a_position_in_any_form_is_read_as_drawn_or_refused():
    rng, counts = Random(22), Counter()
    while counts.total() < 1500:
        game = played(rng)
        letters = letters_of(sight_of(game))
        if game.over or not letters.strip("0HF") or "H" not in letters:
            continue
        signs = {"H": rng.choice([*"H?#-xU", "-1"]), "0": rng.choice("00._"), "F": rng.choice("F*")}
        text = written(rng, [signs.get(each, each) for each in letters], game.grid.width)
        if found := outcome(text):
            assert (found.grid, found.cells) == (game.grid, letters), text
        counts[bool(found)] += 1
    assert counts[True] > 0.9 * counts.total()


@pytest.mark.parametrize(("blank", "mark"), [(" ", ""), (" ", " "), ("", "\t"), ("", "|")])
def test_blanks_left_empty_move_no_digit_and_add_no_covered_cell(blank, mark):
    """Blank rows and columns at the edge leave no trace in such a text, and tell nothing."""

    def told(grid, letters):
        cells = {grid.cell(at): letter for at, letter in enumerate(letters) if letter != "0"}
        left, top = map(min, zip(*cells, strict=True))
        return {(x - left, y - top): letter for (x, y), letter in cells.items()}

    rng, counts = Random(22), Counter()
    for _ in range(300):
        game = played(rng)
        letters, width = letters_of(sight_of(game)), game.grid.width
        if not game.over and letters.strip("0HF") and "H" in letters:
            cells = [blank if letter == "0" else letter for letter in letters]
            rows = [mark.join(cells[at : at + width]) for at in range(0, len(cells), width)]
            text = "\n".join([rng.choice(ABOVE), *rows, rng.choice(BELOW)])
            if found := outcome(text):
                assert told(found.grid, found.cells) == told(game.grid, letters), text
            counts[bool(found)] += 1
    assert counts[True] > 0.8 * counts.total()


def test_a_field_in_any_form_is_read_as_drawn_or_refused():
    rng, count = Random(22), 0
    for _ in range(500):
        game = played(rng)
        signs = {"1": rng.choice("*x"), "0": rng.choice(".0o-")}
        text = written(rng, [signs[each] for each in game.grid.text(game.mines)], game.grid.width)
        if found := outcome(text):
            assert found == Field(field_of(game.grid, game.mines)), text
            count += 1
    assert count > 450
