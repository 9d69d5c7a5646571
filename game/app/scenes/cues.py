"""What the page is to sound and set in motion after a move."""

from game.app.context import Context
from game.app.standing import standing_of
from game.engine.rules import Game


def cue_move(context: Context, before: Game, cell: int) -> None:
    """The cells that go with a cue are those whose covers the move has taken off or changed."""
    after, ask = context.session.match.game, context.outbox.ask
    if after.state == "lost":
        uncovered = after.grid.full & ~before.opened & ~after.flags & ~after.exploded
        ask("cue", "lost", after.exploded.bit_length() - 1, cells=uncovered)
    elif after.state == "won":
        name = "triumph" if _is_triumph(context) else "won"
        ask("cue", name, cell, cells=after.grid.full & ~before.opened & ~before.flags)
    elif opened := after.opened & ~before.opened:
        ask("cue", "open", cell, cells=opened)
    elif flags := after.flags ^ before.flags:
        ask("cue", "flag" if after.flags & flags else "unflag", cell, cells=flags)


def _is_triumph(context: Context) -> bool:
    """The win is a record, or has lengthened a run of days."""
    match, today = context.session.match, context.platform.today()
    if match.origin == "day" and match.day == today and standing_of(context).run > 1:
        return True
    return context.session.scores.is_record(match)
