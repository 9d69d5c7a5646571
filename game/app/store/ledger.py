"""The score and the statistics.

Web Storage has no transactions, so two tabs that add to a tally at once could lose a game. Each
result is therefore first written under a key of its own, as a tally of one game, and stays there
for a few games more. Reading adds to the tallies those that they lack.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.app.store.codec import Identifier
from game.app.store.json_store import JsonStore, Kind
from game.app.store.tally import CATEGORIES, Result, Tally, merged, tally_of, total

KEPT_RESULTS = 6


class _Device(NamedTuple):
    id: Identifier


def _category(name: str) -> str:
    return name.rpartition(":")[2]


def _has_category(name: str, _tally: Tally) -> bool:
    return _category(name) in CATEGORIES


def _unless_in_a_tally(store: JsonStore, name: str, game: Tally) -> Tally | None:
    """With no room to store its tally, a result is exported by itself."""
    return None if _is_listed(name, store.read_all(TALLIES)) else game


# Named "<device>:<category>".
TALLIES = Kind("tally:", Tally, 2, _has_category, section="tallies", merge=merged)
# Named "<stamp>-<game>:<device>:<category>", so that the oldest is first.
RESULTS = Kind("result:", Tally, 2, _has_category, section="results", to_file=_unless_in_a_tally)
# A reset removes it too. Under the old name, new tallies would pass for copies of exported ones.
DEVICE = Kind("device", _Device, 2)


class Ledger:
    def __init__(self, store: JsonStore, new_id: Callable[[], str]) -> None:
        self._store = store
        self._new_id = new_id
        self.stored_device()  # any profile with results has it, so an old one is migrated here

    def has(self, game_id: str) -> bool:
        return _lists(game_id, *_read(self._store))

    def is_all_stored(self) -> bool:
        """Whether every result will outlast the page."""
        return not (self._store.unsaved(RESULTS) or self._store.unsaved(TALLIES))

    def record(self, result: Result) -> bool:
        """False if the game has a result already: the first is final."""
        stored = _read(self._store)
        if _lists(result.id, *stored):
            return False
        before, name = _tallies(*stored), f"{self.device()}:{result.category}"
        stamp = max([result.at // 1000, *(tally.last_stamp + 1 for tally in before.values())])
        game = tally_of(result, stamp)
        after = before | {name: merged(before.get(name, Tally()), game)}
        # A streak over several devices is in none of their tallies, unless it is noted here.
        streak = max(_total(tallies, result.category).streak for tallies in (before, after))
        self._store.write(
            RESULTS, f"{stamp:010}-{result.id}:{name}", game._replace(best_streak=streak)
        )
        self.save()
        return True

    def save(self) -> None:
        """Merge the results into the stored tallies. What the storage refused is offered again."""
        store = self._store
        store.retry(RESULTS)
        older, refused = store.keys(RESULTS)[:-KEPT_RESULTS], set()
        results, stored = _read(store)
        for name, tally in _tallies(results, stored).items():
            is_news = tally != stored.get(name) or name in store.unsaved(TALLIES)
            if is_news and not store.write_if_room(TALLIES, name, tally):
                refused.add(name)
        for name in older:
            if _tally_name(name) not in refused:
                store.remove(RESULTS, name)
        if self.is_all_stored():
            store.retry(DEVICE)

    def device(self) -> str:
        device = self.stored_device()
        if device is None:
            device = self._new_id()
            self._store.write(DEVICE, "", _Device(device))
        return device

    def stored_device(self) -> str | None:
        device = self._store.read(DEVICE)
        return device.id if device else None


def totals_in(store: JsonStore) -> dict[str, Tally]:
    """By category, over all devices."""
    tallies = _tallies(*_read(store))
    return {category: _total(tallies, category) for category in CATEGORIES}


def outcomes_since(store: JsonStore, date: int) -> str:
    """A letter for each listed game on any device, as `tally.listing` writes them."""
    tallies = (tally for tally in _tallies(*_read(store)).values() if tally.last_at >= date)
    return "".join(tally.outcomes_since(date // 1000) for tally in tallies)


def _read(store: JsonStore) -> tuple[dict[str, Tally], dict[str, Tally]]:
    # Results first: another tab removes one only after it has stored the tally that holds it.
    return store.read_all(RESULTS), store.read_all(TALLIES)


def _lists(game_id: str, *records: dict[str, Tally]) -> bool:
    return any(tally.lists(game_id) for each in records for tally in each.values())


def _tallies(results: dict[str, Tally], stored: dict[str, Tally]) -> dict[str, Tally]:
    tallies = dict(stored)
    for result_name, game in results.items():
        if not _is_listed(result_name, tallies):
            name = _tally_name(result_name)
            tallies[name] = merged(tallies.get(name, Tally()), game)
    return tallies


def _total(tallies: dict[str, Tally], category: str) -> Tally:
    parts = [tally for name, tally in tallies.items() if _category(name) == category]
    return total(parts) if parts else Tally()


def _is_listed(result_name: str, tallies: dict[str, Tally]) -> bool:
    return _lists(result_name.partition(":")[0].partition("-")[2], tallies)


def _tally_name(result_name: str) -> str:
    return result_name.partition(":")[2]
