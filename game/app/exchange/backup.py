"""The file that carries a player's results, lessons and settings to another device."""

import json
from typing import Any, NamedTuple

from game.app.exchange import sections, unknown
from game.app.exchange.merging.merge import merge_into
from game.app.store import history, settings, validate
from game.app.store.json_store import HISTORY, JsonStore
from game.app.store.ledger import Ledger
from game.app.store.lessons import ALL_LESSONS, pass_lesson, passed_lessons
from game.app.store.puzzles import prune_puzzles
from game.app.store.tally import CATEGORIES, Tally, is_tally_key, tally_from_json, tally_to_json
from game.engine.formats.errors import MAX_BYTES

FORMAT = "saper-backup"
VERSION = 1
SECTIONS = ("format", "v", "tallies", "streaks", "lessons", "settings", *sections.SECTIONS)


class BackupError(ValueError):
    """Its argument is the cause: too-big, foreign, cut-short, damaged, newer or unsaved."""


class Backup(NamedTuple):
    tallies: dict[str, Tally]
    lessons: list[str]
    settings: dict[str, Any]
    streaks: dict[str, int]
    unknown: unknown.Unknown
    memory: dict[str, validate.Json]


def export_backup(store: JsonStore, ledger: Ledger) -> str:
    later = unknown.for_export(store)
    tallies = {key: tally_to_json(tally) for key, tally in sorted(ledger.tallies().items())}
    chosen = {
        name: value
        for name, value in settings.chosen(store).items()
        if not settings.SETTINGS[name].per_tab
    }
    known = {
        "format": FORMAT,
        "v": VERSION,
        "tallies": later["tallies"] | tallies,
        "streaks": later["streaks"] | ledger.streaks(),
        "lessons": [*passed_lessons(store), *later["lessons"]],
        "settings": later["settings"] | chosen,
        **sections.sections_of(store),
    }
    return json.dumps(
        known | {name: value for name, value in later["sections"].items() if name not in SECTIONS}
    )


def is_backup(text: str) -> bool:
    return len(text) <= MAX_BYTES and f'"{FORMAT}"' in text


def import_backup(text: str, store: JsonStore, ledger: Ledger) -> tuple[int, bool]:
    """The games gained, and whether anything changed. A refused file changes nothing."""
    backup = _read(text)
    lessons = set(backup.lessons) - set(passed_lessons(store))
    # What was chosen on this device stays.
    taken = settings.chosen(store).keys() | store.peek_all("setting:").keys()
    names = backup.settings.keys() - taken
    for name in taken:
        backup.unknown["settings"].pop(name, None)
    totals = ledger.totals()
    gained, kept = 0, False
    remembered = sections.sections_of(store)
    news = sections.news_in(backup.memory, remembered)
    games = {key: news.pop(key) for key in list(news) if key.startswith(HISTORY)}

    def write() -> None:
        nonlocal gained, kept
        gained = merge_into(ledger, backup.tallies, backup.streaks)
        kept = unknown.keep(store, backup.unknown)
        for key, fields in news.items():
            store.write(key, fields)
        for lesson in lessons:
            pass_lesson(store, lesson)
        for name in names:
            settings.choose(store, name, backup.settings[name])

    # Half an import, or one that is gone after a reload, would pass for a whole one.
    if not store.all_or_nothing(write):
        raise BackupError("unsaved")
    # Past games are taken as far as there is room, like the player's own.
    for key, fields in games.items():
        store.write_if_room(key, fields)
    new_totals = ledger.totals()
    history.prune(store, new_totals)
    prune_puzzles(store)
    recalled = sections.sections_of(store) != remembered
    return max(gained, 0), bool(lessons or names or kept or recalled or new_totals != totals)


def _read(text: str) -> Backup:
    if len(text) > MAX_BYTES:
        raise BackupError("too-big")
    if not is_backup(text):
        raise BackupError("foreign")
    # A note or a letter adds a title and a signature, and may make spaces unbreakable.
    bare = text[text.find("{") : text.rfind("}") + 1].replace("\u00a0", " ")
    try:
        return _checked(validate.versioned(validate.loads(bare), VERSION))
    except validate.NewerVersion:
        raise BackupError("newer") from None
    except ValueError:
        cut_short = text.count("{") > text.count("}")
        raise BackupError("cut-short" if cut_short else "damaged") from None


def _checked(data: validate.Json) -> Backup:
    validate.one_of(data.get("format"), [FORMAT])
    json.dumps(data, allow_nan=False)  # Python reads NaN, which is not JSON, even in what we skip
    lessons = validate.items(data.get("lessons"), MAX_BYTES)
    parts = {
        "tallies": validate.mapping(data.get("tallies")),
        "streaks": validate.mapping(data.get("streaks", {})),
        "lessons": dict.fromkeys(map(validate.text, lessons), True),
        "settings": validate.mapping(data.get("settings")),
    }
    later = {"sections": {name: value for name, value in data.items() if name not in SECTIONS}}
    for part, values in parts.items():
        names = [name for name, value in values.items() if unknown.is_unknown(part, name, value)]
        later[part] = {name: values.pop(name) for name in names}
    if not all(map(is_tally_key, parts["tallies"])):
        raise ValueError("expected a device and a category")
    for name, value in parts["settings"].items():
        settings.SETTINGS[validate.one_of(name, settings.SETTINGS)].check(value)
    return Backup(
        {key: tally_from_json(validate.mapping(each)) for key, each in parts["tallies"].items()},
        [validate.one_of(name, ALL_LESSONS) for name in parts["lessons"]],
        parts["settings"],
        {
            validate.one_of(name, CATEGORIES): validate.whole_number(best)
            for name, best in parts["streaks"].items()
        },
        later,
        sections.checked_sections(data),
    )
