import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.formats.mine import read_mine, write_mine
from game.engine.grid import indices
from game.engine.rules import click, toggle_flag
from game.engine.sight import Sight, sight_of
from tests.unit.engine.fields import drawn, fields, seeded, shown
from tests.unit.engine.formats.reading import read, refusal

POSITION = "4x3x2\n01HH\n01HH\n001F\n"
FIELD = "4x3x2\n01mh\n012h\n00FM\n"
TITLE = "Сапёр — трудная позиция\n"

SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "crlf twice over": lambda text: text.replace("\n", "\r\r\n").encode(),
    "no last newline": lambda text: text.strip().encode(),
    "blank lines": lambda text: ("\n" + text).replace("\n", "\n\n").encode(),
    "margins": lambda text: text.replace("\n", " \t\n\u00a0 ").encode(),
    "spaced cells": lambda text: " ".join(text).encode(),
    "lines after": lambda text: (text + "0.5\n9x9x10\n").encode(),
    "dos end mark": lambda text: text.strip().encode() + b"\x1a",
    "zero padding": lambda text: text.encode() + bytes(9),
    "link in the title": lambda text: ("From ?b=1&m=0\n" + text).encode(),
    "capital X": lambda text: text.replace("x", "X").encode(),
    "times": lambda text: text.replace("x", " × ").encode(),
    "times in cp1252": lambda text: text.replace("x", "×").encode("cp1252"),
    "cyrillic": lambda text: text.translate(str.maketrans("xHM", "хНМ")).encode(),
    "cyrillic in cp1251": lambda text: text.replace("x", "х").encode("cp1251"),
    "title in cp866": lambda text: ("ШАГ 1\n" + text).encode("cp866"),
    "mark and a bad byte": lambda text: text.encode("utf-8-sig") + b"\xd0",
    "utf-16 with a stray byte": lambda text: text.encode("utf-16") + b"\n",
    **{
        f"{encoding} {title and 'titled'}": lambda text, e=encoding, t=title: (t + text).encode(e)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251")
        for title in ("", TITLE)
    },
}


def test_a_position_is_only_what_can_be_seen():
    sight = read(POSITION.encode())
    assert isinstance(sight, Sight)
    assert (sight.mine_count, sight.grid.cells(sight.flags)) == (2, [(3, 2)])
    assert write_mine(sight) == POSITION


def test_a_text_that_marks_every_mine_is_a_game_under_way():
    game = read(FIELD.encode()).game
    assert (shown(game), game.state) == ("01## 012# 00FF", "playing")
    assert game.mines == drawn("..*. .... ...*").mines


def test_a_cleared_field_is_a_won_game():
    game = read(b"3x1x1\n01m").game
    assert (shown(game), game.state) == ("01F", "won")


def test_with_some_mines_unmarked_every_letter_is_just_covered():
    assert write_mine(read(b"7x1x3\n1?MmhHF")) == "7x1x3\n1HFHHHF\n"


@pytest.mark.parametrize("text", [POSITION, FIELD], ids=["position", "field"])
@pytest.mark.parametrize("way", SAVED_AS)
def test_files_as_people_save_them_read_as_clean_ones(text, way):
    assert read(SAVED_AS[way](text)) == read(text.encode())


@seeded(80)
@given(fields(side=30), st.randoms(use_true_random=True))
def test_both_dialects_give_back_what_was_written(game, rng):
    grid = game.grid
    for index in rng.choices(range(grid.size), k=12):
        if game.opened >> index & 1:
            continue  # a chord on a wrong flag would explode, which no position can show
        careful = game.mines >> index & 1 or rng.random() < 0.2
        game = (toggle_flag if careful else click)(game, index)
    text = write_mine(sight_of(game))
    assert read_mine(text).sight == sight_of(game)

    header, *rows = [list(line) for line in text.split()]
    for x, y in grid.cells(game.mines):
        rows[y][x] = "M" if rows[y][x] == "F" else "m"
    assert read("\n".join(map("".join, [header, *rows])).encode()).game == game


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("lines", "cause", "line", "facts"),
    [
        ("title/0x3x1", "sides", 2, {"width": 0, "height": 3}),
        ("101x1x1", "sides", 1, {"width": 101, "height": 1}),
        ("100x100x1", "cells", 1, {"cells": 10_000}),
        ("2x2x1", "rows-missing", 1, {"found": 0, "wanted": 2}),
        ("2x2x1/HH/", "rows-missing", 2, {"found": 1, "wanted": 2}),
        ("2x2x1/HH//H", "row-length", 4, {"found": 1, "wanted": 2}),
        ("2x2x1/HHH/HH", "row-length", 2, {"found": 3, "wanted": 2}),
        ("2x2x1/HH/H9", "row-character", 3, {"character": "9", "column": 2}),
        ("2x2x1/HH/13", "digit-room", 3, {"digit": 3, "column": 2}),
        ("2x2x1/mh/12", "digit-wrong", 3, {"digit": 2, "column": 2}),
        ("2x2x1/mM/hh", "mines-marked", 1, {"found": 2, "wanted": 1}),
        ("2x2x3/HH/22", "mines-room", 1, {"mines": 3, "cells": 2}),
        ("title/2x2x4/mm/mm", "mine-count", 2, {"mines": 4, "cells": 4}),
    ],
)
def test_a_bad_text_is_refused_with_its_cause_and_line(lines, cause, line, facts, newline):
    assert refusal(lines.replace("/", newline)) == (cause, line, facts)


def test_the_solvers_reader_needs_the_header():
    with pytest.raises(ValueError, match="line 2: expected WIDTH"):
        read_mine("\n01HHH\n01HHH")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
def test_a_file_cut_anywhere_in_its_rows_is_said_to_be_cut(encoding):
    data = POSITION.strip().encode(encoding)
    lengths = range(len("4x3x2".encode(encoding)), len(data))
    assert {refusal(data[:length])[0] for length in lengths} == {"rows-missing", "row-length"}


@pytest.mark.parametrize(
    ("rows", "seen"),
    [
        ("01?H 012H 001F", "01## 012# 001F"),
        ("01FH 012H 001M", "01F# 012# 001F"),
        ("01mh 012h 001F", "01## 012# 001F"),
        ("01mH 012H 001?", "01## 012# 001#"),
        ("HH?H HHHH HHH?", "#### #### ####"),
        ("01F1 0122 001F", "#### #### ####"),
        ("01?1 0122 001F", "#### #### ####"),
    ],
)
def test_a_lost_game_goes_on_and_a_won_one_starts_again(rows, seen):
    game = read("\n".join(["4x3x2", *rows.split()]).encode()).game
    assert (game.mines, shown(game)) == (drawn("..*. .... ...*").mines, seen)


@pytest.mark.parametrize(
    "text",
    [
        "4x3x2 01FH 012H 001F",
        "4x3x2 01?F 012H 001F",
        "4x3x2 01H? 012H 001F",
        "4x3x2 01?H 012H 001H",
        "2x1x2 FF",
    ],
    ids=["flags alone", "one too many", "against a digit", "one too few", "no safe cell"],
)
def test_a_layout_that_is_not_certain_stays_a_position(text):
    assert isinstance(read(text.replace(" ", "\n").encode()), Sight)


@seeded(80)
@given(fields(), st.randoms(use_true_random=True))
def test_a_game_saved_in_mid_play_stays_a_position_with_every_mine_flagged(field, rng):
    safe = indices(field.grid.full & ~field.mines)
    opened = field.grid.bits(rng.sample(safe, rng.randrange(len(safe))))
    sight = sight_of(field._replace(opened=opened, flags=field.mines))
    assert not field.mines or read(write_mine(sight).encode()) == sight
