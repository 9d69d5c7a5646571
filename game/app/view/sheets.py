"""What the statistics, the calendar and the tasks show, as plain values."""

from typing import NamedTuple, TypeAlias

from game.app.view.values import Action, Figure
from game.app.wording import Phrase


class Point(NamedTuple):
    height: float  # from 0 at the chart's lower label to 1 at its upper
    label: Phrase
    assisted: bool


class Chart(NamedTuple):
    """A figure over the latest games, oldest first."""

    title: Phrase
    summary: Phrase
    points: list[Point]
    average: float | None  # as a height
    lowest: Phrase
    highest: Phrase
    first_day: int
    last_day: int


class BestTime(NamedTuple):
    at: int
    time: Phrase
    game: str  # its key in the history, if it is kept
    note: Phrase | None


class Card(NamedTuple):
    """The statistics of one level."""

    title: Phrase
    figures: list[Figure]  # empty before the first game
    best: list[BestTime]
    charts: list[Chart]
    losses: list[tuple[Phrase, int]]  # by cause


class HistoryRow(NamedTuple):
    key: str
    id: str
    at: int
    title: Phrase
    outcome: Phrase
    won: bool


class SkillRow(NamedTuple):
    title: Phrase
    state: Phrase
    evidence: Phrase | None
    is_mastered: bool


class Progress(NamedTuple):
    """The first tab of the statistics."""

    headline: Phrase
    text: Phrase
    chart: Chart | None = None
    advice: Phrase | None = None
    practice: tuple[Action, ...] = ()
    skills: tuple[SkillRow, ...] = ()


class CalendarDay(NamedTuple):
    number: int
    date: str  # YYYY-MM-DD; empty for a day still to come
    outcome: str
    label: Phrase
    is_today: bool


class Calendar(NamedTuple):
    month: Phrase
    blanks: int  # before its first day, in a week that begins on Monday
    days: list[CalendarDay]
    earlier: str  # the first days of the months beside it; empty where there is none
    later: str
    run: Phrase


class Statistics(NamedTuple):
    """All the tabs."""

    progress: Progress
    cards: list[Card]
    history: list[HistoryRow]
    calendar: Calendar


class TopicRow(NamedTuple):
    title: Phrase
    state: Phrase
    is_mastered: bool
    actions: tuple[Action, ...]


class Tasks(NamedTuple):
    own: Phrase
    own_action: Action | None
    advice: Phrase | None
    first_steps: TopicRow
    topics: list[TopicRow]
    sprints: dict[str, Phrase]  # by topic, each with its record


CONFIRMED = "confirmed"  # the argument of a command that the player has been asked about


class Confirmation(NamedTuple):
    """What a command would cost, and the ways to go on. Closing the dialog does none of them."""

    cost: Phrase
    actions: tuple[Action, ...]


Sheet: TypeAlias = Progress | Statistics | Calendar | Tasks | Confirmation


class Dialog(NamedTuple):
    name: str
    sheet: Sheet | None = None
    choices: tuple[Phrase, ...] = ()  # what each is like, in the order of their buttons
    passed_lessons: tuple[str, ...] = ()
    can_save_position: bool = False
    can_save_field: bool = False
