"""The player's own choices. Each has a key to itself, so tabs never undo each other's."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar, cast

from game.app.store import validate
from game.app.store.json_store import JsonStore, Kind
from game.engine.levels import CUSTOM, LEVELS, Level, custom_faults
from game.solver.dealing.grades import GRADES

T = TypeVar("T")

LANGUAGES = ("ru", "en")
GRADE_CHOICES = ("any", *GRADES)
SKINS = ("modern", "classic")
THEMES = ("auto", "light", "dark")


class Setting(Generic[T]):
    """One row of `Settings`.

    `in_form` puts it in the settings dialog, worded by "settings.<name>". A setting that
    changes what a tap does is `per_tab`: neither another tab nor an import may change it unseen.
    """

    def __init__(
        self, default: T, check: Callable[[object], T], in_form: bool = True, per_tab: bool = False
    ) -> None:
        self.default, self.check = default, check
        self.in_form, self.per_tab = in_form, per_tab

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        return cast(T, settings.chosen.get(self.name, self.default))


class Switch(Setting[bool]):
    def __init__(self, default: bool, **where: bool) -> None:
        super().__init__(default, validate.boolean, **where)


class Choice(Setting[str]):
    """The first option is the default."""

    def __init__(self, *options: str, **where: bool) -> None:
        super().__init__(options[0], partial(validate.one_of, choices=options), **where)
        self.options = options


class Number(Setting[int]):
    def __init__(self, default: int, least: int, most: int, step: int, **where: bool) -> None:
        super().__init__(default, partial(validate.whole_number, least=least, most=most), **where)
        self.least, self.most, self.step = least, most, step


def _custom(value: object) -> tuple[int, int, int]:
    width, height, mines = map(validate.whole_number, validate.items(value, 3))
    if custom_faults(width, height, mines):
        raise ValueError("not a custom field")
    return width, height, mines


class Settings:
    no_guess = Switch(False, in_form=False)  # it stands with the choice of level
    grade = Choice(*GRADE_CHOICES, in_form=False)  # of no-guess fields
    lang = Choice(*LANGUAGES)
    skin = Choice(*SKINS)
    theme = Choice(*THEMES)
    cell = Choice("auto", "fit", "small", "medium", "large")
    upright = Switch(True)
    hold = Number(350, least=150, most=1000, step=50)
    sound = Switch(False)
    vibrate = Switch(True)
    stopwatch = Switch(True)
    plain_seconds = Switch(False)
    questions = Switch(False)
    flag_digits = Switch(False)
    dim_done = Switch(False)
    speed_figures = Switch(False)
    level = Choice(*LEVELS, CUSTOM, in_form=False)
    custom = Setting((20, 12, 40), _custom, in_form=False)
    flag_mode = Switch(False, in_form=False, per_tab=True)

    def __init__(self, **chosen: Any) -> None:
        self.chosen = {name: SETTINGS[name].check(value) for name, value in chosen.items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Settings) and self.chosen == other.chosen

    def level_named(self, name: str) -> Level:
        return Level(CUSTOM, *self.custom) if name == CUSTOM else LEVELS[name]


SETTINGS: dict[str, Setting[Any]] = {
    name: row for name, row in vars(Settings).items() if isinstance(row, Setting)
}


class _Chosen(NamedTuple):
    value: Any


def _is_sound(name: str, choice: _Chosen) -> bool:
    if name not in SETTINGS:
        raise validate.NewerVersion(name)
    return SETTINGS[name].check(choice.value) is not None


CHOSEN_SETTINGS = Kind(
    "setting:",
    _Chosen,
    is_sound=_is_sound,
    section="settings",
    outlasts_reset=True,
    to_file=lambda _store, name, choice: None if SETTINGS[name].per_tab else choice,
)


def chosen(store: JsonStore) -> dict[str, Any]:
    """Only the settings that the player has changed."""
    choices = store.read_all(CHOSEN_SETTINGS).items()
    return {name: SETTINGS[name].check(choice.value) for name, choice in choices}


def choose(store: JsonStore, name: str, value: object) -> None:
    store.write(CHOSEN_SETTINGS, name, _Chosen(SETTINGS[name].check(value)))
