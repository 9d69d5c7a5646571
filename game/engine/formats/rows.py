"""Tells a grid's rows from the titles, remarks, rules and rulers that stand round them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from game.engine.formats.errors import FormatError
from game.engine.formats.signs import BLANKS, DIGITS, GAP, KNOWN, Line, covers_among, is_prose

_PUNCTUATION = "?!.-_*#"  # cells in one text, and a remark or a rule in another
_NAME = r"([0-9]{1,3}|[^\W\d_])"
# A row's name on the left, then on the right: a word of its own, or else joined to the cells.
_LABELS = (
    (rf"^[ {GAP}]*{_NAME}(?:\.? |:)", r"^ *(\w)"),
    (rf" {_NAME}[ {GAP}]*$", r"(\w)$"),
)


def rows_among(lines: list[Line], least: int, is_sized: bool = False) -> list[Line]:
    """The lines from the first row to the last. None of them, if there are not `least` rows."""
    pattern = _Pattern([line for line in lines if not is_prose(line.text)])
    lines = [line for line in lines if not pattern.is_rule(line)]
    filled = [at for at, line in enumerate(lines) if line.signs.strip(GAP)]
    found = [at for at in filled if not is_prose(lines[at].text) and pattern.is_row(lines[at])]
    for end, others in ((0, slice(1, None)), (-1, slice(-1))):
        if _has_two_signs([lines[at] for at in found[others]]) and is_ruler(lines[found[end]]):
            del found[end]
    signs = set("".join(lines[at].signs for at in found))
    is_drawing = is_sized or not (signs.isdisjoint(KNOWN) or signs <= set(DIGITS + "9"))
    if not (is_drawing and found and len(found) >= least):
        return []
    # A table's empty rows reach to the nearest line that holds something.
    above = max((at for at in filled if at < found[0]), default=-1)
    below = min((at for at in filled if at > found[-1]), default=len(lines))
    doubtful = [at for at in filled if above < at < below and is_prose(lines[at].text)]
    if len(doubtful) >= len(found):
        return []
    doubtful += [at for at in (found[0], found[-1]) if pattern.may_be_remark(lines[at])]
    doubtful += [at for at in (above, below) if at in filled and pattern.may_hold_row(lines[at])]
    if doubtful:
        raise FormatError("row-doubt", lines[doubtful[0]].number)
    return lines[above + 1 : below]


def without_labels(rows: list[Line]) -> list[Line]:
    """With spaces in place of the names that count the rows, so that cells keep their columns."""
    for as_word, joined in _LABELS:
        # Among rows with names, a line of dashes that has none is a rule.
        named = [row for row in rows if row.text.strip().strip("-_") and row.signs.strip(GAP)]
        rows = _unlabelled(named, as_word) or _unlabelled(rows, joined) or rows
    return rows


def _unlabelled(rows: list[Line], pattern: str) -> list[Line] | None:
    labels = [label for row in rows if (label := re.search(pattern, row.text))]
    if len(labels) < len(rows) or not _counts([label[1] for label in labels]):
        return None
    texts = (re.sub(pattern, lambda label: " " * len(label[0]), row.text) for row in rows)
    rest = [Line(row.number, text.rstrip()) for row, text in zip(rows, texts, strict=True)]
    in_column = any(len({label.span(1)[end] for label in labels}) == 1 for end in (0, 1))
    is_even = len({len(row.signs) for row in rest}) == 1
    has_cells = all(row.text for row in rest) and _has_two_signs(rest)
    return rest if has_cells and (in_column or is_even) else None


class _Pattern:
    """What most lines of a grid are like: how wide, how spaced, and in which signs."""

    def __init__(self, lines: list[Line]) -> None:
        lines = [line for line in lines if not is_ruler(line)] or lines
        self._lines_with = Counter(sign for line in lines for sign in set(line.signs))
        drawn = [line for line in lines if line.signs.strip("-_" + GAP)] or lines
        shapes = Counter(shape for shape in map(_shape, drawn) for _ in range(shape[0]))
        self._width, self._words = max(shapes, key=shapes.__getitem__, default=(0, 0))
        self._is_spaced = 2 * self._words > self._width > 1
        self._signs = {sign for row in drawn if self._fits(row) for sign in row.signs}
        self._signs |= {sign for row in drawn for sign in row.signs if self._lines_with[sign] > 1}

    def is_rule(self, line: Line) -> bool:
        sign, length = line.signs[0], len(line.signs)
        if sign not in "-_" or line.signs.strip(sign):
            return False
        if self._fits(line):
            return not line.is_spaced and sign not in self._signs and self._has_rival(sign)
        if sign not in self._signs:
            return self._has_rival(sign) or line.is_spaced != self._is_spaced
        return not line.is_spaced and (length > self._width or self._is_spaced)

    def is_row(self, line: Line) -> bool:
        """Or a row with a slip in it, which must be refused and not skipped."""
        word = line.text.strip(" " + GAP) if covers_among(self._signs) else line.text.strip()
        if word.isdigit() and len(word) < min(self._width, 5):
            # A number, such as that of the mines. But `11` is a row if blanks are left as spaces.
            is_short = 2 * len(word) <= self._width and not self._signs.isdisjoint("0._")
            return not (self._is_spaced or is_short or len(word) == 1)
        usual = sum(map(self._is_usual, line.signs))
        if self._signs.isdisjoint(DIGITS[1:] + "9") and usual < len(line.signs) != self._width:
            return 2 * sum(sign in self._signs for sign in line.signs) > len(line.signs)  # `№ 5`
        return 2 * usual > len(line.signs) or self._fits(line) or " " in word or word[0].isdigit()

    def may_be_remark(self, row: Line) -> bool:
        """Such as `Hi!` or `???` beside `xxx`, or `100` beside `x x x`."""
        signs = row.signs
        if row.text.strip().isdigit():
            return self._is_spaced and signs[0] != "0"
        if signs[0] in _PUNCTUATION and len(set(signs)) == 1:
            is_new = self._lines_with[signs[0]] == 1 and not self._signs.isdisjoint(DIGITS[1:])
            return is_new and self._has_rival(signs[0]) and (signs[0] == "-" or not row.is_spaced)
        once = {sign for sign, count in Counter(signs).items() if count == 1}
        words = re.findall(r"[^\W\d_]{2,}", row.text)
        return any(sign in once and not self._is_usual(sign) for word in words for sign in word)

    def may_hold_row(self, remark: Line) -> bool:
        """Such as `Ann: x x x`, or `0 1 x here`."""
        words = remark.text.split()
        ends = ("".join(words[: self._words]), "".join(words[-self._words :]))
        return is_prose(remark.text) and any(
            len(end) == self._width and all(map(self._is_usual, end)) for end in ends
        )

    def _fits(self, line: Line) -> bool:
        return _shape(line) == (self._width, self._words)

    def _is_usual(self, sign: str) -> bool:
        return self._lines_with[sign] > 1 or (sign in KNOWN and sign not in _PUNCTUATION)

    def _has_rival(self, sign: str) -> bool:
        """Whether other signs do all that this one could."""
        others = self._signs - {sign}
        has_blank = not others.isdisjoint(BLANKS + "0")
        if others.isdisjoint(DIGITS[1:]):  # in a field, a dash is a safe cell
            return has_blank
        return bool(covers_among(others)) and (has_blank or sign not in BLANKS)


def _shape(line: Line) -> tuple[int, int]:
    return len(line.signs), len(line.text.split())


def _has_two_signs(rows: list[Line]) -> bool:
    return len(set("".join(row.signs for row in rows))) > 1


def is_ruler(line: Line) -> bool:
    words = line.text.strip(" " + GAP).split()
    if len(words) == 1:
        return _counts(words[0])
    if len(words) == 2 < len("".join(words)):  # `00 1` is a row and its number
        return False
    has_corner = "".join(words[1:4]).lower() in ("012", "123", "abc")  # as in `# 1 2 3`
    return _counts(words) or (has_corner and _counts(words[1:]))


def _counts(names: Sequence[str]) -> bool:
    """Whether they count up or down.

    No position has such digits all along an edge. The highest would stand in a corner, where it
    touches no covered cell that its neighbour does not.
    """
    if all(name.isdecimal() and len(name) < 4 for name in names):
        steps = {int(after) - int(name) for name, after in pairwise(names)}
        return bool(steps) and (steps <= {1, -9} or steps <= {-1, 9})  # 0 may follow 9
    are_letters = all(len(name) == 1 and name.isalpha() for name in names)
    if are_letters and (len(names) > 3 or min(names) in "AaАа"):
        steps = {ord(after) - ord(name) for name, after in pairwise(names)}
        return bool(steps) and (steps <= {1, 2} or steps <= {-1, -2})  # I or Й may be left out
    return False
