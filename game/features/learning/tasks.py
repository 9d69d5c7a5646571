"""The path to learn by: own mistakes and the sprint, and then a card for each lesson."""

from game.app.scenes.scene import Scene
from game.app.sheets.sheet import Sheet, body
from game.app.store.json_store import JsonStore
from game.app.store.lessons import FIRST_STEPS, passed_lessons
from game.app.view.nodes import Attribute, Element, Node, element
from game.app.view.values import Action
from game.app.view.widgets import button, icon
from game.app.wording import Phrase, say
from game.features.learning import puzzle_records as puzzles
from game.features.learning.patterns import pattern_picture
from game.features.learning.progress.mastery import Skill, Suggestion, advice_from, skills_of
from game.features.learning.sprint.rounds import MIXED, best_sprint


class Tasks(Sheet):
    name = "tasks"
    stays = True
    hides_the_field = True
    shows_judged_games = True

    def content(self) -> Node:
        store, today = self.context.store, self.context.platform.today()
        pending = element("p", _words(say("tasks.own"), say("value.pending")), class_="tile")
        own = _own_mistakes(store, today) if self.is_painted else pending
        return body(
            element("div", element("div", own, id="own-puzzles"), _sprint(store), class_="tiles"),
            element("ol", *(element("li", card) for card in _cards(store)), id="topics"),
        )


def open_tasks(scene: Scene, _argument: str) -> None:
    if not scene.context.stack.return_to(Tasks.name):
        scene.context.stack.open(Tasks(scene.context))


def _own_mistakes(store: JsonStore, today: int) -> Element:
    title = say("tasks.own")
    if due := len(puzzles.due_puzzles(store, today)):
        return _tile(Action("mistake", title), say("tasks.due", n=due))
    later = [each.due for each in puzzles.own_puzzles(store).values() if not each.solved]
    state = say("tasks.later", date=min(later)) if later else say("tasks.none")
    return element("p", _words(title, state), class_="tile")


def _sprint(store: JsonStore) -> Element:
    best = best_sprint(store, MIXED)
    state = say("tasks.sprint-best", n=best) if best else say("tasks.sprint")
    return _tile(Action("sprint", say("badge.sprint"), MIXED), state, id="sprint")


def _tile(action: Action, state: Phrase, /, **attributes: Attribute) -> Element:
    return button(action, "tile", **attributes)._replace(children=(_words(action.label, state),))


def _cards(store: JsonStore) -> list[Element]:
    skills, passed = skills_of(store), passed_lessons(store)
    advice = advice_from(store, skills)
    if advice:
        next_step = advice.skill.topic
    elif passed or any(skill.evidence for skill in skills.values()):
        next_step = next((topic for topic, skill in skills.items() if not skill.is_mastered), "")
    else:
        next_step = FIRST_STEPS

    first = Action("lesson", say("badge.first-steps"), FIRST_STEPS)
    state = _badge(say("tasks.passed")) if FIRST_STEPS in passed else say("first.about")
    cards = [_card(first, state, next_step)]
    for topic, skill in skills.items():
        action = Action(skill.practice, say("tasks.topic", name=say(f"lesson.{topic}")), topic)
        cards.append(_card(action, _state_of(skill, advice), next_step))
    return cards


def _state_of(skill: Skill, advice: Suggestion | None) -> Node:
    if skill.is_mastered:
        return [_badge(say("tasks.mastered")), " ", skill.evidence]
    news: Node = skill.evidence
    if advice and advice.skill == skill:
        news = element("span", advice.reason, id="task-advice")
    if skill.lesson_passed:
        return [say("tasks.passed"), news and [" · ", news]]
    return news or say("tasks.new")


def _badge(state: Phrase) -> Element:
    return element("span", state, class_="done")


def _card(action: Action, state: Node, next_step: str) -> Element:
    is_next = action.argument == next_step  # with the focus, it is scrolled into view
    card = button(action, "tile", aria_current="step" if is_next else None, data_focus=is_next)
    parts = pattern_picture(action.argument), _words(action.label, state), icon("right")
    return card._replace(children=parts)


def _words(title: Phrase, state: Node) -> Element:
    return element("span", element("b", title), " ", element("small", state), class_="words")
