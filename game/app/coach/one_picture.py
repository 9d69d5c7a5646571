"""A short proof by the simple rules, or by a plain 1-2-1, reads best as one picture."""

from collections.abc import Sequence

from game.app.view.values import Frame, Mark
from game.app.wording import Fact, Phrase, Ref, say

_MOST_FRAMES = 3


def fits_one_picture(frames: Sequence[Frame]) -> bool:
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
