"""What scenes and commands have for the page, beside the view."""

from typing import Literal, NamedTuple, TypeAlias

from game.app.view.values import FeatureCommand
from game.app.wording import Phrase
from game.engine.grid import Bits

EffectName: TypeAlias = Literal[
    "speak",  # `text`, to a screen reader
    "introduce",  # a new field by `text`, to a screen reader, once the focus has settled
    "report",  # `text`, a result as JSON, to the host page
    "reveal",  # scroll `cell` into view
    "start-at",  # put `cell` in the middle, unless the player has a place in this field already
    "cue",  # sound and motion for `text`, what a move at `cell` did to `cells`: see cues.js
    "stamp",  # a tick or a cross for a moment, as `text` is "right" or "wrong"
    "cursor",  # move the keyboard's focus to `cell`
    "focus",  # the element whose id is `text`
    "share",  # the link whose query is `text`, after the words in `line`
    "download",  # `data`, as a file named `text`
    "unlink",  # take the field out of the page's address
    "unlink-lesson",  # and the lesson
]


class Effect(NamedTuple):
    name: EffectName
    text: str
    cell: int
    data: bytes
    line: str
    cells: Bits


class Outbox:
    def __init__(self) -> None:
        self.effects: list[Effect] = []
        self.commands: list[tuple[str, str]] = []
        self.notice: tuple[Phrase, ...] = ()
        self.warnings: tuple[Phrase, ...] = ()

    def ask(
        self,
        name: EffectName,
        text: str = "",
        cell: int = 0,
        data: bytes = b"",
        line: str = "",
        cells: Bits = 0,
    ) -> None:
        """Have the page do something once, after it has drawn the next view."""
        self.effects.append(Effect(name, text, cell, data, line, cells))

    def run(self, command: FeatureCommand, argument: str = "") -> None:
        """Reach a feature with no import of it, once this input has been dealt with."""
        self.commands.append((command, argument))

    def tell(self, *phrases: Phrase) -> None:
        """A notice, in place of the last one, until the next move or command."""
        self.notice = phrases

    def warn(self, phrase: Phrase) -> None:
        """A warning comes once, so a quick move does not clear it. A command does."""
        self.warnings += (phrase,)
