"""A level of the stack that has the context, and commands of its own."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeAlias

from game.app.context import Context
from game.app.stack import Level
from game.app.store.codec import from_json, to_json

LevelCommands: TypeAlias = Mapping[str, Callable[[Any, str], None]]


class ContextLevel(Level):
    """What scenes and sheets have in common."""

    commands: ClassVar[LevelCommands] = {}  # its own, which come before those in game.app.commands
    saved_as: ClassVar[type | None] = None  # the type of `saved()`, which its constructor takes

    def __init__(self, context: Context) -> None:
        self.context = context

    @classmethod
    def restored(cls, context: Context, saved: object) -> "ContextLevel":
        """From what `saved` gave. Raises ValueError on anything else."""
        state: list[object] = [from_json(cls.saved_as, to_json(saved))] if cls.saved_as else []
        return cls(context, *state)
