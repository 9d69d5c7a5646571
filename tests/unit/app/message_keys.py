"""The keys of the catalogue that the source asks for, read from its syntax.

A key that an f-string builds is a template: f"replay.{state}" is "replay.{}". Where the source has
a list of its values, FAMILIES names that list, and the catalogue must hold just those. In any
other template, a value must be a number, or a string that stands near it: in the same folder, in a
module that it imports, or in one that imports it.
"""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args

from game.app.scenes.setting_offer import OFFERS
from game.app.session.days import Outcome
from game.app.sheets.sheet import FixedSheet, Sheet
from game.app.store.json_store import Trouble
from game.app.store.lessons import LESSONS
from game.app.store.settings import SETTINGS, Choice
from game.app.store.tally import DEALINGS
from game.app.view.faces import NAMES
from game.app.view.values import Mark
from game.engine.formats.drawing import LETTERS
from game.engine.levels import CUSTOM, LEVELS
from game.features import FEATURES
from game.features.editor.draft import MEANINGS
from game.features.statistics.cards import CAUSES as LOSS_CAUSES
from game.solver.dealing.grades import GRADES
from game.solver.time_split import CAUSES as SPENT_ON
from tests.unit.engine.formats.causes import CAUSES as REFUSALS

ROOT = Path(__file__).parents[3]
_DEVICES = ("mouse", "touch", "keyboard")
_MODULES = [
    path
    for folder in ("app", "features", "web")
    for path in (ROOT / "game" / folder).rglob("*.py")
    if {"ru", "en"}.isdisjoint((path.stem, path.parent.name))
]


def _sheets(base):
    for sheet in base.__subclasses__():
        if sheet is not FixedSheet:
            yield from [sheet.name] if hasattr(sheet, "name") else ()
            yield from _sheets(sheet)


def _settings():
    for row in (row for row in SETTINGS.values() if row.in_form):
        yield (name := row.name.replace("_", "-"))
        yield from (
            f"{name}.{option}" for option in (row.options if isinstance(row, Choice) else ())
        )


FEATURES.records()  # it loads every feature, and so every kind of sheet
_HABITS = [cause for part in SPENT_ON.keys() - {"patterns"} for cause in SPENT_ON[part]]
FAMILIES = {
    "sheet.{}": list(_sheets(Sheet)),
    "settings.{}": list(_settings()),
    "page.level.{}": [*LEVELS, CUSTOM],
    "notice.{}": get_args(Trouble),
    "format.{}": REFUSALS,
    "cell.{}": NAMES[9:],
    "mark.{}": get_args(Mark),
    "lesson.{}": LESSONS,
    "lesson.rule.{}": LESSONS,
    "verdict.by.{}": LESSONS,
    "day.today.{}": [*get_args(Outcome), *GRADES],
    "day.label.{}": [*get_args(Outcome), "unplayed"],
    "day.line.{}": get_args(Outcome),
    "offer.{}": OFFERS,
    "stats.title.{}": DEALINGS,
    "cause.{}": LOSS_CAUSES,
    "action.why.{}": LOSS_CAUSES,
    "spent.count.{}": _HABITS,
    "spent.change.{}": _HABITS,
    "spent.why.{}": _HABITS,
    "brush.{}": LETTERS,
    "editor.sign.{}": MEANINGS,
    "action.{}": (),  # the arguments of `offers`, which are read where it is called
}


class Template(NamedTuple):
    text: str
    values: frozenset[str]

    def builds(self, key):
        value = "|".join([r"\d+", *map(re.escape, self.values)])
        pattern = rf"(?:{value})(?:\.(?:{value}))?".join(map(re.escape, self.text.split("{}")))
        return re.fullmatch(pattern, key) is not None


def asked_for(catalogue):
    """The keys that are named outright or through FAMILIES, and the other templates."""
    groups = {key.partition(".")[0] for key in catalogue if "." in key}
    keys, templates = set(), set()
    for text, values, is_said in (*_in_python(), *_in_the_page()):
        if not (is_said or text in catalogue or ("." in text and text.split(".")[0] in groups)):
            continue
        if "{}" not in text:
            keys.add(text)
        elif text in FAMILIES:
            keys.update(map(text.format, FAMILIES[text]))
        else:
            templates.add(Template(text, values))
    notes = {f"settings.{name}-note" for name in FAMILIES["settings.{}"]}  # each may have one
    return keys | (notes & catalogue.keys()), templates


def _in_the_page():
    paths = [ROOT / "index.html", ROOT / "game/host/page.py", *(ROOT / "static").rglob("*.js")]
    source = "".join(path.read_text("utf-8") for path in paths)
    values = frozenset(re.findall(r'"([a-z-]+)"', source))
    for key in re.findall(r'["`](page\.(?:[a-z0-9.-]|\$\{.*?\})+)["`]', source):
        yield re.sub(r"\$\{.*?\}", "{}", key), values, True
    for name in re.findall(r"<!-- head ([a-z-]+) -->", source):
        yield f"page.{name}", values, True


def _in_python():
    """Each string that looks like a key, its possible values, and whether it goes to `say`."""
    for path in _MODULES:
        yield from _in_module(path)


def _in_module(path):
    nodes = _nodes(path)
    near = [*path.parent.glob("*.py"), *_imports(path)]
    near += [each for each in _MODULES if path in _imports(each)]
    if path.stem == "instruments":  # it words the badges that any scene names
        scenes = [each for each in _MODULES if "badges" in each.read_text("utf-8")]
        near = [*scenes, ROOT / "game/solver/dealing/grades.py"]
    values = frozenset([*_DEVICES, *(text for each in near for text in _strings(each))])
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    said = {call.args[0] for call in calls if ast.unparse(call.func) == "say"}
    for call in (call for call in calls if ast.unparse(call.func) == "offers"):
        for node in ast.walk(call):
            if _is_string(node):
                yield f"action.{node.value}", values, True
    pieces = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            text = "".join(part.value if _is_string(part) else "{}" for part in node.values)
        elif _is_string(node) and node not in pieces:
            text = node.value
        else:
            continue
        if re.fullmatch(r"[a-z][a-zA-Z0-9.{}-]*", text):
            if ast.unparse(node).endswith("input_device()}'"):
                yield from ((text.format(device), values, True) for device in _DEVICES)
            else:
                yield text, values, node in said


@cache
def _nodes(path):
    return list(ast.walk(ast.parse(path.read_text("utf-8"))))


def _is_string(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


@cache
def _strings(path):
    nodes = _nodes(path) if path.stem not in ("ru", "en") else ()
    texts = (node.value.strip(".") for node in nodes if _is_string(node))
    return [text for text in texts if re.fullmatch(r"[a-z0-9.-]+", text)]


@cache
def _imports(path):
    names = (node.module for node in _nodes(path) if isinstance(node, ast.ImportFrom))
    paths = (ROOT / f"{name.replace('.', '/')}.py" for name in names)
    return [each for each in paths if each.exists()]
