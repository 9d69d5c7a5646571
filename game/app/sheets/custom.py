"""The form for a custom field."""

from game.app.context import Context
from game.app.sheets.sheet import Sheet, body
from game.app.view.nodes import Element, Node, element
from game.app.view.values import Action
from game.app.view.widgets import button, number_box
from game.app.wording import Phrase, say
from game.engine.grid import MAX_CELLS, MAX_SIDE
from game.engine.levels import CUSTOM, custom_faults

_FIELDS = ("width", "height", "mines")


class CustomField(Sheet):
    name = "custom"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        size = zip(_FIELDS, context.settings.custom, strict=True)
        self.typed = {f"custom-{name}": str(value) for name, value in size}

    @property
    def _size(self) -> tuple[int, int, int]:
        width, height, mines = (_whole(self.typed[f"custom-{name}"]) for name in _FIELDS)
        return width, height, mines

    def content(self) -> Node:
        (width, height, mines), faults = self._size, self._faults()
        if faults:
            field, fault = next(iter(faults.items()))
            line = say("custom.fault", name=say(f"custom.{field}"), fault=fault)
        else:
            cells = width * height
            line = say("custom.density", share=mines / cells, mines=mines, cells=cells)
        boxes = (self._box(field, field in faults) for field in _FIELDS)
        return body(
            element("div", *boxes, class_="entries"),
            element("p", line, id="density", class_="fault" if faults else None, role="status"),
            element("p", say("custom.note"), class_="quiet"),
            button(Action("play", say("custom.play"), is_main=True), id="custom-play"),
        )

    def _box(self, field: str, is_wrong: bool) -> Element:
        name = f"custom-{field}"
        return number_box(
            name,
            say(f"custom.{field}"),
            self.typed[name],
            data_focus=field == _FIELDS[0],
            aria_invalid=is_wrong,
            aria_describedby="density" if is_wrong else None,
        )

    def _faults(self) -> dict[str, Phrase]:
        return {
            name: say("custom.area", most=most, cells=MAX_CELLS)
            if name == "height" and most < MAX_SIDE
            else say("custom.range", least=least, most=most)
            for name, (least, most) in custom_faults(*self._size).items()
        }

    def _play(self, _argument: str) -> None:
        if faults := self._faults():
            self.context.outbox.ask("focus", f"custom-{next(iter(faults))}")
        else:
            self.context.preferences.choose("custom", self._size)
            self.context.begin_level(CUSTOM)

    commands = {"play": _play}


def _whole(text: str) -> int:
    """Anything but a whole number is 0, which is out of every range."""
    digits = "".join(text.split())
    return int(digits) if digits.isdecimal() and len(digits) < 10 else 0
