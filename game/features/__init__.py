"""The features, each in a folder with its scenes, sheets, commands, stored records and words.

A button reaches any of them by `leads_to`. One imports another only for its code, and never in
a circle.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from game.app.feature import Features
from game.app.wording import catalogue
from game.features import day, editor, exchange, learning, review, statistics

_PACKAGES = (day, editor, exchange, learning, review, statistics)


@cache
def messages(lang: str) -> Mapping[str, str]:
    """Each feature has a module for the language, such as `ru.py`. Only that one is imported."""
    found = dict(catalogue(lang))
    for package in _PACKAGES:
        name = package.__name__.rpartition(".")[2]
        found |= import_module(f"game.features.{name}.{lang}").MESSAGES
    return found


FEATURES = Features([package.FEATURE for package in _PACKAGES], messages)
