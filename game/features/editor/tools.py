"""What stands beside a drawing: the palette, the form for its size, and remarks on it."""

from collections.abc import Callable

from game.app.context import Context
from game.app.sheets.custom import SizeSheet
from game.app.sheets.sheet import body
from game.app.view.nodes import Element, Node, element
from game.app.view.speech import place_of
from game.app.view.values import Action
from game.app.view.widgets import button, icon_button
from game.app.wording import Phrase, say, sentences
from game.engine.formats.errors import FormatError, checked_grid
from game.engine.formats.posted import Posted
from game.engine.formats.signs import DIGITS
from game.engine.grid import MAX_CELLS, MAX_SIDE, Grid
from game.engine.sight import UNCOUNTED, Sight
from game.features.editor.draft import MEANINGS
from game.solver.conflict import Conflict

_FACES = {"H": "closed", "F": "flag", **{digit: digit for digit in "012345678"}}
_LISTED_PLACES = 6


def palette(brush: str, can_undo: bool) -> Element:
    def choice(letter: str, face: str) -> Element:
        action = Action("brush", say(f"brush.{letter}"), letter)
        picture = element(
            "span", element("span", class_="cell", data_face=face), class_="row picture"
        )
        return icon_button("", action, aria_pressed=letter == brush)._replace(children=(picture,))

    undo = Action("undo", say("editor.undo"))
    return element(
        "div",
        element("div", *map(choice, _FACES, _FACES.values()), id="brushes"),
        icon_button("undo", undo, id="undo", aria_keyshortcuts="Control+Z", disabled=not can_undo),
        id="palette",
        role="group",
        aria_label=say("editor.palette"),
    )


class SizeForm(SizeSheet):
    name = "position-size"
    prefix = "position"
    labels = SizeSheet.labels | {"mines": "position-size.mines"}

    def __init__(self, context: Context, sight: Sight, resize: Callable[[Grid, int], None]) -> None:
        mines = "" if sight.mine_count == UNCOUNTED else sight.mine_count
        super().__init__(context, (*sight.grid[:2], mines))
        self._resize = resize

    def content(self) -> Node:
        apply = Action("resize", say("position-size.apply"), is_main=True)
        note = element("p", say("position-size.note"), class_="quiet")
        return body(self._boxes(), note, button(apply, id="position-apply"))

    def _apply(self, _argument: str) -> None:
        (width, height, mines), is_counted = self._size, self.typed["position-mines"].strip()
        try:
            grid = checked_grid(width, height)
        except FormatError:
            self.context.outbox.tell(say("editor.bad-size", side=MAX_SIDE, cells=MAX_CELLS))
            return
        if is_counted and not 0 <= mines <= grid.size:
            self.context.outbox.tell(say("editor.bad-mines", most=grid.size))
            return
        self._resize(grid, mines if is_counted else UNCOUNTED)
        self.context.stack.close()

    commands = {"resize": _apply}


def reading_of(posted: Posted) -> tuple[Phrase, tuple[Action, ...]]:
    """A note, and a button for each sign that could mean something else."""
    skipped = say("editor.skipped", n=posted.skipped) if posted.skipped else None
    buttons = tuple(
        Action("reread", say(f"editor.sign.{letter}", sign=sign), sign)
        for sign, letter in posted.meanings.items()
        if sign not in DIGITS and letter in MEANINGS
    )
    return sentences(skipped, say("editor.edge")), buttons


def conflict_text(sight: Sight, conflict: Conflict) -> Phrase:
    if conflict.is_cramped:
        return say("editor.cramped", n=len(conflict.digits))
    if conflict.digits:
        return say("editor.at-odds")
    if sight.mine_count < conflict.fewest:
        return say("editor.too-few", n=conflict.fewest)
    if sight.mine_count > conflict.most:
        return say("editor.too-many", n=conflict.most)
    return say("editor.not-so-many", n=sight.mine_count)


def conflict_places(sight: Sight, conflict: Conflict) -> Phrase | None:
    """For those who cannot see the digits light up."""
    places = [place_of(sight.grid, at) for at in conflict.digits[:_LISTED_PLACES]]
    return say("editor.places", places=places) if places else None
