"""The form for a custom field."""

from collections.abc import Container, Iterable

from game.app.context import Context
from game.app.sheets.sheet import Sheet, body
from game.app.view.nodes import Element, Node, element
from game.app.view.values import Action
from game.app.view.widgets import button, number_box
from game.app.wording import Phrase, say
from game.engine.grid import MAX_CELLS, MAX_SIDE
from game.engine.levels import CUSTOM, custom_faults


class SizeSheet(Sheet):
    """Boxes for a field's width, height and mines. Each has the id "<prefix>-<field>"."""

    prefix = "custom"
    labels = {"width": "custom.width", "height": "custom.height", "mines": "custom.mines"}

    def __init__(self, context: Context, size: Iterable[int | str]) -> None:
        super().__init__(context)
        values = zip(self.labels, size, strict=True)
        self.typed = {f"{self.prefix}-{field}": str(value) for field, value in values}

    @property
    def _size(self) -> tuple[int, int, int]:
        """Anything but a whole number is -1, which is out of every range."""
        texts = ("".join(text.split()) for text in self.typed.values())
        width, height, mines = (int(t) if t.isdecimal() and len(t) < 10 else -1 for t in texts)
        return width, height, mines

    def _boxes(self, wrong: Container[str] = ()) -> Element:
        boxes = (
            number_box(
                name,
                say(label),
                self.typed[name],
                data_focus=field == "width",
                aria_invalid=field in wrong,
                aria_describedby="density" if field in wrong else None,
            )
            for name, (field, label) in zip(self.typed, self.labels.items(), strict=True)
        )
        return element("div", *boxes, class_="entries")


class CustomField(SizeSheet):
    name = "custom"

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.settings.custom)

    def content(self) -> Node:
        (width, height, mines), faults = self._size, self._faults()
        if faults:
            field, fault = next(iter(faults.items()))
            line = say("custom.fault", name=say(f"custom.{field}"), fault=fault)
        else:
            cells = width * height
            line = say("custom.density", share=mines / cells, mines=mines, cells=cells)
        return body(
            self._boxes(wrong=faults),
            element("p", line, id="density", class_="fault" if faults else None, role="status"),
            element("p", say("custom.note"), class_="quiet"),
            button(Action("play", say("custom.play"), is_main=True), id="custom-play"),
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
