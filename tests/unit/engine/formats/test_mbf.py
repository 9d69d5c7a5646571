from random import Random

import pytest
from hypothesis import given

from game.engine.dealing import deal
from game.engine.formats.detect import Field
from game.engine.formats.mbf import mbf_length, write_mbf
from game.engine.grid import grid_of
from game.engine.levels import EXPERT
from game.engine.rules import field_of
from tests.unit.engine.fields import drawn, fields, seeded
from tests.unit.engine.formats.reading import read, refusal

EXPERT_FILE = write_mbf(field_of(EXPERT.grid, deal(EXPERT.grid, 99, 0, Random(1))))


def test_the_layout_of_the_file():
    assert EXPERT_FILE[:4].hex(" ") == "1e 10 00 63"
    assert write_mbf(drawn("..*. .... ...*")) == bytes([4, 3, 0, 2, 2, 0, 3, 2])


@pytest.mark.parametrize(
    "data",
    [
        bytes([4, 3, 0, 2, 3, 2, 2, 0]),
        b"04 03 00 02 02 00 03 02",
        b"0403000202000302",
        b"04030002\r\n02000302\r\n",
        b" 04 03 00 02\r\n02 00\t03 02 \r\n",
        "04 03 00 02 02 00 03 02".encode("utf-16"),
    ],
)
def test_mines_come_in_any_order_as_bytes_or_hex(data):
    assert read(data) == Field(drawn("..*. .... ...*"))


@seeded(100)
@given(fields(side=70))
def test_a_file_and_its_hex_give_back_the_field(field):
    data = write_mbf(field)
    assert read(data) == read(data.hex(" ").upper().encode()) == Field(field)
    assert read(data.hex().encode()) == Field(field)


def test_a_field_with_no_mines_is_not_taken_for_a_typed_row():
    assert read(b"*.\0\0") == Field(field_of(grid_of(42, 46), 0))


def test_a_field_whose_bytes_spell_text_is_still_a_field():
    places = " b=1&#$%()+,-./023456789ACDE"
    data = bytes([100, 9, 0, len(places)]) + places.encode("utf-16-le")
    assert read(data).game.mine_count == len(places)


def test_hex_that_has_the_length_of_a_file_is_still_hex():
    field = field_of(grid_of(100, 32), (1 << 2746) - 1)
    text = write_mbf(field).hex(" ").encode() + b"\n"
    assert len(text) == mbf_length(text)
    assert read(text) == Field(field)


def test_a_file_cut_anywhere_is_said_to_be_cut():
    for length in range(4, len(EXPERT_FILE)):
        assert refusal(EXPERT_FILE[:length]) == (
            "mbf-length",
            None,
            {"found": length, "wanted": 202},
        )


def test_hex_cut_anywhere_is_said_to_be_cut():
    text = EXPERT_FILE.hex(" ")
    assert {refusal(text[:length])[0] for length in range(10, len(text))} == {"mbf-length"}
    text = EXPERT_FILE.hex()
    assert {refusal(text[:length])[0] for length in range(7, len(text))} == {"mbf-length"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("04 03 00 01 02 00 0", "mbf-length"), ("04 03 00 01 02 00 rubbish", "unknown")],
)
def test_nothing_may_follow_the_hex(text, cause):
    assert refusal(text)[0] == cause


@pytest.mark.parametrize(
    ("data", "cause", "facts"),
    [
        ([4, 3, 0, 1, 2, 0, 10], "mbf-length", {"found": 7, "wanted": 6}),
        ([4, 3, 0, 1, 4, 0], "mbf-outside", {"column": 5, "row": 1}),
        ([4, 3, 0, 1, 0, 3], "mbf-outside", {"column": 1, "row": 4}),
        ([4, 3, 0, 2, 1, 1, 1, 1], "mbf-twice", {"column": 2, "row": 2}),
        ([1, 1, 0, 1, 0, 0], "mine-count", {"mines": 1, "cells": 1}),
        ([0, 3, 0, 0], "sides", {"width": 0, "height": 3}),
        ([255, 3, 0, 1, 0, 0], "sides", {"width": 255, "height": 3}),
        ([100, 51, 0, 1, 0, 0], "cells", {"cells": 5100}),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(data, cause, facts):
    assert refusal(bytes(data)) == (cause, None, facts)
