"""The form for a custom field."""

from collections.abc import Mapping
from typing import NamedTuple

from game.app.wording import Phrase, say
from game.engine.grid import MAX_CELLS, MAX_SIDE
from game.engine.levels import custom_faults

FIELDS = ("width", "height", "mines")


class CustomForm(NamedTuple):
    size: tuple[int, int, int]
    faults: dict[str, Phrase]
    density: Phrase | None


def read_custom(typed: Mapping[str, str]) -> CustomForm:
    width, height, mines = (_whole(typed[name]) for name in FIELDS)
    ranges = custom_faults(width, height, mines)
    faults = {
        name: say("custom.area", most=most, cells=MAX_CELLS)
        if name == "height" and most < MAX_SIDE
        else say("custom.range", least=least, most=most)
        for name, (least, most) in ranges.items()
    }
    cells = width * height
    density = None
    if faults.keys() <= {"mines"} and 0 < mines <= cells:
        density = say("custom.density", share=mines / cells, mines=mines, cells=cells)
    return CustomForm((width, height, mines), faults, density)


def _whole(text: str) -> int:
    """Anything but a whole number is 0, which is out of every range."""
    digits = "".join(text.split())
    return int(digits) if digits.isdecimal() and len(digits) < 10 else 0
