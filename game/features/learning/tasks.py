"""The lessons and the puzzles, with what is mastered and what is worth practising."""

from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.sheets.sheet import Sheet, body
from game.app.store.codec import from_json
from game.app.store.lessons import FIRST_STEPS, passed_lessons
from game.app.store.validate import Json
from game.app.view.nodes import Element, Node, element
from game.app.view.values import Action
from game.app.view.widgets import button
from game.app.wording import Phrase, say
from game.features.learning import puzzle_records as puzzles
from game.features.learning.progress.mastery import Skill, advice_from, skills_of
from game.features.learning.sprint.scores import MIXED, SPRINTS, best_sprint, sprint_title


class Tasks(Sheet):
    name = "tasks"
    stays = True
    hides_the_field = True

    @classmethod
    def restored(cls, context: Context, saved: Json) -> "Tasks":
        sheet = cls(context)
        sheet.typed = from_json(dict[str, str], saved)
        return sheet

    def saved(self) -> Json:
        return dict(self.typed)

    def on_screen(self) -> None:
        self.context.is_judging_due = True

    def content(self) -> Node:
        store = self.context.store
        due = len(puzzles.due_puzzles(store, self.context.platform.today()))
        later = [each.due for each in puzzles.own_puzzles(store).values() if not each.solved]
        if due:
            own = say("tasks.due", n=due)
        else:
            own = say("tasks.later", date=min(later)) if later else say("tasks.none")
        solve = button(Action("mistake", say("action.solve"), is_main=True)) if due else None
        skills = skills_of(store)
        advice = advice_from(store, skills)
        rows = [
            _row(skill, bool(advice and advice.skill == skill and not due))
            for skill in skills.values()
        ]
        return body(
            element("div", element("p", own), solve, id="own-puzzles"),
            self._sprint_card(),
            element("p", advice and advice.sentence, id="task-advice"),
            element("div", _first_steps(self.context), rows, id="topics"),
        )

    def _sprint_card(self) -> Element:
        store, chosen = self.context.store, self.typed.get("sprint-topic", MIXED)
        options = [
            element(
                "option", _sprint(one, best_sprint(store, one)), value=one, selected=one == chosen
            )
            for one in SPRINTS
        ]
        about = (
            element("b", say("page.sprint"), id="sprint-title"),
            " ",
            element("small", say("page.sprint.about")),
        )
        return element(
            "div",
            element("p", *about),
            element(
                "select",
                options,
                id="sprint-topic",
                aria_label=say("page.sprint.topic"),
                data_input="type",
                data_arg="sprint-topic",
            ),
            button(
                Action("sprint", say("page.sprint.start"), chosen),
                id="sprint",
                aria_describedby="sprint-title",
            ),
            id="sprint-card",
            role="group",
            aria_labelledby="sprint-title",
        )


def open_tasks(scene: Scene, _argument: str) -> None:
    if not scene.context.stack.return_to(Tasks.name):
        scene.context.stack.open(Tasks(scene.context))


def _sprint(topic: str, best: int) -> Phrase:
    title = sprint_title(topic)
    return say("sprint.with-best", name=title, n=best) if best else title


def _first_steps(context: Context) -> Element:
    state = say("tasks.passed" if FIRST_STEPS in passed_lessons(context.store) else "first.about")
    lesson = Action("lesson", say("badge.lesson"), FIRST_STEPS)
    return _topic(say("badge.first-steps"), state, False, (lesson,))


def _row(skill: Skill, advised: bool) -> Element:
    topic = skill.topic
    if skill.is_mastered:
        state = say("tasks.mastered")
    else:
        state = skill.evidence or say("tasks.passed" if skill.lesson_passed else "tasks.new")
    actions = (
        Action("lesson", say("badge.lesson"), topic),
        Action("puzzle", say("page.tasks"), topic, is_main=advised),
    )
    title = say("tasks.topic", name=say(f"lesson.{topic}"))
    return _topic(title, state, skill.is_mastered, actions)


def _topic(title: Phrase, state: Phrase, is_mastered: bool, actions: tuple[Action, ...]) -> Element:
    name = element(
        "span",
        element("b", title),
        element("small", state, class_="mastered" if is_mastered else None),
    )
    return element("div", name, *map(button, actions), role="group", aria_label=title)
