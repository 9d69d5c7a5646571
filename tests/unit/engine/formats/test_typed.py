import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.formats.detect import Field
from tests.unit.engine.fields import drawn, fields, seeded
from tests.unit.engine.formats.reading import read, refusal
from tests.unit.engine.formats.test_mine import SAVED_AS

FIELD = Field(drawn("..*. .... ...*"))


@pytest.mark.parametrize(
    "lines",
    [
        "..*./..../...*",
        ". . * ./. . . ./.\t.\t.\t*",
        "00x0/0000/000X",
        "oo*o/oooo/ooo*",
        "--X-/----/---X",
        "оохо/оооо/ооох",
        "..*./…./…*",
        "3 4/..*./..../...*",
        "4 3/..*./..../...*",
        "n=3 m=4/..*./..../...*",
        "4x3/..*./..../...*",
        "3 4/..*.//..../...*/0 0",
        "3 4/..*./..../...*/1 2/*./0 0",
        "My field/----/..*./..../...*/Good luck!",
        "№ 5/..*./..../...*/(c) 2027",
        "```/..*./..../...*/```",
    ],
)
def test_a_grid_is_read_as_people_type_it(lines):
    assert read(lines.replace("/", "\n").encode()) == FIELD


@pytest.mark.parametrize(
    "way", [way for way in SAVED_AS if way not in ("link in the title", "lines after")]
)
def test_a_grid_as_people_save_it_reads_as_a_clean_one(way):
    assert read(SAVED_AS[way]("..*.\n....\n...*\n")) == FIELD


@seeded(150)
@given(fields(side=70), st.sampled_from("*xX"), st.sampled_from(".0o-"), st.sampled_from(["", " "]))
def test_a_grid_gives_back_its_field(field, mine, safe, space):
    grid = field.grid
    cells = grid.text(field.mines).replace("1", mine).replace("0", safe)
    rows = "\n".join(
        space.join(cells[at : at + grid.width]) for at in range(0, grid.size, grid.width)
    )
    assert read(f"{grid.height} {grid.width}\n{rows}".encode()) == Field(field)
    assert read(f"{grid.height} {grid.width}\n{rows}\n0 0".encode()) == Field(field)
    if field.mines and grid.height > 1:
        assert read(rows.encode()) == Field(field)


@pytest.mark.parametrize(
    ("lines", "cause", "line", "facts"),
    [
        ("..*/..../...*", "row-length", 1, {"found": 3, "wanted": 4}),
        ("..*./..../...", "row-length", 3, {"found": 3, "wanted": 4}),
        (".+*./..../...*", "row-character", 1, {"character": "+", "column": 2}),
        ("..*./..../..9*", "row-character", 3, {"character": "9", "column": 3}),
        ("..*./word/...*", "row-doubt", 2, {}),
        ("..*./....//...*/*...", "rows-gap", 3, {}),
        ("3 4/..*./....", "rows-missing", 3, {"found": 2, "wanted": 3}),
        ("2 4/..*./..../...*", "rows-extra", 4, {"found": 3, "wanted": 2}),
        ("2 5/..*./....", "row-length", 2, {"found": 4, "wanted": 5}),
        ("**/**", "mine-count", None, {"mines": 4, "cells": 4}),
        ("*./" * 101, "sides", None, {"width": 2, "height": 101}),
        (("*" + "." * 99 + "/") * 51, "cells", None, {"cells": 5100}),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_grid_is_refused_with_its_cause_and_line(lines, cause, line, facts):
    assert refusal(lines.replace("/", "\n")) == (cause, line, facts)


def test_the_top_of_a_long_text_is_not_taken_for_the_whole_grid():
    assert refusal(("*." + " " * 20_000 + "\n") * 9)[0] == "grid-large"


@pytest.mark.parametrize("row", ["0*0*0", "0x0x0"])
def test_a_row_is_not_taken_for_the_header_of_a_position(row):
    assert read(f"{row}\n00000".encode()) == Field(drawn(".*.*. ....."))
