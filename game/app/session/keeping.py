"""What a move leaves behind beside the save: a mark in the calendar, and a game in the history."""

from game.app.session.days import Attempt, Outcome, attempt_on, note_attempt
from game.app.session.match import Match
from game.app.session.past_games import past_game_of
from game.app.session.session import Session
from game.app.store.history import keep
from game.app.store.json_store import JsonStore


def note_move(store: JsonStore, match: Match, today: int) -> None:
    if match.day is not None and is_days_result(store, match):
        _note_day(store, match, match.day, today)
    if match.game.over:
        keep(store, past_game_of(match))


def is_days_result(store: JsonStore, match: Match) -> bool:
    """Whether the game is the attempt that counts. Another tab may have begun one before."""
    if match.origin != "day" or match.day is None:
        return False
    attempt = attempt_on(store, match.day)
    return attempt is None or attempt.id == match.id


def join_the_days_attempt(store: JsonStore, session: Session) -> bool:
    """Whether an untouched field of the day has given way to the attempt begun in another tab."""
    match = session.match
    attempt = match.awaits_start and match.day is not None and attempt_on(store, match.day)
    begun = session.games.load(attempt.id) if attempt and attempt.id else None
    if not (begun and begun.worth_keeping):
        return False
    raced = begun if begun.rival_ms else match
    session.take_up(begun._replace(rival_ms=raced.rival_ms, rival_pace=raced.rival_pace))
    return True


def _note_day(store: JsonStore, match: Match, day: int, today: int) -> None:
    old = attempt_on(store, day)
    # A friend's link from the east can bring a day early, and that is on time too.
    on_time = day >= today or (old is not None and old.on_time)
    if match.game.over:
        outcome: Outcome = (
            "lost" if match.game.exploded else "assisted" if match.assisted else "won"
        )
        note_attempt(store, day, Attempt(outcome, match.ms, on_time))
    elif old is None:
        note_attempt(store, day, Attempt("begun", 0, on_time, match.id))
