"""The steps that rest on one, two or three digits, told one digit at a time."""

from game.app.coach.knowledge import Digit, Knowledge
from game.app.view.values import Frame, Zone
from game.app.wording import Phrase, say, sentences
from game.solver.proving.steps import ONE_TWO_ONE, Step


def digit_frames(known: Knowledge, step: Step) -> list[Frame]:
    """Tell the step, and learn what it finds.

    Earlier steps may have done part of its work. A subtraction whose inner digit has all its
    mines by now would read "needs 0 more", so it is told as the two simple rules that it has
    become. A step with nothing left to find is not told at all.
    """
    frames: list[Frame] = []
    while wanted := known.unknown(known.indices(step.mines + step.safe)):
        digits = [known.digit(cell) for cell in step.clues]
        if simple := [digit for digit in digits if digit.is_simple]:
            best = max(
                simple, key=lambda each: (known.answer in each.rest, len(each.rest & wanted))
            )
            frames.append(_simple(known, best))
        elif step.detail == ONE_TWO_ONE:
            frames += _on_topic("one-two-one", _one_two_one(known, *digits))
        else:
            frames += _pair(known, wanted, *digits)
        if known.is_supposed and broken_digit(known, frames):
            break
    return frames


def broken_digit(known: Knowledge, frames: list[Frame]) -> Digit | None:
    """A digit beside the frames' cells that has too many mines, or too few cells for them."""
    grid = known.sight.grid
    beside = grid.spread(grid.bits(at for frame in frames for at in frame.marks))
    digits = map(known.digit, grid.cells(beside & known.sight.opened))
    return next((digit for digit in digits if not 0 <= digit.need <= len(digit.rest)), None)


def need_of(known: Knowledge, digit: Digit) -> Phrase:
    """ "This 2 needs two mines", or "This 3 needs two more mines: one is in sight"."""
    clue = known.digit_ref(digit)
    if not digit.found:
        return say("proof.need", clue=clue, n=digit.need)
    mines = known.settled_refs(digit, mines=True)
    return say("proof.need-more", clue=clue, found=digit.found, mines=mines, n=digit.need)


def zone_of(known: Knowledge, digit: Digit, zone: Zone) -> Phrase:
    """ "This 1 needs one mine. It is in one of these two cells"."""
    key = "proof.somewhere" if len(zone.cells) > digit.need else "proof.there"
    where = say(key, n=digit.need, cells=len(zone.cells), zone=known.zone_ref(zone))
    return sentences(need_of(known, digit), where)


def _and_this(known: Knowledge, digit: Digit) -> Phrase:
    return say("proof.and-this", need=need_of(known, digit))


def _on_topic(topic: str, frames: list[Frame]) -> list[Frame]:
    return [frame._replace(topic=topic) for frame in frames]


def _simple(known: Knowledge, digit: Digit) -> Frame:
    clue, n = known.digit_ref(digit), digit.need
    if not digit.value:
        picture = known.picture(say("proof.blank", clue=clue), digit)
        return known.told(picture, safe=digit.rest, question=say("ask.blank", clue=clue))
    if not n:
        given = say("proof.has", clue=clue, n=digit.found, mines=known.settled_refs(digit, True))
        picture = known.picture(sentences(given, say("proof.no-more")), digit)
        return known.told(picture, safe=digit.rest, question=sentences(given, say("ask.all-safe")))
    mines = known.mine_refs(digit.rest)
    if digit.touched:
        safe = known.settled_refs(digit, mines=False)
        ruled_out = say("proof.ruled-out", cells=safe, n=len(safe)) if safe else None
        given = sentences(need_of(known, digit), ruled_out)
        text, question = say("proof.room", n=n, mines=mines), say("ask.room", n=n)
    else:
        given = say("proof.only", clue=clue, n=n)
        text, question = say("proof.all-mines", n=n, mines=mines), say("ask.all-mines", n=n)
    picture = known.picture(sentences(given, text), digit)
    return known.told(picture, digit.rest, question=sentences(given, question))


def _pair(known: Knowledge, wanted: set[int], one: Digit, other: Digit) -> list[Frame]:
    inner, outer = sorted((one, other), key=lambda digit: len(digit.rest))
    if inner.rest < outer.rest:
        zone = Zone(frozenset(inner.rest), inner.need)
        first = known.told(known.picture(zone_of(known, inner, zone), inner, zones=(zone,)))
        return _on_topic("subset", [first, _subtracted(known, inner, outer)])
    fewer, more = sorted((one, other), key=lambda digit: digit.need)
    return _on_topic("overlap", _compared(known, wanted, more, fewer))


def _subtracted(known: Knowledge, inner: Digit, outer: Digit) -> Frame:
    """The outer digit touches all the cells in which the inner one's mines were shown to lie."""
    zone, n = Zone(frozenset(inner.rest), inner.need), inner.need
    clue, sample, own = known.digit_ref(outer), known.zone_ref(zone), outer.rest - inner.rest
    question = say("ask.subset", inner=known.digit_ref(inner, "clue"), zone=sample, n=n, clue=clue)
    if outer.need > n:
        rest = say("proof.the-rest", zone=sample, n=n, own=len(own), mines=known.mine_refs(own))
        picture = known.picture(sentences(_and_this(known, outer), rest), outer, [inner], (zone,))
        return known.told(picture, mines=own, question=question)
    has = say("proof.has-in-zone", clue=clue, n=n, zone=sample)
    if seen := known.settled_refs(outer, mines=True):
        has = say("proof.has-both", **has.facts, value=outer.value, found=len(seen), mines=seen)
    picture = known.picture(sentences(has, say("proof.no-more")), outer, [inner], (zone,))
    return known.told(picture, safe=own, question=question)


def _compared(known: Knowledge, wanted: set[int], more: Digit, fewer: Digit) -> list[Frame]:
    """The digit that needs more, then the other's limit, and then where the rest must go."""
    shared, own, n = Zone(frozenset(more.rest & fewer.rest)), more.rest - fewer.rest, fewer.need
    sample, clue = known.zone_ref(shared), known.digit_ref(fewer)

    text = sentences(need_of(known, more), say("proof.places", n=len(more.rest), zone=sample))
    frames = [known.told(known.picture(text, more, zones=(shared,)))]

    text = say("proof.touch", more=len(shared.cells) - 1, zone=sample, clue=clue, n=n)
    if fewer.found:
        text = sentences(_and_this(known, fewer), say("proof.limit", zone=sample, n=n))
    asked = say("ask.overlap", zone=sample, other=known.digit_ref(more, "clue"), clue=clue)
    limit = known.told(known.picture(text, fewer, [more], (shared,)), question=asked)
    frames.append(limit._replace(zones=(shared._replace(mines=n, bound="at-most"),)))

    text = say(
        "proof.one-way",
        clue=known.digit_ref(more),
        need=more.need,
        n=n,
        zone=sample,
        own=len(own),
        mines=known.mine_refs(own),
    )
    frames.append(known.told(known.picture(text, more, [fewer], (shared._replace(mines=n),)), own))

    is_broken = known.is_supposed and broken_digit(known, frames)
    if wanted & (fewer.rest - more.rest) and not is_broken:
        frames.append(_subtracted(known, known.digit(more.cell), fewer))
    return frames


def _one_two_one(known: Knowledge, first: Digit, two: Digit, last: Digit) -> list[Frame]:
    """Where found mines hide the pattern, each digit that has some first says what it lacks."""
    hiding = (digit for digit in (first, two, last) if digit.found)
    frames = [known.told(known.picture(need_of(known, digit), digit)) for digit in hiding]
    clue, mines = known.digit_ref(two), two.rest - (first.rest & last.rest)
    key = "proof.hidden-1-2-1" if frames else "proof.1-2-1"
    picture = known.picture(say(key, clue=clue, mines=known.mine_refs(mines)), two, [first, last])
    middle = (two.rest - mines) & {known.answer}
    return [*frames, known.told(picture, mines, middle, question=say("ask.1-2-1", clue=clue))]
