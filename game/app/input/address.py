"""The parameters of the page's address."""

from collections.abc import Mapping
from typing import NamedTuple

from game.app.store.settings import LANGUAGES, SKINS, THEMES
from game.app.wording import Phrase, say
from game.app.wording.refusals import refusal
from game.engine.formats.errors import FormatError
from game.engine.formats.link import bare_value, read_link, read_start
from game.engine.levels import LEVELS
from game.engine.rules import Game

_CHOICES = {
    "level": LEVELS,
    "lang": LANGUAGES,
    "theme": THEMES,
    "skin": SKINS,
    "assist": ("on", "off"),
}


class Address(NamedTuple):
    choices: dict[str, str]  # the valid ones among `_CHOICES`
    field: Game | None
    start: int | None
    faults: list[Phrase]


def read_address(parameters: Mapping[str, str]) -> Address:
    parameters = {name: bare_value(value) for name, value in parameters.items()}
    given = {name: parameters[name] for name in _CHOICES if name in parameters}
    choices = {name: value for name, value in given.items() if value in _CHOICES[name]}
    faults = [say("notice.parameter", name=name) for name in given if name not in choices]
    field = start = None
    try:
        if parameters.keys() & {"b", "m"}:
            field = read_link(parameters)
    except FormatError as error:
        faults.append(refusal(error))
    if "start" in parameters:
        try:
            start = field and read_start(parameters["start"], field)
        except FormatError as error:
            unsafe = error.cause == "link-start"
            faults.append(say("notice.start") if unsafe else say("notice.parameter", name="start"))
        if not parameters.keys() & {"b", "m"}:
            faults.append(say("notice.parameter", name="start"))
    return Address(choices, field, start, faults)
