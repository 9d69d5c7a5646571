"""Keeps the stack alive: brings back covered levels, starts a new scene, and stores it all."""

from contextlib import suppress
from typing import NamedTuple, cast

from game.app.context import Context
from game.app.feature import Features
from game.app.level import ContextLevel
from game.app.scenes.play import Play
from game.app.scenes.scene import Scene
from game.app.sheets.menus import Help
from game.app.sheets.sheet import NO_SHEET, Sheet
from game.app.stack import Saved
from game.app.store.codec import from_json, to_json
from game.app.view.nodes import Element, Node

_OWN_LEVELS = (Play, Help)


class _SavedStack(NamedTuple):
    levels: list[Saved]  # over the game


class Stage:
    def __init__(self, context: Context, features: Features) -> None:
        self._context, self._features = context, features
        self._remembered: tuple[list[Saved], str] | None = None
        self._arrived_with = ""
        self._content: tuple[object, Node] | None = None  # of the sheet, with what it was made from
        self.scene: Scene = Play(context)

    @property
    def sheet(self) -> Sheet | None:
        live = self._context.stack.live
        return live[-1] if live and isinstance(live[-1], Sheet) else None

    def restore(self, returning: bool) -> None:
        """The session has just arrived at a game. Put back what lay over it, if anything did."""
        context = self._context
        self._arrived_with = context.session.match.id
        context.stack.clear()
        if (record := context.session.match.record).log:
            context.outbox.ask("start-at", cell=record.moves()[-1].at)
        if returning and (saved := context.session.seat.scene()):
            with suppress(ValueError):  # the game is a good enough place to come back to
                context.stack.covered += from_json(_SavedStack, saved).levels
        self.settle()

    def settle(self) -> None:
        """After anything that may have changed the stack."""
        context, stack = self._context, self._context.stack
        while not stack.live or stack.live[0].is_sheet:
            with suppress(ValueError, LookupError):
                name, state, _ = stack.covered.pop()
                stack.live.insert(0, self._level_named(name).restored(context, state))
        if (scene := cast(Scene, stack.live[0])) is not self.scene:
            context.jobs.cancel_the_scenes_own()
            context.coach.reset()
            context.speak(None)
            if self.scene.is_linked and not scene.is_linked:
                context.outbox.ask("unlink")
            self.scene = scene
            scene.enter()

    def remember(self) -> None:
        context = self._context
        seat = context.session.seat
        if context.session.match.id != self._arrived_with:
            # Once the linked field is left, a reload must not bring it back.
            self._arrived_with, seat.link = context.session.match.id, ""
            context.session.take_seat()
            context.outbox.ask("unlink")
        levels = context.stack.saved()[1:]
        if (levels, seat.link) != self._remembered:
            self._remembered = levels, seat.link
            seat.remember_scene(to_json(_SavedStack(levels)) if levels else None)

    def sheet_regions(self) -> list[Element]:
        context, sheet = self._context, self.sheet
        if sheet is None:
            return NO_SHEET
        source = sheet, context.store.revision, context.platform.today()
        if not self._content or self._content[0] != source:
            self._content = source, sheet.content()
        return sheet.regions(self._content[1], context.outbox.warnings + context.outbox.notice)

    def forget_content(self) -> None:
        self._content = None

    def _level_named(self, name: str) -> type[ContextLevel]:
        own = {level.name: level for level in _OWN_LEVELS}
        if name in own:
            return own[name]
        return {level.name: level for level in self._features.parts_with(name).levels}[name]
