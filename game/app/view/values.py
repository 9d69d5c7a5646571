"""Everything the page shows, as plain values."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from game.app.wording import Phrase, say
from game.engine.grid import Bits, Grid

Marks: TypeAlias = Mapping[int, str]
NO_MARKS: Marks = {}


class Board(NamedTuple):
    grid: Grid
    state: str
    faces: bytes  # a code from game.app.view.faces for each cell
    mines_left: int
    marks: Marks = NO_MARKS
    chances: Marks = NO_MARKS
    pressed: Bits = 0
    move: int | None = None  # the player's own move, which keeps its ring over any mark


class Action(NamedTuple):
    command: str
    label: Phrase
    argument: str = ""


def offers(*commands: str) -> tuple[Action, ...]:
    return tuple(Action(command, say(f"action.{command}")) for command in commands)


class Line(NamedTuple):
    """One sentence or two of a proof, with the cells that it lights."""

    text: Phrase
    marks: Marks
    folded: bool = False  # it only shows why the player's flags are right
    supposing: bool = False  # it tells what would be, and not what is


class Status(NamedTuple):
    text: Phrase | None = None
    title: Phrase | None = None
    tone: str = "quiet"  # a quiet text gives way to a hint
    verdict: str = ""
    actions: tuple[Action, ...] = ()
    progress: float | None = None
    places: Phrase | None = None  # of the cells that the text is about, for a screen reader
    lines: tuple[Line, ...] = ()
    active_line: int = 0


class Figure(NamedTuple):
    name: Phrase
    value: Phrase


class Timeline(NamedTuple):
    at: int
    kinds: tuple[str, ...]  # for each move; empty for a flag, and until it is judged
    watching: bool
    figures: tuple[Figure, ...]


class Controls(NamedTuple):
    level: str
    badges: tuple[str, ...]
    score: tuple[int, int]
    coach_shown: bool
    can_hint: bool
    can_chances: bool
    chances_on: bool
    can_pause: bool
    paused: bool
    flag_mode: bool


class View(NamedTuple):
    board: Board
    time: str
    controls: Controls
    status: Status
    notices: tuple[Phrase, ...]
    timeline: Timeline | None
