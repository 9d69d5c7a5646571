import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.formats.detect import Field, Replay
from game.engine.formats.errors import MAX_BYTES, FormatError
from game.engine.formats.posted import Posted
from game.engine.grid import MAX_CELLS
from tests.unit.engine.fields import seeded
from tests.unit.engine.formats.reading import read, refusal

GOOD = [
    b"4x3x2\n01HH\n01HH\n001F\n",
    b"4x3x2\n01mh\n012h\n00FM\n",
    "4x3x2\r\n01mh\r\n012h\r\n00FM".encode("utf-16"),
    b"?b=1&m=00000000010000g80&start=0,0",
    b"04 03 00 02 02 00 03 02",
    bytes([4, 3, 0, 2, 2, 0, 3, 2]),
    b"0403000202000302",
    b"4x3x2\n01?H\n012H\n001F\n",
    b"?b=43&m=408&start=8%29.",
    b"..*.\n....\n...*\n",
    b"Title\n-----\n3 4\n. . x .\n. . . .\n. . . x\n0 0\n",
    b"4x3n2:0,2,u201",
    b"#9x9%3A4%2C4%2Cmb071b49fbd1cb6a0d5868",
]


def assert_read_soundly_or_refused(data):
    try:
        found = read(data)
    except FormatError:
        return
    if isinstance(found, Posted):
        assert len(found.cells) == found.grid.size
        return
    if isinstance(found, Replay):  # test_replay.py plays those
        return
    position = found.game if isinstance(found, Field) else found
    assert position.mine_count <= position.grid.size <= MAX_CELLS
    assert not position.opened & position.flags
    if isinstance(found, Field):
        assert position.mines.bit_count() == position.mine_count < position.grid.size
        assert not position.opened & position.mines
        assert found.start is None or (position.grid.full ^ position.mines) >> found.start & 1


@pytest.mark.parametrize("data", [b"", b" \r\n\t", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_an_empty_file(data):
    assert refusal(data)[0] == "empty"


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(40),
        b"\xff\xd8\xff\xe0\0\x10JFIF\0" + bytes(40),
        b"PK\x03\x04\x14\0\0\0\x08\0" + bytes(range(256)),
        b"%PDF-1.7\n1 0 obj\n",
        gzip.compress(GOOD[0], mtime=0),
        b"<!doctype html><title>9x9x10</title>",
        b'{"width": 9}',
        b"https://example.org/?level=expert",
        "Привет!".encode(),
        b"Order\n12345\n67800\n",
        b"Is it?\n?????\n",
        b"10 20 30 40 50",
        b"d41d8cd98f00b204e9800998ecf8427e",
        b"One\n***\nTwo\n",
        b"...",
        b"9x9:easy, 16x16: hard",
        b"a" * (4 + 2 * 0x6161),
        b"\x20\x20\1\0" + bytes(100),
        b"\x20\x20\0\1\2\3" + bytes(range(256)),
    ],
    ids=lambda data: repr(data[:20]),
)
def test_a_file_of_another_kind(data):
    assert refusal(data)[0] == "unknown"


def test_the_limit_is_one_megabyte():
    data = GOOD[0].ljust(1024 * 1024)
    assert read(data) == read(GOOD[0])
    assert refusal(data + b" ")[0] == "too-big"


@pytest.mark.parametrize(
    ("head", "filling", "tail"),
    [
        (b"", b"9", b"x"),
        (b"9", b" ", b"y"),
        (b"9x9", b"\t", b"x!"),
        (b"", b"9x", b""),
        (b"", b"H", b"!"),
        (b"HHHHH", b" ", b"!"),
        (b"", b"\r\r\n", b"!"),
        (b"", b"HHHH!\n", b""),
        (b"9x9x10\n", b"H", b""),
        (b"", b";b=", b""),
        (b"", b"&m=0", b""),
        (b"?b=1&m=", b"0", b""),
        (b"?b=1&m=", b".", b"0"),
        (b"?m=0&b=", b"1", b""),
        (b"?b=22&m=0&start=", b"1", b",1"),
        (b"", b"ff ", b""),
        (b"", b"*.\n", b""),
        (b"", b"*.", b""),
        (b"", b"1x", b"\nxx"),
        (b"", b"[1],", b""),
        (b"1x\n", b" ", b"1\nx1"),
        (b"", b"1;", b""),
        (b"", b"%2", b""),
        (b"", b"9x9:", b""),
        (b"9x9:4,4,m", b"0", b""),
        (b"", b"Board:\n", b""),
        (b"\0\0\0\0\0\3", b"[0|", b""),
        (b"", b"\0", b"\1"),
        (b"\xff\xfe", b"\0\xd8", b""),
        (b"", b"\xef\xbb\xbf", b"!"),
        (b"\xff\xff\xff\xf0", b"\1", b""),
    ],
)
def test_a_megabyte_made_to_stall_a_reader_is_refused(head, filling, tail):
    """At this size a quadratic reader would take hours."""
    data = head + filling * ((MAX_BYTES - len(head + tail)) // len(filling)) + tail
    assert refusal(data)[0] != "too-big"


@seeded(150)
@given(st.binary(max_size=40) | st.text("0129xHFMm?b=&# \n\r\0×", max_size=40).map(str.encode))
def test_any_bytes_are_read_or_refused(data):
    assert_read_soundly_or_refused(data)


@seeded(300)
@given(st.lists(st.sampled_from([*"*.x0-? \n\n\n…", "2 2\n", "0 0\n", "2x2:", "1,1,", "m"])))
def test_any_typing_is_read_or_refused(pieces):
    assert_read_soundly_or_refused("".join(pieces).encode())


@seeded(130)
@given(st.sampled_from(GOOD), st.randoms(use_true_random=True))
def test_a_damaged_file_is_read_or_refused(good, rng):
    for _ in range(50):
        data = bytearray(good)
        for _ in range(rng.randint(1, 3)):
            at = rng.randint(0, len(data))
            patch = rng.choices(rng.choice([good, range(256)]), k=rng.randint(0, 2))
            data[at : at + rng.randint(0, 2)] = patch
        assert_read_soundly_or_refused(bytes(data))
