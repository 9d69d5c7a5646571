"""Opening the field of a day."""

from collections.abc import Iterator

from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.session.match import Origin
from game.app.store.days import attempt_on
from game.app.view.effects import Effect
from game.app.wording import say
from game.engine.dates import read_day
from game.engine.rules import field_of
from game.solver.dealing.daily import day_field


def open_day(context: Context, _scene: Scene, date: str) -> Iterator[None]:
    """`date` is YYYY-MM-DD, or anything else for today. An attempt under way is taken up again."""
    session, today = context.session, context.platform.today()
    day = read_day(date)
    if day is not None and day > today:
        context.notices.tell(say("day.to-come", date=day))
    day = today if day is None else min(day, today)
    attempt = attempt_on(context.store, day)
    going = session.games.load(attempt.id) if attempt and attempt.id else None
    if going and going.worth_keeping:
        session.take_up(going)
    else:
        found = yield from day_field(day)
        origin: Origin = "retry" if attempt_on(context.store, day) else "day"
        session.begin_day(field_of(found.grid, found.mines), day, found.start, origin)
    context.show_another_game()
    context.effects.append(Effect("close-dialog"))
