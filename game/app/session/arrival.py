"""Which game a page opens with. static/page/foresee.js guesses it, to paint its field early."""

from game.app.input.address import NO_RIVAL, TODAY, Address
from game.app.session.match import Match
from game.app.session.preferences import Preferences
from game.app.session.session import Session
from game.engine.dates import read_day
from game.engine.formats.link import write_link


def without_a_day_left(session: Session, address: Address, returning: bool) -> Address:
    """A host page gives its frame the same day at each reload, though the player has left it."""
    seat = session.seat
    if not (returning and address.day and seat.is_a_frame) or address.is_anew:
        return address
    if (game_id := seat.unlinked_game_id()) is None:
        return address
    shown = session.games.load(game_id)
    if shown and shown.as_today and address.day == TODAY:
        return address
    # After a shared link's field is left, the host falls back on a "today" that was never opened.
    would_interrupt = address.day == TODAY and shown and shown.worth_keeping
    was_left = address.day == seat.overruled("day")
    return address._replace(day="", rival=NO_RIVAL) if was_left or would_interrupt else address


def arrive(session: Session, preferences: Preferences, address: Address, returning: bool) -> None:
    """`returning` is a reload or Back, which show what this tab showed and not another's game."""
    session.seat.link = write_link(address.field, address.start) if address.field else address.day
    preferences.follow(address, returning)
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
        session.switch_to(shown)
    elif address.field:
        session.practise(address.field, "link", address.start)
    else:
        session.begin(preferences.rules_of_a_new_game(preferences.chosen_level()))
    if address.field:
        session.set_rival(address.rival)
    if address.day and session.seat.is_a_frame:
        session.seat.overrule("day", address.day)

    # A game of the player's own in progress is not interrupted with an offer of mere practice.
    own_game = session.match.game.laid and not session.match.practice
    offered = (match for match in session.on_offer() if not (own_game and match.practice))
    session.waiting = min(offered, key=lambda match: match.practice, default=None)


def day_still_to_open(session: Session, address: Address, today: int, returning: bool) -> Address:
    """After `arrive`: the address, less its day if the game on show already answers that."""
    shown = session.match
    if not (returning and address.day and shown.day is not None):
        return address
    if shown.day == (today if address.day == TODAY else read_day(address.day)):
        session.set_rival(address.rival)
        return address._replace(day="")
    if address.day == TODAY and shown.worth_keeping:  # a begun game belongs to its day
        return address._replace(day="")
    # A time beside "today" was set on the day when the link was first followed.
    return address._replace(rival=NO_RIVAL) if address.day == TODAY and shown.as_today else address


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
