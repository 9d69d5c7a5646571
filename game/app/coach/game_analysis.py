"""A finished game looked back on: its moves, a judgement of each, and its figures."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from game.app.coach.verdict import judgement_of, misleading_flags
from game.app.session.match import Match
from game.app.view.values import Figure
from game.app.wording import Phrase, say
from game.engine.figures import bbbv
from game.engine.grid import Bits
from game.engine.record import Move, aim
from game.engine.rules import Game
from game.solver.proving.steps import TECHNIQUES
from game.solver.verdict import Judgement

_SAFE_BY_RULE = Judgement("proven", 0.0, 0.0, None)


class Moment(NamedTuple):
    game: Game
    move: Move  # about to be made


class GameAnalysis:
    """Fill it in by running `replay` and then `judge`."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self.moments: list[Moment] = []  # wasted clicks are left out
        self.kinds: list[str] = []
        self.judgements: dict[int, Judgement] = {}
        self.misleading_flags: Bits = 0  # beside the fatal move
        self.is_judged = False
        self._pace: tuple[Figure, ...] = ()
        self._technique = self._luck = say("value.pending")

    def is_protected(self, moment: Moment) -> bool:
        return not (moment.game.opened or self._match.practice)

    def replay(self) -> Iterator[None]:
        record = self._match.record
        clicks = record.unlogged
        for game, move in record.history():
            yield
            clicks += 1
            if aim(game, move) or (move.act == "flag" and not game.opened >> move.at & 1):
                self.moments.append(Moment(game, move))
        self.kinds = [""] * len(self.moments)
        given = bbbv(record.first)[0]
        yield
        self._pace = _pace(self._match, given, clicks)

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
            self.judgements[at], self.kinds[at] = found, found.kind
        self._technique = _hardest(list(self.judgements.values()))
        self._luck = _luck(list(self.judgements.values()))
        self.is_judged = True

    def figures(self) -> tuple[Figure, ...]:
        return (
            *self._pace,
            Figure(say("figure.technique"), self._technique),
            Figure(say("figure.luck"), self._luck),
        )


def _pace(match: Match, given: int, clicks: int) -> tuple[Figure, ...]:
    """`given` is the 3BV that was open before the player's first move, and is not their work."""
    solved, whole = bbbv(match.game)
    earned, none = solved - given, say("value.none")
    values = {
        "time": say("value.time", ms=match.ms),
        "bbbv": say("value.whole" if solved == whole else "value.part", n=solved, whole=whole),
        "speed": say("value.decimal", x=1000 * earned / match.ms) if match.ms else none,
        "efficiency": say("value.percent", x=earned / clicks) if clicks else none,
    }
    return tuple(Figure(say(f"figure.{name}"), value) for name, value in values.items())


def _hardest(judgements: list[Judgement]) -> Phrase:
    called_for = [found.technique for found in judgements if found.technique]
    if not called_for:
        return say("value.none")
    return say(f"technique.{max(called_for, key=TECHNIQUES.index)}")


def _luck(judgements: list[Judgement]) -> Phrase:
    risks = [found.risk for found in judgements if found.kind not in ("mistake", "proven")]
    if not risks:
        return say("value.no-guesses")
    chance = prod(1 - risk for risk in risks if risk)
    return say("value.at-most" if None in risks else "value.percent", x=chance)
