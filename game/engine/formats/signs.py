"""The signs that people draw cells with, and a text's lines brought down to a sign for a cell."""

import re
from collections.abc import Iterable
from typing import NamedTuple

GAP = "␣"  # stands for a cell that was left empty
DIGITS = "012345678"
COVERS = "HhНн?#-–xXхХ×❓❔"
BLANKS = "._·oOоО" + GAP
FLAGS = "FfФф!🚩⛳⚑🏴🏳*MМ💣💥"
MINES, SAFE = "*xXхХ", ".0-oOоО"  # in a field. The last two of each are Cyrillic
_COLOURS = ("red", "blue", "orange", "yellow", "green", "purple", "brown")
_COLOURED = "🟥🟦🟧🟨🟩🟪🟫"
# Each is covered in one post and blank in the next. The paler ones come first.
SQUARES = "⬜◻◽▫□⬛◼◾▪■🔲🔳⏹░▒▓█" + _COLOURED
KNOWN = frozenset(DIGITS + COVERS + BLANKS + FLAGS + SQUARES)

_NAMED = {
    **dict(zip("zero one two three four five six seven eight".split(), DIGITS, strict=True)),  # noqa: SIM905
    **{f"{colour}_square": sign for colour, sign in zip(_COLOURS, _COLOURED, strict=True)},
    "white_large_square": "⬜",
    "black_large_square": "⬛",
    "white_medium_square": "◻",
    "black_medium_square": "◼",
    "white_square_button": "🔳",
    "black_square_button": "🔲",
    "question": "❓",
    "grey_question": "❔",
    **dict.fromkeys(("triangular_flag_on_post", "triangular_flag", "flag"), "🚩"),
    "bomb": "💣",
    "boom": "💥",
    **{name: name[0] for name in ("x", "-1", "##", "??")},
}
_SPARE_SIGNS = "①②③④⑤⑥⑦⑧⑨"
_EMOJI_NAME = re.compile(r":([a-z][a-z0-9_]{0,40}):")
_LONG_CELL = re.compile(r"(-[1-9]|##|\?\?|None|null|nan)")
_WORD = re.compile(r"[^\s|;,]+")
_TAG = re.compile(r"[\[<]/?(?:code|pre|tt|quote|spoiler|font)(?:=[^\]>]{0,40})?[\]>]", re.I)
_EMPTY_BOX = re.compile(r"\[\s?\]")
_DELIMITERS = "\t|;,"
_SPACED = str.maketrans(dict.fromkeys(_DELIMITERS, " "))
# What stands round cells, and what only makes a digit a keycap or a square an emoji.
_TIDIED = str.maketrans(
    {
        **dict.fromkeys(map(chr, range(0x2500, 0x2580)), "="),  # the box characters
        **dict.fromkeys("│┃║¦", "|"),
        **dict.fromkeys("[]{}()'\"<>\u00a0", " "),
        **dict.fromkeys("\ufe0f\ufe0e\u20e3\u200b\ufeff\x1a\\`"),
        "…": "...",
        **dict(zip("０１２３４５６７８", DIGITS, strict=True)),
    }
)
_RULE = re.compile(r"(?=.*[=~+—:])[-=~+—:|\s]+")  # dashes alone may be cells
_LETTERS = re.compile(r"[^\W\d_]{2,}")
# A time, a date, `n=3`, or what is left of a title in an unknown encoding.
_NO_CELLS = re.compile(
    r"\d:\d\d(?![^\s:,])|\d[./]\d\d?[./]20\d\d|^20\d\d-\d\d-\d\d|\w=\w|[\x01-\x08]"
)


class Line(NamedTuple):
    number: int
    text: str  # cells are parted by spaces or by nothing, and keep their columns

    @property
    def signs(self) -> str:
        return "".join(self.text.split())

    @property
    def is_spaced(self) -> bool:
        return len(self.text.split()) == len(self.signs) > 1


def covers_among(signs: Iterable[str]) -> set[str]:
    """The signs that are taken for covered cells, as every unknown one is."""
    return set(signs).difference(DIGITS + BLANKS + FLAGS)


def is_prose(text: str) -> bool:
    return bool(_NO_CELLS.search(text)) or any(map(_is_word, _LETTERS.findall(text)))


def _is_word(letters: str) -> bool:
    """`Ход` and `да` are words, `UUF` and `xoF` are cells."""
    kinds = set(letters)
    return len(kinds - KNOWN) > (0 if len(kinds) > 2 else 2 if letters.isupper() else 1)


def tidied(lines: list[tuple[int, str]]) -> list[Line]:
    """The lines without markup, frames and delimiters. Those left empty are dropped."""
    named, spare = dict(_NAMED), iter(_SPARE_SIGNS)

    def sign(name: re.Match[str]) -> str:
        if name[1] not in named:
            named[name[1]] = next(spare, _SPARE_SIGNS[-1])
        return named[name[1]]

    found = []
    for number, line in lines:
        text = _EMPTY_BOX.sub(GAP, _EMOJI_NAME.sub(sign, _TAG.sub("", line))).translate(_TIDIED)
        words = _WORD.findall(text)
        if len(words) > 1 and all(map(_is_one_cell, words)):
            text = _LONG_CELL.sub(sign, text)
        if not _RULE.fullmatch(text):
            found.append(Line(number, text))
    spaced = (Line(at, text.translate(_SPACED).rstrip()) for at, text in _with_empty_cells(found))
    return [line for line in spaced if line.text]


def _is_one_cell(word: str) -> bool:
    """Or a row's number."""
    return len(word) < 2 or word.rstrip(".:").isdigit() or bool(_LONG_CELL.fullmatch(word))


def _with_empty_cells(lines: list[Line]) -> list[Line]:
    """Where a delimiter parts the cells, an empty place between two is a cell as well."""
    for mark in _DELIMITERS:
        texts = [text for _, text in lines if mark in text and not is_prose(text)]
        table = {text: [cell.strip() for cell in text.split(mark)] for text in texts}
        parted = [cells for cells in table.values() if len([*filter(None, cells)]) > 1]
        if not any(max(map(len, cells[1:-1] or cells)) < 2 for cells in parted):
            continue
        if mark == "|" and not any(mark in text.replace("||", "") for text in texts):
            continue  # they are a chat's spoilers
        # A frame's sides and a trailing separator part nothing.
        for side in {"|": (0, -1), "\t": ()}.get(mark, (-1,)):
            if not any(cells[side] for cells in table.values()):
                table = {text: cells[:-1] if side else cells[1:] for text, cells in table.items()}
        rows = {text: " ".join(cell or GAP for cell in cells) for text, cells in table.items()}
        return [Line(number, rows.get(text, text)) for number, text in lines]
    return lines
