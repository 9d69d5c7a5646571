"""Turns index.html into the finished page: Russian text, help and diagrams filled in."""

import json
import re
from html import escape
from pathlib import Path

from game.app.store.settings import LANGUAGES, Settings
from game.app.wording import catalogue
from game.engine.levels import LEVELS
from game.host.diagrams import draw_diagrams
from game.host.settings_form import settings_form

_SOURCE_ONLY = re.compile(r"<!-- source only -->.*?<!-- end of source only -->\n", re.DOTALL)
_INCLUDE = re.compile(r"<!-- include (\S+) -->")
_TEXT = re.compile(r'( data-text="([^"]+)">)[^<]*')
_NAME = re.compile(r' data-(name|label)="([^"]+)"')


def render_page(root: Path) -> str:
    russian = catalogue("ru")

    def name(found: re.Match[str]) -> str:
        text = escape(russian[found[2]])
        tooltip = f' title="{text}"' if found[1] == "label" else ""
        return f'{found[0]} aria-label="{text}"{tooltip}'

    page = _SOURCE_ONLY.sub("", (root / "index.html").read_text("utf-8"))
    page = _INCLUDE.sub(lambda found: (root / found[1]).read_text("utf-8"), page)
    page = page.replace("<!-- settings -->", settings_form(russian))
    page = _TEXT.sub(lambda found: found[1] + escape(russian[found[2]]), page)
    page = _NAME.sub(name, page)
    return draw_diagrams(page).replace("<!-- page data -->", _data_script())


def page_data() -> dict[str, object]:
    """What the page's scripts need before Python runs."""
    return {
        "levels": {name: level[1:] for name, level in LEVELS.items()},
        "custom": Settings().custom,
        "text": {
            lang: {key: text for key, text in catalogue(lang).items() if key.startswith("page.")}
            for lang in LANGUAGES
        },
    }


def _data_script() -> str:
    text = json.dumps(page_data(), ensure_ascii=False, separators=(",", ":")).replace(
        "<", "\\u003c"
    )
    return f'<script type="application/json" id="page-data">{text}</script>'
