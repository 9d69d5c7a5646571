"""One technique in three stages: a worked example, a leading question, and the player alone."""

from collections.abc import Iterator
from typing import ClassVar, cast

from game.app.coach.advice import hint_for
from game.app.coach.explanation import Explaining, Explanation
from game.app.coach.questions import leading_question
from game.app.context import Context
from game.app.level import ContextLevel, LevelCommands
from game.app.scenes.scene import Scene
from game.app.store import validate
from game.app.store.lessons import FIRST_STEPS, LESSONS, pass_lesson
from game.app.store.validate import Json
from game.app.view.header import Header
from game.app.view.values import Action, Board, Panel, offers
from game.app.wording import say, sentences
from game.engine.record import Act
from game.engine.rules import Game
from game.features.learning.exercise import Exercise
from game.features.learning.guided.first_steps import FirstSteps
from game.features.learning.lesson_stock import ALONE, EXAMPLE, LED, lesson_field


class Lesson(Exercise):
    name = "lesson"
    _names_technique = False

    def __init__(
        self, context: Context, topic: str, field: Game | None = None, stage: int = EXAMPLE
    ) -> None:
        super().__init__(context, topic, field or lesson_field(topic, stage, context.platform.rng))
        self._stage = stage
        self._question: Explanation | None = None

    @classmethod
    def restored(cls, context: Context, saved: Json) -> ContextLevel:
        lesson = cast(Lesson, super().restored(context, saved))
        lesson._stage = validate.whole_number(saved.get("stage", ALONE), EXAMPLE, ALONE)
        return lesson

    def saved(self) -> Json:
        return super().saved() | {"stage": self._stage}

    def enter(self) -> None:
        super().enter()
        if self._stage == LED:
            self.context.jobs.start("question", self._prepare_question())

    def refresh(self) -> None:
        super().refresh()
        if self._stage == EXAMPLE and not self.context.coach.is_answering:
            self.context.coach.explain(self.sight(), self._example())

    def header(self) -> Header:
        return super().header()._replace(steps=(self._stage + 1, ALONE + 1))

    def board(self) -> Board:
        board, question = super().board(), self._question
        if question is None or self._answer is not None or self.context.coach.explaining:
            return board
        return board._replace(marks=question.marks, outlines=question.outlines, is_veiled=True)

    @property
    def _offers_hint(self) -> bool:
        return self._stage != EXAMPLE and super()._offers_hint

    def act(self, act: Act, cell: int) -> None:
        if self._stage != EXAMPLE or act != "flag":  # a flag would take the example's proof away
            super().act(act, cell)

    def _task(self) -> Panel:
        title = say("tasks.topic", name=say(f"lesson.{self._name}"))
        status = Panel(None, title, "plain", aside=say(f"lesson.stage.{self._stage}"))
        if self._stage == EXAMPLE:
            return status
        if self._stage == LED:
            question = self._question and self._question.claim
            return status._replace(text=sentences(question, say("lesson.task")))
        total = say("lesson.tip.counter", n=self._game.mine_count)
        return status._replace(
            text=sentences(say("lesson.task"), total if self._name == "counter" else None),
            note=say("lesson.rule", rule=say(f"lesson.rule.{self._name}")),  # after its examples
        )

    def _actions(self) -> tuple[Action, ...]:
        if self._stage == ALONE and self._solved:
            later = LESSONS[LESSONS.index(self._name) + 1 :]
            onward = (Action("lesson", say("action.next-lesson"), name) for name in later[:1])
            practise = Action("puzzle", say("action.to-puzzles"), self._name, is_main=True)
            return (practise, *onward, *offers("to-game"))
        if self._stage == EXAMPLE or self._solved:
            label = say(f"lesson.on-from.{self._stage}")
            return (Action("stage", label, str(self._stage + 1), is_main=True),)
        example = Action("stage", say("action.example"), str(EXAMPLE))
        another = Action("stage", say("action.another"), str(self._stage))
        return (example, another) if self._stage == ALONE else (example,)

    def _note_answer(self, right: bool) -> None:
        if right and self._stage == ALONE:
            pass_lesson(self.context.store, self._name)

    def _example(self) -> Explaining:
        return (yield from hint_for(self.sight()))._replace(teaser=None)

    def _prepare_question(self) -> Iterator[None]:
        self._question = leading_question((yield from hint_for(self.sight()._replace(flags=0))))

    def _go_to_stage(self, stage: str) -> None:
        self.context.stack.open(Lesson(self.context, self._name, stage=int(stage)))

    commands: ClassVar[LevelCommands] = {"stage": _go_to_stage}


def open_lesson(scene: Scene, name: str) -> None:
    context = scene.context
    if name == FIRST_STEPS:
        context.stack.open(FirstSteps(context))
    else:
        context.stack.open(Lesson(context, validate.one_of(name, LESSONS)))
