from hashlib import sha1

import pytest
from hypothesis import given

from game.engine.figures import bbbv
from game.engine.formats.detect import Field
from game.engine.grid import indices
from tests.unit.engine.fields import drawn, fields, seeded
from tests.unit.engine.formats.reading import read, refusal

MASKED = "9x9:4,4,mb071b49fbd1cb6a0d5868"
PLAIN = "9x9:4,4,004000007c00010022080"


def codes(field):
    """The plain and the masked layout."""
    size = field.grid.size
    bits = field.grid.text(field.mines) + "0" * (-size % 8)
    data = int(bits, 2).to_bytes(len(bits) // 8, "big")

    def mask(half, key):
        stream = b"".join(sha1(key + str(count).encode()).digest() for count in range(20))
        return bytes(byte ^ stream[at] for at, byte in enumerate(half))

    left, right = data[: len(data) // 2], data[len(data) // 2 :]
    left = mask(left, right)
    masked = bytearray(left + mask(right, left))
    masked[-1] &= 0xFF << (-size % 8)
    return [code.hex()[: -(-size // 4)] for code in (data, masked)]


@pytest.mark.parametrize(
    "text",
    [
        MASKED,
        PLAIN.replace("4,4,", "4,4,u").replace("7c", "7C"),
        MASKED.replace(":", "n10:"),
        MASKED.replace(":", "n10a:"),
        f"https://example.org/js/mines.html#{MASKED}\r\n",
        "https://example.org/mines.html#" + MASKED.replace(":", "%3A").replace(",", "%2c"),
        f"Попробуй 9x9: ({MASKED}).",
        f"_{MASKED}_",
    ],
)
def test_an_id_is_read_as_people_paste_it(text):
    game, start = read(text.encode())
    assert Field(game, start) == read(PLAIN.encode())
    assert (game.mine_count, bbbv(game), start) == (10, (0, 14), 40)


@pytest.mark.parametrize(("text", "start"), [("4x3:201", None), ("4x3:3,1,u201", 7)])
def test_the_width_and_the_column_come_first(text, start):
    assert read(text.encode()) == Field(drawn("..*. .... ...*"), start)


@seeded(100)
@given(fields(side=70))
def test_an_id_gives_back_its_field_and_first_click(field):
    grid = field.grid
    start = indices(grid.full & ~field.mines)[-1]
    head = "{}x{}:{},{},".format(grid.width, grid.height, *grid.cell(start))
    for kind, code in zip("um", codes(field), strict=True):
        assert read((head + kind + code).encode()) == Field(field, start)


@pytest.mark.parametrize(
    ("text", "cause", "facts"),
    [
        ("9x9n10#12345", "id-seed", {}),
        ("https://example.org/mines.html#9x9n10%2312345", "id-seed", {}),
        ("9x9:r10,u,0123abcd", "id-unplayed", {}),
        (MASKED[:-1], "id-length", {"found": 20, "wanted": 21}),
        (MASKED + "0", "id-length", {"found": 22, "wanted": 21}),
        ("4x3:0,0,2z1", "id-character", {"character": "z"}),
        ("3x1:1", "id-padding", {}),
        ("4x3n3:201", "id-mines", {"found": 2, "wanted": 3}),
        ("4x3:2,0,201", "id-start", {}),
        ("4x3:4,0,201", "id-start", {}),
        ("2x2:f", "mine-count", {"mines": 4, "cells": 4}),
        ("101x1:0,0,0", "sides", {"width": 101, "height": 1}),
        ("100x51:0,0,0", "cells", {"cells": 5100}),
    ],
)
def test_a_bad_id_is_refused_with_its_cause(text, cause, facts):
    assert refusal(text) == (cause, None, facts)
