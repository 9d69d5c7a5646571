"""Opening the field of a day."""

from collections.abc import Iterator
from contextlib import suppress

from game.app.context import Context
from game.app.input.address import TODAY
from game.app.scenes.scene import Scene
from game.app.session.days import attempt_on
from game.app.session.keeping import day_is_open
from game.app.session.match import Match, Origin
from game.app.session.past_games import match_of
from game.app.store.history import past_games
from game.app.wording import say
from game.engine.dates import read_day
from game.engine.rules import field_of
from game.solver.dealing.daily import day_field
from game.solver.work import Work


def choose_day(scene: Scene, date: str) -> Iterator[None]:
    """As `open_day`, but a day that is over shows its result, to be shared or played again."""
    context = scene.context
    day, today = read_day(date), context.platform.today()
    if result := _kept_result(context, today if day is None else day):
        context.session.revisit(result)
        context.show_another_game()
    else:
        yield from open_day(context, TODAY if day in (None, today) else date)
    context.outbox.ask("close-dialog")


def _kept_result(context: Context, day: int) -> Match | None:
    attempt = attempt_on(context.store, day)
    if attempt is None or attempt.outcome == "begun":
        return None
    for past in past_games(context.store):
        if (past.day, past.origin, past.ms) == (day, "day", attempt.ms):
            with suppress(ValueError):
                return match_of(past)
    return None


def open_day(context: Context, date: str, rival_ms: int = 0) -> Work[None]:
    """`date` is YYYY-MM-DD or TODAY. An attempt under way is taken up again."""
    session, day = context.session, read_day(date)
    if day is not None and day > context.platform.latest_day():
        context.outbox.tell(say("day.to-come", date=day))
        day, rival_ms = None, 0
    as_today, day = day is None, context.platform.today() if day is None else day
    attempt = attempt_on(context.store, day)
    going = session.games.load(attempt.id) if attempt and attempt.id else None
    if going and going.worth_keeping:
        session.take_up(going)
    else:
        found = yield from day_field(day)
        origin: Origin = "day" if day_is_open(context.store, day) else "retry"
        session.begin_day(field_of(found.grid, found.mines), day, found.start, origin, as_today)
    session.set_rival(rival_ms)
    context.show_another_game()
