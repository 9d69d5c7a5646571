"""The score and the statistics.

Web Storage has no transactions, so a result is first written under a key of its own, where no
other tab can overwrite it. Only results that every tab has long since seen are folded into the
device's tally: two tabs that fold at once write the same thing.
"""

from collections.abc import Callable
from functools import reduce

from game.app.store import shapes
from game.app.store.tally import (
    CATEGORIES,
    Result,
    Tally,
    result_from_json,
    tally_from_json,
    total,
)
from game.app.store.vault import Vault

LOOSE_RESULTS = 6


class Ledger:
    def __init__(self, vault: Vault, new_id: Callable[[], str]) -> None:
        self._vault = vault
        self._new_id = new_id

    def has(self, game_id: str) -> bool:
        if self._vault.read(f"result:{game_id}", result_from_json):
            return True
        return any(game_id in tally.ids for tally in self._folded().values())

    def record(self, result: Result) -> bool:
        """False if the game has a result already: the first is final."""
        if self.has(result.id):
            return False
        self._vault.write(f"result:{result.id}", result._asdict(), result)
        for old in self._loose()[:-LOOSE_RESULTS]:
            key = f"{self.device()}:{old.category}"
            tally = (self._vault.read(f"tally:{key}", tally_from_json) or Tally()).add(old)
            if self._vault.write(f"tally:{key}", tally._asdict(), tally):
                self._vault.remove(f"result:{old.id}")
            else:
                self._vault.forget_unsaved(f"tally:{key}")
                break
        return True

    def tallies(self) -> dict[str, Tally]:
        """Everything counted so far, by "device:category"."""
        tallies = self._folded()
        if loose := self._loose():
            device = self.device()
            for category in {result.category for result in loose}:
                key = f"{device}:{category}"
                results = (result for result in loose if result.category == category)
                tallies[key] = reduce(Tally.add, results, tallies.get(key, Tally()))
        return tallies

    def totals(self) -> dict[str, Tally]:
        tallies = self.tallies().items()
        return {
            category: total([tally for key, tally in tallies if key.endswith(f":{category}")])
            for category in CATEGORIES
        }

    def merge(self, tallies: dict[str, Tally]) -> int:
        """Take what is news. A device's tally only grows, so the longer one is the later."""
        known, gained = self.tallies(), 0
        for key, tally in tallies.items():
            if (more := tally.games - known.get(key, Tally()).games) > 0:
                self._vault.write(f"tally:{key}", tally._asdict(), tally)
                gained += more
        return gained

    def reset(self) -> None:
        for result in self._loose():
            self._vault.remove(f"result:{result.id}")
        for key in self._folded():
            self._vault.remove(f"tally:{key}")
        # Under the old name, the new tallies would pass for early copies of the exported ones.
        self._vault.remove("device")

    def device(self) -> str:
        device = self._vault.read("device", lambda data: shapes.identifier(data.get("id")))
        if device is None:
            device = self._new_id()
            self._vault.write("device", {"id": device})
        return device

    def _folded(self) -> dict[str, Tally]:
        return self._vault.read_all("tally:", tally_from_json)

    def _loose(self) -> list[Result]:
        return sorted(self._vault.read_all("result:", result_from_json).values())
