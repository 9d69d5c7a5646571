"""A step that counts the mines: those found, each group's own, and then the sum."""

from itertools import cycle

from game.app.coach.digit_frames import need_of, zone_of
from game.app.coach.knowledge import Digit, Knowledge
from game.app.view.values import Frame, Mark, Zone, marked
from game.app.wording import Phrase, say, sentences
from game.solver.proving.steps import Count, Step

_FILLS: tuple[Mark, ...] = ("zone", "zone-2", "zone-3", "zone-4")


def count_opening(known: Knowledge, step: Step, count: Count) -> Frame:
    """ "37 mines of 40 are found", with them all on the field."""
    mines, left = known.settled(mines=True), count.left
    total, flagged = len(mines) + left, sum(known.sight.flags >> at & 1 for at in mines)
    kind = "zero" if not total else "all" if not left else "rest" if mines else "whole"
    if left and 0 < flagged < len(mines):  # the counter on the screen takes away only flags
        kind = "rest-unflagged"
    text = say(f"count.{kind}", total=total, found=len(mines), left=left, bare=len(mines) - flagged)
    marks = marked(mines, "known") | marked(known.settled(mines=False), "safe")
    digits = _digits_of(known, step)
    asked = sentences(text, say("ask.counter", n=len(digits)) if digits else say("ask.the-rest"))
    question = known.picture(asked, None, digits)
    return Frame(text, marks, question=question._replace(marks={**marks, **question.marks}))


def counted(known: Knowledge, step: Step, count: Count) -> list[Frame]:
    """What follows the opening, where the mines near the digits settle all the other cells."""
    digits, frames = _digits_of(known, step), []
    others = known.unsettled().difference(*(digit.rest for digit in digits))
    zones: tuple[Zone, ...] = ()
    if not digits:
        text = say("count.full" if step.mines else "count.none")
    else:
        tell = _by_groups if count.kind in ("disjoint", "cover") else _as_one
        frames = tell(known, digits, count)
        zones = frames[-1].zones
        terms = " + ".join(str(zone.mines) for zone in zones)
        added = f"{terms} = {count.bound}" if len(zones) > 1 else terms
        outcome = "count.mines" if step.mines else "count.safe"
        text = say(outcome, sum=added, left=count.left, n=len(others))
    mines, safe = (others, set[int]()) if step.mines else (set[int](), others)
    return [*frames, known.told(known.picture(text, None, zones=zones), mines, safe)]


def _digits_of(known: Knowledge, step: Step) -> list[Digit]:
    return sorted((d for d in map(known.digit, step.clues) if d.rest), key=lambda digit: digit.at)


def _by_groups(known: Knowledge, digits: list[Digit], count: Count) -> list[Frame]:
    """A frame for each digit, while each can have a fill of its own, and else one for all."""
    zones: tuple[Zone, ...] = ()
    frames, taken = [], set[int]()
    for digit, fill in zip(digits, cycle(_FILLS)):
        zone = Zone(frozenset(digit.rest - taken), digit.need, fill=fill)
        if not zone.cells:
            continue
        text: Phrase
        if digit.rest & taken:
            zone = zone._replace(bound="at-most")
            limit = say("proof.limit", zone=known.zone_ref(zone), n=digit.need)
            text = sentences(need_of(known, digit), limit)
        else:
            text = zone_of(known, digit, zone)
        zones, taken = (*zones, zone), taken | digit.rest
        frames.append(known.picture(text, digit, zones=zones))
    if sum(zone.mines or 0 for zone in zones) != count.bound:  # a digit had no cell of its own
        return _as_one(known, digits, count)
    if len(frames) > len(_FILLS):
        frames = [known.picture(say("count.groups"), None, digits, zones)]
    return list(map(known.told, frames))


def _as_one(known: Knowledge, digits: list[Digit], count: Count) -> list[Frame]:
    cells = frozenset(at for digit in digits for at in digit.rest)
    zone = Zone(cells, count.bound, "at-least" if count.kind == "least" else "at-most")
    text = say(f"count.{zone.bound}", zone=known.zone_ref(zone), bound=count.bound)
    return [known.told(known.picture(text, None, digits, (zone,)))]
