"""The small picture on each lesson's card."""

from game.app.store.lessons import FIRST_STEPS
from game.app.view.nodes import Element, element
from game.app.view.values import Mark
from game.app.view.widgets import diagram, icon

# Each is a whole field, row by row. "." is covered, and the cells "?" hold one mine between them.
PATTERNS = {
    FIRST_STEPS: "*.. .2* ...",
    "simple": "1*+ 111 000",
    "subset": "??+ 111 000",
    "overlap": "+??* +13*",
    "one-two-one": "*+* 121 000",
    "counter": "??+ 1?+",
    "cases": ".+. 1.1 .1.",
}
MINES_IN_ALL = {"counter": 1}  # where the picture needs the counter, and so shows it
_MARKS: dict[str, Mark] = {"?": "zone", "*": "mine", "+": "target"}


def pattern_picture(lesson: str) -> Element:
    cells = (
        [(sign, None) if sign.isdigit() else ("closed", _MARKS.get(sign)) for sign in row]
        for row in PATTERNS[lesson].split()
    )
    total = MINES_IN_ALL.get(lesson)
    counter = element("span", icon("mine"), str(total), class_="total") if total else None
    return element("span", counter, diagram(cells), class_="pattern", aria_hidden=True)
