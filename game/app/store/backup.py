"""The file that carries a player's results, lessons and settings to another device."""

import json
from typing import Any, NamedTuple

from game.app.store import settings, validate
from game.app.store.json_store import JsonStore
from game.app.store.ledger import Ledger
from game.app.store.lessons import LESSONS, pass_lesson, passed_lessons
from game.app.store.tally import Tally, is_tally_key, tally_from_json
from game.engine.formats.errors import MAX_BYTES
from game.engine.formats.text import decode

FORMAT = "saper-backup"
VERSION = 1


class BackupError(ValueError):
    """Its argument is the cause: too-big, foreign, cut-short, damaged, newer or unsaved."""


class Backup(NamedTuple):
    tallies: dict[str, Tally]
    lessons: list[str]
    settings: dict[str, Any]


def export_backup(store: JsonStore, ledger: Ledger) -> str:
    return json.dumps(
        {
            "format": FORMAT,
            "v": VERSION,
            "tallies": {key: tally._asdict() for key, tally in sorted(ledger.tallies().items())},
            "lessons": passed_lessons(store),
            "settings": {
                name: value
                for name, value in settings.chosen(store).items()
                if not settings.SETTINGS[name].per_tab
            },
        }
    )


def is_backup(data: bytes) -> bool:
    return len(data) <= MAX_BYTES and f'"{FORMAT}"' in (decode(data) or "")


def import_backup(data: bytes, store: JsonStore, ledger: Ledger) -> tuple[int, bool]:
    """The games gained, and whether anything changed. A refused file changes nothing."""
    backup = _read(data)
    lessons = set(backup.lessons) - set(passed_lessons(store))
    # What was chosen on this device stays.
    names = backup.settings.keys() - settings.chosen(store).keys()
    gained = 0

    def write() -> None:
        nonlocal gained
        gained = ledger.merge(backup.tallies)
        for lesson in lessons:
            pass_lesson(store, lesson)
        for name in names:
            settings.choose(store, name, backup.settings[name])

    # Half an import, or one that is gone after a reload, would pass for a whole one.
    if not store.all_or_nothing(write):
        raise BackupError("unsaved")
    return gained, bool(gained or lessons or names)


def _read(data: bytes) -> Backup:
    if len(data) > MAX_BYTES:
        raise BackupError("too-big")
    if not is_backup(data):
        raise BackupError("foreign")
    text = decode(data) or ""
    try:
        return _checked(validate.versioned(validate.loads(text), VERSION))
    except validate.NewerVersion:
        raise BackupError("newer") from None
    except ValueError:
        cut_short = text.count("{") > text.count("}")
        raise BackupError("cut-short" if cut_short else "damaged") from None


def _checked(data: validate.Json) -> Backup:
    validate.one_of(data.get("format"), [FORMAT])
    tallies = {}
    for key, value in validate.mapping(data.get("tallies")).items():
        if not is_tally_key(key):
            raise ValueError("expected a device and a category")
        tallies[key] = tally_from_json(validate.mapping(value))
    lessons = validate.items(data.get("lessons"), len(LESSONS))
    chosen = validate.mapping(data.get("settings"))
    for name, value in chosen.items():
        settings.SETTINGS[validate.one_of(name, settings.SETTINGS)].check(value)
    return Backup(tallies, [validate.one_of(name, LESSONS) for name in lessons], chosen)
