"""Games in the saved state of scenes."""

from game.app.session.match import Match
from game.app.store.codec import from_json, to_json
from game.app.store.validate import Json
from game.engine.rules import Game

match_to_json = game_to_json = to_json


def match_from_json(data: Json) -> Match:
    return from_json(Match, data)


def game_from_json(data: Json) -> Game:
    return from_json(Game, data)
