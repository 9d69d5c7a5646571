"""Choosing a day, by its button or in the calendar."""

from collections.abc import Iterator

from game.app.day import open_day
from game.app.input.address import TODAY
from game.app.scenes.scene import Scene
from game.app.session.past_games import kept_result_of
from game.engine.dates import read_day


def choose_day(scene: Scene, date: str) -> Iterator[None]:
    """As `open_day`, but a day that is over shows its result, to be shared or played again."""
    context = scene.context
    day, today = read_day(date), context.platform.today()
    if result := kept_result_of(context.store, today if day is None else day):
        context.session.revisit(result)
        context.stack.clear()
    else:
        yield from open_day(context, TODAY if day in (None, today) else date)
