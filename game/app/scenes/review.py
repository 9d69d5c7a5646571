"""Stepping through a finished game."""

from collections.abc import Iterator

from game.app.coach.game_analysis import GameAnalysis, Moment
from game.app.coach.verdict import explanation_of, risk_of, wrong_flags
from game.app.context import Context
from game.app.platform import Effect
from game.app.scenes.play import Play
from game.app.scenes.scene import Scene
from game.app.view.faces import board_of
from game.app.view.values import Board, Status, Timeline, offers
from game.app.wording import Phrase, say, sentences
from game.engine.sight import Sight, sight_of

FATAL_MOVE = -1
_CLOCK_TICK_MS = 100


class Review(Scene):
    """It shows the position *before* move `_at`, with that move marked, and last of all the end."""

    badge = "review"

    def __init__(self, context: Context, start: int | None = None) -> None:
        """It opens at move `start`, or at the first that can be judged. FATAL_MOVE is explained."""
        super().__init__(context)
        self._match = context.session.match
        self._past = GameAnalysis(self._match)
        self._at: int | None = None  # until the moves have been replayed
        self._began_watching: float | None = None  # when the game would have begun, at this pace
        self._start = start

    def enter(self) -> None:
        self.context.jobs.start("review", self._load())

    @property
    def _moment(self) -> Moment | None:
        moments = self._past.moments
        return moments[self._at] if self._at is not None and self._at < len(moments) else None

    def board(self) -> Board:
        moment = self._moment
        if moment is None:
            return board_of(self._match.game)
        return board_of(moment.game)._replace(state=self._match.game.state, move=moment.move.at)

    def sight(self) -> Sight | None:
        return sight_of(self._moment.game) if self._moment else None

    def first_click_is_safe(self) -> bool:
        return self._moment is not None and self._past.is_protected(self._moment)

    def time(self) -> str:
        ms = self._moment.move.ms if self._moment else self._match.ms
        if self._began_watching is not None:
            ms = min(ms, int(self.context.platform.now() - self._began_watching))
        return self.context.words.time(ms)

    def timeline(self) -> Timeline | None:
        if self._at is None:
            return None
        past = self._past
        return Timeline(
            self._at, tuple(past.kinds), self._began_watching is not None, past.figures()
        )

    def status(self) -> Status:
        moment, total = self._moment, len(self._past.moments)
        if self._at is None:
            return Status(say("review.pending"), tone="busy")
        if moment is None:
            return Status(title=say("review.end"), tone="plain", actions=offers("retry", "share"))
        title = say("review.move", n=self._at + 1, total=total)
        if self._began_watching is not None:
            return Status(title=say("review.watching"), tone="plain", actions=offers("play-on"))
        unexplained = not (self.first_click_is_safe() or self.context.coach.explaining)
        return Status(
            self._caption(moment, self._at),
            title,
            "plain",
            actions=offers("explain", "play-on") if unexplained else offers("play-on"),
        )

    def command(self, name: str, argument: str) -> Scene | None:
        at, moment = self._at, self._moment
        if at is None:
            return None
        watching, self._began_watching = self._began_watching is not None, None
        if name == "watch" and not watching:
            self._watch(at if moment else 0)
        elif name == "step":
            self._go(at + int(argument))
        elif name == "seek":
            self._go(int(argument))
        elif name == "next-of-kind":
            places = [place for place, kind in enumerate(self._past.kinds) if kind == argument]
            self._go(min(places, key=lambda place: (place <= at, place), default=at))
        elif name == "explain" and moment:
            self._explain(moment)
        elif name == "play-on" and moment:
            start = self._match.first_click if moment.game.opened else None
            self.context.session.practise(moment.game, start)
            return Play(self.context, (self._match, at))
        return None

    def wake_in(self) -> float | None:
        if self._began_watching is None or self._moment is None:
            return None
        due = self._began_watching + self._moment.move.ms - self.context.platform.now()
        return min(max(due, 0), _CLOCK_TICK_MS)

    def refresh(self) -> None:
        while self.wake_in() == 0:
            self._go((self._at or 0) + 1)
        if self._moment is None:
            self._began_watching = None

    def recover(self) -> Scene | None:
        return None if self._past.is_judged or "review" in self.context.jobs else Play(self.context)

    def _load(self) -> Iterator[None]:
        yield from self._past.replay()
        moments, start = self._past.moments, self._start
        if start is None:
            start = sum(map(self._past.is_protected, moments))
        self._go(len(moments) - 1 if start == FATAL_MOVE else start)
        self.context.effects.append(Effect("focus", "seek"))
        if start == FATAL_MOVE and self._moment:
            self._explain(self._moment)
        yield from self._past.judge()

    def _go(self, at: int) -> None:
        self.context.coach.clear()
        self._at = min(max(at, 0), len(self._past.moments))
        if self._moment:
            self.context.effects.append(Effect("reveal", cell=self._moment.move.at))

    def _watch(self, at: int) -> None:
        self._go(at)
        played = self._past.moments[at - 1].move.ms if at else 0
        self._began_watching = self.context.platform.now() - played

    def _explain(self, moment: Moment) -> None:
        self.context.coach.explain(sight_of(moment.game), explanation_of(*moment))

    def _caption(self, moment: Moment, at: int) -> Phrase:
        if moment.move.act == "flag":
            return say(
                "review.unflag" if moment.game.flags >> moment.move.at & 1 else "review.flag"
            )
        if self._past.is_protected(moment):
            return say("review.start")
        if wrong_flags(*moment):
            return say("verdict.wrong-flag")
        found = self._past.judgements.get(at)
        if found is None:
            return say("review.pending")
        risk = risk_of(found) if found.kind.endswith("guess") else None
        flags = self._past.misleading_flags if at == len(self._past.moments) - 1 else 0
        flag = say("verdict.misleading-flag", n=flags.bit_count()) if flags else None
        return sentences(say(f"review.{found.kind}"), risk, flag)
