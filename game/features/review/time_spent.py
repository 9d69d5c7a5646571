"""Where the time of a game, or of the latest games, went: a row for each part, and advice."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.app.context import Context
from game.app.sheets.sheet import Sheet, body
from game.app.store.history import PastGame
from game.app.view.nodes import Attribute, Element, Node, element
from game.app.view.values import Action, leads_to
from game.app.view.widgets import button, icon
from game.app.wording import Phrase, say
from game.solver.time_split import CAUSES, Split, TimedPress, TimeSink, cost_of

_SUMMED_GAMES = 20
_PART_OF = {cause: part for part, causes in CAUSES.items() for cause in causes}


class Spent(NamedTuple):
    part: str
    ms: int
    detail: Phrase
    actions: tuple[Action, ...]


class TimeSpent(NamedTuple):
    ms: int  # which the rows add up to
    rows: tuple[Spent, ...]
    advice: Phrase


class SpentSheet(Sheet):
    name = "spent"
    closes_on_choice = True

    def __init__(self, context: Context, spent: TimeSpent) -> None:
        super().__init__(context)
        self._spent = spent

    def content(self) -> Node:
        ms, rows, advice = self._spent
        return body(
            element("p", advice, id="spent-advice"),
            element("div", *map(_share, rows), id="spent-bar", class_="shares"),
            element("div", *map(_row_of_sheet, rows), id="spent-rows"),
            element("p", say("spent.method", ms=ms), id="spent-method", class_="quiet"),
        )


def spent_button(spent: TimeSpent | None) -> Element:
    """A bar of the parts, which opens the sheet."""
    shares = [
        _share(row, data_spent=row.part, data_ms=row.ms) for row in (spent.rows if spent else ())
    ]
    parts = (
        element("span", say("sheet.spent")),
        element("span", shares, class_="shares"),
        icon("right"),
    )
    return element(
        "button",
        *parts,
        id="open-spent",
        data_do="spent",
        aria_haspopup="dialog",
        disabled=not spent,
    )


def _share(row: Spent, **attributes: Attribute) -> Element:
    style = f"flex-grow:{row.ms}" if row.ms else "display:none"
    return element("span", data_part=row.part, style=style, **attributes)


def _row_of_sheet(row: Spent) -> Element:
    name = say(f"spent.{row.part}")
    actions = (button(each, "link") for each in row.actions)
    return element(
        "div",
        element("span", name),
        element("b", say("value.span", ms=row.ms)),
        element("p", element("span", row.detail), *actions, class_="quiet"),
        data_part=row.part,
        role="group",
        aria_label=name,
    )


def time_spent(split: Split, ms: int) -> TimeSpent:
    pace = say("spent.pace", n=split.moves, x=split.pace_ms / 1000)
    rows = [_row(part, presses) for part, presses in split.parts.items()]
    steady = Spent("steady", ms - sum(row.ms for row in rows), pace, (_drill("simple"),))
    return TimeSpent(ms, (steady, *rows), _advice(split))


def worth_showing(presses: list[TimedPress]) -> list[tuple[TimedPress, int]]:
    """The costliest first. Idle presses before one move are shown as one, with their number."""
    joined: dict[tuple[int, str], tuple[TimedPress, int]] = {}
    for press in presses:
        same, count = joined.get((press.at, press.cause), (press._replace(ms=0), 0))
        same = same._replace(ms=same.ms + press.ms, cells=same.cells | press.cells)
        joined[press.at, press.cause] = same, count + 1
    return sorted(joined.values(), key=lambda each: -each[0].ms)


def why_slow(press: TimedPress) -> Phrase:
    if press.cause in CAUSES["patterns"]:
        return say("spent.why.pattern", topic=say(f"lesson.{press.cause}"))
    return say(f"spent.why.{press.cause}")


def _row(part: TimeSink, presses: list[TimedPress]) -> Spent:
    if not presses:
        return Spent(part, 0, say("spent.never"), ())
    ms = cost_of(presses) // 100 * 100  # in tenths, so that the rows add up as they are shown
    causes = _by_cost(part, presses)
    show = Action("show-spent", say("action.show-spent"), part)
    drills = []
    if part == "patterns":
        cause = next(iter(causes))
        key = "spent.count.pattern" if len(causes) == 1 else "spent.count.patterns"
        counts = [say(key, n=len(presses), topic=say(f"lesson.{cause}"))]
        drills.append(_drill(cause))
    else:
        counts = [say(f"spent.count.{cause}", n=len(those)) for cause, those in causes.items()]
    if presses[0].ms >= ms + 100:  # one move will be shown to cost more than the whole row
        counts.append(say("spent.made-up"))
    return Spent(part, ms, say("spent.counts", counts=counts), (show, *drills))


def _by_cost(part: TimeSink, presses: list[TimedPress]) -> dict[str, list[TimedPress]]:
    causes = {cause: [each for each in presses if each.cause == cause] for cause in CAUSES[part]}
    # A place that was left costs a second jump, to come back to it.
    order = sorted(causes, key=lambda cause: -cost_of(causes[cause]) * (1 + (cause == "left")))
    return {cause: causes[cause] for cause in order if causes[cause]}


def _drill(topic: str) -> Action:
    return leads_to("sprint", say("action.drill"), topic)


def _advice(split: Split) -> Phrase:
    if cause := _habit_in(split):
        return _advice_on(cause)
    return say("spent.no-habit" if split.has_pace else "spent.too-short")


def _habit_in(split: Split) -> str:
    return next(iter(_by_cost(split.habit, split.parts[split.habit]))) if split.habit else ""


def _advice_on(cause: str) -> Phrase:
    if cause in CAUSES["patterns"]:
        change = say("spent.change.pattern", topic=say(f"lesson.{cause}"))
    else:
        change = say(f"spent.change.{cause}")
    return say("spent.advice", change=change)


def with_time_spent(past: PastGame, split: Split) -> PastGame:
    spent = tuple(cost_of(split.parts[part]) for part in CAUSES)
    return past._replace(spent=spent, habit=_habit_in(split))


def summed_time_spent(history: Sequence[PastGame]) -> Node:
    """For the statistics. `history` is newest first."""
    games = [past for past in history if len(past.spent) == len(CAUSES)][:_SUMMED_GAMES]
    if not (ms := sum(past.ms for past in games)):
        return None
    parts: Counter[str] = Counter()
    habits: Counter[str] = Counter()
    for past in games:
        spent = dict(zip(CAUSES, past.spent, strict=True))
        parts.update(spent)
        if part := _PART_OF.get(past.habit):
            habits[past.habit] += spent[part]
    rows = [
        Spent(part, cost, say("value.percent", x=round(cost / ms, 2)), ())
        for part, cost in {"steady": max(ms - parts.total(), 0), **parts}.items()
    ]
    advice = _advice_on(habits.most_common(1)[0][0]) if habits else say("spent.no-habits")
    return element(
        "section",
        element("h3", say("spent.summed", n=len(games))),
        element("div", *map(_share, rows), class_="shares"),
        element("div", *map(_row_of_sum, rows), id="spent-rows"),
        element("p", advice, id="spent-advice"),
        id="spent-sum",
    )


def _row_of_sum(row: Spent) -> Element:
    name = element("span", say(f"spent.{row.part}"))
    return element("div", name, " ", element("b", row.detail), data_part=row.part)
