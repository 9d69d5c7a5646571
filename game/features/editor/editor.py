"""Drawing a position, to ask whether it has a safe move."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple

from game.app.coach.advice import hint_for
from game.app.coach.explanation import Explaining
from game.app.context import Context
from game.app.input.keys import Key
from game.app.scenes.scene import Scene
from game.app.scenes.taking_out import may_take_out
from game.app.store import validate
from game.app.store.codec import Codec, Matching, from_json, to_json
from game.app.view.header import Header, HeaderPart
from game.app.view.nodes import Node, element
from game.app.view.values import Action, Board, Panel, marked, offers
from game.app.view.widgets import links, unseen
from game.app.wording import say, sentences
from game.engine.formats.drawing import (
    COVERED,
    FLAGGED,
    LETTERS,
    read_position,
    sight_from,
    write_position,
)
from game.engine.formats.mine import write_mine
from game.engine.formats.posted import Posted
from game.engine.grid import Bits, Grid, grid_of
from game.engine.record import Act
from game.engine.sight import UNCOUNTED, Sight, sight_of
from game.features.editor.draft import Draft, empty_draft
from game.features.editor.study import PositionStudy, Studied
from game.features.editor.tools import SizeForm, conflict_places, conflict_text, palette, reading_of
from game.solver.conflict import Conflict, conflict_in

MOST_UNDONE = 500
_FIRST_GRID = grid_of(8, 6)  # a posted place is seldom larger, and a phone shows it with the panel
_ANOTHER = "another"
_TYPED = {"Delete": COVERED, "Backspace": COVERED, **{digit: digit for digit in "012345678"}}


class _State(NamedTuple):
    position: Annotated[Sight, Codec(write_position, lambda s: read_position(validate.text(s)))]
    brush: Annotated[str, Matching(f"[{LETTERS}]")]
    signs: str = ""  # this and the rest are those of a `Posted`
    meanings: dict[str, str] = {}
    skipped: int = 0


@lru_cache(maxsize=4)
def _drafts_of(_context: Context) -> list[Draft]:
    """They last as long as the page, so that neither the cross nor a paste loses a drawing."""
    return []


class Editor(PositionStudy):
    name = "editor"
    can_explode = False

    def __init__(
        self, context: Context, sight: Sight, posted: Posted | None = None, is_linked: bool = False
    ) -> None:
        super().__init__(context, Studied(sight))
        self.is_linked = is_linked
        self._drafts = _drafts_of(context)
        self._brush = "1"
        self._conflict: Conflict | None = None
        self._is_possible = False  # and so the coach may work on it
        self._examined: Sight | None = None
        self._draft = Draft(sight, posted)
        if self._drafts and self._drafts[-1].sight == sight and not posted:
            self._draft = self._drafts[-1]

    @classmethod
    def restored(cls, context: Context, saved: object) -> "Editor":
        sight, brush, signs, meanings, skipped = from_json(_State, to_json(saved))
        if len(signs) not in (0, sight.grid.size):
            raise ValueError("the signs are not the position's")
        editor = cls(
            context, sight, Posted(sight.grid, signs, meanings, skipped) if signs else None
        )
        editor._brush = brush
        return editor

    def saved(self) -> _State:
        sight, posted = self._draft
        return _State(sight, self._brush, *(posted[1:4] if posted else ()))

    def enter(self) -> None:
        self._keep(self._draft)

    def header(self) -> Header:
        counter: tuple[HeaderPart, ...] = (
            () if self._sight.mine_count == UNCOUNTED else ("counter",)
        )
        return Header(say("badge.editor"), (*counter, "chances", "files", "menu"), may_turn=False)

    def board(self) -> Board:
        digits = self._conflict.digits if self._conflict else ()
        return super().board()._replace(marks=marked(digits, "broken"))

    def panel(self) -> Panel:
        sight, context = self._sight, self.context
        if context.coach.explaining:
            return self._around_the_answer()
        sharing = offers("share") if context.platform.has_address else ()
        note = say("editor.counted", n=sight.mine_count)
        if sight.mine_count == UNCOUNTED:
            note = say("editor.uncounted")
        asking = Action("hint", say("editor.ask"), is_main=True)
        posted = self._draft.posted
        reading, signs = reading_of(posted) if posted else (None, ())
        warning = self._conflict and conflict_text(sight, self._conflict)
        text: list[Node] = [warning or say(f"editor.how.{context.platform.input_device()}")]
        if posted:
            text = [warning and element("span", warning, " ", class_="lead"), say("editor.read")]
        places = self._conflict and unseen(conflict_places(sight, self._conflict))
        return Panel(
            [*text, places or None, *links(*signs)],
            tone="plain",
            note=[context.coach.chances_note or sentences(reading, note), *links(*offers("size"))],
            tools=palette(self._brush, can_undo=len(self._drafts) > 1),
            actions=(asking, *sharing, *offers("clear")),
        )

    def sight(self) -> Sight | None:
        return self._sight if self._is_possible else None

    def refresh(self) -> None:
        wanted = self._sight._replace(flags=0)
        if wanted != self._examined:
            self._examined, self._conflict, self._is_possible = wanted, None, False
            self.context.jobs.start("examine", self._examine())
            self.context.jobs.run_slice()  # most end at once, and then nothing blinks

    def command_for(self, key: Key) -> tuple[str, str] | None:
        if key.ctrl and not (key.alt or key.shift) and key.name == "z":
            return "undo", ""
        if key.ctrl or key.alt or not (letter := _TYPED.get(key.key)):
            return None
        return ("brush", letter) if key.cell is None else ("put", f"{letter}{key.cell}")

    def targets(self, act: Act, cell: int) -> Bits:
        """A drag fills the rectangle between its ends."""
        grid, start = self._sight.grid, cell if self.press_start is None else self.press_start
        xs, ys = (sorted(ends) for ends in zip(grid.cell(start), grid.cell(cell), strict=True))
        row = (2 << xs[1]) - (1 << xs[0])
        return sum(row << y * grid.width for y in range(ys[0], ys[1] + 1))

    def act(self, act: Act, cell: int) -> None:
        cells, self.press_start = self.targets(act, cell), None
        if act == "flag":
            self._paint(1 << cell, COVERED if self._sight.flags >> cell & 1 else FLAGGED)
        elif self.context.coach.explaining:  # the palette is out of sight, so this brings it back
            self.context.coach.clear()
        else:
            self._paint(cells, self._brush)

    def _around_the_answer(self) -> Panel:
        coach = self.context.coach
        if self._sight.mine_count != UNCOUNTED:
            return coach.panel()
        if coach.marks:
            return coach.panel(note=say("editor.for-any-count"))
        return coach.panel(actions=offers("size"))

    def _examine(self) -> Iterator[None]:
        self._conflict = yield from conflict_in(self._sight)
        self._is_possible = self._conflict is None

    def _keep(self, draft: Draft) -> None:
        if self._drafts[-1:] != [draft]:
            self._drafts[:] = [*self._drafts[-MOST_UNDONE:], draft]
        if self.is_linked and draft.sight != self._sight:
            self.is_linked = False
            self.context.outbox.ask("unlink")
        self._draft, self._sight = draft, draft.sight

    def _paint(self, cells: Bits, letter: str) -> None:
        self._keep(self._draft.painted(cells, letter))
        self.context.speak(say(f"brush.{letter}"))

    def _put(self, letter_and_cell: str) -> None:
        self._paint(1 << int(letter_and_cell[1:]) & self._sight.grid.full, letter_and_cell[0])

    def _choose(self, letter: str) -> None:
        self._brush = letter

    def _undo(self, _argument: str) -> None:
        if len(self._drafts) > 1:
            self._drafts.pop()
            self._keep(self._drafts[-1])
            self.context.speak(say("editor.undone"))

    def _ask_size(self, _argument: str) -> None:
        self.context.coach.clear()
        self.context.stack.open(SizeForm(self.context, self._sight, self._resize))

    def _resize(self, grid: Grid, mine_count: int) -> None:
        self._keep(self._draft.resized(grid, mine_count))

    def _ask(self, _argument: str) -> None:
        if self._conflict:
            self.context.outbox.tell(say("editor.mend"))
        elif self._is_possible:
            self.context.coach.hint(self._sight, _answer(self._sight))

    def _share(self, _argument: str) -> None:
        self.context.outbox.ask("share", f"position={write_position(self._sight)}")

    def _save(self, _argument: str) -> None:
        self.context.outbox.ask("download", "position.mine", data=write_mine(self._sight).encode())

    commands = {
        "brush": _choose,
        "put": _put,
        "undo": _undo,
        "reread": lambda editor, sign: editor._keep(editor._draft.reread(sign)),
        "clear": lambda editor, _: editor._keep(empty_draft(editor._sight.grid)),
        "size": _ask_size,
        "hint": _ask,
        "share": _share,
        "save-position": _save,
    }


def open_editor(scene: Scene, argument: str) -> None:
    """With the position on the screen. If there is none, with the last drawing or an empty one."""
    if isinstance(scene, Editor):  # back from an answer to the palette
        scene.context.coach.clear()
        return
    context, match = scene.context, scene.match()
    sight = scene.sight() or (sight_of(match.game) if match and match.game.exploded else None)
    is_hidden = scene.is_paused() or not scene.allows_coach()
    if is_hidden or argument == _ANOTHER or not (sight and sight.opened):
        drafts = _drafts_of(context)
        sight = (drafts[-1] if drafts else empty_draft(_FIRST_GRID)).sight
    elif not may_take_out(
        scene, "edit", argument, Action("edit", say("confirm.draw-another"), _ANOTHER)
    ):
        return
    context.stack.open(Editor(context, sight))
    context.outbox.ask("focus", "board")


def open_linked(scene: Scene, _argument: str) -> None:
    context = scene.context
    if position := context.preferences.address.position:
        context.stack.open(Editor(context, position, is_linked=True))


def open_posted(context: Context, posted: Posted) -> None:
    context.stack.open(
        Editor(context, sight_from(posted.grid, posted.cells, posted.mine_count), posted)
    )


def _answer(sight: Sight) -> Explaining:
    """The player has asked outright, so the hint skips its leading question."""
    hint = yield from hint_for(sight)
    return hint._replace(teaser=None)
