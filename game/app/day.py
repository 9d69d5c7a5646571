"""Opening the field of a day."""

from game.app.context import Context
from game.app.input.address import NO_RIVAL, Rival
from game.app.session.days import attempt_on
from game.app.session.match import Origin
from game.app.wording import say
from game.engine.dates import read_day
from game.engine.rules import field_of
from game.solver.work import Work


def open_day(context: Context, date: str, rival: Rival = NO_RIVAL) -> Work[None]:
    """`date` is YYYY-MM-DD or TODAY. An attempt under way is taken up again."""
    session, day = context.session, read_day(date)
    if day is not None and day > context.platform.latest_day():
        context.outbox.tell(say("day.to-come", date=day))
        day, rival = None, NO_RIVAL
    as_today, day = day is None, context.platform.today() if day is None else day
    attempt = attempt_on(context.store, day)
    going = session.games.load(attempt.id) if attempt and attempt.id else None
    if going and going.worth_keeping:
        session.take_up(going)
    else:
        from game.solver.dealing.daily import day_field

        found = yield from day_field(day)
        # Asked again, since another tab may have begun it meanwhile.
        origin: Origin = "retry" if attempt_on(context.store, day) else "day"
        session.begin_day(field_of(found.grid, found.mines), day, found.start, origin, as_today)
    session.set_rival(rival)
    context.stack.clear()
