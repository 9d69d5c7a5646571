"""The field, the panel and the controls, as plain values."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from game.app.view.nodes import Node
from game.app.wording import Phrase, say
from game.engine.grid import Bits, Grid

# static/css/marks.css draws these.
Mark: TypeAlias = Literal[
    "lit",  # the one digit that a frame is about
    "clue",  # another that matters, such as the one before
    "broken",  # one that a drawing in the editor makes impossible
    "near",  # a neighbour of theirs, of which nothing is known
    "zone",  # somewhere in these cells are so many mines
    "zone-2",  # a count gives each of its groups a fill of its own
    "zone-3",
    "zone-4",
    "mine",  # proven by this step
    "known",  # a mine proven earlier
    "safe",
    "known-safe",  # safe, but beside a supposition, where nothing is green
    "target",  # the safe cell that the headline speaks of
    "target-mine",
    "supposed-mine",
    "supposed-safe",
    "if-mine",  # what would follow from the supposition
    "if-safe",
    "guess",
    "doubt",  # a flag that was not proven
    "move",  # the player's own, where no other mark is
]
Marks: TypeAlias = Mapping[int, Mark]
NO_MARKS: Marks = {}
# static/css/panel.css colours these. A quiet text is a mere line, and gives way to a hint.
Tone: TypeAlias = Literal[
    "quiet", "plain", "busy", "won", "record", "lost", "right", "wrong", "supposing"
]


def marked(cells: Iterable[int], mark: Mark) -> dict[int, Mark]:
    return dict.fromkeys(cells, mark)


class Zone(NamedTuple):
    """Cells that hold mines, though it is not known which of them do."""

    cells: frozenset[int]
    mines: int | None = None  # written on it
    bound: Literal["exactly", "at-most", "at-least"] = "exactly"
    fill: Mark = "zone"


class Board(NamedTuple):
    grid: Grid
    state: str
    faces: bytes  # a code from game.app.view.faces for each cell
    mines_left: int
    marks: Marks = NO_MARKS
    chances: Mapping[int, str] = {}
    pressed: Bits = 0
    move: int | None = None  # the player's own move, which keeps its ring over any mark
    zones: tuple[Zone, ...] = ()
    lit: int | None = None  # the digit that has a line round its neighbours
    in_focus: frozenset[int] | None = None  # if given, all the other cells recede


# What a feature offers to the rest of the game. Its other commands need no name here.
FeatureCommand: TypeAlias = Literal[
    "day",
    "days",
    "edit",
    "edit-linked",
    "judge",
    "lesson",
    "mistake",
    "past",
    "practise",
    "puzzle",
    "review",
    "save-field",
    "sprint",
    "tasks",
    "why",
]


class Action(NamedTuple):
    command: str
    label: Phrase
    argument: str = ""
    is_main: bool = False


def leads_to(command: FeatureCommand, label: Phrase, argument: str = "") -> Action:
    """A button into a feature. It needs no import of that feature, and mypy checks the name."""
    return Action(command, label, argument)


def offers(*commands: str) -> tuple[Action, ...]:
    return tuple(Action(command, say(f"action.{command}")) for command in commands)


class Frame(NamedTuple):
    """One idea of a proof: its words and its picture."""

    text: Phrase
    marks: Marks = NO_MARKS
    lit: int | None = None
    zones: tuple[Zone, ...] = ()
    place: tuple[int, ...] = ()  # the cells that have to be in sight, the lit digit first
    topic: str = "simple"
    question: "Frame | None" = None  # leads to what this one finds, and does not tell it
    folded: bool = False  # it only shows how mines were found that the proof takes as given
    supposing: bool = False  # it tells what would be, and not what is
    reminder: Phrase | None = None  # what to bear in mind meanwhile
    unseen: Phrase | None = None  # what only its picture shows, for a screen reader


class Proof(NamedTuple):
    """A proof as it stands in the panel."""

    frames: tuple[Frame, ...]
    active: int
    answer: int  # the cell that it is about
    conclusion: Phrase
    technique: Phrase | None = None
    lesson: Action | None = None

    @property
    def frame(self) -> Frame:
        return self.frames[self.active]

    @property
    def is_at_end(self) -> bool:
        return self.active == len(self.frames) - 1

    @property
    def shows_conclusion(self) -> bool:
        """First as a promise, and last as proven. In between it would only be more to read."""
        return self.active == 0 or self.is_at_end

    @property
    def layout(self) -> str:
        return "single" if len(self.frames) == 1 else "steps"


class Figure(NamedTuple):
    name: Phrase
    value: Phrase

    @property
    def number(self) -> float | None:
        """For a program that reads the page. Of "3 of 8", it is the whole."""
        facts = self.value.facts
        found = next((facts[name] for name in ("whole", "ms", "n", "x") if name in facts), None)
        return found if isinstance(found, int | float) else None


class Panel(NamedTuple):
    """What the panel says. A screen reader hears all but its `tools` and `actions` as it comes."""

    text: Node = None
    title: Phrase | None = None
    tone: Tone = "quiet"
    aside: Phrase | None = None  # beside the title
    note: Node = None  # under the text, in small print
    proof: Proof | None = None
    figures: Node = None
    tools: Node = None  # the scene's own, such as the review's slider
    actions: tuple[Action, ...] = ()  # the most wanted first: a small panel shows only two
    verdict: str = ""
    is_result: bool = False
    is_flawless: bool = False
    spoken: list[Node] | None = None  # if given, a screen reader hears these parts instead
    closable: bool = False  # whether it has a cross, which does what Escape does


class Standing(NamedTuple):
    best_ms: int | None  # on the level being played
    today: tuple[int, int]  # the player's points, and the computer's
    run: int  # of days
    is_day_untried: bool


class Controls(NamedTuple):
    level: str  # to highlight: that of a new game
    dealing: str
    title: Phrase  # of the game on the field
    day: Phrase | None  # whose field that is
    score: tuple[int, int]
    coach_shown: bool
    standing: Standing
    can_hint: bool
    can_chances: bool
    chances_on: bool
    can_pause: bool
    paused: bool
    flag_mode: bool
    sound: bool


class PressView(NamedTuple):
    """A press on the field. It changes at every event, and so is drawn apart from the view."""

    is_down: bool
    cells: Bits = 0  # to show pressed
    hold_ms: int = 0  # when to send the `hold` event; 0 for never
    hold_matters: bool = False  # whether a hold would do something that a tap does not
    made: str = ""  # the gesture that the event has completed
