"""A sprint against the clock.

The clock runs only while a position is in sight. One that goes out of sight never comes back, or
a hidden tab, a dialog or a reload would be free time to think about it.
"""

from collections.abc import Iterator
from math import ceil

from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.session.stopwatch import Stopwatch
from game.app.store import validate
from game.app.view.faces import board_of
from game.app.view.header import Header, HeaderPart
from game.app.view.nodes import Element, element
from game.app.view.values import Board, Figure, Panel
from game.app.wording import Phrase, clock_text, say, sentences
from game.engine.grid import Bits
from game.engine.record import Act
from game.engine.rules import toggle_flag
from game.engine.sight import Sight
from game.features.learning.sprint.ending import SprintEnding
from game.features.learning.sprint.positions import COVERED, make_task
from game.features.learning.sprint.rounds import (
    MISTAKE_MS,
    MIXED,
    ROUND_MS,
    SPRINTS,
    Round,
    best_sprint,
    note_score,
    sprint_title,
)
from game.features.learning.task import Task

_MADE_AHEAD = 3
_LAST_SECONDS = 10


class Sprint(Scene):
    name = "sprint"
    saved_as = Round
    is_drill = True
    can_explode = False
    ignores_double_press = True

    def __init__(self, context: Context, round: Round) -> None:
        super().__init__(context)
        self.round = round
        self._clock = Stopwatch(round.spent_ms)
        self.task: Task | None = None
        self._shown_at = 0  # by the sprint's clock
        self._ahead: list[Task] = []
        self._made = round.score + round.mistakes
        self._last: Task | None = None

    def saved(self) -> Round:
        # In whole seconds, so that it is seldom written; rounded up, so that a reload gains none.
        return self.round._replace(spent_ms=1000 * ceil(self._spent_ms / 1000))

    @property
    def _spent_ms(self) -> int:
        return self._clock.read(self.context.platform.now())

    @property
    def _left_ms(self) -> int:
        return max(ROUND_MS - self._spent_ms, 0)

    def header(self) -> Header:
        left = clock_text(1000 * ceil(self._left_ms / 1000))
        gauges = (
            Figure(say("sprint.solved"), say("value.whole", n=self.round.score)),
            Figure(say("sprint.left"), say("value.whole", n=left)),
        )
        parts: tuple[HeaderPart, ...] = (
            ("counter", "menu") if self.round.topic == "counter" else ("menu",)
        )
        return Header(say("badge.sprint"), parts, gauges=gauges)

    def board(self) -> Board:
        return board_of(self.task.field) if self.task else COVERED

    def sight(self) -> Sight | None:
        return self.task and self.task.sight

    def panel(self) -> Panel:
        """A quiet line: a full panel would take room from the field on a small screen."""
        round, task = self.round, self.task
        total = None
        if task and task.topic == "counter":
            total = say("sprint.total", n=task.field.mine_count)
        best = say("sprint.best", n=round.best_before) if round.best_before else None
        text = sentences(say("sprint.task"), total)
        note = sentences(say("sprint.cost", n=MISTAKE_MS // 1000), best)
        return Panel(text, self._title(), note=note, tools=self._time_bar())

    def _time_bar(self) -> Element:
        """In whole seconds, as the gauge is. static/css/sprint.css glides from one to the next."""
        seconds = ceil(self._left_ms / 1000)
        left = element("i", style=f"transform: scaleX({1000 * seconds / ROUND_MS:.3f})")
        is_ending = seconds <= _LAST_SECONDS
        return element("div", left, id="sprint-time", data_ending=is_ending, aria_hidden=True)

    def _title(self) -> Phrase:
        if not self.context.is_field_in_sight:
            return say("sprint.stands")
        if self._last is None:
            return sprint_title(self.round.topic)
        if self._last.is_found:
            return say("lesson.right")
        return say("sprint.penalty", n=MISTAKE_MS // 1000)

    def targets(self, act: Act, cell: int) -> Bits:
        return self.task.targets(act, cell) if self.task else 0

    def act(self, act: Act, cell: int) -> None:
        task = self.task
        if not task or not self._left_ms:
            return
        if act == "flag":
            self.task = task._replace(field=toggle_flag(task.field, cell))
        elif task.targets(act, cell):
            self._answer(task, cell)

    def _answer(self, task: Task, cell: int | None) -> None:
        context, ms = self.context, min(self._spent_ms, ROUND_MS) - self._shown_at
        self._last = task = task._replace(field=task.field._replace(flags=0), answer=cell, ms=ms)
        self.task, self.round = None, self.round.after(task)
        if task.is_missed:
            self._clock = Stopwatch(self._spent_ms + MISTAKE_MS)
        score = self.round.score
        note_score(context.store, self.round.topic, score)  # at once: it may be left unfinished
        if cell is not None:
            # The panel's title is no news to a screen reader when it is the same as before.
            context.speak(say("sprint.spoken", n=score, left=ceil(self._left_ms / 1000)))
            context.outbox.ask("cue", "open" if task.is_found else "missed")
            context.outbox.ask("stamp", "right" if task.is_found else "wrong")

    def refresh(self) -> None:
        context = self.context
        if not self._left_ms:
            if self.task:
                self._answer(self.task, None)
            context.stack.replace(SprintEnding(context, self.round._replace(last=self._last)))
            return
        if not self.context.is_field_in_sight:
            self.task = None
        elif not self.task and self._ahead:
            self.task, self._shown_at = self._ahead.pop(0), self._spent_ms
            if self._last is None:
                context.outbox.ask("focus", "board")
        self._clock = self._clock.running(self.task is not None, context.platform.now())
        if len(self._ahead) < _MADE_AHEAD and "positions" not in context.jobs:
            context.jobs.start("positions", self._make_ahead(), urgent=False)

    def _make_ahead(self) -> Iterator[None]:
        while len(self._ahead) < _MADE_AHEAD:
            making = make_task(self.round.topic, self._made, self.context.platform.rng)
            self._ahead.append((yield from making))
            self._made += 1

    def wake_in(self) -> float | None:
        return (self._left_ms % 1000 or 1000) if self.task else None

    def recover(self) -> None:
        self.context.stack.close_scene()

    commands = {"new": lambda sprint, _: open_sprint(sprint, sprint.round.topic)}


def open_sprint(scene: Scene, topic: str) -> None:
    """With no topic, it is a round on all of them."""
    context, topic = scene.context, validate.one_of(topic or MIXED, SPRINTS)
    sprint = Sprint(context, Round(topic, best_sprint(context.store, topic)))
    (context.stack.replace if scene.name == SprintEnding.name else context.stack.open)(sprint)
