"""Which parts of the page have changed. Each is a pure function of a few values of the view."""

import json
from collections.abc import Callable
from typing import Any

from game.app.view.faces import drawn_as
from game.app.view.instruments import control_regions, header_regions
from game.app.view.lanes import lane_regions
from game.app.view.nodes import Element, worded
from game.app.view.overlay import overlay_regions
from game.app.view.panel import panel_regions
from game.app.view.view import View


def parts_of(view: View) -> dict[Callable[..., list[Element]], tuple[Any, ...]]:
    """Each function, with its arguments."""
    board = view.board
    return {
        header_regions: (view.scene, view.header),
        control_regions: (view.controls,),
        overlay_regions: (board if board.marks else None, view.words.turned),
        lane_regions: (view.race,),
        panel_regions: (view.panel, view.notices),
        list: (view.sheet,),
    }


class ChangedRegions:
    """Remembers the view last asked about. A new one answers with every region."""

    def __init__(self) -> None:
        self._last: dict[object, object] = {}
        self._state: dict[str, object] = {}

    def as_json(self, view: View) -> str:
        """For `saper.patch`. Empty if nothing has changed, as after most moves."""
        regions: list[Element] = []
        faces = view.board.faces
        # A picture in a sentence shows the flag that the player has just put on its cell.
        setting = view.words, faces if view.board.marks else None
        for draw, arguments in parts_of(view).items():
            if self._last.get(draw) != (arguments, setting):
                self._last[draw] = arguments, setting
                regions += draw(*arguments)
        changes = worded(regions, view.words, lambda at: drawn_as(faces[at])[0])
        return json.dumps(changes) if changes else ""

    def state_as_json(self, view: View) -> str:
        """For `saper.setState`: the parts of the state that have changed, if any."""
        old, self._state = self._state, view.state._asdict()
        changes = {
            _camel_case(name): new for name, new in self._state.items() if old.get(name, ...) != new
        }
        return json.dumps(changes) if changes else ""


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))
