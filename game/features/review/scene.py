"""Stepping through a finished game."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple, cast

from game.app.coach.verdict import explanation_of, risk_of
from game.app.context import Context
from game.app.scenes.result import passing_on, ways_back
from game.app.scenes.scene import Scene
from game.app.session.match import Match
from game.app.session.past_games import match_of
from game.app.store.codec import Between
from game.app.store.history import HISTORY
from game.app.view.faces import board_of
from game.app.view.header import Header
from game.app.view.nodes import Node
from game.app.view.speech import place_of
from game.app.view.values import Action, Board, Panel, marked, offers
from game.app.view.widgets import progress_bar
from game.app.wording import Phrase, say, sentences
from game.engine.grid import indices
from game.engine.sight import Sight, sight_of
from game.features.review.analysis import GameAnalysis, Moment
from game.features.review.practice import Detour, Practice
from game.features.review.time_spent import SpentSheet, why_slow, worth_showing
from game.features.review.timeline import Timeline, timeline_tools
from game.solver.puzzles.places import wrong_flags
from game.solver.time_split import TimedPress, TimeSink

FATAL_MOVE = -1  # as the move at which a review opens
_CLOCK_TICK_MS = 100
_SPEEDS = (1, 2, 4, 8, 0.5)


class Reviewed(NamedTuple):
    """It opens at `move`, or at the one that matters most. FATAL_MOVE is explained."""

    match: Match
    move: Annotated[int, Between(FATAL_MOVE, 1 << 20)] | None = None

    def check(self) -> None:
        if not (self.match.has_ended and self.match.record.log):
            raise ValueError("only a finished game has a review")


class _Shown(NamedTuple):
    """One of the presses behind a part of the game's time."""

    part: str
    place: int  # among those that are shown
    numbers: range  # of the presses that it stands for, from 1
    total: int  # of the part's presses
    press: TimedPress


class Review(Scene):
    """It shows the position *before* move `_at`, with that move marked, and last of all the end."""

    name = "review"
    saved_as = Reviewed
    keys = {
        "ArrowLeft": ("step", "-1"),
        "ArrowRight": ("step", "1"),
        " ": ("watch", ""),
    }

    def __init__(self, context: Context, reviewed: Reviewed) -> None:
        super().__init__(context)
        self._match, self._start = reviewed
        self._past = GameAnalysis(self._match)
        self._at: int | None = None  # until the moves have been replayed
        self._began_watching: float | None = None  # when the game would have begun, at this pace
        self._speed: float = _SPEEDS[0]
        self._shown: _Shown | None = None

    def saved(self) -> Reviewed:
        return Reviewed(self._match, self._start if self._at is None else self._at)

    def match(self) -> Match:
        return self._match

    def enter(self) -> None:
        self.context.jobs.start("review", self._load())

    @property
    def _moment(self) -> Moment | None:
        moments = self._past.moments
        return moments[self._at] if self._at is not None and self._at < len(moments) else None

    def header(self) -> Header:
        return Header(
            say("badge.review"),
            ("counter", "stopwatch", "new-game", "hint", "chances", "files", "menu"),
            badges=("replay" if self._match.origin == "replay" else self.name,),
        )

    def board(self) -> Board:
        moment, press = self._moment, self._shown and self._shown.press
        board = board_of(moment.game if moment else self._match.game)
        board = board._replace(state=self._match.game.state, move=moment and moment.move.at)
        if not press or self.context.coach.explaining:
            return board
        if press.cause == "idle":
            return board._replace(marks=marked(indices(press.cells), "clue"), move=None)
        return board._replace(marks=marked(indices(press.cells), "safe"))

    def sight(self) -> Sight | None:
        return sight_of(self._moment.game) if self._moment else None

    def first_click_is_safe(self) -> bool:
        return self._moment is not None and self._past.is_protected(self._moment)

    def time(self) -> str:
        ms = self._moment.move.ms if self._moment else self._match.ms
        if self._began_watching is not None:
            ms = min(ms, int((self.context.platform.now() - self._began_watching) * self._speed))
        return self._on_stopwatch(ms, with_tenths=True)

    def timeline(self) -> Timeline | None:
        if self._at is None:
            return None
        past = self._past
        watching, kinds = self._began_watching is not None, tuple(past.kinds)
        pauses, figures = tuple(past.pauses), past.figures()
        return Timeline(self._at, kinds, pauses, watching, self._speed, figures, past.spent)

    def panel(self) -> Panel:
        if timeline := self.timeline():
            return self._about_the_move(timeline.at)._replace(tools=timeline_tools(timeline))
        judged = len(self._past.judgements) / max(len(self._past.moments), 1)
        return Panel(say("review.pending"), tone="busy", tools=progress_bar(judged))

    def _about_the_move(self, at: int) -> Panel:
        coach, moment = self.context.coach, self._moment
        if self._shown and not coach.explaining:
            return _panel_of(self._shown)
        if moment is None:
            actions = (*ways_back(self.context), *offers("retry"), *passing_on(self.context))
            title = say("review.end")
            spoken: list[Node] = [title, *map(list, self._past.figures())]
            return Panel(None, title, "plain", actions=actions, spoken=spoken)
        if self._began_watching is not None:
            return Panel(None, say("review.watching"), "plain", actions=offers("play-from-here"))
        title = say("review.move", n=at + 1, total=len(self._past.moments))
        aside = say("review.pause", ms=self._past.pauses[at]) if at in self._past.pauses else None
        caption, actions = self._caption(moment, at), offers("play-from-here", "figures")
        if coach.explaining:
            return coach.panel(
                title, aside, lead=None if coach.is_hinting else caption, actions=actions
            )
        if not self.first_click_is_safe():
            actions = (Action("explain", say("action.explain"), is_main=True), *actions)
        # One part with its place, or a verdict like the last move's would be no news.
        told = sentences(
            caption, say("spoken.at", place=place_of(moment.game.grid, moment.move.at))
        )
        panel = Panel(caption, title, "plain", aside, coach.chances_note, actions=actions)
        return panel._replace(spoken=[title, aside, told, coach.chances_note])

    def wake_in(self) -> float | None:
        if self._began_watching is None or self._moment is None:
            return None
        due = (
            self._began_watching + self._moment.move.ms / self._speed - self.context.platform.now()
        )
        return min(max(due, 0), _CLOCK_TICK_MS)

    def refresh(self) -> None:
        while self.wake_in() == 0:
            self._go((self._at or 0) + 1)
        if self._moment is None:
            self._began_watching = None

    def recover(self) -> None:
        if not (self._past.is_judged or "review" in self.context.jobs):
            self.context.stack.close_scene()

    def _load(self) -> Iterator[None]:
        yield from self._past.replay()
        moments, start = self._past.moments, self._start
        if start is None and self._match.game.exploded:
            start = len(moments) - 1
        elif start is None:
            yield from self._past.judge()
            start = self._past.most_telling()
        self._go(len(moments) - 1 if start == FATAL_MOVE else start)
        self.context.outbox.ask("focus", "seek")
        if start == FATAL_MOVE:
            self._explain()
        if not self._past.is_judged:
            yield from self._past.judge()
        yield from self._past.split_time()

    def _go(self, at: int) -> None:
        self.context.coach.clear()
        self._shown = None
        self._at = min(max(at, 0), len(self._past.moments))

    def _seek(self, at: int) -> None:
        if self._at is not None:
            self._began_watching = None
            self._go(at)

    def _next_of_kind(self, kind: str) -> None:
        at = self._at or 0
        places = [place for place, other in enumerate(self._past.kinds) if other == kind]
        places += self._past.pauses if kind == "pause" else ()
        self._seek(min(places, key=lambda place: (place <= at, place), default=at))

    def _next_notable(self, direction: str) -> None:
        """Past the last notable move lies the end of the game, and before the first its start."""
        at, stops = self._at or 0, [0, *self._past.notable(), len(self._past.moments)]
        ahead = (stop for stop in stops[:: int(direction)] if (stop - at) * int(direction) > 0)
        self._seek(next(ahead, at))

    def _show_spent(self, argument: str) -> None:
        """The argument is a part, and then perhaps the press's place among the part's."""
        part, _, number = argument.partition(" ")
        split = self._past.split
        presses = split.parts[cast(TimeSink, part)] if split else []
        if shown := worth_showing(presses):
            place = int(number or 0) % len(shown)
            (press, count), first = shown[place], 1 + sum(count for _, count in shown[:place])
            self._seek(press.at)
            self._shown = _Shown(part, place, range(first, first + count), len(presses), press)

    def _show_time_spent(self, _argument: str) -> None:
        if spent := self._past.spent:
            self.context.stack.open(SpentSheet(self.context, spent))

    def _change_speed(self, _argument: str) -> None:
        now, old = self.context.platform.now(), self._speed
        self._speed = _SPEEDS[(_SPEEDS.index(old) + 1) % len(_SPEEDS)]
        if self._began_watching is not None:
            self._began_watching = now - (now - self._began_watching) * old / self._speed

    def _play_from_here(self, _argument: str) -> None:
        if (moment := self._moment) and self._at is not None:
            start = self._match.first_click if moment.game.opened else None
            self.context.stack.open(Practice(self.context, Detour(self.context.session.match)))
            self.context.session.practise(moment.game, "retry", start)
            self.context.outbox.ask("reveal", cell=moment.move.at)

    def _toggle_watching(self, _argument: str) -> None:
        if self._at is None or self._began_watching is not None:
            self._began_watching = None
            return
        at = self._at if self._moment else 0
        self._go(at)
        played = self._past.moments[at - 1].move.ms if at else 0
        self._began_watching = self.context.platform.now() - played / self._speed

    def _explain(self, _argument: str = "") -> None:
        self._began_watching = None
        if moment := self._moment:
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

    commands = {
        "step": lambda review, moves: review._seek((review._at or 0) + int(moves)),
        "seek": lambda review, move: review._seek(int(move)),
        "next-of-kind": _next_of_kind,
        "watch": _toggle_watching,
        "explain": _explain,
        "play-from-here": _play_from_here,
        "notable": _next_notable,
        "speed": _change_speed,
        "show-spent": _show_spent,
        "spent": _show_time_spent,
        "figures": lambda review, _argument: review._seek(len(review._past.moments)),
    }


def _panel_of(shown: _Shown) -> Panel:
    part, place, numbers, total, press = shown
    span = f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else numbers[0]
    onward = Action("show-spent", say("action.next-spent"), f"{part} {place + 1}", is_main=True)
    others = offers("explain", "spent") if part == "patterns" else offers("spent")
    return Panel(
        why_slow(press),
        say("spent.place", part=say(f"spent.{part}"), n=span, total=total),
        "plain",
        aside=say("spent.cost", ms=press.ms) if press.ms >= 100 else None,
        actions=(onward, *others) if total > len(numbers) else others,
    )


def review_this_game(scene: Scene, _argument: str, start: int | None = None) -> None:
    if (match := scene.match()) and match.game.over:
        scene.context.stack.open(Review(scene.context, Reviewed(match, start)))


def explain_loss(scene: Scene, argument: str) -> None:
    review_this_game(scene, argument, FATAL_MOVE)


def review_past_game(scene: Scene, key: str) -> None:
    context = scene.context
    try:
        if (past := context.store.read(HISTORY, key)) is None:
            raise ValueError("the game has gone")
        context.stack.open(Review(context, Reviewed(match_of(past))))
    except ValueError:
        context.outbox.tell(say("history.unreadable"))
