"""The page as a tree of plain values. static/page/patch.js makes the DOM match it.

    element("p", say("hint.first"), " ", element("b", "3"), class_="note", data_step=0)

Messages stay phrases until the tree is sent, and every string becomes text, never markup.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from game.app.wording import Phrase, Ref, Words

# True and False set and remove an attribute such as `hidden`. An `aria-…` one gets them as words.
Attribute: TypeAlias = Phrase | str | float | bool | None

FaceOf: TypeAlias = Callable[[int], str]  # how a cell looks now, for its picture in a sentence


class Element(NamedTuple):
    tag: str
    attributes: Mapping[str, Attribute]
    children: "tuple[Node, ...]"


Node: TypeAlias = "Element | Phrase | str | Sequence[Node] | None"


def element(tag: str, /, *children: Node, **attributes: Attribute) -> Element:
    """`data_x` is `data-x` and `class_` is `class`. None, as a child or a value, is left out.

    Siblings that come, go or move need an `id` or a `key`, or the focus stays behind.
    """
    return Element(tag, attributes, children)


def region(selector: str, /, *children: Node, **attributes: Attribute) -> Element:
    """An element that index.html already has. With no children, it keeps its own."""
    return Element(selector, attributes, children)


def worded(node: Node, words: Words, face_of: FaceOf) -> list[object]:
    """As JSON: a list of strings and `[tag, attributes, children]`."""
    if isinstance(node, Element):
        attributes = {
            name.rstrip("_").replace("_", "-"): words(value) if isinstance(value, Phrase) else value
            for name, value in node.attributes.items()
            if value is not None
        }
        children = worded(node.children, words, face_of) if node.children else None
        return [[node.tag, attributes, children]]
    if isinstance(node, Phrase):
        parts = words.parts(node)
        if len(parts) == 1 and isinstance(parts[0], str):
            return [_tied(parts[0])]
        return worded(_with_pictures(parts, face_of), words, face_of)
    if isinstance(node, list | tuple):
        return [part for child in node for part in worded(child, words, face_of)]
    return [node] if node else []


def plain_text(node: Node, words: Words) -> str:
    """What is read out for it: a picture's cell by its row and column, and no buttons."""
    if isinstance(node, Element):
        return "" if node.tag == "button" else plain_text(node.children, words)
    if isinstance(node, Phrase):
        return words(node)
    if isinstance(node, list | tuple):
        return " ".join(filter(None, (plain_text(child, words).strip() for child in node)))
    return str(node or "")


def _with_pictures(parts: list[str | Ref], face_of: FaceOf) -> list[Node]:
    nodes: list[Node] = []
    for part in parts:
        if isinstance(part, Ref):
            nodes.append(_picture(part, face_of))
        elif nodes and part[0] in ".,:?":  # a line could break between a picture and its full stop
            nodes[-1:] = element("span", nodes[-1], part[0], class_="unbroken"), _tied(part[1:])
        else:
            nodes.append(_tied(part))
    return nodes


def _tied(text: str) -> str:
    """In Russian no line begins with a dash, or ends in a one-letter word."""
    for loose in (" В ", " в ", " А "):
        text = text.replace(loose, loose[:-1] + "\u00a0")
    return text.replace(" —", "\u00a0—")


def _picture(ref: Ref, face_of: FaceOf) -> Element:
    look = element("span", class_="cell", data_face=face_of(ref.at), data_mark=ref.mark)
    return element(
        "span",
        look,
        class_="row picture",
        role="img",
        aria_label=ref.spoken,
        data_ref=ref.at,
    )
