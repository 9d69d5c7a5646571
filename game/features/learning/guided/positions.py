"""What is on the field at each of the first steps, and which cells the step is about."""

from typing import NamedTuple

from game.engine.grid import Bits
from game.engine.rules import Game, click, toggle_flag
from game.features.learning.lesson_stock import oriented


class GuidedStep(NamedTuple):
    name: str  # its messages are "first.<name>.…"
    game: Game
    digit: int  # whose eight neighbours are outlined
    answers: Bits  # the cells to press


_COUNTING = oriented("5x5x4 hhhhh hmhhh hh2mh hhhhh mhhhm", 0)
_CORNER = oriented("5x5x4 0001m 0112h 01mhh 02hhh 01mhm", 0)
CORNER_MINE, _BESIDE_IT = 12, 13
_FLAGGED = toggle_flag(_CORNER, CORNER_MINE)

STEPS = (
    GuidedStep("count", _COUNTING, 12, _COUNTING.mines & _COUNTING.grid.neighbours(12)),
    GuidedStep("mine", _CORNER, 6, 1 << CORNER_MINE),
    GuidedStep("flag", _CORNER, 6, 1 << CORNER_MINE),
    GuidedStep("safe", _FLAGGED, 7, 1 << _BESIDE_IT),
    GuidedStep("chord", click(_FLAGGED, _BESIDE_IT), _BESIDE_IT, 1 << _BESIDE_IT),
)

# One digit at a time clears it, and it begins with the corner that the steps have taught.
FIELD = oriented("6x6x6 001mmh 001hhh 011hhh 02mhhm 02mhmh 01hhhh", 0)
