"""Versioned JSON values over a storage that may be denied, full, damaged or from the future."""

import json
from collections.abc import Callable
from typing import Any, Literal, Protocol, TypeAlias, TypeVar, cast
from zlib import crc32

from game.app.store.shapes import VERSION, Json, NewerVersion, versioned

PREFIX = "saper:"
DAMAGED = "damaged:"

T = TypeVar("T")
Trouble: TypeAlias = Literal["unsaved", "damaged", "newer"]


class Storage(Protocol):
    """Web Storage. Any call may raise OSError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def entries(self, prefix: str) -> dict[str, str]: ...


class Vault:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str] = {}  # what the storage refused lasts as long as the page
        self._parsed: dict[str, tuple[str, Any]] = {}
        self._told: set[Trouble] = set()
        self._troubles: list[Trouble] = []

    def take_troubles(self) -> list[Trouble]:
        """What the player has yet to be told. Each kind comes up once."""
        troubles, self._troubles = self._troubles, []
        return troubles

    def read(self, key: str, parse: Callable[[Json], T]) -> T | None:
        raw = self._unsaved.get(key) or self._stored(key)
        return None if raw is None else self._parse(key, raw, parse)

    def read_all(self, prefix: str, parse: Callable[[Json], T]) -> dict[str, T]:
        """The values under a prefix, by the rest of their keys."""
        try:
            stored = self._storage.entries(PREFIX + prefix)
        except OSError:
            stored = {}
        raws = {key.removeprefix(PREFIX): raw for key, raw in stored.items()}
        raws |= {key: raw for key, raw in self._unsaved.items() if key.startswith(prefix)}
        for key in [key for key in self._parsed if key.startswith(prefix) and key not in raws]:
            del self._parsed[key]
        values = {key: self._parse(key, raw, parse) for key, raw in sorted(raws.items())}
        return {key[len(prefix) :]: value for key, value in values.items() if value is not None}

    def write(self, key: str, data: Json, parsed: object = None) -> bool:
        """Whether it reached the storage. `parsed` spares the next read its work."""
        raw = json.dumps({"v": VERSION, **data}, separators=(",", ":"))
        saved = self._replaceable(key) and self._store(key, raw)
        if saved:
            self.forget_unsaved(key)
        else:
            self._unsaved[key] = raw
        if parsed is not None:
            self._parsed[key] = raw, parsed
        return saved

    def remove(self, key: str) -> None:
        self.forget_unsaved(key)
        self.remove_stored(key)
        self._parsed.pop(key, None)

    def forget_unsaved(self, key: str) -> None:
        self._unsaved.pop(key, None)

    def remove_stored(self, key: str) -> None:
        """Remove the stored value, but keep a newer one that the storage refused."""
        if self._replaceable(key):
            self._erase(key)

    def _parse(self, key: str, raw: str, parse: Callable[[Json], T]) -> T | None:
        known = self._parsed.get(key)
        if known and known[0] == raw:
            return cast(T, known[1])
        try:
            value = parse(versioned(json.loads(raw)))
        except NewerVersion:
            self._tell("newer")
            return None
        except (ValueError, RecursionError):
            self._set_aside(key, raw)
            return None
        self._parsed[key] = raw, value
        return value

    def _replaceable(self, key: str) -> bool:
        raw, known = self._stored(key), self._parsed.get(key)
        if raw is None or (known and known[0] == raw):
            return True
        try:
            versioned(json.loads(raw))
        except NewerVersion:
            self._tell("newer")
            return False
        except (ValueError, RecursionError):
            return self._set_aside(key, raw)
        return True

    def _set_aside(self, key: str, raw: str) -> bool:
        self._tell("damaged")
        copied = self._store(f"{DAMAGED}{key}:{crc32(ascii(raw).encode()):08x}", raw)
        if copied:
            self._erase(key)
        return copied

    def _stored(self, key: str) -> str | None:
        try:
            return self._storage.get(PREFIX + key)
        except OSError:
            self._tell("unsaved")
            return None

    def _store(self, key: str, raw: str) -> bool:
        try:
            self._storage.set(PREFIX + key, raw)
        except OSError:
            self._tell("unsaved")
            return False
        return True

    def _erase(self, key: str) -> None:
        try:
            self._storage.remove(PREFIX + key)
        except OSError:
            self._tell("unsaved")

    def _tell(self, trouble: Trouble) -> None:
        if trouble not in self._told:
            self._told.add(trouble)
            self._troubles.append(trouble)
