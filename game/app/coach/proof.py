"""A proof's steps as sentences with the real numbers, each with the cells that it lights."""

from collections.abc import Iterable
from itertools import groupby

from game.app.coach.knowledge import Digit, Knowledge
from game.app.view import Line
from game.app.wording import Phrase, say, sentences
from game.engine.sight import Sight
from game.solver.steps import ONE_TWO_ONE, Count, Step, Trial
from game.solver.work import Work

_MERGED_RUN = 3  # this many all-mines steps in a row are told as one
_LONGEST_SUM = 6


def is_folded(sight: Sight, step: Step) -> bool:
    """Whether the step only proves mines that the player has flagged."""
    flagged = (sight.flags >> sight.grid.index_of(cell) & 1 for cell in step.mines)
    return not step.safe and all(flagged)


def proof_lines(sight: Sight, steps: tuple[Step, ...]) -> Work[tuple[Line, ...]]:
    known = Knowledge(sight)
    lines: list[Line] = []
    for technique, run in groupby(steps[:-1], lambda step: step.technique):
        told: list[Line] = []
        for step in run:
            told += [line._replace(folded=is_folded(sight, step)) for line in _tell(known, step)]
            known.learn(step)
            yield
        if technique == "all-mines":
            folded = [line for line in told if line.folded]
            told = _merged(folded) + _merged([line for line in told if not line.folded])
        lines += told
    known.concluding = True
    return (*lines, *_tell(known, steps[-1]))


def _tell(known: Knowledge, step: Step) -> list[Line]:
    digits = [known.digit(cell) for cell in step.clues]
    if isinstance(step.detail, Trial):
        return _cases(known, step, step.detail, digits)
    if isinstance(step.detail, Count):
        return [_counter(known, step, step.detail, digits)]
    if step.detail == ONE_TWO_ONE:
        return [_one_two_one(known, *digits)]
    if step.technique == "subset":
        return [_subset(known, *digits)]
    if step.technique == "overlap":
        return [_overlap(known, *digits)]
    return [_simple(known, *digits)]


def _simple(known: Knowledge, digit: Digit) -> Line:
    name = _name(digit)
    if not digit.need:
        key = "proof.all-safe" if digit.value else "proof.blank"
        text = say(key, clue=name, n=digit.value, rest=len(digit.rest))
        return Line(text, known.marks([digit], safe=digit.rest))
    if digit.touched:
        text = say("proof.all-mines-rest", need=_need(digit, name), n=digit.need)
    else:
        text = say("proof.all-mines", clue=name, n=digit.value)
    return Line(text, known.marks([digit], mines=digit.rest))


def _merged(lines: list[Line]) -> list[Line]:
    if len(lines) < _MERGED_RUN:
        return lines
    marks = {index: mark for line in lines for index, mark in line.marks.items()}
    mines = {index for line in lines for index, mark in line.marks.items() if mark == "mine"}
    text = say("proof.all-mines-many", n=len(mines))
    return [Line(text, marks | dict.fromkeys(mines, "mine"), lines[0].folded)]


def _subset(known: Knowledge, inner: Digit, outer: Digit) -> Line:
    inner_name, outer_name = _names(inner, outer)
    own, left = outer.rest - inner.rest, outer.need - inner.need
    text = say(
        "proof.subset",
        inner_need=_need(inner, inner_name),
        outer_need=_need(outer, outer_name),
        outer=outer_name,
        more=outer.need,
        fewer=inner.need,
        left=left,
        outcome=say("proof.rest-mines" if left else "proof.rest-safe", n=len(own)),
    )
    mines, safe = (own, ()) if left else ((), own)
    return Line(text, known.marks([inner, outer], mines, safe))


def _overlap(known: Knowledge, more: Digit, fewer: Digit) -> Line:
    more_name, fewer_name = _names(more, fewer)
    mines, safe = more.rest - fewer.rest, fewer.rest - more.rest
    text = say(
        "proof.overlap",
        more_need=_need(more, more_name),
        fewer=fewer_name,
        more=more_name,
        shared=fewer.need,
        own=len(mines),
    )
    if safe:
        outcome = say("proof.rest-safe", n=len(safe))
        text = sentences(text, say("proof.overlap-safe", fewer=fewer_name, outcome=outcome))
    return Line(text, known.marks([more, fewer], mines, safe))


def _one_two_one(known: Knowledge, first: Digit, two: Digit, last: Digit) -> Line:
    mines = two.rest - (first.rest & last.rest)
    safe = (first.rest | last.rest) - mines
    as_shown = (first.value, two.value, last.value) == (1, 2, 1)
    text = sentences(
        say("proof.1-2-1" if as_shown else "proof.1-2-1-rest"),
        say("proof.1-2-1-why"),
        say("proof.1-2-1-ends") if len(safe) > 1 else None,
    )
    return Line(text, known.marks([first, two, last], mines, safe))


def _counter(known: Knowledge, step: Step, count: Count, digits: list[Digit]) -> Line:
    total = known.sight.mine_count
    key = "proof.count" if count.left == total else "proof.count-rest"
    left = say(key, total=total, found=total - count.left, left=count.left)
    mines, safe = known.indices(step.mines), known.indices(step.safe)
    if count.kind == "suppose":
        fault = "never" if count.bound < 0 else "over" if count.bound > count.left else "under"
        reason = [
            _suppose(known, step),
            say(f"proof.count-{fault}", bound=count.bound),
            _conclude(step),
        ]
        marks = known.marks(digits) | _supposed(known, step)
        return Line(sentences(left, *reason), marks)
    others = known.unsettled().difference(*(digit.rest for digit in digits))
    if digits:
        rest = say("proof.count-mines", n=len(others)) if mines else say("proof.count-safe")
        reason = [_bound(count, digits), rest]
    else:
        reason = [say("proof.count-full" if mines else "proof.count-none")]
    mines, safe = (others, set()) if mines else (set(), others)
    return Line(sentences(left, *reason), known.marks(digits, mines, safe))


def _bound(count: Count, digits: list[Digit]) -> Phrase:
    if len(digits) == 1:
        return say("proof.count-one", need=_need(digits[0], _name(digits[0])))
    terms = " + ".join(str(digit.need) for digit in digits)
    total = f"{terms} = {count.bound}" if len(digits) <= _LONGEST_SUM else str(count.bound)
    return say(f"proof.count-{count.kind}", sum=total, bound=count.bound)


def _cases(known: Knowledge, step: Step, trial: Trial, digits: list[Digit]) -> list[Line]:
    supposed = _supposed(known, step)
    if trial.broken is None:
        text = sentences(_suppose(known, step), say("proof.no-layout"), _conclude(step))
        return [Line(text, known.marks(digits) | supposed)]
    world = known.supposing(step)
    lines = [Line(_suppose(known, step), {digit.at: "clue" for digit in digits} | supposed)]
    for link in trial.chain:
        lines += [
            line._replace(text=say("proof.then", text=line.text)) for line in _tell(world, link)
        ]
        world.learn(link)
    broken = world.digit(trial.broken)
    if trial.excess:
        fault = say("proof.excess", clue=_name(broken), n=broken.value - broken.need)
    else:
        room = say("proof.little-room" if broken.rest else "proof.no-room", n=len(broken.rest))
        fault = say("proof.shortage", need=_need(broken, _name(broken)), rest=room)
    marks = world.marks([broken]) | {broken.at: "broken"}
    lines.append(Line(fault, marks))
    conclusion = Line(_conclude(step), dict.fromkeys(supposed, "safe" if step.safe else "mine"))
    return [*(line._replace(marks={**line.marks, **supposed}) for line in lines), conclusion]


def _suppose(known: Knowledge, step: Step) -> Phrase:
    if known.concluding:
        return say("proof.deny-safe" if step.safe else "proof.deny-mine")
    return say("proof.suppose-mine" if step.safe else "proof.suppose-safe")


def _conclude(step: Step) -> Phrase:
    return say("proof.so-safe" if step.safe else "proof.so-mine")


def _supposed(known: Knowledge, step: Step) -> dict[int, str]:
    cells: Iterable[int] = known.indices(step.safe + step.mines)
    return dict.fromkeys(cells, "if-mine" if step.safe else "if-safe")


def _need(digit: Digit, name: Phrase) -> Phrase:
    found = digit.value - digit.need
    return say("need.more" if found else "need", clue=name, n=digit.need, found=found)


def _name(digit: Digit) -> Phrase:
    return say(f"digit.{digit.value}")


def _names(one: Digit, other: Digit) -> tuple[Phrase, Phrase]:
    """Equal digits are told apart by where they stand."""
    if one.value != other.value:
        return _name(one), _name(other)
    across, down = other.cell[0] - one.cell[0], other.cell[1] - one.cell[1]
    sides = ("left", "right") if abs(across) >= abs(down) else ("upper", "lower")
    if (across if sides[0] == "left" else down) < 0:
        sides = (sides[1], sides[0])
    first, second = (
        say("digit.which", which=say(f"which.{side}"), digit=_name(one)) for side in sides
    )
    return first, second
