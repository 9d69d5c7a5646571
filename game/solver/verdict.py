"""Whether a move was proven, a guess or a mistake."""

from typing import Literal, NamedTuple, TypeAlias

from game.engine.grid import Bits, indices
from game.engine.sight import Sight
from game.solver.counting.clues import Contradiction
from game.solver.counting.simple import apply_simple_rules
from game.solver.counting.survey import Survey, impossible, joint_risk, survey
from game.solver.guessing.forced import is_forced
from game.solver.proving.proofs import Prover, easiest_proof
from game.solver.proving.steps import Technique, hardest
from game.solver.work import TooHard, Work

JudgementKind: TypeAlias = Literal[
    "proven",  # every aimed cell was certain to be safe
    "mistake",  # the move was certain to hit a mine
    "needless-guess",  # other cells were certain to be safe, and opening them might have spared it
    "forced-guess",  # no safe move could have
    "unknown",  # for a caller to record a move on which `judge` raised TooHard
]


class Judgement(NamedTuple):
    kind: JudgementKind
    risk: float | None  # that an aimed cell is a mine; None if it is past the budget
    least_risk: float | None  # the lowest on the field; None likewise
    technique: Technique | None  # the hardest in the easiest proof of any safe cell; None if forced


def judge(position: Sight, aimed: Bits) -> Work[Judgement]:
    """Judge the move that directly opens the aimed cells. TooHard if its kind cannot be told."""
    aimed &= position.grid.full ^ position.opened
    if not aimed:
        raise ValueError("the move opens no covered cell")
    try:
        mines, safe = yield from apply_simple_rules(position)
    except Contradiction as fault:
        raise impossible(position.grid, fault.at) from None
    technique: Technique | None = "all-safe" if safe else None
    found = None
    # Most moves need no count: the simple rules give both their kind and the least risk.
    is_simple = safe and (aimed & mines or not aimed & ~safe)
    if not is_simple:
        try:
            found = yield from survey(position)
        except TooHard:
            prover = Prover(position)
            mines = yield from prover.plainly_proven(mine=True)
            safe = yield from prover.plainly_proven(mine=False)
        else:
            yield
            mines, safe = found.certain(mine=True), found.certain(mine=False)
    if safe and technique is None:
        technique = hardest((yield from easiest_proof(position, safe, found)) or ())
    least_risk = 0.0 if safe else found.least_risk if found else None
    if aimed & mines:
        return Judgement("mistake", 1.0, least_risk, technique)
    if not aimed & ~safe:
        return Judgement("proven", 0.0, 0.0, technique)
    if least_risk is None:
        raise TooHard
    risk = yield from _risk(found, aimed)
    if risk == 1:  # a chord whose cells cannot all be safe, though each alone may be
        return Judgement("mistake", 1.0, least_risk, technique)
    if not safe or (found and (yield from is_forced(found, aimed))):
        return Judgement("forced-guess", risk, least_risk, None)
    return Judgement("needless-guess", risk, least_risk, technique)


def _risk(found: Survey | None, aimed: Bits) -> Work[float | None]:
    try:
        return (yield from joint_risk(found, indices(aimed))) if found else None
    except TooHard:
        return None
