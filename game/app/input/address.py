"""What a link asks for, be it the page's own address, a host page's, or one that was pasted."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game.app.store.lessons import ALL_LESSONS
from game.app.store.settings import GRADE_CHOICES, LANGUAGES, SKINS, THEMES
from game.app.wording import Phrase, say
from game.engine.dates import read_day
from game.engine.formats.drawing import read_position
from game.engine.formats.errors import FormatError
from game.engine.formats.link import (
    NAMING_A_FIELD,
    bare_value,
    link_parameters,
    read_link,
    read_start,
)
from game.engine.formats.pace import is_pace
from game.engine.levels import LEVELS
from game.engine.rules import Game
from game.engine.sight import Sight

# These say which field to open. The others stay in the address when that field is left.
FIELD_PARAMETERS = ("b", "m", "start", "day", "time", "pace", "position")
TODAY = "today"
# A frame cannot tell a visit from a reload. <saper-game> can, and adds this to a visit's address.
ANEW = "anew"

_CHOICES = {
    "level": LEVELS,
    "lang": LANGUAGES,
    "theme": THEMES,
    "skin": SKINS,
    "assist": ("on", "off"),
    "no-guess": GRADE_CHOICES,
    "lesson": ALL_LESSONS,
}
_SECONDS = re.compile(r"[0-9]{1,6}([.,][0-9]{1,3})?")


class Rival(NamedTuple):
    """How the link's sender did. With no time there is none."""

    ms: int = 0
    pace: str = ""


NO_RIVAL = Rival()


class Address(NamedTuple):
    choices: dict[str, str]  # the valid ones among `_CHOICES`
    field: Game | None
    start: int | None
    faults: list[Phrase]
    day: str = ""  # TODAY or YYYY-MM-DD
    rival: Rival = NO_RIVAL  # on that field or that day's
    is_anew: bool = False
    position: Sight | None = None  # for the editor


def address_parameters(query: str, after_hash: str) -> dict[str, str]:
    """Some tools put the field after the #. That one wins: it can change with no reload."""
    early, late = link_parameters(query), link_parameters(after_hash)
    if late.keys().isdisjoint(NAMING_A_FIELD):
        return late | early
    return {name: early[name] for name in early if name not in FIELD_PARAMETERS} | late


def read_address(parameters: Mapping[str, str]) -> Address:
    parameters = {name: bare_value(value) for name, value in parameters.items()}
    given = {name: parameters[name] for name in _CHOICES if name in parameters}
    choices = {name: value for name, value in given.items() if value in _CHOICES[name]}
    faults = [say("notice.parameter", name=name) for name in given if name not in choices]
    names_a_field = bool(parameters.keys() & {"b", "m"})
    field = start = position = None
    try:
        field = read_link(parameters) if names_a_field else None
        if "position" in parameters and not names_a_field:
            position = read_position(parameters["position"])
    except FormatError as error:
        faults.append(refusal(error))
    if "start" in parameters:
        try:
            start = field and read_start(parameters["start"], field)
        except FormatError as error:
            unsafe = error.cause == "link-start"
            faults.append(say("notice.start") if unsafe else say("notice.parameter", name="start"))
        if not names_a_field:
            faults.append(say("notice.parameter", name="start"))
    day, rival_ms = parameters.get("day", ""), _read_time(parameters.get("time", ""))
    if "day" in parameters and day != TODAY and read_day(day) is None:
        day = ""
        faults.append(say("day.no-such"))
    if "time" in parameters and not rival_ms:
        faults.append(say("notice.parameter", name="time"))
    pace = parameters.get("pace", "")
    if "pace" in parameters and not (is_pace(pace) and "time" in parameters):
        pace = ""
        faults.append(say("notice.parameter", name="pace"))
    # A time that was set on a field that did not open says nothing of another.
    rival = NO_RIVAL if names_a_field and not field else Rival(rival_ms, pace)
    return Address(
        choices, field, start, faults, "" if field else day, rival, ANEW in parameters, position
    )


def _read_time(text: str) -> int:
    """A sender's time in seconds, such as "83.4", as milliseconds. 0 for anything else."""
    return round(1000 * float(text.replace(",", "."))) if _SECONDS.fullmatch(text) else 0


def refusal(error: FormatError) -> Phrase:
    """Why a link or a file was not opened."""
    cause = say(f"format.{error.cause}", **error.facts)
    if error.line is None:
        return say("format.refused", cause=cause)
    return say("format.refused-line", line=error.line, cause=cause)
