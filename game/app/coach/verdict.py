"""The judgement of one move: for the status line after a loss, and for the review."""

from typing import NamedTuple

from game.app.coach.advice import NOTICEABLE_RISK, hint_for, proof_of
from game.app.coach.coach import Explaining, Explanation
from game.app.lessons.stock import lesson_for
from game.app.wording import Phrase, say, sentences
from game.engine.grid import Bits, indices
from game.engine.record import Move, aim
from game.engine.rules import Game
from game.engine.sight import sight_of
from game.solver.chances import chances
from game.solver.hints import advise, prove
from game.solver.verdict import Judgement, judge
from game.solver.work import TooHard, Work

UNKNOWN = Judgement("unknown", None, None, None)


class Verdict(NamedTuple):
    kind: str  # as in data-verdict; empty if the position is too hard to judge
    text: Phrase
    lesson: str | None = None


def judgement_of(game: Game, move: Move) -> Work[Judgement]:
    try:
        return (yield from judge(sight_of(game), aim(game, move)))
    except TooHard:
        return UNKNOWN


def verdict_on(game: Game, move: Move) -> Work[Verdict]:
    """Why the move, made in this position, lost."""
    if wrong := wrong_flags(game, move):
        return Verdict("wrong-flag", say("verdict.wrong-flag"), (yield from _lesson(game, wrong)))
    found = yield from judgement_of(game, move)
    if found.kind == "mistake":
        lesson = yield from _lesson(game, aim(game, move))
        return Verdict("provable-mine", say("verdict.provable-mine"), lesson)
    if found.kind == "needless-guess":
        text = sentences(say("verdict.needless-guess"), risk_of(found))
        return Verdict(found.kind, text, (yield from _lesson(game, 0)))
    if found.risk is None or found.least_risk is None:
        return Verdict("", say("verdict.too-hard"))
    key = "verdict.forced-best"
    if _had_safer_cell(found):
        # The hint's own guess is not always the safest, and must not be held against the player.
        advice = yield from advise(sight_of(game))
        advised = advice and aim(game, move) == 1 << game.grid.index_of(advice.cell)
        key = "verdict.forced-wise" if advised else "verdict.forced-worse"
    return Verdict(found.kind, say(key, risk=found.risk, least=found.least_risk))


def risk_of(found: Judgement) -> Phrase | None:
    return None if found.risk is None else say("verdict.risk", risk=found.risk)


def _had_safer_cell(found: Judgement) -> bool:
    return (found.risk or 0) - (found.least_risk or 0) > NOTICEABLE_RISK


def explanation_of(game: Game, move: Move) -> Explaining:
    """The proof for a move or against it, or else what would have been better."""
    sight = sight_of(game)
    if wrong := wrong_flags(game, move):
        if proof := (yield from proof_of(sight, wrong)):
            return proof
        flags = dict.fromkeys(indices(wrong), "guess")
        return Explanation(say("verdict.flag-unproven"), flags)
    if aimed := aim(game, move):
        found = yield from judgement_of(game, move)
        if found.kind == "forced-guess":
            return (yield from _chances_shown(game, aimed))
        certain = {"proven": aimed, "mistake": aimed & game.mines}.get(found.kind)
        if certain and (proof := (yield from proof_of(sight, certain))):
            return proof
    return (yield from hint_for(sight))._replace(teaser=None)


def _chances_shown(game: Game, aimed: Bits) -> Explaining:
    risks = yield from chances(sight_of(game))
    safest = min(risks, key=risks.__getitem__)
    if risks[indices(aimed)[0]] - risks[safest] <= NOTICEABLE_RISK:
        return Explanation(say("chances.shown"), with_chances=True)
    return Explanation(say("verdict.safest"), {safest: "guess"}, with_chances=True)


def wrong_flags(game: Game, move: Move) -> Bits:
    """The misplaced flags that make a chord explode."""
    if game.opened >> move.at & 1 and aim(game, move) & game.mines:
        return game.grid.neighbours(move.at) & game.flags & ~game.mines
    return 0


def _lesson(game: Game, cells: Bits) -> Work[str | None]:
    """The lesson on the technique that settles the cells, or with none given, any safe cell."""
    sight = sight_of(game)
    try:
        if cells:
            steps = yield from prove(sight, cells)
        else:
            advice = yield from advise(sight._replace(flags=0), by_sight=True)
            steps = advice.steps if advice else None
    except TooHard:
        return None
    return lesson_for(steps) if steps else None
