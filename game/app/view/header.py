"""What stands round the field. A scene names the parts that serve it, and the rest are gone."""

from typing import Literal, NamedTuple, TypeAlias, get_args

from game.app.view.values import Figure
from game.app.wording import Phrase

# static/css/scenes.css hides these.
HeaderPart: TypeAlias = Literal[
    "choice",  # of a level, the field of the day or the tasks
    "score",
    "counter",
    "stopwatch",
    "new-game",  # its keys go with it
    "pause",
    "flag-mode",  # without the switch, a tap always opens
    "hint",
    "chances",
    "files",  # and the statistics
    "menu",  # with the help, the settings and the zoom
]
ALL_PARTS: tuple[HeaderPart, ...] = get_args(HeaderPart)


class Header(NamedTuple):
    """For example, `Header(say("badge.lesson"), ("hint", "menu"), steps=(2, 3))`."""

    title: Phrase | None  # it comes with a cross, whose command is "leave"
    parts: tuple[HeaderPart, ...] = ()
    steps: tuple[int, int] | None = None  # the one at hand, from 1, and how many there are
    gauges: tuple[Figure, ...] = ()  # of the scene's own, beside the counter and the stopwatch
    badges: tuple[str, ...] = ()  # the terms of the game, each worded by "badge.<name>"
    may_turn: bool = True  # whether a narrow screen may stand a wide field upright

    @property
    def unused_parts(self) -> tuple[HeaderPart, ...]:
        return tuple(part for part in ALL_PARTS if part not in self.parts)
