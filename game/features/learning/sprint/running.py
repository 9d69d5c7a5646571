"""A sprint against the clock.

The clock runs only while a position is in sight. One that goes out of sight never comes back, or
a hidden tab, a dialog or a reload would be free time to think about it.
"""

from collections.abc import Iterator
from math import ceil
from typing import ClassVar

from game.app.context import Context
from game.app.level import ContextLevel, LevelCommands
from game.app.scenes.scene import Scene
from game.app.session.stopwatch import Stopwatch
from game.app.store import validate
from game.app.store.validate import Json
from game.app.view.faces import board_of, covered_faces
from game.app.view.header import Header, Part
from game.app.view.values import Board, Figure, Panel
from game.app.wording import Phrase, clock_text, say, sentences
from game.engine.grid import Bits
from game.engine.record import Act
from game.engine.rules import toggle_flag
from game.engine.sight import Sight, sight_of
from game.features.learning.sprint.ending import SprintEnding
from game.features.learning.sprint.positions import GRID, Position, make_position
from game.features.learning.sprint.run import (
    MISTAKE_MS,
    RUN_MS,
    Answer,
    Run,
    run_from_json,
    run_to_json,
)
from game.features.learning.sprint.scores import (
    MIXED,
    SPRINTS,
    best_sprint,
    note_score,
    sprint_title,
)

_MADE_AHEAD = 3


class Sprint(Scene):
    name = "sprint"
    can_explode = False
    ignores_double_press = True

    def __init__(self, context: Context, run: Run, spent_ms: int = 0) -> None:
        super().__init__(context)
        self._run = run
        self._clock = Stopwatch(spent_ms)
        self._position: Position | None = None
        self._shown_at = 0  # by the sprint's clock
        self._ahead: list[Position] = []
        self._made = run.score + run.mistakes
        self._last: Answer | None = None

    @classmethod
    def restored(cls, context: Context, saved: Json) -> ContextLevel:
        return cls(context, run_from_json(saved), validate.whole_number(saved.get("spent_ms")))

    def saved(self) -> Json:
        # In whole seconds, so that it is seldom written; rounded up, so that a reload gains none.
        return run_to_json(self._run) | {"spent_ms": 1000 * ceil(self._spent_ms / 1000)}

    @property
    def _spent_ms(self) -> int:
        return self._clock.read(self.context.platform.now())

    @property
    def _left_ms(self) -> int:
        return max(RUN_MS - self._spent_ms, 0)

    def header(self) -> Header:
        left = clock_text(1000 * ceil(self._left_ms / 1000))
        gauges = (
            Figure(say("sprint.solved"), say("value.whole", n=self._run.score)),
            Figure(say("sprint.left"), say("value.whole", n=left)),
        )
        parts: tuple[Part, ...] = ("counter", "menu") if self._run.topic == "counter" else ("menu",)
        return Header(say("badge.sprint"), parts, gauges=gauges)

    def board(self) -> Board:
        if self._position:
            return board_of(self._position.field)
        return Board(GRID, "playing", covered_faces(GRID), 0)

    def sight(self) -> Sight | None:
        return self._position and sight_of(self._position.field)

    def panel(self) -> Panel:
        """A quiet line: a full panel would take room from the field on a small screen."""
        run, position = self._run, self._position
        total = None
        if position and run.topic == "counter":
            total = say("sprint.total", n=position.field.mine_count)
        best = say("sprint.best", n=run.best_before) if run.best_before else None
        return Panel(sentences(say("sprint.task"), total), self._title(), note=best)

    def _title(self) -> Phrase:
        if not self.context.is_field_in_sight:
            return say("sprint.stands")
        if self._last is None:
            return sprint_title(self._run.topic)
        if self._last.is_right:
            return say("lesson.right")
        return say("sprint.penalty", n=MISTAKE_MS // 1000)

    def targets(self, act: Act, cell: int) -> Bits:
        if act != "open" or not self._position:
            return 0
        return 1 << cell & ~self._position.field.opened & ~self._position.field.flags

    def act(self, act: Act, cell: int) -> None:
        position = self._position
        if not position or not self._left_ms:
            return
        if act == "flag":
            self._position = position._replace(field=toggle_flag(position.field, cell))
        elif self.targets(act, cell):
            self._answer(position, cell)

    def _answer(self, position: Position, cell: int | None) -> None:
        context = self.context
        unflagged = position._replace(field=position.field._replace(flags=0))
        self._last = answer = Answer(unflagged, cell, min(self._spent_ms, RUN_MS) - self._shown_at)
        self._position = None
        self._run = run = self._run.after(answer)
        if answer.is_mistake:
            self._clock = Stopwatch(self._spent_ms + MISTAKE_MS)
        note_score(context.store, run.topic, run.score)  # at once: the run may be left unfinished
        if cell is not None:
            # The panel's title is no news to a screen reader when it is the same as before.
            context.speak(say("sprint.spoken", n=run.score, left=ceil(self._left_ms / 1000)))
            context.outbox.ask("cue", "open" if answer.is_right else "missed")

    def refresh(self) -> None:
        context = self.context
        if not self._left_ms:
            context.jobs.start("ending", self._end())
            return
        if not self.context.is_field_in_sight:
            self._position = None
        elif not self._position and self._ahead:
            self._position, self._shown_at = self._ahead.pop(0), self._spent_ms
            if self._last is None:
                context.outbox.ask("focus", "board")
        self._clock = self._clock.running(self._position is not None, context.platform.now())
        if len(self._ahead) < _MADE_AHEAD and "positions" not in context.jobs:
            context.jobs.start("positions", self._make_ahead(), urgent=False)

    def _end(self) -> Iterator[None]:
        """A job, because the stage takes up a new scene after work, but not after `refresh`."""
        if self._position:
            self._answer(self._position, None)
        self.context.stack.replace(SprintEnding(self.context, self._run, self._last))
        yield from ()

    def _make_ahead(self) -> Iterator[None]:
        while len(self._ahead) < _MADE_AHEAD:
            making = make_position(self._run.topic, self._made, self.context.platform.rng)
            self._ahead.append((yield from making))
            self._made += 1

    def wake_in(self) -> float | None:
        return (self._left_ms % 1000 or 1000) if self._position else None

    def recover(self) -> None:
        self.context.stack.close_scene()

    commands: ClassVar[LevelCommands] = {
        "new": lambda sprint, _: open_sprint(sprint, sprint._run.topic)
    }


def open_sprint(scene: Scene, topic: str) -> None:
    """With no topic, it is a run on all of them."""
    context, topic = scene.context, validate.one_of(topic or MIXED, SPRINTS)
    sprint = Sprint(context, Run(topic, best_sprint(context.store, topic)))
    (context.stack.replace if scene.name == SprintEnding.name else context.stack.open)(sprint)
