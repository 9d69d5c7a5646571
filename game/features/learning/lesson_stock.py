"""The positions of the lessons. In each, the lesson's idea is the easiest way to a safe cell."""

from random import Random

from game.engine.formats.mine import read_mine
from game.engine.rules import Game, field_of
from game.features.learning.task import ALONE


def _texts(*fields: str) -> tuple[str, ...]:
    return tuple(field.replace(" ", "\n") + "\n" for field in fields)


STOCK: dict[str, tuple[str, ...]] = {
    "simple": _texts(
        "6x5x6 hmhhhh hhmhhh mm3mm1 222221 000000",
        "7x5x6 01mhhhh 013mhhm 003mhhm 002mhhh 001hhhh",
        "5x5x4 001mm 001hh 011hh 01mhm 01hhh",
        "6x4x5 01hmhh 02mhhh 02mhhm 012mhh",
        "7x5x6 02mhhmh 02m3hhh 012mhhh 0012mmh 0001hhh",
    ),
    "subset": _texts(
        "7x5x7 hmh1000 mhm1000 hhh1111 hmhh1mh mhmhhhh",
        "5x5x4 hm100 hh100 mh100 hm210 hhm10",
        "6x4x5 hhh100 mhm100 hhh211 mhmhhm",
        "6x5x6 hhhm20 hhmm20 hhm310 mh2100 hm1000",
        "7x5x7 hhhm100 hmh3200 hhmm100 mhh3100 hmm1000",
    ),
    "overlap": _texts(
        "6x4x6 mhhhhh hhmhmm h2123h m1001m",
        "6x4x9 hmhhmm mhhmmh h2124m m1002m",
        "5x6x5 mhmhh hhhhh hhhhm hh121 hhm10 mhh10",
        "6x5x6 001mhm 112hhh hm1hhh hhhhhh mhhmhm",
        "5x5x5 mh100 hm200 hm311 hm2hm hhhhh",
        "5x6x5 hhhhh mhhhh hm1hh 1122m 001mh 001hm",
    ),
    "one-two-one": _texts(
        "7x4x6 hhhhmhh hhmhmhm m21213h h10001m",
        "7x5x8 hhmhmhh m21212m h10001h h21112h mmhhmhm",
        "7x6x8 hhhhhhm hhhhhmh mhmhmhh m31212m h200011 m100000",
        "7x5x8 mmhhhmh mhmhmhh m31212m 1100011 0000000",
        "7x5x7 h10001m m20002h m31212m hhmhmhh hhhmhhh",
    ),
    "counter": _texts(
        "5x5x4 001hh 013mh 01mmm 01232 00000",
        "6x4x5 m21000 hm2000 hm4110 hm3m10",
        "6x4x5 hhm1hm m42111 mm1000 hh1000",
        "7x5x6 1100000 m322100 m5mm100 mhm3100 hhh1000",
        "6x5x6 hhm100 mmh100 3m3100 12m210 01hm10",
        "6x5x5 00012h 0013mm 001mmh 0013hh 0001mh",
    ),
    "cases": _texts(
        "5x5x5 h101m m213h hhmhm hmhhh hhhhh",
        "5x5x6 01hhh 12mhm mh121 mhhhh hmhhm",
        "5x5x6 hhhmh mmh21 hhm10 mhh21 hh1mh",
        "5x5x6 hmmmh 12hhh 01hhh 13mhh hmmhh",
        "7x5x9 m101hhh h222mhh hmhmhhh hhmmhhm hhmhmhh",
    ),
}


def lesson_field(name: str, stage: int, rng: Random) -> Game:
    """The first position is the example and the second is led. The rest come turned or mirrored."""
    if stage != ALONE:
        return oriented(STOCK[name][stage], 0)
    return oriented(rng.choice(STOCK[name][ALONE:]), rng.randrange(1, 8))


def oriented(text: str, orientation: int) -> Game:
    """A stock position in one of its eight orientations."""
    header, *rows = text.split()
    if orientation & 1:
        rows = [row[::-1] for row in rows]
    if orientation & 2:
        rows.reverse()
    if orientation & 4:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    count = header.rpartition("x")[2]
    sight, mines = read_mine("\n".join([f"{len(rows[0])}x{len(rows)}x{count}", *rows]))
    assert mines is not None
    return field_of(sight.grid, mines)._replace(opened=sight.opened)
