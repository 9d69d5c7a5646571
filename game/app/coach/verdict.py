"""The judgement of one move: for the status line after a loss, and for the review."""

from game.app.coach.advice import NOTICEABLE_RISK, hint_for, proof_of
from game.app.coach.explanation import Explaining, Explanation, Verdict
from game.app.coach.loss_picture import picture_of
from game.app.view.speech import cell_ref, cells_ref, digit_ref
from game.app.view.values import Frame, marked
from game.app.wording import Phrase, say, sentences
from game.engine.grid import Bits, indices
from game.engine.record import Move, aim
from game.engine.rules import Game
from game.engine.sight import Sight, sight_of
from game.solver.chances import chances
from game.solver.counting.survey import survey
from game.solver.guessing.forced import is_forced
from game.solver.hints import advise, certain_among
from game.solver.puzzles.places import Place, missed_place, wrong_flags
from game.solver.verdict import Judgement, judge
from game.solver.work import TooHard, Work

UNKNOWN = Judgement("unknown", None, None, None)


def judgement_of(game: Game, move: Move) -> Work[Judgement]:
    try:
        return (yield from judge(sight_of(game), aim(game, move)))
    except TooHard:
        return UNKNOWN


def verdict_on(game: Game, move: Move) -> Work[Verdict]:
    """Why the move, made in this position, lost."""
    place = None
    if wrong := wrong_flags(game, move):
        place = yield from missed_place(game, move)
        verdict = _let_down_by(wrong, place)
    elif (found := (yield from judgement_of(game, move))).kind in ("mistake", "needless-guess"):
        place = yield from missed_place(game, move)
        verdict = yield from _avoidable(game, move, found, place)
    else:
        verdict = yield from _unavoidable(game, move, found)
    return verdict._replace(lesson=place and place.topic, picture=picture_of(game, move, place))


def _let_down_by(flags: Bits, place: Place | None) -> Verdict:
    if place and flags >> place.cell & 1:
        return Verdict("wrong-flag", say("verdict.flag-given-away", by=_technique(place)))
    return Verdict("wrong-flag", say("verdict.flag-guessed"), detail=place and _given_away(place))


def _unavoidable(game: Game, move: Move, found: Judgement) -> Work[Verdict]:
    if found.risk is None or found.least_risk is None:
        return Verdict("", say("verdict.too-hard"))
    key, detail = "verdict.forced-best", risk_of(found)
    if (yield from _was_only_early(game, move, found)):
        key = "verdict.forced-anyway"
    elif _had_safer_cell(found):
        # The hint's own guess is not always the safest, and must not be held against the player.
        advice = yield from advise(sight_of(game))
        advised = advice and aim(game, move) == 1 << game.grid.index_of(advice.cell)
        key = "verdict.forced-wise" if advised else "verdict.forced-worse"
        safer = "verdict.safer-no-better" if advised else "verdict.safer-risk"
        detail = sentences(detail, say(safer, least=found.least_risk))
    return Verdict(found.kind, say(key), detail=detail)


def _avoidable(game: Game, move: Move, found: Judgement, place: Place | None) -> Work[Verdict]:
    kind = "provable-mine" if found.kind == "mistake" else "needless-guess"
    misleading = yield from misleading_flags(game, move)
    is_slip = not misleading and _is_beside_a_plain_digit(game, move.at)
    text = _given_away(place) if place else say(f"verdict.{kind}")
    risk = risk_of(found) if kind == "needless-guess" else None
    flags = say("verdict.misleading-flag", n=misleading.bit_count()) if misleading else None
    digits = place.key_digits(game.grid) if place and place.is_mine else ()
    return Verdict(
        kind,
        say("verdict.slip") if is_slip else text,
        marks=marked(digits, "clue"),
        detail=flags or risk,
        is_slip=is_slip,
    )


def _is_beside_a_plain_digit(game: Game, cell: int) -> bool:
    """Whether the cell is covered, and by a digit such as a 2 with just two covered neighbours."""
    around = game.grid.neighbours
    return not game.opened >> cell & 1 and any(
        (around(at) & ~game.opened).bit_count() == game.digits[at]
        for at in indices(around(cell) & game.opened)
    )


def _given_away(place: Place) -> Phrase:
    key = "verdict.mine-given-away" if place.is_mine else "verdict.safe-given-away"
    return say(key, by=_technique(place))


def _technique(place: Place) -> Phrase:
    return say(f"verdict.by.{place.topic}")


def risk_of(found: Judgement) -> Phrase | None:
    return None if found.risk is None else say("verdict.risk", risk=found.risk)


def _had_safer_cell(found: Judgement) -> bool:
    return (found.risk or 0) - (found.least_risk or 0) > NOTICEABLE_RISK


def _was_only_early(game: Game, move: Move, found: Judgement) -> Work[bool]:
    """Whether the safer cells on the field would only have put this forced guess off."""
    if found.least_risk == 0:
        return True
    if not _had_safer_cell(found) or (found.risk or 0) > 0.5:
        return False
    counted = yield from survey(sight_of(game))
    return (yield from is_forced(counted, aim(game, move), as_a_coin_toss=True))


def misleading_flags(game: Game, move: Move) -> Work[Bits]:
    """The provably wrong flags that touch the opened mine, or a digit that it touches."""
    spread, mine = game.grid.spread, aim(game, move) & game.mines
    beside = spread(mine | spread(mine) & game.opened)
    return certain_among(sight_of(game), beside & game.flags & ~game.mines, mine=False)


def explanation_of(game: Game, move: Move) -> Explaining:
    """The proof for a move or against it, or else what would have been better."""
    sight = sight_of(game)
    if move.act == "flag":
        return (yield from _flag_explained(sight, move.at))
    found = yield from judgement_of(game, move)
    aimed = aim(game, move)
    wrong = wrong_flags(game, move)
    place = None if found.kind == "proven" else (yield from missed_place(game, move))
    is_at_hand = place and (wrong | aimed) >> place.cell & 1  # and not a safe cell elsewhere
    if not is_at_hand and found.kind == "mistake":
        marks = marked(indices(aimed), "zone")
        marks |= marked(indices(wrong), "doubt")
        marks[move.at] = "lit"
        zone = cells_ref(sight.grid, indices(aimed), "zone")
        text = say("verdict.doomed-chord", clue=digit_ref(sight, move.at), zone=zone)
        return Explanation(text, marks, picture=Frame(text, lit=move.at), with_chances=True)
    if wrong and not place:
        marks = marked(indices(wrong), "doubt")
        flags = [cell_ref(sight.grid, at, "doubt") for at in marks]
        return Explanation(say("verdict.flag-unproven", n=len(marks), flags=flags), marks)
    if found.kind == "forced-guess":
        if (yield from _was_only_early(game, move, found)):
            return Explanation(say("verdict.never-settled"), with_chances=True)
        return (yield from _chances_shown(sight, aimed))
    certain = 1 << place.cell if place else aimed if found.kind == "proven" else 0
    proof = (yield from proof_of(sight, certain)) if certain else None
    return _in_hindsight(proof or (yield from hint_for(sight)))


def _in_hindsight(explanation: Explanation) -> Explanation:
    """For a position that is past: no teaser, and no advice to open a cell or take a flag off."""
    claim = explanation.claim
    if explanation.frames and "target" in explanation.marks.values():
        key = "claim.flag-was-wrong" if explanation.while_flagged else "claim.was-safe"
        claim = say(key, **claim.facts)
    return explanation._replace(claim=claim, teaser=None, while_flagged=None)


def _flag_explained(sight: Sight, cell: int) -> Explaining:
    """Whether a flag that is set, or taken off, could be proven."""
    move = "unflag" if sight.flags >> cell & 1 else "flag"
    if proof := (yield from proof_of(sight, 1 << cell)):
        truth = "mine" if proof.marks[cell] == "target-mine" else "safe"
        claim = say(f"review.{move}.{truth}", **proof.claim.facts)
        return proof._replace(claim=claim, while_flagged=None)
    try:
        risk = (yield from chances(sight))[cell]
    except TooHard:
        return Explanation(say("review.unknown"))
    return Explanation(say(f"review.{move}.unproven", risk=risk))


def _chances_shown(sight: Sight, aimed: Bits) -> Explaining:
    risks = yield from chances(sight)
    safest = min(risks, key=risks.__getitem__)
    if risks[indices(aimed)[0]] - risks[safest] <= NOTICEABLE_RISK:
        return Explanation(say("verdict.none-safer"), with_chances=True)
    cell = cell_ref(sight.grid, safest, "guess")
    return Explanation(say("verdict.safest", cell=cell), {safest: "guess"}, with_chances=True)
