from random import Random

import pytest

from game.engine.formats.errors import FormatError
from game.engine.formats.posted import Posted
from tests.unit.engine.formats.reading import read, refusal

KEYCAP = "\ufe0f\u20e3"
SAME_POSITION = {
    "letters": "HHHF\n1221\n0000",
    "spaced": "? ? ? F\n1 2 2 1\n. . . .",
    "a question around it": "Is there a move?\n\n```\n###F\n1221\n____\n```\nThanks!",
    "sizes above": "4x3\n---F\r\n1221\r\n0000\r\n",
    "quoted": "> x x x *\n> 1 2 2 1\n> 0 0 0 0",
    "a spreadsheet": "x\tx\tx\tF\n1\t2\t2\t1\n0\t0\t0\t0",
    "a table": "| x | x | x | F |\n|---|---|---|---|\n| 1 | 2 | 2 | 1 |\n| 0 | 0 | 0 | 0 |",
    "numbered": "  1 2 3 4\n1 x x x F\n2 1 2 2 1\n3 0 0 0 0",
    "lettered": "Help\n   a b c d\n0| x x x F\n1| 1 2 2 1\n2| 0 0 0 0",
    "tabs and empty cells": "?\t?\t?\tF\n1\t2\t2\t1\n\t\t\t",
    "a blank row in a table": "| ? | ? | ? | F |\n| 1 | 2 | 2 | 1 |\n|   |   |   |   |",
    "an empty head": "| | | | |\n|--|--|--|--|\n|?|?|?|F|\n|1|2|2|1|\n|||||",
    "a labelled sheet": "\tA\tB\tC\tD\n1\t\t\t\tF\n2\t1\t2\t2\t1\n3\t0\t0\t0\t0",
    "commas": "Well, then?\n?,?,?,F\n1,2,2,1\n,,,",
    "indented": "\t???F\n\t1221\n\t0000",
    "boxes": "[ ][ ][ ][F]\n[1][2][2][1]\n[0][0][0][0]",
    "forum tags": "[CODE]???F\n1221\n0000[/code]",
    "covered dots": "...Ф\n1221\n0000",
    "a list": "[['?','?','?','F'],\n [1,2,2,1],\n [0,0,0,0]]",
    "wide digits": "xxxF\n１２２１\n００００",
    "emoji": f"🟦🟦🟦🚩\n1{KEYCAP}2{KEYCAP}2{KEYCAP}1{KEYCAP}\n⬜\ufe0f⬜⬜⬜",
    "dark blanks": "🟩🟩🟩💣\n1221\n⬛⬛⬛⬛",
    "white covers": "⬜⬜⬜🚩\n1221\n0000",
    "names": "||:blue_square:||" * 3
    + "||:bomb:||\n||:one:|| ||:two:|| ||:two:|| ||:one:||\n"
    + ":zero:" * 4,
}


@pytest.mark.parametrize("name", SAME_POSITION)
def test_one_position_as_people_post_it(name):
    posted = read(SAME_POSITION[name])
    assert (posted.grid[:2], posted.cells) == ((4, 3), "HHHF12210000")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("x1 1x\nx1 1x", "H101HH101H"),
        ("    1 x\n1 1 2 x\nx x x x", "001H112HHHHH"),
        ("1 2  x\nx  x x", "12HHHH"),
        ("1x2x1\nxxxxx", "1H2H1HHHHH"),
        ("x1@\n11x", "H1H11H"),
        ("x 1 x", "H1H"),
        ("1\t1\t1\t?\n\t\t1\t?\n\t\t1\t?", "111H001H001H"),
        ("|?|?|\n|1|1|\n| | |\n|1|1|\n|?|?|", "HH110011HH"),
        ("1 | 1 | ?\n  | 1 | ?", "11H01H"),
        ("||1||||x||\n1||x||", "1H1H"),
        (". . . . .\n. 1 2 1 .\n. . . . .", "HHHHHH121HHHHHH"),
        ("*1.\n11.", "F10110"),
        ("x x x\n1 2 3", "HHH123"),
        ("HHH\nHHF", "HHHHHF"),
    ],
)
def test_spaces_for_blanks_and_other_oddities(text, cells):
    assert read(text).cells == cells


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("xxx\n12\nxxx", "row-length", 2),
        ("x\tx\tx\n\t1\nx\tx\tx", "row-length", 2),
        ("Help\nxxx\n121\nand then this\nxxx", "row-doubt", 4),
        ("xxx\n121\n\nxxx\n111", "rows-gap", 3),
        ("xxx\n\n121\n111", "rows-gap", 2),
        ("x1" * 51 + "\n" + "x" * 102, "sides", None),
    ],
)
def test_rows_that_make_no_rectangle_are_refused(text, cause, line):
    with pytest.raises(FormatError) as raised:
        read(text)
    assert (raised.value.cause, raised.value.line) == (cause, line)


@pytest.mark.parametrize(
    "text",
    ["", "Hello, 2 of you", "12345\n67800", "9x9x10", "5x2x1\n1HHHH", "Look\n1-2\nyou"],
)
def test_other_text_is_no_position(text):
    assert refusal(text)[0] in ("empty", "unknown", "rows-missing")


def test_any_typing_is_read_whole_or_refused():
    rng, count = Random(1), 0
    pieces = [*"0123x?F.⬜🟦 |@я\t,[]\n\n\n", "|--", ":one:", ":what:", KEYCAP, "\u2003", "2x2x1\n"]
    for _ in range(3000):
        try:
            posted = read("".join(rng.choices(pieces, k=rng.randrange(14))))
        except FormatError:
            continue
        if isinstance(posted, Posted):
            count += 1
            assert len(posted.cells) == posted.grid.size
    assert count > 100
