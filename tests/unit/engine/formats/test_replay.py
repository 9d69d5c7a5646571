"""The .evf files are written by ms-toollib. The others are models of the formats' headers."""

import ms_toollib
import pytest

from tests.unit.engine.formats.refusal import refusal

MINES = bytes(part for at in range(10) for part in (1 + at % 5, 1 + at // 5))
FIELD = bytes([8, 8, 0, 10]) + MINES
EVENTS = b"".join(bytes([0, at, 1, 0, 40, 0, 50 + at, 0]) for at in range(30))
DATE = bytes([5, 17, 7, 214, 12, 30, 0])
BOARD = "Width: 5\nHeight: 2\nBoard:\n0*00*\n00000\nEvents:\n0.00 lc 1 1 (8 8)\n"


@pytest.mark.parametrize(
    ("extension", "data"),
    [
        (".avf", b"4abcd\3" + MINES + b"\x7f9[0|1.2.2024.10:00:00:00|1.10:00:05:00|B7T5]" + EVENTS),
        (".rmv", b"*rmv\0\1" + bytes(20) + FIELD + EVENTS),
        (".mvf", b"\x11M".ljust(27) + b"5".ljust(47) + DATE + FIELD + EVENTS),
        (".mvf", bytes(7) + DATE + b"\1\1" + FIELD + EVENTS),
        (".mvf", FIELD + bytes(2) + EVENTS + b"\0\1\0" + b"Player".ljust(100) + b"0123456789"),
        (".rawvf", f"RawVF_Version: Rev6\n{BOARD}".encode()),
        (".rawvf", f"RawVF_Version: Rev6\nPlayer: \1\n{BOARD}".encode()),
        (".rawvf", BOARD.replace("\n", "\r\n").encode("utf-16")),
    ],
    ids=lambda value: repr(value[:6]),
)
def test_a_replay_is_called_a_replay(extension, data):
    assert refusal(data) == ("replay", None, {"extension": extension})


@pytest.mark.parametrize("version", [0, 2, 3, 4])
def test_each_version_of_evf_is_called_a_replay(version):
    video = ms_toollib.BaseVideo([[-1, 1, 0], [1, 1, 0], [0, 0, 0]], 16)
    for event in ("lc", "lr"):
        video.step(event, (40, 40))
    video.software = "Sweeper 1.0"
    getattr(video, f"generate_evf_v{version}_raw_data")()
    assert refusal(bytes(video.raw_data)) == ("replay", None, {"extension": ".evf"})


@pytest.mark.parametrize("tail", [b"\r\n", bytes(100)])
def test_a_field_with_a_tail_is_not_a_replay(tail):
    assert refusal(FIELD + tail)[0] == "mbf-length"
