"""The file that carries a player's results, lessons and settings to another device."""

import json
from typing import Any, NamedTuple

from game.app.store import settings, shapes
from game.app.store.ledger import Ledger
from game.app.store.lessons import LESSONS, pass_lesson, passed_lessons
from game.app.store.tally import Tally, is_tally_key, tally_from_json
from game.app.store.vault import Vault
from game.engine.formats.errors import MAX_BYTES
from game.engine.formats.text import decode

FORMAT = "saper-backup"


class BackupError(ValueError):
    """Its argument is the cause: too-big, foreign, cut-short, damaged, newer or unsaved."""


class Backup(NamedTuple):
    tallies: dict[str, Tally]
    lessons: list[str]
    settings: dict[str, Any]


def export_backup(vault: Vault, ledger: Ledger) -> str:
    return json.dumps(
        {
            "format": FORMAT,
            "v": shapes.VERSION,
            "tallies": {key: tally._asdict() for key, tally in sorted(ledger.tallies().items())},
            "lessons": passed_lessons(vault),
            "settings": {
                name: value
                for name, value in settings.chosen(vault).items()
                if name != "flag_mode"  # it suits one device, and would be a trap on another
            },
        }
    )


def is_backup(data: bytes) -> bool:
    return len(data) <= MAX_BYTES and f'"{FORMAT}"' in (decode(data) or "")


def import_backup(data: bytes, vault: Vault, ledger: Ledger) -> tuple[int, bool]:
    """The games gained, and whether anything changed. A refused file changes nothing."""
    backup = _read(data)
    lessons = set(backup.lessons) - set(passed_lessons(vault))
    # What was chosen on this device stays.
    names = backup.settings.keys() - settings.chosen(vault).keys()
    gained = 0

    def store() -> None:
        nonlocal gained
        gained = ledger.merge(backup.tallies)
        for lesson in lessons:
            pass_lesson(vault, lesson)
        for name in names:
            settings.choose(vault, name, backup.settings[name])

    # Half an import, or one that is gone after a reload, would pass for a whole one.
    if not vault.all_or_nothing(store):
        raise BackupError("unsaved")
    return gained, bool(gained or lessons or names)


def _read(data: bytes) -> Backup:
    if len(data) > MAX_BYTES:
        raise BackupError("too-big")
    if not is_backup(data):
        raise BackupError("foreign")
    text = decode(data) or ""
    try:
        return _checked(shapes.versioned(shapes.loads(text)))
    except shapes.NewerVersion:
        raise BackupError("newer") from None
    except ValueError:
        cut_short = text.count("{") > text.count("}")
        raise BackupError("cut-short" if cut_short else "damaged") from None


def _checked(data: shapes.Json) -> Backup:
    shapes.one_of(data.get("format"), [FORMAT])
    tallies = {}
    for key, value in shapes.mapping(data.get("tallies")).items():
        if not is_tally_key(key):
            raise ValueError("expected a device and a category")
        tallies[key] = tally_from_json(shapes.mapping(value))
    lessons = shapes.items(data.get("lessons"), len(LESSONS))
    chosen = shapes.mapping(data.get("settings"))
    for name, value in chosen.items():
        settings.CHECKS[shapes.one_of(name, settings.CHECKS)](value)
    return Backup(tallies, [shapes.one_of(name, LESSONS) for name in lessons], chosen)
