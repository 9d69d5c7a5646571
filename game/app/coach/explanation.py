"""The coach's answers, as values."""

from collections.abc import Generator
from typing import NamedTuple, TypeAlias

from game.app.view.values import NO_MARKS, Frame, Marks
from game.app.wording import Phrase


class Explanation(NamedTuple):
    claim: Phrase  # with frames, it is their conclusion, and follows "So" or "We will prove that"
    marks: Marks = NO_MARKS  # with frames, the answer's alone, which is shown in each of them
    frames: tuple[Frame, ...] = ()
    topic: str = ""  # the technique of the frames
    picture: Frame | None = None  # the lit digit and the zones of a claim that has no frames
    teaser: "Explanation | None" = None  # what the first press of the hint button shows
    with_chances: bool = False
    while_flagged: Phrase | None = None  # the claim until the marked cell's flag comes off


class Verdict(NamedTuple):
    kind: str  # as in data-verdict; empty if the position is too hard to judge
    text: Phrase  # one sentence
    lesson: str | None = None  # the topic of the place that was missed, if one was
    marks: Marks = NO_MARKS  # the digits that gave the mine away
    detail: Phrase | None = None  # in small print
    picture: tuple[tuple[tuple[str, str | None], ...], ...] = ()  # of the place, for `diagram`
    is_slip: bool = False  # of the finger, more likely than of the mind


Explaining: TypeAlias = Generator[None, None, Explanation]
