"""The score as the page shows it, and the counting of a finished game."""

import json

from game.app.session.match import Match
from game.app.store.ledger import Ledger
from game.app.store.tally import Result, category_of


class Scores:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.totals = ledger.totals()
        self.record_holder = ""  # the game that has just set a best time

    @property
    def score(self) -> tuple[int, int]:
        wins = sum(tally.wins for tally in self.totals.values())
        return wins, sum(tally.games for tally in self.totals.values()) - wins

    def reload(self) -> None:
        self.totals = self.ledger.totals()

    def count(self, match: Match, date: int) -> bool:
        """False if the game has been counted before, here or in another tab."""
        category = category_of(match.level_name, match.no_guess)
        won = match.game.state == "won"
        counted = self.ledger.record(
            Result(date, match.id, category, won, match.ms, match.assisted)
        )
        self.reload()
        best = self.totals[category].best
        if counted and won and best and (best[0].at, best[0].ms) == (date, match.ms):
            self.record_holder = match.id
        return counted


def report_of(match: Match) -> str:
    """The result as the host page is told it."""
    level = match.level
    return json.dumps(
        {
            "id": match.id,
            "winner": "player" if match.game.state == "won" else "computer",
            "level": level.name,
            "width": level.width,
            "height": level.height,
            "mines": level.mines,
            "seconds": match.ms // 100 / 10,
            "assisted": match.assisted,
            "noGuess": match.no_guess,
        }
    )
