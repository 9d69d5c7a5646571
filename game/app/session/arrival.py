"""Which game a page opens with. static/page/foresee.js guesses it, to paint its field early."""

from game.app.input.address import Address
from game.app.session.match import Match, Rules
from game.app.session.session import Session


def arrive(session: Session, address: Address, rules: Rules, returning: bool) -> None:
    """`returning` is a reload or Back, which show what this tab showed and not another's game."""
    saved = [
        match
        for match in session.games.newest_first()
        if session.can_go_on(match) or not match.worth_keeping
    ]
    seated_id = session.seat.game_id() if returning else None
    if address.field:
        same = (match for match in saved if _is_linked(match, address))
        shown = next((each for each in same if each.id == seated_id or each.worth_keeping), None)
    elif seated_id:
        shown = next((match for match in saved if match.id == seated_id), None)
    else:
        shown = _last_played(session, saved, address.choices.get("level"))

    if shown:
        session.resume(shown)
    elif address.field:
        session.practise(address.field, "link", address.start)
    else:
        session.begin(rules)

    # A game of the player's own in progress is not interrupted with an offer of mere practice.
    own_game = session.match.game.laid and not session.match.practice
    offered = (match for match in session.on_offer() if not (own_game and match.practice))
    session.waiting = min(offered, key=lambda match: match.practice, default=None)


def _last_played(session: Session, saved: list[Match], level: str | None) -> Match | None:
    """A page may hold a frame for each level, and each then keeps to its own games."""
    if level and session.seat.is_a_frame:
        going = (each for each in saved if each.worth_keeping and each.shelf == "current")
        own = [match for match in going if not match.practice]
        here = (match for match in own if match.played_in == session.seat.name)
        return next(here, None) or next((each for each in own if each.level.name == level), None)
    last_id = session.games.last()
    return next((match for match in saved if match.id == last_id and not match.game.over), None)


def _is_linked(match: Match, address: Address) -> bool:
    first, field = match.record.first, address.field
    return (
        field is not None
        and match.practice
        and (first.grid, first.mines, match.start) == (field.grid, field.mines, address.start)
    )
