"""A browser tab's view of the store, and things to put in it."""

from itertools import count

from game.app.session.match import Match, Rules, level_of
from game.app.session.saved_games import SavedGames
from game.app.session.seat import Seat
from game.app.store.json_store import JsonStore
from game.app.store.ledger import Ledger, totals_in
from game.app.store.tally import Result
from game.engine.record import Record
from game.features.exchange.backup import export_backup, import_backup, read_backup, reset
from game.features.exchange.results import records_of
from game.solver.work import finish
from tests.unit.app.device import Device
from tests.unit.app.fakes import MemoryStorage
from tests.unit.engine.fields import drawn

RECORDS = records_of(Device().tab().context)
_serials = count(1000)  # clear of the ids in the frozen samples


class Tab:
    """A new Tab on the same storage is a second tab, or the first after a reload."""

    def __init__(self, storage=None, session=None, seat="top"):
        self.storage = storage or MemoryStorage()
        self.session = session or MemoryStorage()
        self.store = JsonStore(self.storage)
        self.ledger = Ledger(self.store, lambda: f"d{next(_serials)}")
        self.games = SavedGames(self.store)
        self.seat = Seat(JsonStore(self.session), seat)

    def play(self, outcomes, category="beginner"):
        """Record a win for each `w` and a loss for each `l`."""
        for outcome in outcomes:
            assert self.ledger.record(result(won=outcome == "w", category=category))
        return self

    def totals(self):
        return totals_in(self.store)

    def score(self):
        totals = self.totals().values()
        return sum(t.wins for t in totals), sum(t.games - t.wins for t in totals)

    def export(self):
        return export_backup(self.store, RECORDS)

    def take(self, text):
        """The games gained, and whether anything changed."""
        before = sum(self.score())
        records = finish(read_backup(text, RECORDS))
        has_changed = import_backup(records, self.store, RECORDS).has_changed
        return sum(self.score()) - before, has_changed

    def reset(self):
        reset(self.store, RECORDS)

    def key(self, prefix):
        (key,) = self.storage.entries(f"saper:{prefix}")
        return key


class InterruptedStorage(MemoryStorage):
    """Calls `interruption` just before the access of a given number."""

    countdown, interruption = -1, None

    def _check_access(self):
        self.countdown -= 1
        if self.countdown == -1:
            self.interruption()


def kill():
    raise SystemExit


def result(won=True, category="beginner", ms=30_000, assisted=False):
    """Each is dated later than the one before."""
    serial = next(_serials)
    return Result(1_700_000_000_000 + serial, f"g{serial}", category, won, ms, assisted)


def match(name="a", log="o4@0", **terms):
    """Cells 0 and 7 are mines."""
    field = drawn("*.. ... .*. ...")
    rules = Rules(level_of(field), terms.pop("dealing", "random"))
    return Match(name, rules, Record.replay(field, log), **terms)
