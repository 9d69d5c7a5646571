"""Whether a move was proven, a guess or a mistake."""

from typing import NamedTuple

from game.engine.grid import Bits, indices
from game.engine.sight import Sight
from game.solver.clues import Contradiction
from game.solver.proofs import Prover, easiest
from game.solver.simple import settle
from game.solver.steps import hardest
from game.solver.survey import Survey, impossible, joint_risk, survey
from game.solver.work import TooHard, Work


class Judgement(NamedTuple):
    kind: str  # "proven", "mistake", "needless-guess" or "forced-guess"
    risk: float | None  # that an aimed cell is a mine; None if it is past the budget
    least_risk: float | None  # the lowest on the field; None likewise
    technique: str | None  # the hardest in the easiest proof of any safe cell; None if none


def judge(position: Sight, aimed: Bits) -> Work[Judgement]:
    """Judge the move that directly opens the aimed cells. TooHard if its kind cannot be told."""
    aimed &= position.grid.full ^ position.opened
    if not aimed:
        raise ValueError("the move opens no covered cell")
    try:
        mines, safe = yield from settle(position)
    except Contradiction as fault:
        raise impossible(position.grid, fault) from None
    technique = "all-safe" if safe else None
    found = None
    if not (safe and (aimed & mines or not aimed & ~safe)):
        try:
            found = yield from survey(position)
        except TooHard:
            prover = Prover(position)
            mines, safe = (yield from prover.plainly(True)), (yield from prover.plainly(False))
        else:
            yield
            mines, safe = found.certain(1), found.certain(0)
    if safe and technique is None:
        technique = hardest((yield from easiest(position, safe, found)) or ())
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
    return Judgement("needless-guess" if safe else "forced-guess", risk, least_risk, technique)


def _risk(found: Survey | None, aimed: Bits) -> Work[float | None]:
    try:
        return (yield from joint_risk(found, indices(aimed))) if found else None
    except TooHard:
        return None
