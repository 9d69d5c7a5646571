"""A position to solve with no tip, made for one technique."""

from collections.abc import Iterator
from typing import ClassVar, cast

from game.app.context import Context
from game.app.level import ContextLevel, LevelCommands
from game.app.scenes.scene import Scene
from game.app.store import validate
from game.app.store.lessons import LESSONS
from game.app.store.validate import Json
from game.app.view.values import Action, Panel, offers
from game.app.wording import say, sentences
from game.engine.rules import Game
from game.features.learning.exercise import Exercise
from game.features.learning.progress.mastery import count_answer
from game.solver.puzzles.making import make_puzzle
from game.solver.puzzles.topics import Topic


class Puzzle(Exercise):
    name = "puzzle"

    def __init__(self, context: Context, topic: str, field: Game) -> None:
        super().__init__(context, topic, field)
        self.next_field: Game | None = None  # on the same topic, made while this one is solved
        self._helped = self._counted = False
        self._mastered_now = False  # by this very answer

    @classmethod
    def restored(cls, context: Context, saved: Json) -> ContextLevel:
        puzzle = cast(Puzzle, super().restored(context, saved))
        puzzle._helped = validate.boolean(saved.get("helped"))
        puzzle._counted = validate.boolean(saved.get("counted"))
        return puzzle

    def saved(self) -> Json:
        return super().saved() | {"helped": self._helped, "counted": self._counted}

    def enter(self) -> None:
        super().enter()
        self.context.jobs.start("next-puzzle", self._prepare_the_next(), urgent=False)

    def refresh(self) -> None:
        super().refresh()
        self._helped |= self.context.coach.is_hinting

    def _own_panel(self) -> Panel:
        mastered = self._solved and self._mastered_now
        return super()._own_panel()._replace(aside=say("puzzle.mastered") if mastered else None)

    def _task(self) -> Panel:
        total = say("lesson.tip.counter", n=self._game.mine_count)
        task = sentences(say("lesson.task"), total if self._name == "counter" else None)
        return Panel(task, say("puzzle.title", name=say(f"lesson.{self._name}")), "plain")

    def _actions(self) -> tuple[Action, ...]:
        onward = Action("puzzle", say("action.next-puzzle"), self._name, is_main=self._solved)
        return (onward, *offers("tasks"))

    def _note_answer(self, right: bool) -> None:
        """Only the first answer counts."""
        if not self._counted:
            self._counted = True
            self._note_first_answer(unaided=right and not self._helped)

    def _note_first_answer(self, unaided: bool) -> None:
        self._mastered_now = count_answer(self.context.store, self._name, unaided)

    def _prepare_the_next(self) -> Iterator[None]:
        self.next_field = yield from make_puzzle(cast(Topic, self._name), self.context.platform.rng)

    commands: ClassVar[LevelCommands] = {
        "new": lambda puzzle, _argument: puzzle.context.outbox.run("puzzle", puzzle._name)
    }


def open_puzzle(scene: Scene, topic: str) -> Iterator[None]:
    context = scene.context
    validate.one_of(topic, LESSONS)
    field = scene.next_field if isinstance(scene, Puzzle) and scene._name == topic else None
    field = field or (yield from make_puzzle(cast(Topic, topic), context.platform.rng))
    context.stack.open(Puzzle(context, topic, field))
