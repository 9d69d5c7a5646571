"""What a move leaves behind beside the save: a mark in the calendar, and a game in the history."""

from game.app.session.match import Match
from game.app.session.match_json import match_to_json
from game.app.session.scores import category_for
from game.app.store.days import Attempt, attempt_on, note_attempt
from game.app.store.history import PastGame, keep
from game.app.store.json_store import JsonStore


def note_move(store: JsonStore, match: Match, today: int) -> None:
    if match.origin == "day" and match.day is not None:
        _note_day(store, match, match.day, today)
    if match.game.over:
        category = category_for(match) if match.scored else ""
        keep(store, PastGame(match_to_json(match), match.game.state == "won", category))


def is_days_result(store: JsonStore, match: Match) -> bool:
    """Whether the game is the first attempt at its day. Another tab may have begun one before."""
    attempt = attempt_on(store, match.day) if match.day is not None else None
    return match.origin == "day" and (attempt is None or attempt.id == match.id)


def outcome_of(finished: Match) -> str:
    """As the calendar names it."""
    return "lost" if finished.game.exploded else "assisted" if finished.assisted else "won"


def _note_day(store: JsonStore, match: Match, day: int, today: int) -> None:
    attempt = attempt_on(store, day)
    if attempt is None and match.game.opened:
        attempt = Attempt("begun", 0, day == today, match.id)
        note_attempt(store, day, attempt)
    if attempt and attempt.id == match.id and match.game.over:
        note_attempt(store, day, Attempt(outcome_of(match), match.ms, attempt.on_time))
