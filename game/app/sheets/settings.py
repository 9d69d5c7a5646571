"""The settings, with a control for each row of their table."""

from typing import Any

from game.app.sheets.sheet import Sheet, body
from game.app.store.settings import SETTINGS, Choice, Number, Setting
from game.app.view.nodes import Attribute, Element, Node, element
from game.app.wording import say


class SettingsSheet(Sheet):
    name = "settings"

    def content(self) -> Node:
        return body(*(self._row(row) for row in SETTINGS.values() if row.in_form))

    def _row(self, setting: Setting[Any]) -> Element:
        name, value = setting.name, getattr(self.context.settings, setting.name)
        key = f"settings.{name.replace('_', '-')}"
        note = say(f"{key}-note") if self.context.words.has(f"{key}-note") else None
        common: dict[str, Attribute] = {"name": name, "data_input": "choose", "data_arg": name}
        if isinstance(setting, Choice):
            options = (
                element("option", say(f"{key}.{each}"), value=each, selected=each == value)
                for each in setting.options
            )
            control = element("select", *options, **common)
        elif isinstance(setting, Number):
            note = say("value.ms", n=value)
            common |= {"min": setting.least, "max": setting.most, "step": setting.step}
            control = element("input", type="range", value=value, **common)
        else:
            control = element("input", type="checkbox", checked=value, **common)
        label = element("span", element("span", say(key)), note and element("small", note))
        return element("label", label, control, class_="setting", data_setting=name)
