"""Choosing a day, by its button or in the calendar."""

from collections.abc import Iterator
from contextlib import suppress

from game.app.context import Context
from game.app.day import open_day
from game.app.input.address import TODAY
from game.app.scenes.scene import Scene
from game.app.session.days import attempt_on
from game.app.session.match import Match
from game.app.session.past_games import match_of
from game.app.store.history import past_games
from game.engine.dates import read_day


def choose_day(scene: Scene, date: str) -> Iterator[None]:
    """As `open_day`, but a day that is over shows its result, to be shared or played again."""
    context = scene.context
    day, today = read_day(date), context.platform.today()
    if result := _kept_result(context, today if day is None else day):
        context.session.revisit(result)
        context.stack.clear()
    else:
        yield from open_day(context, TODAY if day in (None, today) else date)


def _kept_result(context: Context, day: int) -> Match | None:
    attempt = attempt_on(context.store, day)
    if attempt is None or attempt.outcome == "begun":
        return None
    for past in past_games(context.store):
        if (past.day, past.origin, past.ms) == (day, "day", attempt.ms):
            with suppress(ValueError):
                return match_of(past)
    return None
