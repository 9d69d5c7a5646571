"""The score and the statistics.

Web Storage has no transactions, so a result is first written under a key of its own, where no
other tab can overwrite it. Only results that every tab has long since seen are folded into the
device's tally, and their own keys go only at a later game, so a fold that another tab overwrites
is simply made again.
"""

from collections.abc import Callable

from game.app.store import validate
from game.app.store.json_store import JsonStore
from game.app.store.tally import (
    CATEGORIES,
    RECENT_IDS,
    Result,
    Tally,
    is_tally_key,
    result_from_json,
    tally_from_json,
    total,
)

LOOSE_RESULTS = 6


class Ledger:
    def __init__(self, store: JsonStore, new_id: Callable[[], str]) -> None:
        self._store = store
        self._new_id = new_id

    def has(self, game_id: str) -> bool:
        if self._store.read(f"result:{game_id}", result_from_json):
            return True
        return game_id in _counted(self._folded())

    def record(self, result: Result) -> bool:
        """False if the game has a result already: the first is final."""
        results, counted = self._results(), _counted(self._folded())
        if result.id in results or result.id in counted:
            return False
        for name, old in results.items():
            if old.id in counted:
                self._store.remove(f"result:{name}")
        self._store.retry("device")
        self._store.retry("result:")
        device = self.device()
        self._store.write(f"result:{result.id}", result._asdict(), result)
        loose = sorted(each for each in (*results.values(), result) if each.id not in counted)
        # No more at once than a tally has ids for, or the first of them would be counted again.
        due = loose[:-LOOSE_RESULTS][:RECENT_IDS]
        for key, tally in _added(self._folded(), device, due).items():
            if not self._write(key, tally):
                # Its results are still under their own keys, where other tabs see them too.
                self._store.forget_unsaved(f"tally:{key}")
        return True

    def tallies(self) -> dict[str, Tally]:
        """Everything counted so far, by "device:category"."""
        folded = self._folded()
        loose = self._loose(folded)
        return folded | _added(folded, self.device(), loose) if loose else folded

    def totals(self) -> dict[str, Tally]:
        tallies = self.tallies().items()
        return {
            category: total([tally for key, tally in tallies if key.endswith(f":{category}")])
            for category in CATEGORIES
        }

    def merge(self, tallies: dict[str, Tally]) -> int:
        """Take what is news. A device's tally only grows, so the longer one is the later."""
        known, folded = self.tallies(), self._folded()
        for key, tally in tallies.items():
            if key in folded and _begun_again(folded[key], tally) and self._is_own(key):
                self._write(f"{self._new_id()}:{key.partition(':')[2]}", folded[key])
                self._write(key, tally)
            elif tally.games > known.get(key, Tally()).games:
                self._write(key, tally)
        return _games(self.tallies()) - _games(known)

    def reset(self) -> None:
        for name in self._results():
            self._store.remove(f"result:{name}")
        for key in self._folded():
            self._store.remove(f"tally:{key}")
        # Under the old name, the new tallies would pass for early copies of the exported ones.
        self._store.remove("device")

    def device(self) -> str:
        device = self.stored_device()
        if device is None:
            device = self._new_id()
            self._store.write("device", {"id": device})
        return device

    def _is_own(self, key: str) -> bool:
        return key.startswith(f"{self.stored_device()}:")

    def stored_device(self) -> str | None:
        return self._store.read("device", lambda data: validate.identifier(data.get("id")))

    def _write(self, key: str, tally: Tally) -> bool:
        return self._store.write(f"tally:{key}", tally._asdict(), tally)

    def _folded(self) -> dict[str, Tally]:
        tallies = self._store.read_all("tally:", tally_from_json)
        return {key: tally for key, tally in tallies.items() if is_tally_key(key)}

    def _results(self) -> dict[str, Result]:
        return self._store.read_all("result:", result_from_json)

    def _loose(self, folded: dict[str, Tally]) -> list[Result]:
        """The results that no tally holds yet, oldest first."""
        counted = _counted(folded)
        return sorted(result for result in self._results().values() if result.id not in counted)


def _added(tallies: dict[str, Tally], device: str, results: list[Result]) -> dict[str, Tally]:
    """Those of the device's tallies that the results change."""
    changed: dict[str, Tally] = {}
    for result in results:
        key = f"{device}:{result.category}"
        changed[key] = changed.get(key, tallies.get(key, Tally())).add(result)
    return changed


def _counted(tallies: dict[str, Tally]) -> set[str]:
    return set().union(*(tally.ids for tally in tallies.values()))


def _games(tallies: dict[str, Tally]) -> int:
    return sum(tally.games for tally in tallies.values())


def _begun_again(tally: Tally, earlier: Tally) -> bool:
    """Whether a tally was started afresh after `earlier` was lost to damage."""
    return (
        tally.games <= RECENT_IDS
        and tally.last_at > earlier.last_at
        and bool(earlier.ids)
        and set(tally.ids).isdisjoint(earlier.ids)
    )
