"""Positions to solve with no tip, made one after another for one technique."""

from collections.abc import Iterator
from typing import cast

from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.store import validate
from game.app.store.lessons import LESSONS
from game.app.view.values import Action, Panel, offers
from game.app.wording import Phrase, say, sentences
from game.engine.rules import Game
from game.features.learning.exercise import Exercise
from game.features.learning.lesson import Lesson
from game.features.learning.progress.mastery import count_answer
from game.features.learning.sprint.rounds import best_sprint
from game.features.learning.task import Task
from game.solver.puzzles.making import make_puzzle
from game.solver.puzzles.topics import Topic


class Puzzle(Exercise):
    name = "puzzle"
    next_field: Game | None = None  # on the same topic, made while this one is solved

    def enter(self) -> None:
        super().enter()
        self.context.jobs.start("next-puzzle", self._make_the_next(), urgent=False)

    def _make_the_next(self) -> Iterator[None]:
        self.next_field = yield from make_puzzle(self.task.topic, self.context.platform.rng)

    def course_panel(self) -> Panel:
        task = self.task
        title = say("puzzle.title", name=say(f"lesson.{task.topic}"))
        asking = Panel(sentences(say("lesson.task"), task.mine_total), title, "plain")
        onward = Action("puzzle", say("action.next-puzzle"), task.topic, is_main=self.is_solved)
        lesson = Action("lesson", say("badge.lesson"), task.topic)
        actions = (onward, lesson, self._sprint(), *offers("tasks"))
        return (self.reply or asking)._replace(actions=actions)

    def _sprint(self) -> Action:
        label, topic = say("badge.sprint"), self.task.topic
        if best := best_sprint(self.context.store, topic):
            label = say("sprint.with-best", name=label, n=best)
        return Action("sprint", label, topic)

    def note_answer(self, right: bool) -> Phrase | None:
        return count_towards_mastery(self.context, self.task, right)

    commands = {"new": lambda puzzle, _: puzzle.context.outbox.run("puzzle", puzzle.task.topic)}


def count_towards_mastery(context: Context, task: Task, right: bool) -> Phrase | None:
    """Only the first answer counts. Returns the news, if it has mastered the topic."""
    if task.tried or not count_answer(context.store, task.topic, right and not task.helped):
        return None
    context.outbox.ask("cue", "triumph", task.answer or 0)
    return say("puzzle.mastered")


def open_puzzle(scene: Scene, name: str) -> Iterator[None]:
    context, topic = scene.context, cast(Topic, validate.one_of(name, LESSONS))
    field = scene.next_field if isinstance(scene, Puzzle) and scene.task.topic == topic else None
    field = field or (yield from make_puzzle(topic, context.platform.rng))
    if isinstance(scene, Lesson):  # it is done with, so the cross leads past it
        context.stack.close_scene()
    context.stack.open(Puzzle(context, Task(topic, field)))
