"""The help's small fields, written as `<div data-diagram="*+*/121" aria-label="…"></div>`.

With `data-digits="0,1 1,1"` before the label, the last of the digits at those places is lit, as in
a proof, and the others have rings.
"""

import re

from game.app.view.overlay import box_round

_DIAGRAM = re.compile(
    r'<div data-diagram="([^"]+)"(?: data-digits="([^"]+)")?( aria-[a-z]+="[^"]+")></div>'
)
_MARKS = {
    "*": "mine",
    "+": "safe",
    "V": "target",
    "~": "zone",
    "!": "supposed-mine",
    "-": "if-safe",
    "?": "guess",
}
_CELLS = {
    "#": 'data-face="closed"',
    "F": 'data-face="flag"',
    "M": 'data-face="mine"',
    "X": 'data-face="exploded"',
    "W": 'data-face="wrong-flag"',
    **{sign: f'data-face="closed" data-mark="{mark}"' for sign, mark in _MARKS.items()},
    **{str(digit): f'data-face="{digit}"' for digit in range(9)},
}


def draw_diagrams(page: str) -> str:
    return _DIAGRAM.sub(_draw, page)


def _draw(found: re.Match[str]) -> str:
    rows, label = found[1].split("/"), found[3]
    looks = {(x, y): _CELLS[sign] for y, row in enumerate(rows) for x, sign in enumerate(row)}
    digits = [(int(x), int(y)) for x, y in re.findall(r"(\d+),(\d+)", found[2] or "")]
    for spot in digits:
        looks[spot] += f' data-mark="{"lit" if spot == digits[-1] else "clue"}"'
    width, body = len(rows[0]), ""
    for y in range(len(rows)):
        cells = "".join(f'<span class="cell" {looks[x, y]}></span>' for x in range(width))
        body += f'<div class="row">{cells}</div>'
    for x, y in digits[-1:]:
        box = box_round({spot for spot in looks if max(abs(spot[0] - x), abs(spot[1] - y)) < 2})
        body += f'<svg viewBox="0 0 {width} {len(rows)}" aria-hidden="true">'
        body += f'<path d="{box}" class="box"/></svg>'
    return f'<div class="diagram" role="img" data-columns="{width}"{label}>{body}</div>'
