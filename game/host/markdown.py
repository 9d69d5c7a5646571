"""The Markdown that the owner's guides use, as HTML. A library would cost the build a `pip`."""

import re
from html import escape

_BLOCK = re.compile(r"^```\w*\n(?P<code>(?s:.*?))^```$|(?:^.+\n?)+", re.MULTILINE)
_HEADING = re.compile(r"(#+) (.+)")
_ITEM = re.compile(r"^(?:-|\d+\.) ", re.MULTILINE)
_INLINE = re.compile(
    r"`(?P<code>[^`]+)`|\*\*(?P<strong>.+?)\*\*|\[(?P<label>[^]]+)\]\((?P<address>[^)]+)\)",
    re.DOTALL,
)


def markdown_to_html(text: str) -> str:
    """Knows headings, paragraphs, fenced code, flat lists and tables, set apart by blank lines."""
    return "\n".join(map(_block, _BLOCK.finditer(text)))


def _block(found: re.Match[str]) -> str:
    text = found[0].strip()
    if found["code"] is not None:
        return f"<pre><code>{escape(found['code'])}</code></pre>"
    if heading := _HEADING.fullmatch(text):
        return _element(f"h{len(heading[1])}", heading[2])
    if text.startswith("|"):
        head, _rule, *rows = text.splitlines()
        return "\n".join(["<table>", _row("th", head), *(_row("td", r) for r in rows), "</table>"])
    if _ITEM.match(text):
        tag = "ul" if text.startswith("-") else "ol"
        items = (_element("li", item) for item in _ITEM.split(text)[1:])
        return "\n".join([f"<{tag}>", *items, f"</{tag}>"])
    return _element("p", text)


def _row(tag: str, line: str) -> str:
    return f"<tr>{''.join(_element(tag, cell) for cell in line.strip('|').split('|'))}</tr>"


def _element(tag: str, text: str) -> str:
    return f"<{tag}>{_INLINE.sub(_span, escape(text.strip()))}</{tag}>"


def _span(found: re.Match[str]) -> str:
    if found["code"]:
        return f"<code>{found['code']}</code>"
    if found["strong"]:
        return f"<strong>{_INLINE.sub(_span, found['strong'])}</strong>"
    return f'<a href="{found["address"]}">{_INLINE.sub(_span, found["label"])}</a>'
