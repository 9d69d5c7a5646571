"""What the steps and the field after them share: their positions, and a scene."""

from typing import NamedTuple

from game.app.scenes.scene import Scene
from game.app.view.header import Header, HeaderPart
from game.app.wording import Phrase, say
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


class Guided(Scene):
    is_drill = True
    can_explode = False
    ignores_double_press = True

    def enter(self) -> None:
        self.context.outbox.ask("focus", "board")

    def _header(self, number: int, *parts: HeaderPart) -> Header:
        return Header(say("badge.first-steps"), (*parts, "menu"), (number + 1, len(STEPS) + 1))

    @property
    def _is_in_flag_mode(self) -> bool:
        """The keys do the same in either mode."""
        context = self.context
        return context.settings.flag_mode and context.platform.input_device() != "keyboard"

    def _how_to(self, deed: str) -> Phrase:
        """`deed` is "flag" or "unflag". The way is that of the device in hand."""
        way = "flag-mode" if self._is_in_flag_mode else self.context.platform.input_device()
        return say(f"first.how-to-{deed}.{way}")
