"""The score as the page shows it, and the counting of a finished game."""

import json
from collections.abc import Callable

from game.app.session.match import Match
from game.app.store.history import in_order_of_giving_way
from game.app.store.json_store import JsonStore
from game.app.store.ledger import Ledger, totals_in
from game.app.store.tally import Result, Tally, category_of


class Scores:
    def __init__(self, store: JsonStore, new_id: Callable[[], str]) -> None:
        self._store = store
        self.ledger = Ledger(store, new_id)
        self.sync_from_storage()
        store.giving_way = lambda sizes: in_order_of_giving_way(sizes, self.totals)

    def is_record(self, match: Match) -> bool:
        best = self.totals[category_for(match)].best if match.scored else ()
        return bool(best) and best[0][:2] == (match.played_at, match.ms)

    def sync_from_storage(self) -> None:
        self.totals: dict[str, Tally] = totals_in(self._store)
        wins = sum(tally.wins for tally in self.totals.values())
        self.score = wins, sum(tally.games for tally in self.totals.values()) - wins

    def count(self, match: Match) -> None:
        """A game that has been counted before, here or in another tab, is passed over."""
        won, category = match.game.state == "won", category_for(match)
        terms = match.ms, match.assisted, match.is_won_without_flags
        if self.ledger.record(Result(match.played_at, match.id, category, won, *terms)):
            self.sync_from_storage()


def category_for(match: Match) -> str:
    return category_of(match.level.name, match.rules.dealing)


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
            "noGuess": match.rules.dealing != "random",
            "grade": match.rules.grade,
        }
    )
