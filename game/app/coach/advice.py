"""The solver's answers as the player is shown them."""

from game.app.coach.coach import Explaining, Explanation
from game.app.coach.proof import is_folded, proof_lines
from game.app.wording import Phrase, say, sentences
from game.engine.grid import Bits
from game.engine.sight import Sight
from game.solver.chances import chances
from game.solver.hints import Advice, advise, prove
from game.solver.steps import ONE_TWO_ONE, TECHNIQUES, Step
from game.solver.work import TooHard, Work

_TEASED_DIGITS = 8
NOTICEABLE_RISK = 0.001


def chance_labels(sight: Sight) -> Work[dict[int, str] | None]:
    """Whole percents, of which only a certainty is 0 or 100. None if they are out of reach."""
    try:
        found = yield from chances(sight)
    except TooHard:
        return None
    labels = {chance: _label(chance) for chance in set(found.values())}
    return {index: labels[chance] for index, chance in found.items()}


def hint_for(sight: Sight) -> Explaining:
    try:
        advice = yield from advise(sight, by_sight=True)
    except TooHard:
        return Explanation(say("hint.too-hard"))
    if advice is None:
        return Explanation(say("hint.all-mines"))
    index = sight.grid.index_of(advice.cell)
    if not advice.steps:
        return (yield from _guess(sight, index, advice.risk))
    proven = yield from _proven(sight, advice.steps, index)
    wrong = say("hint.wrong-flag", n=len(advice.wrong_flags)) if advice.wrong_flags else None
    partial = None if advice.complete else say("hint.partial")
    teaser = _teaser(sight, advice)
    return proven._replace(
        teaser=teaser._replace(headline=sentences(wrong, partial, teaser.headline))
    )


def proof_of(sight: Sight, cells: Bits) -> Work[Explanation | None]:
    """The proof that one of the cells is safe or is a mine, if one of them is certain."""
    try:
        steps = yield from prove(sight, cells)
    except TooHard:
        return None
    if not steps:
        return None
    settled = map(sight.grid.index_of, steps[-1].safe + steps[-1].mines)
    return (yield from _proven(sight, steps, next(at for at in settled if cells >> at & 1)))


def _proven(sight: Sight, steps: tuple[Step, ...], index: int) -> Explaining:
    lines = yield from proof_lines(sight, steps)
    if sight.grid.cell(index) in steps[-1].mines:
        return Explanation(say("hint.mine"), {index: "mine"}, lines)
    key = "hint.wrong-flag-here" if sight.flags >> index & 1 else "hint.safe"
    return Explanation(say(key), {index: "target"}, lines)


def _teaser(sight: Sight, advice: Advice) -> Explanation:
    steps = [step for step in advice.steps if not is_folded(sight, step)]
    key_step = max(reversed(steps), key=lambda step: TECHNIQUES.index(step.technique))
    clues = list(dict.fromkeys(clue for step in (key_step, *steps) for clue in step.clues))
    if len(clues) > _TEASED_DIGITS:
        clues = list(key_step.clues)
    marks = {sight.grid.index_of(clue): "clue" for clue in clues}
    if key_step.technique in ("counter", "cases"):
        return Explanation(say(f"hint.look-{key_step.technique}"), marks)
    name = ONE_TWO_ONE if key_step.detail == ONE_TWO_ONE else key_step.technique
    return Explanation(say("hint.look", n=len(clues), technique=say(f"technique.{name}")), marks)


def _guess(sight: Sight, index: int, risk: float) -> Explaining:
    least = min((yield from chances(sight)).values())
    aside: Phrase | None = None
    if risk - least > NOTICEABLE_RISK:
        aside = say("hint.not-lowest", risk=least)
    headline = say("hint.guess", risk=risk)
    return Explanation(sentences(headline, aside), {index: "guess"})


def _label(chance: float) -> str:
    percent = round(100 * chance)
    if percent == 0 and chance > 0:
        return "<1"
    return ">99" if percent == 100 and chance < 1 else str(percent)
