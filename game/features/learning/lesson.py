"""One technique in three stages: a worked example, a leading question, and the player alone."""

from typing import cast

from game.app.scenes.scene import Scene
from game.app.store import validate
from game.app.store.lessons import FIRST_STEPS, LESSONS, pass_lesson
from game.app.view.header import Header
from game.app.view.nodes import Node
from game.app.view.values import Action, Panel, offers
from game.app.wording import Phrase, say, sentences
from game.features.learning.exercise import Exercise
from game.features.learning.guided.first_steps import FirstSteps
from game.features.learning.lesson_stock import lesson_field
from game.features.learning.task import ALONE, EXAMPLE, LED, Task
from game.solver.puzzles.topics import Topic


class Lesson(Exercise):
    name = "lesson"
    names_technique = False

    def header(self) -> Header:
        return super().header()._replace(steps=(self.task.stage + 1, ALONE + 1))

    def panel(self) -> Panel:
        """A screen reader hears the title once, with the example."""
        panel = super().panel()
        if self.task.stage == EXAMPLE or not panel.spoken:
            return panel
        return panel._replace(spoken=[part for part in panel.spoken if part != self._title])

    @property
    def _title(self) -> Phrase:
        return say("tasks.topic", name=say(f"lesson.{self.task.topic}"))

    def course_panel(self) -> Panel:
        topic, stage = self.task.topic, self.task.stage
        text = rule = None
        if stage == LED:
            text = sentences(self.pointer and self.pointer.claim, say("lesson.task"))
        elif stage == ALONE:
            text = sentences(say("lesson.task"), self.task.mine_total)
            rule = say("lesson.rule", rule=say(f"lesson.rule.{topic}"))  # after its examples
        aside = say(f"lesson.stage.{stage}")
        # The task is heard once, together with the question that is on its way.
        spoken: list[Node] = [aside, text, rule] if stage == ALONE or self.pointer else []
        asking = Panel(text, self._title, "plain", aside, rule, spoken=spoken)
        panel = (self.reply or asking)._replace(actions=self._ways_on())
        return panel._replace(title=say("lesson.passed")) if self._is_passed else panel

    @property
    def _is_passed(self) -> bool:
        return self.task.stage == ALONE and self.is_solved

    def _ways_on(self) -> tuple[Action, ...]:
        topic, stage = self.task.topic, self.task.stage
        if self._is_passed:
            later = LESSONS[LESSONS.index(topic) + 1 :]
            onward = (Action("lesson", say("action.next-lesson"), name) for name in later[:1])
            practise = Action("puzzle", say("action.to-puzzles"), topic, is_main=True)
            return (practise, *onward, *offers("to-game"))
        if stage == EXAMPLE or self.is_solved:
            go_on = Action("stage", say(f"lesson.on-from.{stage}"), str(stage + 1), is_main=True)
            skip = Action("puzzle", say("action.to-puzzles"), topic)
            return (go_on, skip) if stage == EXAMPLE else (go_on,)
        example = Action("stage", say("action.example"), str(EXAMPLE))
        another = Action("stage", say("action.another"), str(stage))
        return (example, another) if stage == ALONE else (example,)

    def note_answer(self, right: bool) -> Phrase | None:
        if right and self.task.stage == ALONE:
            pass_lesson(self.context.store, self.task.topic)
        return None if right else say("lesson.try-again")

    commands = {"stage": lambda lesson, stage: open_lesson(lesson, lesson.task.topic, int(stage))}


def open_lesson(scene: Scene, name: str, stage: int = EXAMPLE) -> None:
    context = scene.context
    if name == FIRST_STEPS:
        context.stack.open(FirstSteps(context))
    else:
        topic = cast(Topic, validate.one_of(name, LESSONS))
        field = lesson_field(topic, stage, context.platform.rng)
        context.stack.open(Lesson(context, Task(topic, field, stage=stage)))
