"""Which game a page opens with. static/page/waiting.js foresees this to paint its field."""

from game.app.input.address import Address
from game.app.session.match import Match
from game.app.session.session import Session
from game.engine.levels import Level


def arrive(
    session: Session, address: Address, level: Level, no_guess: bool, returning: bool
) -> None:
    """`returning` is a reload, which comes back to what this tab showed and not another's game."""
    games = session.games
    saved = games.newest_first()
    seated_id, last_id = games.seated() if returning else None, games.last()
    by_id = {match.id: match for match in saved}
    shown = by_id.get(seated_id or last_id or "")
    if address.field:
        same = (match for match in saved if _is_linked(match, address))
        shown = next(
            (match for match in same if match.id == seated_id or match.worth_keeping), None
        )

    if shown:
        session.resume(shown)
    elif address.field:
        session.practise(address.field, address.start)
    else:
        session.begin(level, no_guess)

    match = session.match
    if match.practice or not match.game.laid:
        others = (other for other in saved if other.id != match.id)
        offered = (other for other in others if other.worth_keeping and not other.dropped)
        session.waiting = min(offered, key=lambda other: other.practice, default=None)


def _is_linked(match: Match, address: Address) -> bool:
    first, field = match.record.first, address.field
    return (
        field is not None
        and match.practice
        and (first.grid, first.mines, match.start) == (field.grid, field.mines, address.start)
    )
