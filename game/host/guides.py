"""The owner's guides as pages that a browser opens."""

from game.host.assets import BOM
from game.host.markdown import markdown_to_html
from game.host.sources import Sources

_GUIDES = {"ru": "owner-guide.ru", "en": "owner-guide"}


def guide_pages(sources: Sources) -> dict[str, bytes]:
    pages = {}
    for lang, name in _GUIDES.items():
        text = sources.text(f"docs/{name}.md")
        for other in _GUIDES.values():
            text = text.replace(f"]({other}.md", f"]({other}.html")
        body = markdown_to_html(text)
        page = sources.text("static/handover/guide.html").format(
            lang=lang,
            title=body.partition("<h1>")[2].partition("</h1>")[0],
            style=sources.text("static/handover/guide.css"),
            body=body,
        )
        pages[f"{name}.html"] = (BOM + page).encode()
    return pages
