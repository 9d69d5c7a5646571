"""The coach's answers, as values, and their short forms: one picture, or a question."""

from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeAlias

from game.app.view.values import NO_MARKS, Frame, Mark, Marks
from game.app.wording import Fact, Phrase, Ref, say

_MOST_FRAMES = 3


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


def fits_one_picture(frames: Sequence[Frame]) -> bool:
    """A short proof by the simple rules, or by a plain 1-2-1, reads best so."""
    if not 0 < len(frames) <= _MOST_FRAMES or any(frame.supposing for frame in frames):
        return False
    first, *later = (frame.topic for frame in frames)
    return first in ("simple", "one-two-one") and set(later) <= {"simple"}


def one_picture(frames: Sequence[Frame]) -> Frame:
    """The last frame's digit stays lit, and the earlier ones get rings, in the words too."""
    last = frames[-1]
    marks: dict[int, Mark] = {}
    for frame in frames:
        marks |= {at: mark for at, mark in frame.marks.items() if marks.get(at) != "mine"}
    marks |= {at: "clue" for at, mark in marks.items() if mark == "lit" and at != last.lit}

    def redrawn(fact: Fact) -> Fact:
        if isinstance(fact, Ref):
            return fact._replace(mark=marks.get(fact.at, fact.mark))
        if isinstance(fact, Phrase):
            return Phrase(fact.key, {name: redrawn(each) for name, each in fact.facts.items()})
        return [redrawn(each) for each in fact] if isinstance(fact, list) else fact  # type: ignore[misc]

    text = redrawn(say("proof.lines", lines=[frame.text for frame in frames]))
    assert isinstance(text, Phrase)
    place = tuple(at for frame in reversed(frames) for at in frame.place)
    return last._replace(text=text, marks=marks, place=place)


def teaser_of(proof: Explanation) -> Explanation:
    """The question of the step that gives the proof its name."""
    asked = [(f.topic, f.question) for f in proof.frames if f.question and not f.folded]
    return _asking(next((frame for topic, frame in asked if topic == proof.topic), asked[0][1]))


def leading_question(proof: Explanation) -> Explanation:
    """The first steps of a short and simple proof are told, and its last step is asked."""
    *told, last = frames = [frame for frame in proof.frames if not frame.folded]
    if proof.topic == "simple" and fits_one_picture(frames) and last.question:
        return _asking(one_picture([*told, last.question]))
    return teaser_of(proof)


def _asking(question: Frame) -> Explanation:
    return Explanation(question.text, question.marks, picture=question)
