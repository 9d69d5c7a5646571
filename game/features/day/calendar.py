"""Choosing a field of the day, by its button or in the calendar."""

from collections.abc import Iterator
from datetime import timedelta

from game.app.context import Context
from game.app.day import open_day
from game.app.input.address import TODAY
from game.app.scenes.scene import Scene
from game.app.session.days import attempt_on
from game.app.session.past_games import kept_result_of
from game.app.sheets.sheet import Sheet, body
from game.app.standing import standing_of
from game.app.view.nodes import Element, Node, element
from game.app.view.values import Action
from game.app.view.widgets import icon_button
from game.app.wording import say
from game.engine.dates import date_of, day_of, read_day, write_day


class Calendar(Sheet):
    name = "days"
    hides_the_field = True
    month = ""

    def content(self) -> Node:
        """The month turned to, or else that of the day on show, or else this one."""
        context, store, today = self.context, self.context.store, self.context.platform.today()
        days = (read_day(self.month), context.session.match.day, today)
        month = date_of(next(day for day in days if day is not None)).replace(day=1)
        first, following = day_of(month), day_of((month + timedelta(31)).replace(day=1))
        last = today + 1 if attempt_on(store, today + 1) else today  # a friend's link came early
        title = say("day.month", month=say(f"month.{month.month}"), year=str(month.year))
        weekdays = context.words.plain("day.weekdays").split()
        heads = [element("small", name, aria_hidden=True) for name in weekdays]
        blanks = [element("span") for _ in range(month.weekday())]
        buttons = [_day(context, day, day - first + 1, last) for day in range(first, following)]
        legend = [
            element("span", element("i", data_outcome=end), element("span", say(f"calendar.{end}")))
            for end in ("won", "assisted", "lost", "begun")
        ]
        run = standing_of(context).run
        about_run = say("day.run", n=run) if run else say("day.no-run")
        return body(
            element(
                "div",
                _arrow("left", "back", write_day(first - 1) if first else ""),
                element("b", title, id="month", aria_live="polite"),
                _arrow("right", "forward", write_day(following) if following <= last else ""),
                class_="months",
            ),
            element(
                "div", heads, blanks, buttons, id="calendar", role="group", aria_labelledby="month"
            ),
            element("p", legend, class_="outcomes quiet"),
            element("p", element("b", about_run, id="day-run")),
            element("p", say("calendar.about"), class_="quiet"),
            id="month-view",
        )

    def _turn_to(self, date: str) -> None:
        self.month = date or self.month

    commands = {"month": _turn_to}


def _arrow(icon: str, way: str, date: str) -> Element:
    action = Action("month", say(f"calendar.{way}"), date)
    return icon_button(icon, action, id=f"month-{way}", aria_disabled=not date)


def _day(context: Context, day: int, number: int, last: int) -> Element:
    attempt = attempt_on(context.store, day)
    outcome = attempt.outcome if attempt else "unplayed"
    label = say(f"day.label.{outcome}", date=day, ms=attempt.ms if attempt else 0)
    return element(
        "button",
        str(number),
        data_do="day",
        data_arg=write_day(day),
        data_outcome=outcome,
        title=label,
        aria_label=label,
        aria_current="date" if day == context.platform.today() else None,
        disabled=day > last,
    )


def choose_day(scene: Scene, date: str) -> Iterator[None] | None:
    """As `open_day`, but a day that is over shows its result, to be shared or played again."""
    context = scene.context
    day, today = read_day(date), context.platform.today()
    if result := kept_result_of(context.store, today if day is None else day):
        context.session.revisit(result)
        context.stack.clear()
        return None
    context.outbox.tell(say("day.dealing"))  # before the job, which takes a slow phone a while
    return _deal(context, TODAY if day in (None, today) else date)


def _deal(context: Context, date: str) -> Iterator[None]:
    yield from open_day(context, date)
    context.outbox.tell()
