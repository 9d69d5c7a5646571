"""Opening another program's replay in the review. The session never hears of it."""

from collections.abc import Iterator

from game.app.context import Context
from game.app.session.match import Match, Rules, level_of
from game.app.wording import say
from game.engine.formats.replays.playback import play_back
from game.engine.formats.text import Source
from game.features.review.scene import Review, Reviewed


def open_replay(context: Context, source: Source, extension: str) -> Iterator[None]:
    """Raises FormatError."""
    context.outbox.tell(say("replay.reading"))
    record, ms = yield from play_back(source, extension)
    match = Match(context.platform.new_id(), Rules(level_of(record.game)), record, "replay", ms=ms)
    context.outbox.tell(say(f"replay.{record.game.state}", ms=ms))
    context.stack.open(Review(context, Reviewed(match)))
