"""What the steps and the field after them share."""

from game.app.scenes.scene import Scene
from game.app.view.header import Header, HeaderPart
from game.app.wording import Phrase, say
from game.features.learning.guided.positions import STEPS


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
