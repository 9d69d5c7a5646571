"""A finished game looked back on: its moves, a judgement of each, and its figures."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from game.app.coach.verdict import judgement_of, misleading_flags
from game.app.session.match import Match
from game.app.view.pace import pace_of
from game.app.view.values import Figure
from game.app.wording import Phrase, say
from game.engine.grid import Bits
from game.engine.record import Move
from game.engine.rules import Game
from game.features.review.time_spent import TimeSpent, time_spent
from game.solver.puzzles.topics import TOPICS
from game.solver.time_split import Split, changes_the_field, presses_of, split_time
from game.solver.verdict import Judgement

_PAUSES_MARKED = 3
_LEAST_PAUSE_MS = 3000
_MARKED_AT_ONCE = 64  # moves: drawing the timeline anew takes longer than judging one
_SAFE_BY_RULE = Judgement("proven", 0.0, 0.0, None)


class Moment(NamedTuple):
    game: Game
    move: Move  # about to be made


class GameAnalysis:
    """Fill it in by running `replay`, `judge` and `split_time`, in that order."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.moments: list[Moment] = []  # wasted clicks are left out
        self.kinds: list[str] = []
        self.judgements: dict[int, Judgement] = {}
        self.misleading_flags: Bits = 0  # beside the fatal move
        self.pauses: dict[int, int] = {}  # the longest first
        self.is_judged = False
        self.split: Split | None = None
        self.spent: TimeSpent | None = None
        self._history: list[Moment] = []  # with the wasted clicks
        self._technique = say("value.pending")
        self._luck = Figure(say("figure.luck"), say("value.pending"))

    def is_protected(self, moment: Moment) -> bool:
        match = self._match
        if match.origin == "replay":  # its program has as a rule kept the first click safe
            return not moment.game.opened and bool(match.game.opened)
        return not moment.game.opened and (match.origin == "dealt" or match.day is not None)

    def replay(self) -> Iterator[None]:
        for game, move in self._match.record.history():
            yield
            self._history.append(Moment(game, move))
            if changes_the_field(game, move):
                self.moments.append(self._history[-1])
        self.kinds = [""] * len(self.moments)
        self.pauses = _longest_pauses(self.moments)

    def notable(self) -> list[int]:
        """The moves that were not proven, and those that took long."""
        doubtful = (at for at, kind in enumerate(self.kinds) if kind not in ("", "proven"))
        return sorted({*doubtful, *self.pauses})

    def most_telling(self) -> int:
        """Where the review of a won game opens: the worst guess, else the longest pause."""
        for kind in ("needless-guess", "forced-guess"):
            risks = {
                at: each.risk or 0 for at, each in self.judgements.items() if each.kind == kind
            }
            if risks:
                return max(risks, key=risks.__getitem__)
        return next(iter(self.pauses), len(self.moments))

    def judge(self) -> Iterator[None]:
        openings = [at for at, moment in enumerate(self.moments) if moment.move.act != "flag"]
        if self._match.game.exploded:
            self.misleading_flags = yield from misleading_flags(*self.moments[-1])
        # The last move first: it is the one that a loser wants to hear about.
        for at in openings[-1:] + openings[:-1]:
            yield
            moment = self.moments[at]
            found = (
                _SAFE_BY_RULE if self.is_protected(moment) else (yield from judgement_of(*moment))
            )
            self.judgements[at] = found
            if len(self.judgements) % _MARKED_AT_ONCE == 1 or len(self.judgements) == len(openings):
                for place, judged in self.judgements.items():
                    self.kinds[place] = judged.kind
        self._luck = _luck(list(self.judgements.values()))
        self.is_judged = True

    def split_time(self) -> Iterator[None]:
        presses = yield from presses_of(self._history, self._match.game, self.kinds)
        yield
        self.split = split_time(presses, self._match.ms)
        yield
        self.spent = time_spent(self.split, self._match.ms)
        self._technique = _hardest(self.split, list(self.judgements.values()))

    def figures(self) -> tuple[Figure, ...]:
        return (
            Figure(say("figure.time"), say("value.span", ms=self._match.ms)),
            *pace_of(self._match.record, self._match.ms),
            Figure(say("figure.technique"), self._technique),
            self._luck,
        )


def _longest_pauses(moments: list[Moment]) -> dict[int, int]:
    """The few moves that took much longer than most, with the time that each took."""
    taken = {at: moments[at].move.ms - moments[at - 1].move.ms for at in range(1, len(moments))}
    slowest = sorted(taken, key=taken.__getitem__, reverse=True)
    usual = taken[slowest[len(slowest) // 2]] if slowest else 0
    long = max(_LEAST_PAUSE_MS, 2 * usual)
    return {at: taken[at] for at in slowest[:_PAUSES_MARKED] if taken[at] >= long}


def _hardest(split: Split, judgements: list[Judgement]) -> Phrase:
    """Of the techniques that the player's own moves and flags took, as the split has them."""
    used = {press.cause for press in split.parts["patterns"]}
    if any(found.kind == "proven" and found.technique for found in judgements):
        used.add("simple")
    if "overlap" in used:
        used.discard("one-two-one")  # its easiest case, though a later lesson
    topics = [topic for topic in TOPICS if topic in used]
    return say(f"lesson.{topics[-1]}") if topics else say("value.none")


def _luck(judgements: list[Judgement]) -> Figure:
    risks = [found.risk for found in judgements if found.kind not in ("mistake", "proven")]
    if not risks:
        return Figure(say("figure.guesses"), say("value.whole", n=0))
    chance = prod(1 - risk for risk in risks if risk)
    value = say("value.at-most" if None in risks else "value.percent", x=chance)
    return Figure(say("figure.luck"), value)
