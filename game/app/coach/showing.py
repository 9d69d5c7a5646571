"""An explanation at one of its steps, as the field and the panel show it."""

from typing import NamedTuple

from game.app.coach.explanation import Explanation
from game.app.view.values import Line, Mark, Marks, Outline, Proof, leads_to, marked
from game.app.wording import say

MOST_STEPS_AT_ONCE = 3


class Showing(NamedTuple):
    explanation: Explanation
    active: int = 0
    is_unfolded: bool = False
    is_cramped: bool = False  # the panel has had no room for all the steps at once

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(line for line in self.explanation.lines if self.is_unfolded or not line.folded)

    @property
    def line(self) -> Line | None:
        return self.lines[self.active] if self.lines else None

    @property
    def is_whole(self) -> bool:
        """Whether all the steps make one picture. A supposition cannot share one with facts."""
        lines = self.lines
        most = 1 if self.is_cramped else MOST_STEPS_AT_ONCE
        if len(lines) > most or any(line.supposing for line in lines):
            return False
        if len(lines) > 1 and any(line.topic == "counter" and line.outlines for line in lines):
            return False  # it speaks of "the outlined cells", which must be its own alone
        pens = {(at, each.pen) for line in lines for each in line.outlines for at in each.digits}
        # With more digits than pens, a digit may have had to change its pen, or to share it.
        return len(pens) == len(dict(pens)) == len({pen for _, pen in pens}) or len(lines) == 1

    @property
    def marks(self) -> Marks:
        marks = marked((at for line in self.lines for at in line.marks), "elsewhere")
        marks.update(self._found_before)
        for line in self._drawn:
            marks.update(line.marks)
        if self.line and self.line.supposing:  # the conclusion's own mark would pass for part of it
            return marks
        return {**marks, **self.explanation.marks}

    @property
    def faded(self) -> frozenset[int]:
        """The cells that only other steps speak of."""
        lit = {at for line in self._drawn for at in line.marks} | self.explanation.marks.keys()
        return frozenset(at for line in self.lines for at in line.marks) - lit

    @property
    def outlines(self) -> tuple[Outline, ...]:
        """A digit that several steps use keeps the line that goes round the most cells.

        A third line round one cell could not be made out, so it goes round its digit alone.
        """
        if self.line is None:
            return self.explanation.outlines
        widest: dict[frozenset[int], Outline] = {}
        for each in (outline for line in self._drawn for outline in line.outlines):
            widest[each.digits] = max(widest.get(each.digits, each), each, key=_size)
        lit = {outline.digits for outline in self.line.outlines}
        drawn: list[Outline] = []
        for digits, each in widest.items():
            is_third = any(sum(at in other.cells for other in drawn) > 1 for at in each.cells)
            cells = frozenset() if is_third and len(self._drawn) > 1 else each.cells
            drawn.append(each._replace(cells=cells, is_lit=digits in lit))
        return tuple(drawn)

    def proof(self, names_technique: bool) -> Proof | None:
        lines, told = self.lines, self.explanation
        if not lines:
            return None
        is_reached = self.is_whole or self.active == len(lines) - 1
        claim = told.while_flagged or told.claim
        conclusion = say("claim.so" if is_reached else "claim.ahead", claim=claim)
        proof = Proof(lines, self.active, self.is_whole, conclusion)
        if not (names_technique and told.topic):
            return proof
        technique = say("proof.technique", name=say(f"lesson.{told.topic}"))
        return proof._replace(
            technique=technique, lesson=leads_to("lesson", say("badge.lesson"), told.topic)
        )

    @property
    def _found_before(self) -> Marks:
        """Mines stay drawn once they are found, and hatching until its supposition ends."""
        mines: dict[int, Mark] = {}
        hatched: dict[int, Mark] = {}
        for line in self.lines[: self.active + 1]:
            marks = line.marks.items()
            mines |= {at: "known" for at, mark in marks if mark in ("mine", "known")}
            hatched |= {at: mark for at, mark in marks if mark.startswith("if-")}
            hatched = hatched if line.supposing else {}
        return mines | hatched

    @property
    def _drawn(self) -> tuple[Line, ...]:
        return self.lines if self.is_whole else self.lines[self.active : self.active + 1]


def _size(outline: Outline) -> int:
    return len(outline.cells)
