"""What is open: the game at the bottom, and over it scenes and sheets in the order of opening.

    game → statistics → review → lesson → menu
    └────── covered ─────────┘   └── live ───┘

A *scene* has the field, and a *sheet* is a dialog over it. The cross, Escape and Back each
close the top level. A level that a scene covers is kept as what `saved` gave, and is made again
from that. A reload does the same for all of them.
"""

from typing import Annotated, ClassVar, NamedTuple

from game.app.store.codec import Codec, to_json
from game.app.store.validate import mapping

MOST_LEVELS = 16


class Level:
    name: ClassVar[str]  # under which it is saved
    is_sheet = False
    is_main_game = False  # the game of the session, with the stopwatch and the pause
    stays = True  # whether it is still there after a scene opened from it, and after a reload

    def saved(self) -> object:
        """Its state, as a value that the codec can store."""
        return {}

    def leave(self) -> None:
        """The player has closed it."""


class Saved(NamedTuple):
    name: str
    state: Annotated[object, Codec(to_json, mapping)]  # it comes back from storage as JSON
    is_main_game: bool = False


_GAME = Saved("play", {}, is_main_game=True)


class Stack:
    """With no live scene, the stage brings back the top covered levels, down to one."""

    def __init__(self) -> None:
        self.covered = [_GAME]
        self.live: list[Level] = []

    @property
    def depth(self) -> int:
        """The levels over the game."""
        return len(self.covered) + len(self.live) - 1

    def saved(self) -> list[Saved]:
        live = (level for level in self.live if level.stays)
        return [
            *self.covered,
            *(Saved(each.name, each.saved(), each.is_main_game) for each in live),
        ]

    def open(self, level: Level) -> None:
        """It takes the place of one of its own kind, as the next puzzle does."""
        if level.is_sheet:
            self.live = [*(each for each in self.live if each.name != level.name), level]
            return
        self.covered, self.live = self.saved(), [level]
        if self.covered and self.covered[-1].name == level.name:
            self.covered.pop()
        del self.covered[1:-MOST_LEVELS]

    def replace(self, scene: Level) -> None:
        """For the next part of the same thing, which Back should not lead through again."""
        self.live = [scene]

    def close(self) -> None:
        if self.depth > 0:
            self.live.pop().leave()

    def close_scene(self) -> None:
        del self.live[1:]
        self.close()

    def return_to(self, name: str) -> bool:
        """Close all that is over a covered level, if there is one of that name."""
        names = [each.name for each in self.covered]
        if name in names:
            self.covered, self.live = self.covered[: names.index(name) + 1], []
        return name in names

    def return_to_game(self) -> None:
        """To the nearest level that shows the session's game. A review may lie under it."""
        self.covered, self.live = self.saved(), []
        while not self.covered[-1].is_main_game:
            self.covered.pop()

    def clear(self) -> None:
        """The session has gone to a game that nothing here led to."""
        self.covered, self.live = [_GAME], []
