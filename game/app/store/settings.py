"""The player's own choices. Each has a key to itself, so tabs never undo each other's."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.app.store import shapes
from game.app.store.vault import Vault
from game.engine.levels import CUSTOM, LEVELS, Level, custom_faults

LANGUAGES = ("ru", "en")
THEMES = ("auto", "light", "dark")
CELL_SIZES = ("auto", "fit", "small", "medium", "large")
HOLD_MS = (150, 1000)


class Settings(NamedTuple):
    lang: str = "ru"
    theme: str = "auto"
    cell: str = "auto"
    hold: int = 350
    vibrate: bool = True
    stopwatch: bool = True
    no_guess: bool = False
    level: str = "beginner"
    custom: tuple[int, int, int] = (20, 12, 40)
    flag_mode: bool = False

    def level_named(self, name: str) -> Level:
        return LEVELS.get(name) or Level(CUSTOM, *self.custom)


def _custom(value: object) -> tuple[int, int, int]:
    width, height, mines = map(shapes.whole, shapes.items(value, 3))
    if custom_faults(width, height, mines):
        raise ValueError("not a custom field")
    return width, height, mines


CHECKS: dict[str, Callable[[object], Any]] = {
    "lang": partial(shapes.one_of, choices=LANGUAGES),
    "theme": partial(shapes.one_of, choices=THEMES),
    "cell": partial(shapes.one_of, choices=CELL_SIZES),
    "hold": lambda value: shapes.whole(value, *HOLD_MS),
    "vibrate": shapes.switch,
    "stopwatch": shapes.switch,
    "no_guess": shapes.switch,
    "level": partial(shapes.one_of, choices=(*LEVELS, CUSTOM)),
    "custom": _custom,
    "flag_mode": shapes.switch,
}


def chosen(vault: Vault) -> dict[str, Any]:
    """Only the settings that the player has changed."""
    values = {name: vault.read(f"setting:{name}", partial(_parse, name)) for name in CHECKS}
    return {name: value for name, value in values.items() if value is not None}


def choose(vault: Vault, name: str, value: object) -> None:
    vault.write(f"setting:{name}", {"value": CHECKS[name](value)})


def _parse(name: str, data: shapes.Json) -> Any:
    return CHECKS[name](data.get("value"))
