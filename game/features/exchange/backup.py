"""The file that carries a player's records to another device: a section for each kind of record."""

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from game.app.store import validate
from game.app.store.json_store import JsonStore, Kind
from game.app.store.migration import migrated_backup
from game.engine.formats.errors import MAX_BYTES
from game.solver.work import Work

FORMAT = "saper-backup"
VERSION = 2
_NAME = re.compile(r"[0-9a-z:_-]{1,128}")
# A letter wraps lines anywhere, quotes them with ">" and may make spaces unbreakable. So reading
# drops all of these, and no exported record may depend on one.
_LAYOUT = re.compile(r"[\s>]+")
_NAMES_THE_FORMAT = re.compile(r"[\s>]*".join(f'"{FORMAT}"'))

Kinds: TypeAlias = tuple[Kind[Any], ...]
_Records: TypeAlias = dict[Kind[Any], dict[str, Any]]  # of each kind, by name


class BackupError(ValueError):
    """Its argument is the cause: too-big, foreign, cut-short, damaged, newer or unsaved."""


class Imported(NamedTuple):
    has_changed: bool
    left_out: int  # expendable records that there was no room for


def export_backup(store: JsonStore, kinds: Kinds) -> str:
    sections = {
        kind.section: {name: kind.to_json(value) for name, value in values.items()}
        for kind, values in _exported(store, kinds).items()
        if values
    }
    return json.dumps({"format": FORMAT, "v": VERSION, **sections}, separators=(",", ":"))


def is_backup(text: str) -> bool:
    return len(text) <= MAX_BYTES and bool(_NAMES_THE_FORMAT.search(text))


def import_backup(imported: _Records, store: JsonStore, kinds: Kinds) -> Imported:
    """What `read_backup` gave. If it is refused, nothing changes."""
    before = _exported(store, kinds)
    needed = [kind for kind in imported if not kind.is_expendable]
    expendable = [kind for kind in imported if kind.is_expendable]

    def write(these: Iterable[Kind[Any]]) -> None:
        for kind in these:
            save = store.write_if_room if kind.is_expendable else store.write
            for name, value in imported[kind].items():
                here = before[kind].get(name)
                both = value if here in (None, value) else kind.merge(here, value)
                if both != here and kind.to_file(store, name, both) is not None:
                    save(kind, name, kind.from_file(store, name, both))

    # Half an import, or one that is gone after a reload, would pass for a whole one.
    if not store.all_or_nothing(lambda: write(needed)):
        raise BackupError("unsaved")
    write(expendable)
    for kind in imported:
        if kind.prune:
            kind.prune(store)
    after = _exported(store, kinds)
    left_out = sum(len(imported[kind].keys() - after[kind].keys()) for kind in expendable)
    return Imported(after != before, left_out)


def reset(store: JsonStore, kinds: Kinds) -> None:
    for kind in kinds:
        if not kind.outlasts_reset:
            for name in store.keys(kind):
                store.remove(kind, name)


def _exported(store: JsonStore, kinds: Kinds) -> _Records:
    return {
        kind: {
            name: in_file
            for name, value in store.read_all(kind).items()
            if _NAME.fullmatch(name) and (in_file := kind.to_file(store, name, value)) is not None
        }
        for kind in kinds
        if kind.section
    }


def read_backup(text: str, kinds: Kinds) -> Work[_Records]:
    if len(text) > MAX_BYTES:
        raise BackupError("too-big")
    if not is_backup(text):
        raise BackupError("foreign")
    yield
    # A note or a letter adds a title and a signature.
    bare = _LAYOUT.sub("", text[text.find("{") : text.rfind("}") + 1])
    try:
        return (yield from _records_in(validate.loads(bare), kinds))
    except validate.NewerVersion:
        raise BackupError("newer") from None
    except ValueError:
        cut_short = text.count("{") > text.count("}")
        raise BackupError("cut-short" if cut_short else "damaged") from None


def _records_in(file: object, kinds: Kinds) -> Work[_Records]:
    yield
    json.dumps(file, allow_nan=False)  # Python reads NaN, which is not JSON
    sections = validate.of_version(migrated_backup(validate.mapping(file)), VERSION)
    validate.one_of(sections.pop("format", None), [FORMAT])
    known = {kind.section: kind for kind in kinds if kind.section}
    if sections.keys() - known.keys():
        raise validate.NewerVersion(*sections)
    records: _Records = {}
    for title, section in sections.items():
        kind, values = known[title], validate.mapping(section)
        if not all(map(_NAME.fullmatch, values)):
            raise ValueError("expected the names of records")
        records[kind] = {}
        for name, data in values.items():
            yield
            records[kind][name] = kind.from_json(name, data)
    return records
