"""Checks on stored or imported JSON. Each raises ValueError on anything unexpected."""

import json
import re
from collections.abc import Collection
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

# The last day of the year 9999: any such time can be shown as a date.
_LARGEST = 253_402_214_400_000
_DEEPEST = 100
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


class NewerVersion(ValueError):
    """Data written by a later release."""


class OlderVersion(ValueError):
    """Data that has yet to be migrated."""


def loads(raw: str) -> object:
    """Deep nesting is refused first: under Pyodide it kills the runtime, raising nothing."""
    if raw.count("[") + raw.count("{") > _DEEPEST:
        depth = 0
        for opening, closing in _STRING_OR_BRACKET.findall(raw):
            depth += len(opening) - len(closing)
            if depth > _DEEPEST:
                raise ValueError("nested too deeply")
    return json.loads(raw)


def of_version(value: object, version: int) -> Json:
    """The fields beside "v"."""
    fields = dict(mapping(value))
    found = whole_number(fields.pop("v", None), 1)
    if found != version:
        raise NewerVersion(found) if found > version else OlderVersion(found)
    return fields


def mapping(value: object) -> Json:
    if not isinstance(value, dict):
        raise ValueError("expected an object")
    return value


def items(value: object, most: int = _LARGEST) -> list[Any]:
    if not isinstance(value, list | tuple) or len(value) > most:
        raise ValueError(f"expected a list of at most {most}")
    return list(value)


def whole_number(value: object, least: int = 0, most: int = _LARGEST) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"expected a whole number from {least} to {most}")
    return value


def boolean(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("expected true or false")
    return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("expected text")
    return value


def one_of(value: object, choices: Collection[str]) -> str:
    if text(value) not in choices:
        raise ValueError(f"expected one of {sorted(choices)}")
    return text(value)
