"""Typed, versioned records over a storage that may be denied, full, damaged or from the future."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar, cast

from game.app.platform import Storage
from game.app.store.codec import from_json, to_json
from game.app.store.validate import Json, NewerVersion, OlderVersion, loads, mapping, of_version

PREFIX = "saper:"
DAMAGED = "damaged:"
KEPT_DAMAGED = 32

T = TypeVar("T")
Trouble: TypeAlias = Literal["unsaved", "damaged", "newer"]


class Kind(NamedTuple, Generic[T]):
    """One kind of record, declared by the module that owns it.

    A record's key is the prefix and then its name, as "sprint:" and "subset" make "sprint:subset".
    """

    prefix: str
    shape: type[T]  # a NamedTuple that the codec can store, or `dict` for any JSON object
    version: int = 1  # raising it takes a step in migration.py
    is_sound: Callable[[str, T], object] = lambda _name, _value: True  # if not, it is damaged

    # The rest is for a kind that is given to export, import and reset.
    section: str = ""  # its name in an exported file; with none, it is only reset
    merge: Callable[[T, T], T] = lambda here, _imported: here  # two copies of one name
    outlasts_reset: bool = False
    is_expendable: bool = False  # an import takes as many as there is room for
    prune: "Callable[[JsonStore], None] | None" = None  # back to its limit, after an import
    # For a record that differs in a file: what is exported, None for nothing, and how it is stored.
    to_file: "Callable[[JsonStore, str, T], T | None]" = lambda _store, _name, value: value
    from_file: "Callable[[JsonStore, str, T], T]" = lambda _store, _name, value: value

    def to_json(self, value: T) -> Json:
        return {"v": self.version, **to_json(value)}

    def from_json(self, name: str, data: object) -> T:
        value = from_json(self.shape, of_version(data, self.version))
        if not self.is_sound(name, value):
            raise ValueError(f"{self.prefix}{name} is not sound")
        return value


class Mark(NamedTuple):
    """A record that says all by being there."""


TOLD = Kind("told:", Mark, outlasts_reset=True)  # what the player hears only once


class _Unsaved(NamedTuple):
    """What the storage refused. It lasts as long as the page, or until another tab saves."""

    raw: str
    in_place_of: str | None


class JsonStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.revision = 0  # it grows with every change, so that what is made from it can be kept
        self._revisions: Counter[str] = Counter()  # the same, by the first word of the key
        # Given all keys with their sizes: those that a full storage drops, in that order.
        self.giving_way: Callable[[dict[str, int]], list[str]] = lambda _sizes: []
        self._unsaved: dict[str, _Unsaved] = {}
        self._stuck: dict[str, str] = {}  # damaged values that there was no room to set aside
        self._superseded: set[str] = set()  # old keys that stay until what replaces them is saved
        self._undo: dict[str, str | None] | None = None
        self._parsed: dict[str, dict[str, tuple[str, Any]]] = defaultdict(dict)  # by prefix
        self._told: set[Trouble] = set()
        self._troubles: list[Trouble] = []

    def take_troubles(self) -> list[Trouble]:
        """What the player has yet to be told. Each kind comes up once."""
        troubles, self._troubles = self._troubles, []
        return troubles

    def note_changed_elsewhere(self) -> None:
        self._note_change("")

    def revision_of(self, kind: Kind[Any]) -> int:
        return self._revisions[kind.prefix.partition(":")[0]] + self._revisions[""]

    def read(self, kind: Kind[T], name: str = "") -> T | None:
        key = kind.prefix + name
        return self._parse(kind, {key: self._current(key, self._stored(key))}).get(name)

    def read_all(self, kind: Kind[T]) -> dict[str, T]:
        """By name, in the order of the names."""
        return self._parse(kind, self._entries_of(kind))

    def keys(self, kind: Kind[Any]) -> list[str]:
        """The names in order, with no value parsed."""
        return [key.removeprefix(kind.prefix) for key in self._entries_of(kind)]

    def write(self, kind: Kind[T], name: str, value: T) -> bool:
        """Whether it reached the storage. If not, it lasts as long as the page."""
        key, raw = kind.prefix + name, _as_text(kind.to_json(value))
        saved = self._write(kind, key, raw)
        self._parsed[kind.prefix][key] = raw, value
        return saved

    def write_if_room(self, kind: Kind[T], name: str, value: T) -> bool:
        """For what can be done without: it is not held in memory, and nobody is warned."""
        key, raw = kind.prefix + name, _as_text(kind.to_json(value))
        return self._replaceable(kind, key) and self._store_making_room(key, raw)

    def sizes(self) -> dict[str, int]:
        """The characters that each of the game's keys takes, its name included."""
        return {key: len(PREFIX + key) + len(raw) for key, raw in self._entries("").items()}

    def unsaved(self, kind: Kind[Any]) -> list[str]:
        """The names of the records that the storage has refused."""
        for key in [key for key in self._unsaved if key.startswith(kind.prefix)]:
            self._current(key, self._stored(key))  # which forgets it, if it has been saved since
        keys = (key for key in self._unsaved if key.startswith(kind.prefix))
        return [key.removeprefix(kind.prefix) for key in keys]

    def retry(self, kind: Kind[Any]) -> None:
        """Offer the storage again what it refused, in case there is room by now."""
        for key in (kind.prefix + name for name in self.unsaved(kind)):
            if not self._write(kind, key, self._unsaved[key].raw):
                return

    def all_or_nothing(self, writes: Callable[[], object]) -> bool:
        """Whether all that `writes` wrote reached the storage. If not, it is all undone."""
        unsaved = dict(self._unsaved)
        undo: dict[str, str | None] = {}
        self._undo = undo
        try:
            writes()
        finally:
            self._undo = None
        if undo.keys().isdisjoint(self._unsaved):
            return True
        for key, raw in reversed(undo.items()):
            if raw is None:
                self._erase(key)
            elif raw != self._stored(key):
                self._store(key, raw)
        self._unsaved = unsaved
        return False

    def remove(self, kind: Kind[Any], name: str = "") -> None:
        self._unsaved.pop(kind.prefix + name, None)
        self.remove_stored(kind, name)
        self._parsed[kind.prefix].pop(kind.prefix + name, None)

    def remove_stored(self, kind: Kind[Any], name: str) -> None:
        """Remove the stored value, but keep a newer one that the storage refused."""
        key = kind.prefix + name
        if self._replaceable(kind, key):
            self._note_for_undo(key)
            self._erase(key)

    def _write(self, kind: Kind[Any], key: str, raw: str) -> bool:
        replaceable = self._replaceable(kind, key)
        self._note_for_undo(key)
        if replaceable and self._store(key, raw):
            self._unsaved.pop(key, None)
            return True
        self._unsaved[key] = _Unsaved(raw, self._stored(key))
        return False

    def _entries_of(self, kind: Kind[Any]) -> dict[str, str | None]:
        raws, parsed = self._current_entries(kind.prefix), self._parsed[kind.prefix]
        for gone in parsed.keys() - raws.keys():
            del parsed[gone]
        return raws

    def _note_change(self, key: str) -> None:
        self.revision += 1
        self._revisions[key.partition(":")[0]] += 1

    def _note_for_undo(self, key: str) -> None:
        if self._undo is not None:
            self._undo.setdefault(key, self._stored(key))

    def _current_entries(self, prefix: str) -> dict[str, str | None]:
        stored = self._entries(prefix)
        keys = {*stored, *(key for key in self._unsaved if key.startswith(prefix))}
        return {key: self._current(key, stored.get(key)) for key in sorted(keys - self._superseded)}

    def _current(self, key: str, stored: str | None) -> str | None:
        unsaved = self._unsaved.get(key)
        if unsaved and stored in (None, unsaved.in_place_of):
            return unsaved.raw
        self._unsaved.pop(key, None)
        return stored

    def _parse(
        self, kind: Kind[T], raws: dict[str, str | None], may_migrate: bool = True
    ) -> dict[str, T]:
        values, parsed = {}, self._parsed[kind.prefix]
        for key, raw in raws.items():
            if raw is None or self._stuck.get(key) == raw:
                continue
            name = key.removeprefix(kind.prefix)
            try:
                if key not in parsed or parsed[key][0] != raw:
                    parsed[key] = raw, kind.from_json(name, loads(raw))
                values[name] = cast(T, parsed[key][1])
            except NewerVersion:
                self._tell("newer")
            except ValueError as error:
                if may_migrate and isinstance(error, OlderVersion):
                    self._migrate()
                    return self._parse(kind, self._current_entries(kind.prefix), may_migrate=False)
                self._set_aside(key, raw)
        return values

    def _migrate(self) -> None:
        """Bring the whole storage forward. No record is pushed out to make room for that."""
        from game.app.store.migration import changes  # most visits never need it

        values = {}
        for key, raw in self._current_entries("").items():
            with suppress(ValueError):
                values[key] = mapping(loads(raw or ""))
        pending = changes(values)
        for key, data in pending:
            if data is None:
                self._erase(key)
            elif not self._set(key, _as_text(data)):
                # The storage stays as if the migration had stopped here. The rest is for this page.
                self._hold_in_memory([(key, data), *pending])

    def _hold_in_memory(self, changes: list[tuple[str, Json | None]]) -> None:
        for key, data in changes:
            if data is None:
                self._superseded.add(key)
            else:
                self._unsaved[key] = _Unsaved(_as_text(data), self._stored(key))

    def _replaceable(self, kind: Kind[Any], key: str) -> bool:
        raw, known = self._stored(key), self._parsed[kind.prefix].get(key)
        if raw is None or (known and known[0] == raw):
            return True
        if self._stuck.get(key) == raw:
            return self._set_aside(key, raw)
        try:
            with suppress(OlderVersion):
                of_version(loads(raw), kind.version)
        except NewerVersion:
            self._tell("newer")
            return False
        except ValueError:
            return self._set_aside(key, raw)
        return True

    def _set_aside(self, key: str, raw: str) -> bool:
        self._tell("damaged")
        copies = self._entries(DAMAGED)
        oldest_first = sorted(copies, key=_serial)
        name = f"{DAMAGED}{key}:"
        if not any(other.startswith(name) and copies[other] == raw for other in copies):
            if not self._store(f"{name}{max(map(_serial, copies), default=0) + 1}", raw):
                self._stuck[key] = raw
                return False
            for old in oldest_first[: 1 - KEPT_DAMAGED]:
                self._erase(old)
        self._stuck.pop(key, None)
        self._erase(key)
        return True

    def _entries(self, prefix: str) -> dict[str, str]:
        try:
            stored = self._storage.entries(PREFIX + prefix)
        except OSError:
            self._tell("unsaved")
            return {}
        return {key.removeprefix(PREFIX): raw for key, raw in stored.items()}

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(PREFIX + key)
        except OSError:
            self._tell("unsaved")
            return None

    def _store(self, key: str, raw: str) -> bool:
        stored = self._store_making_room(key, raw)
        if not stored:
            self._tell("unsaved")
        return stored

    def _store_making_room(self, key: str, raw: str) -> bool:
        expendable: list[str] | None = None
        while not self._set(key, raw):
            if expendable is None:
                # An import is undone if it fails, and so may not push anything out.
                expendable = self._giving_way_to(key, raw) if self._undo is None else []
            if not expendable:
                return False
            self._erase(expendable.pop(0))
        return True

    def _giving_way_to(self, key: str, raw: str) -> list[str]:
        """A key that is expendable itself pushes out only those that would go before it."""
        order = self.giving_way(self.sizes() | {key: len(raw)})
        return order[: order.index(key)] if key in order else order

    def _set(self, key: str, raw: str) -> bool:
        self._note_change(key)
        try:
            self._storage.set(PREFIX + key, raw)
        except OSError:
            return False
        return True

    def _erase(self, key: str) -> None:
        self._note_change(key)
        try:
            self._storage.remove(PREFIX + key)
        except OSError:
            self._tell("unsaved")

    def _tell(self, trouble: Trouble) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self._troubles.append(trouble)


def _as_text(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


def _serial(damaged_key: str) -> int:
    number = damaged_key.rpartition(":")[2]
    return int(number) if number.isdecimal() and len(number) < 16 else 0
