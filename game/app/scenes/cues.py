"""What the page is to sound and set in motion after a move."""

from game.app.context import Context
from game.app.standing import longer_run
from game.engine.rules import Game


def cue_move(context: Context, before: Game, cell: int) -> None:
    """The cells that go with a cue are those whose covers the move has taken off or changed."""
    match, ask = context.session.match, context.outbox.ask
    after = match.game
    if after.state == "lost":
        uncovered = after.grid.full & ~before.opened & ~after.flags & ~after.exploded
        ask("cue", "lost", after.exploded.bit_length() - 1, cells=uncovered)
    elif after.state == "won":
        is_triumph = context.session.scores.is_record(match) or longer_run(context, match)
        name = "triumph" if is_triumph else "won"
        ask("cue", name, cell, cells=after.grid.full & ~before.opened & ~before.flags)
    elif opened := after.opened & ~before.opened:
        ask("cue", "open", cell, cells=opened)
    elif flags := after.flags ^ before.flags:
        ask("cue", "flag" if after.flags & flags else "unflag", cell, cells=flags)
