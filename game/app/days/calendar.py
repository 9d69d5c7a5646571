"""A month of fields of the day."""

from datetime import timedelta

from game.app.context import Context
from game.app.session.days import attempt_on, run_of_days
from game.app.store.json_store import JsonStore
from game.app.view.sheets import Calendar, CalendarDay
from game.app.wording import say
from game.engine.dates import date_of, day_of, read_day, write_day


def calendar_of(context: Context, date: str) -> Calendar:
    """The month that holds the date, or else the day on show, or else today."""
    store, today = context.store, context.platform.today()
    days = (read_day(date), context.session.match.day, today)
    month = date_of(next(day for day in days if day is not None)).replace(day=1)
    first, following = day_of(month), day_of((month + timedelta(31)).replace(day=1))
    run = run_of_days(store, today)
    last = today + 1 if attempt_on(store, today + 1) else today  # a friend's link came early
    return Calendar(
        say("day.month", month=say(f"month.{month.month}"), year=str(month.year)),
        month.weekday(),
        [_day(store, day, day - first + 1, today, last) for day in range(first, following)],
        write_day(first - 1) if first else "",
        write_day(following) if following <= last else "",
        say("day.run", n=run) if run else say("day.no-run"),
    )


def _day(store: JsonStore, day: int, number: int, today: int, last: int) -> CalendarDay:
    attempt = attempt_on(store, day)
    outcome = attempt.outcome if attempt else "unplayed"
    label = say(f"day.label.{outcome}", date=day, ms=attempt.ms if attempt else 0)
    return CalendarDay(number, write_day(day) if day <= last else "", outcome, label, day == today)
