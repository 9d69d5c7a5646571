"""A proof's steps as frames: sentences with the real numbers, each with its picture."""

from game.app.coach.count_frames import count_opening, counted
from game.app.coach.digit_frames import broken_digit, digit_frames, need_of
from game.app.coach.knowledge import Knowledge
from game.app.view.speech import cell_ref, cells_ref
from game.app.view.values import Frame, Mark, marked
from game.app.wording import Phrase, Ref, say, sentences
from game.solver.proving.steps import Count, Step, Trial, hardest
from game.solver.work import Work


def proof_frames(known: Knowledge, steps: tuple[Step, ...]) -> Work[list[Frame]]:
    frames = _obvious_mines(known, steps)
    for step in steps:
        if isinstance(step.detail, Trial):
            frames += _cases(known, step, step.detail)
        elif isinstance(step.detail, Count):
            if not any(frame.topic == "counter" for frame in frames):
                frames = [frame._replace(folded=True) for frame in frames]
            frames += _count(known, step, step.detail)
        else:
            frames += digit_frames(known, step)
        yield
    return frames


def _obvious_mines(known: Knowledge, steps: tuple[Step, ...]) -> list[Frame]:
    """The digits with just as many covered neighbours as they show, in one frame.

    Where the simple rules are the very thing to be shown, two such digits are still told apart.
    """
    digits = (known.digit(step.clues[0]) for step in steps[:-1] if step.technique == "all-mines")
    plain = [d for d in digits if d.rest and len(d.rest) + len(d.touched) == d.value]
    if len(plain) < 2 or (len(plain) == 2 and hardest(steps) in ("all-mines", "all-safe")):
        return []
    mines = {near for digit in plain for near in digit.rest}
    text = say("proof.obvious", n=len(mines), mines=cells_ref(known.sight.grid, mines, "mine"))
    return [known.told(known.picture(text, None, plain), mines, question=say("ask.obvious"))]


def _count(known: Knowledge, step: Step, count: Count) -> list[Frame]:
    opening = count_opening(known, step, count)
    if count.kind == "suppose":
        fault = "never" if count.bound < 0 else "over" if count.bound > count.left else "under"
        later = _refuted(known, step, say(f"if.count-{fault}", bound=count.bound, left=count.left))
    else:
        later = counted(known, step, count)
    reminder = say("count.reminder", n=count.left)
    return [
        opening._replace(topic="counter"),
        *(frame._replace(topic="counter", reminder=reminder) for frame in later),
    ]


def _cases(known: Knowledge, step: Step, trial: Trial) -> list[Frame]:
    if trial.broken is None:
        return _refuted(known, step, say("if.no-layout"))
    world, opening = _suppose(known, step)
    frames = [opening]
    for link in trial.chain:
        if broken_digit(world, frames):
            break
        for frame in digit_frames(world, link):
            follows = frame.topic == "simple"  # the others open with a fact, not a consequence
            text = say("if.then", text=frame.text) if follows else frame.text
            frames.append(frame._replace(text=text, question=None))
    broken = broken_digit(world, frames) or world.digit(trial.broken)
    if broken.need < 0:
        mines = world.settled_refs(broken, mines=True)
        fault = say("if.excess", clue=world.digit_ref(broken), n=broken.found, mines=mines)
        broken = broken._replace(rest=set())  # its other cells have no part in that
    else:
        key = "if.little-room" if broken.rest else "if.no-room"
        fault = sentences(need_of(world, broken), say(key, n=len(broken.rest) or broken.need))
    return _concluded(known, step, [*frames, world.told(world.picture(fault, broken))])


def _refuted(known: Knowledge, step: Step, fault: Phrase) -> list[Frame]:
    """A supposition that fails as a whole, with no chain of steps to follow."""
    world, opening = _suppose(known, step)
    digits = list(map(world.digit, step.clues))
    frame = world.told(world.picture(sentences(opening.text, fault), None, digits))
    return _concluded(known, step, [frame._replace(question=opening.question, topic="cases")])


def _suppose(known: Knowledge, step: Step) -> tuple[Knowledge, Frame]:
    """The opposite of the step's conclusion, and the frame that proposes it."""
    (cell,) = known.indices(step.safe + step.mines)
    world, what = known.supposing(cell, mine=bool(step.safe)), "mine" if step.safe else "safe"
    text = say(
        f"if.{what}", cell=_ref(known, cell, "supposed-mine" if step.safe else "supposed-safe")
    )
    question = Frame(say(f"ask.if-{what}", cell=_ref(known, cell, "doubt")), {cell: "doubt"})
    return world, Frame(text, {cell: "near"}, topic="cases", question=question, supposing=True)


def _concluded(known: Knowledge, step: Step, supposing: list[Frame]) -> list[Frame]:
    """The frames of a supposition, each with the supposed cell marked, and what is really so."""
    mines, safe = known.indices(step.mines), known.indices(step.safe)
    supposed = marked(safe, "supposed-mine") | marked(mines, "supposed-safe")
    cell = _ref(known, min(supposed), "safe" if safe else "mine")
    text = say("if.so-safe" if safe else "if.so-mine", cell=cell)
    conclusion = known.told(Frame(text, place=(cell.at,), topic="cases"), mines, safe)
    return [
        *(f._replace(marks={**f.marks, **supposed}, place=(*f.place, cell.at)) for f in supposing),
        conclusion._replace(unseen=None),
    ]


def _ref(known: Knowledge, cell: int, mark: Mark) -> Ref:
    return cell_ref(known.sight.grid, cell, mark)
