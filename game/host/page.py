"""Turns index.html into the finished page: Russian text, help and diagrams filled in."""

import json
import re
from html import escape
from pathlib import Path

from game.app.store.settings import LANGUAGES, SETTINGS, Choice, Settings
from game.engine.grid import MAX_SIDE
from game.engine.levels import LEVELS
from game.features import messages
from game.host.diagrams import draw_diagrams
from game.solver.dealing import daily

_SOURCE_ONLY = re.compile(r"<!-- source only -->.*?<!-- end of source only -->\n", re.DOTALL)
_INCLUDE = re.compile(r"<!-- include (\S+) -->")
_DIALOG_HEAD = re.compile(r"<!-- head ([\w-]+) -->")
_HEAD_HTML = (
    r'<div class="head"><h2 id="\1-title" data-text="page.\1"></h2>'
    '<button type="button" class="plain" data-do="escape" data-close data-label="page.close">'
    '<svg class="icon" aria-hidden="true"><use href="#i-close"/></svg></button></div>'
)
_TEXT = re.compile(r'( data-text="([^"]+)">)[^<]*')
_NAME = re.compile(r' data-(name|label|tip)="([^"]+)"')


def render_page(root: Path) -> str:
    russian = messages("ru")

    def name(found: re.Match[str]) -> str:
        text = escape(russian[found[2]])
        attributes = {"name": ["aria-label"], "tip": ["title"], "label": ["aria-label", "title"]}
        return found[0] + "".join(f' {each}="{text}"' for each in attributes[found[1]])

    page = _SOURCE_ONLY.sub("", (root / "index.html").read_text("utf-8"))
    page = _INCLUDE.sub(lambda found: (root / found[1]).read_text("utf-8"), page)
    page = _DIALOG_HEAD.sub(_HEAD_HTML, page)
    page = _TEXT.sub(lambda found: found[1] + escape(russian[found[2]]), page)
    page = _NAME.sub(name, page)
    return draw_diagrams(page).replace("<!-- page data -->", _data_script())


def page_data() -> dict[str, object]:
    """What the page's scripts need before Python runs."""
    return {
        "levels": {name: level[1:] for name, level in LEVELS.items()},
        "day": (daily.WIDTH, daily.HEIGHT, daily.MINES),
        "maxSide": MAX_SIDE,
        "choices": {name: row.options for name, row in SETTINGS.items() if isinstance(row, Choice)},
        "custom": Settings().custom,
        "text": {
            lang: {key: text for key, text in messages(lang).items() if key.startswith("page.")}
            for lang in LANGUAGES
        },
    }


def _data_script() -> str:
    text = json.dumps(page_data(), ensure_ascii=False, separators=(",", ":")).replace(
        "<", "\\u003c"
    )
    return f'<script type="application/json" id="page-data">{text}</script>'
