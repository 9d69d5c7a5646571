import pytest
from hypothesis import given

from game.engine.figures import bbbv
from game.engine.formats.detect import Field
from game.engine.formats.link import write_link
from game.engine.grid import grid_of, indices
from game.engine.rules import field_of
from tests.unit.engine.fields import fields, seeded
from tests.unit.engine.formats.reading import read, refusal

CODE = "00000000010000g80"
QUERY = f"b=1&m={CODE}"


@pytest.mark.parametrize(
    "text",
    [
        QUERY,
        f"https://example.org/saper/?{QUERY}\r\n",
        f"https://example.org/#/game/board-editor?{QUERY}&c=abc",
        f"https://example.org/?lang=en&m={CODE.upper()}&b=1#top",
        f"?b=99&m={CODE}",
        f'<a href="/?b=1&amp;m={CODE}">field</a>',
        f"Попробуй (https://example.org/?{QUERY}).",
        f"«https://example.org/?{QUERY}»",
        f"“https://example.org/?{QUERY}”",
        f"**https://example.org/?{QUERY}**",
        f"`https://example.org/?{QUERY}`",
        f"?{QUERY} and then ?b=22&m=g&start=1,1",
    ],
)
def test_a_link_is_read_as_people_paste_it(text):
    game, start = read(text.encode())
    assert (game.grid, start) == (grid_of(9, 9), None)
    assert game.grid.cells(game.mines) == [(4, 5), (7, 7), (4, 8)]
    assert bbbv(game) == (0, 10)


@pytest.mark.parametrize("start", ["2,1", "2%2C1", "2%2c1", "11", "11).", "2,1%29%C2%BB"])
def test_a_link_may_name_the_first_click(start):
    assert read(f"?{QUERY}&start={start}".encode()).start == 11


def test_sides_of_unequal_length_are_read_unpadded():
    assert read(b"?b=916&m=" + b"0" * 29).game.grid == grid_of(9, 16)


@pytest.mark.parametrize(
    ("sides", "code"),
    [
        ((9, 9), "1"),
        ((16, 16), "2"),
        ((30, 16), "3"),
        ((1, 1), "11"),
        ((9, 3), "93"),
        ((9, 16), "0916"),
        ((40, 5), "4005"),
        ((100, 50), "100050"),
        ((1, 100), "001100"),
    ],
)
def test_sizes_are_written_as_other_tools_read_them(sides, code):
    field = field_of(grid_of(*sides), 0)
    assert write_link(field).startswith(f"b={code}&m=")
    assert read(write_link(field).encode()) == Field(field)


@seeded(100)
@given(fields(side=70))
def test_a_link_gives_back_its_field_and_first_click(field):
    start = indices(field.grid.full & ~field.mines)[-1]
    assert read(write_link(field, start).encode()) == Field(field, start)


@pytest.mark.parametrize(
    ("text", "cause", "facts"),
    [
        ("?b=1", "link-half", {}),
        (f"?m={CODE}", "link-half", {}),
        ("?b=4&m=0", "link-size", {}),
        ("?b=&m=0", "link-size", {}),
        ("?b=٢٢&m=0", "link-size", {}),
        ("?b=05&m=0", "sides", {"width": 0, "height": 5}),
        ("?b=101005&m=0", "sides", {"width": 101, "height": 5}),
        ("?b=7171&m=0", "cells", {"cells": 5041}),
        ("?b=1&m=", "link-length", {"found": 0, "wanted": 17}),
        (f"?{QUERY[:-1]}", "link-length", {"found": 16, "wanted": 17}),
        (f"?{QUERY[:-4]}…", "link-length", {"found": 13, "wanted": 17}),
        (f"?{QUERY}0", "link-length", {"found": 18, "wanted": 17}),
        ("?b=22&m=w", "link-character", {"character": "w"}),
        ("?b=22&m=\u212a", "link-character", {"character": "\u212a"}),
        ("?b=22&m=1", "link-padding", {}),
        ("?b=22&m=u", "mine-count", {"mines": 4, "cells": 4}),
        (f"?{QUERY}&start=4,5", "link-start", {}),
        (f"?{QUERY}&start=9,0", "link-start", {}),
        (f"?{QUERY}&start=49", "link-start", {}),
        (f"?{QUERY}&start=81", "link-start", {}),
        (f"?{QUERY}&start=1,2,3", "link-start-form", {}),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause, facts):
    assert refusal(text) == (cause, None, facts)
