"""The solver's answers as the player is shown them."""

from game.app.coach.explanation import Explaining, Explanation, teaser_of
from game.app.coach.knowledge import Knowledge
from game.app.coach.proof import proof_frames
from game.app.view.speech import cell_ref
from game.app.view.values import Frame, Mark
from game.app.wording import Phrase, say, sentences
from game.engine.grid import Bits, indices
from game.engine.sight import UNCOUNTED, Sight
from game.solver.chances import chances
from game.solver.hints import advise, certain_among, prove, prove_all
from game.solver.proving.steps import Step
from game.solver.puzzles.topics import topic_of
from game.solver.work import TooHard, Work

NOTICEABLE_RISK = 0.001


def chance_labels(sight: Sight) -> Work[tuple[dict[int, str], Phrase] | None]:
    """Whole percents for the cells, and a note on them. None if they are out of reach.

    The cells that touch no digit all have one chance, which the note gives, unless it is certain.
    """
    try:
        found = yield from chances(sight)
    except TooHard:
        return None
    if sight.mine_count == UNCOUNTED:
        certain = {index: _label(chance) for index, chance in found.items() if chance in (0, 1)}
        return certain, say("chances.uncounted")
    note = say("chances.shown")
    inland = indices(sight.grid.full & ~sight.grid.spread(sight.opened))
    if inland and 0 < (risk := found[inland[0]]) < 1:
        for index in inland:
            del found[index]
        has_figures = any(0 < chance < 1 for chance in found.values())
        drawn = "inland" if has_figures else "inland-signs" if sight.opened else "everywhere"
        note = say(f"chances.{drawn}", risk=risk)
    elif all(chance in (0, 1) for chance in found.values()):
        note = say("chances.certain")
    labels = {chance: _label(chance) for chance in set(found.values())}
    return {index: labels[chance] for index, chance in found.items()}, note


def proven_flags(sight: Sight) -> Work[Bits]:
    """The flags that a proof may count as found mines."""
    return certain_among(sight, sight.flags, mine=True)


def hint_for(sight: Sight) -> Explaining:
    found = yield from proven_flags(sight)
    try:
        advice = yield from advise(sight, by_sight=True, found_mines=found)
    except TooHard:
        return Explanation(say("hint.too-hard"))
    if advice is None:
        return Explanation(
            say("hint.uncounted" if sight.mine_count == UNCOUNTED else "hint.all-mines")
        )
    index = sight.grid.index_of(advice.cell)
    if not advice.steps:
        return (yield from _guess(sight, index, advice.risk))
    proven = yield from _proven(sight, found, advice.steps, index)
    wrong = say("hint.wrong-flag", n=len(advice.wrong_flags)) if advice.wrong_flags else None
    partial = None if advice.complete else say("hint.partial")
    teaser = teaser_of(proven)
    return proven._replace(teaser=teaser._replace(claim=sentences(wrong, partial, teaser.claim)))


def proof_of(sight: Sight, cells: Bits) -> Work[Explanation | None]:
    """The proof that one of the cells is safe or is a mine, if one of them is certain."""
    found = (yield from proven_flags(sight)) & ~cells
    try:
        steps = yield from prove(sight, cells, found)
    except TooHard:
        return None
    if not steps:
        return None
    settled = map(sight.grid.index_of, steps[-1].safe + steps[-1].mines)
    return (yield from _proven(sight, found, steps, next(at for at in settled if cells >> at & 1)))


def _proven(sight: Sight, found: Bits, steps: tuple[Step, ...], index: int) -> Explaining:
    # The flag on the cell in question is for the conclusion to speak of.
    unflagged = sight._replace(flags=sight.flags & ~(1 << index))
    frames = yield from proof_frames(Knowledge(unflagged, found, index), steps)
    # A step of the solver's may be told in several frames, which go on past this cell.
    last = next(n for n, frame in enumerate(frames) if frame.marks.get(index) in ("safe", "mine"))
    frames = frames[: last + 1]
    if frames[-1].folded:
        frames = [frame._replace(folded=False) for frame in frames]
    found &= sight.grid.bits(at for frame in frames for at in frame.marks)
    mark: Mark = "target-mine" if sight.grid.cell(index) in steps[-1].mines else "target"
    cell = cell_ref(sight.grid, index, mark)
    claim = say("claim.safe" if mark == "target" else "claim.mine", cell=cell)
    is_wrong = mark == "target" and sight.flags >> index & 1
    flagged = say("claim.wrong-flag", cell=cell) if is_wrong else None
    if frames[0].supposing and not frames[0].folded:  # the answer comes before its opposite
        frames.insert(0, Frame(say("if.ahead"), topic="cases"))
    told = (*(yield from _why_flags_are_right(unflagged, found)), *frames)
    return Explanation(claim, {index: mark}, told, topic_of(steps), while_flagged=flagged)


def _why_flags_are_right(sight: Sight, flags: Bits) -> Work[list[Frame]]:
    """The steps that a player who trusts their own flags can skip."""
    if not flags:
        return []
    known = Knowledge(sight)
    frames = yield from proof_frames(known, (yield from prove_all(sight, flags)))
    if deep := known.unknown(indices(flags)):
        picture = Frame(say("proof.flags-by-count", n=len(deep)), place=tuple(deep))
        frames.append(known.told(picture, mines=deep))
    return [frame._replace(folded=True) for frame in frames]


def _guess(sight: Sight, index: int, risk: float) -> Explaining:
    least = min((yield from chances(sight)).values())
    aside: Phrase | None = None
    if risk - least > NOTICEABLE_RISK:
        aside = say("hint.not-lowest", risk=least)
    advice = say("hint.guess", risk=risk, cell=cell_ref(sight.grid, index, "guess"))
    flagged = None
    if sight.flags >> index & 1:
        flagged = sentences(advice, say("hint.guess-flagged"), aside)
    return Explanation(sentences(advice, aside), {index: "guess"}, while_flagged=flagged)


def _label(chance: float) -> str:
    percent = round(100 * chance)
    if percent == 0 and chance > 0:
        return "<1"
    return ">99" if percent == 100 and chance < 1 else str(percent)
