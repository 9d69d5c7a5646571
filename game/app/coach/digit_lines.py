"""The steps that rest on one, two or three digits, as sentences."""

from game.app.coach.knowledge import Digit, Knowledge, name_of, names_of
from game.app.view.values import Line
from game.app.wording import sentences
from game.solver.proving.steps import ONE_TWO_ONE, Step


def digit_lines(known: Knowledge, step: Step) -> list[Line]:
    """Tell the step, and learn what it finds.

    Earlier steps may have done part of its work. A subtraction whose inner digit has all its
    mines by now would read "needs 0 more", so it is told as the two simple rules that it has
    become. A step with nothing left to find is not told at all.
    """
    lines = []
    while wanted := known.unknown(known.indices(step.mines + step.safe)):
        digits = [known.digit(cell) for cell in step.clues]
        simple = [digit for digit in digits if digit.is_simple]
        if simple:
            line = _simple(known, max(simple, key=lambda digit: len(digit.rest & wanted)))
        elif step.detail == ONE_TWO_ONE:
            line = _one_two_one(known, *digits)
        else:
            line = _pair(known, *digits)
        lines.append(line)
        found = {at: line.marks[at] for at in known.unknown(line.marks)}
        known.learn(
            [at for at, mark in found.items() if mark.endswith("mine")],
            [at for at, mark in found.items() if mark.endswith("safe")],
        )
        if known.is_supposed and broken_digit(known, line):
            break
    return lines


def broken_digit(known: Knowledge, line: Line) -> Digit | None:
    """A digit beside the line's cells that has too many mines, or too few cells for them."""
    grid = known.sight.grid
    beside = grid.spread(grid.bits(line.marks)) & known.sight.opened
    digits = map(known.digit, grid.cells(beside))
    return next((digit for digit in digits if not 0 <= digit.need <= len(digit.rest)), None)


def _simple(known: Knowledge, digit: Digit) -> Line:
    name = name_of(digit)
    if not digit.need:
        key = "all-safe" if digit.value else "blank"
        text = known.say(key, clue=name, n=digit.value, rest=len(digit.rest))
        return known.line(text, [digit], safe=digit.rest)
    if digit.touched:
        text = known.say("all-mines-rest", need=known.need_of(digit, name), n=digit.need)
    else:
        text = known.say("all-mines", clue=name, n=digit.value)
    return known.line(text, [digit], mines=digit.rest)


def _pair(known: Knowledge, one: Digit, other: Digit) -> Line:
    if one.rest < other.rest:
        return _subset(known, one, other)
    if other.rest < one.rest:
        return _subset(known, other, one)
    return _overlap(known, one, other) if one.need > other.need else _overlap(known, other, one)


def _subset(known: Knowledge, inner: Digit, outer: Digit) -> Line:
    inner_name, outer_name = names_of(inner, outer)
    own, left = outer.rest - inner.rest, outer.need - inner.need
    text = known.say(
        "subset",
        inner_need=known.need_of(inner, inner_name),
        outer_need=known.need_of(outer, outer_name),
        outer=outer_name,
        more=outer.need,
        fewer=inner.need,
        left=left,
        outcome=known.say("rest-mines" if left else "rest-safe", n=len(own)),
    )
    mines, safe = (own, ()) if left else ((), own)
    return known.line(text, [inner, outer], mines, safe)


def _overlap(known: Knowledge, more: Digit, fewer: Digit) -> Line:
    more_name, fewer_name = names_of(more, fewer)
    mines, safe = more.rest - fewer.rest, fewer.rest - more.rest
    outcome = known.say("rest-safe", n=len(safe))
    text = sentences(
        known.say(
            "overlap",
            more_need=known.need_of(more, more_name),
            fewer_need=known.need_of(fewer, fewer_name),
            more=more_name,
            shared=fewer.need,
            own=len(mines),
        ),
        known.say("overlap-safe", fewer=fewer_name, outcome=outcome),
    )
    return known.line(text, [more, fewer], mines, safe)


def _one_two_one(known: Knowledge, first: Digit, two: Digit, last: Digit) -> Line:
    mines = two.rest - (first.rest & last.rest)
    safe = (first.rest | last.rest) - mines
    as_shown = (first.value, two.value, last.value) == (1, 2, 1)
    text = sentences(
        known.say("1-2-1" if as_shown else "1-2-1-rest"),
        known.say("1-2-1-why"),
        known.say("1-2-1-ends") if len(safe) > 1 else None,
    )
    return known.line(text, [first, two, last], mines, safe)
