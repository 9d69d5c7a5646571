"""The small parts that the panel and the sheets are made of."""

from collections.abc import Iterable

from game.app.view.nodes import Attribute, Element, Node, element
from game.app.view.values import Action, Figure
from game.app.wording import Phrase

_PUBLIC_IDS = ("play-on", "practise", "challenge")


def icon(name: str) -> Element:
    """One of static/icons.svg."""
    return element("svg", element("use", href=f"#i-{name}"), class_="icon", aria_hidden=True)


def button(action: Action, kind: str = "", /, **attributes: Attribute) -> Element:
    command, label, argument, is_main = action
    own: dict[str, Attribute] = {
        "class_": "primary" if is_main else kind,
        "id": command if command in _PUBLIC_IDS else None,
    }
    return element(
        "button", label, type="button", data_do=command, data_arg=argument, **own | attributes
    )


def icon_button(name: str, action: Action, /, **attributes: Attribute) -> Element:
    named = button(action, "plain", aria_label=action.label, title=action.label, **attributes)
    return named._replace(children=(icon(name),))


def links(*actions: Action) -> list[Node]:
    """To follow a sentence."""
    return [[" ", button(action, "link")] for action in actions]


def unseen(text: Phrase | None) -> Node:
    """For a screen reader alone."""
    return text and element("span", " ", text, class_="unseen")


def diagram(rows: Iterable[Iterable[tuple[str, str | None]]]) -> Element:
    """A small field beside words that say the same. Each cell is its face's name and its mark."""
    drawn = (
        [element("span", class_="cell", data_face=face, data_mark=mark) for face, mark in row]
        for row in rows
    )
    lines = (element("span", cells, class_="row") for cells in drawn)
    return element("span", *lines, class_="diagram", aria_hidden=True)


def figures(rows: Iterable[Figure], /, **attributes: Attribute) -> Element:
    def row(figure: Figure) -> Element:
        name = None if figure.number is None else figure.name.key.partition(".")[2]
        value = element("dd", figure.value, data_figure=name, data_value=figure.number)
        return element("div", element("dt", figure.name), value)

    return element("dl", *map(row, rows), class_="figures", **attributes)


def progress_bar(share: float) -> Element:
    return element("progress", id="progress", max=1, value=share, aria_labelledby="headline")


def text_box(name: str, label: Phrase, text: str = "", /, **attributes: Attribute) -> Element:
    return _entry("textarea", name, label, text, attributes)


def number_box(name: str, label: Phrase, text: str, /, **attributes: Attribute) -> Element:
    plain: dict[str, Attribute] = {"inputmode": "numeric", "autocomplete": "off", **attributes}
    return _entry("input", name, label, text, plain)


def _entry(tag: str, name: str, label: Phrase, text: str, more: dict[str, Attribute]) -> Element:
    """What is typed into it goes to the sheet's `typed`."""
    box = element(tag, id=name, value=text, data_input="type", data_arg=name, **more)
    return element("div", element("label", label, for_=name), box, class_="entry")
