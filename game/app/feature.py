"""How a feature joins the game. game/features/__init__.py lists them."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from types import CodeType
from typing import Any, NamedTuple, TypeAlias

from game.app.context import Context
from game.app.level import ContextLevel
from game.app.scenes.scene import Scene
from game.app.store.json_store import Kind
from game.app.wording import Catalogue

# It gets the scene that has the field, and the button's `data-arg`. A generator runs as a job.
Command: TypeAlias = Callable[[Scene, str], Iterator[None] | None]


def opens(level: Callable[[Context], ContextLevel]) -> Command:
    """For a sheet or a scene that needs nothing to start from."""
    return lambda scene, _: scene.context.stack.open(level(scene.context))


class Parts(NamedTuple):
    commands: Mapping[str, Command] = {}
    levels: tuple[type[ContextLevel], ...] = ()  # its scenes and sheets
    records: tuple[Kind[Any], ...] = ()  # what an export carries, and a reset erases
    # Of a file or pasted text, and whether that has to be exported results.
    reader: Callable[[Context, bytes | str, bool], Iterator[None]] | None = None


class Feature(NamedTuple):
    names: tuple[str, ...]  # of its commands and levels. The first use of one calls `load`
    load: Callable[[], Parts]  # its imports stand inside it, so that they do not delay the start


class Features(NamedTuple):
    each: Sequence[Feature]
    messages: Catalogue  # theirs and the classic game's

    def parts_with(self, name: str) -> Parts:
        """Raises KeyError for a name that no feature has."""
        for feature in self.each:
            if name in feature.names:
                return feature.load()
        raise KeyError(name)

    def records(self) -> tuple[Kind[Any], ...]:
        return tuple(kind for feature in self.each for kind in feature.load().records)

    def preload(self) -> Iterator[None]:
        """A feature's modules at once would hold a slow phone for a fifth of a second."""
        for feature in self.each:
            yield from _import_one_by_one(feature.load.__code__)


def _import_one_by_one(code: CodeType) -> Iterator[None]:
    """The game's modules that the code imports, each after those that it imports itself.

    `from game.engine.grid import Grid` leaves "game.engine.grid" among the code's names.
    """
    for name in code.co_names:
        if name.startswith("game.") and name not in sys.modules:
            spec: Any = find_spec(name)
            yield from _import_one_by_one(spec.loader.get_code(name))
            import_module(f"game.{name.removeprefix('game.')}")  # as the build's check asks
            yield
