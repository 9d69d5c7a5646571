"""A finished game as the history keeps it, and back."""

from contextlib import suppress

from game.app.session.days import attempt_on
from game.app.session.match import Match
from game.app.session.scores import category_for
from game.app.store.codec import from_json, to_json
from game.app.store.history import HISTORY, PastGame, past_games, past_key
from game.app.store.json_store import JsonStore
from game.app.store.packed_moves import pack, unpack
from game.app.store.validate import Json, mapping


def past_game_of(match: Match) -> PastGame:
    return PastGame(
        match.id,
        match.played_at,
        match.ms,
        match.level.name,
        to_json(match._replace(owed_to="")),
        won=match.game.state == "won",
        category=category_for(match) if match.scored else "",
        origin=match.origin,
        day=match.day,
        assisted=match.assisted,
        without_flags=match.is_won_without_flags,
        cleared=match.percent_cleared if match.game.exploded else None,
    )


def with_packed_moves(past: PastGame, match: Match) -> PastGame:
    without_moves = match._replace(record=match.record._replace(log=""))
    return past._replace(game=to_json(without_moves), packed=pack(match.record.moves()))


def match_of(past: PastGame) -> Match:
    """Raises ValueError unless it is a finished game that plays through."""
    game = past.game
    if past.packed:
        game = game | {"record": mapping(game.get("record")) | {"moves": unpack(past.packed)}}
    match = from_json(Match, game)
    if not (match.game.over and match.record.log):
        raise ValueError("the game is not finished")
    return match


def is_flawless(store: JsonStore, match: Match) -> bool:
    """False until the game has been judged."""
    past = store.read(HISTORY, past_key(match.played_at, match.id))
    return past is not None and past.flawless


def kept_result_of(store: JsonStore, day: int) -> Match | None:
    """The day's first attempt, once it is over, and while the history has it undamaged."""
    attempt = attempt_on(store, day)
    if attempt is None or attempt.outcome == "begun":
        return None
    for past in past_games(store):
        if (past.day, past.origin, past.ms) == (day, "day", attempt.ms):
            with suppress(ValueError):
                return match_of(past)
    return None


def own_time_on(store: JsonStore, match: Match) -> int | None:
    """That of the player's first win on the same field, while the history has it."""

    def field_in(game: Json) -> tuple[object, ...]:
        first = mapping(mapping(game.get("record")).get("first"))
        return first.get("width"), first.get("mines")

    field = field_in(to_json(match))
    with suppress(ValueError):
        for past in reversed(past_games(store)):
            if past.won and field_in(past.game) == field:
                return past.ms
    return None
