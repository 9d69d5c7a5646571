"""A level of the stack that has the context, and commands of its own."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeAlias

from game.app.context import Context
from game.app.stack import Level
from game.app.store.validate import Json

LevelCommands: TypeAlias = Mapping[str, Callable[[Any, str], None]]


class ContextLevel(Level):
    """What scenes and sheets have in common."""

    commands: ClassVar[LevelCommands] = {}  # its own, which come before those in game.app.commands

    def __init__(self, context: Context) -> None:
        self.context = context

    @classmethod
    def restored(cls, context: Context, saved: Json) -> "ContextLevel":
        """From what `saved` gave. Raises ValueError on anything else."""
        return cls(context)
