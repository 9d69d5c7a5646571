"""The lessons and the puzzles, with what is mastered and what is worth practising."""

from game.app.context import Context
from game.app.progress.mastery import Skill, advice_from, skills_of
from game.app.store import puzzles
from game.app.store.lessons import FIRST_STEPS, passed_lessons
from game.app.store.sprints import MIXED, SPRINTS, best_sprint
from game.app.view.sheets import Tasks, TopicRow
from game.app.view.values import Action
from game.app.wording import Phrase, say


def tasks_of(context: Context, _part: str) -> Tasks:
    store = context.store
    due = len(puzzles.due_puzzles(store, context.platform.today()))
    later = [each.due for each in puzzles.own_puzzles(store).values() if not each.solved]
    if due:
        own = say("tasks.due", n=due)
    else:
        own = say("tasks.later", date=min(later)) if later else say("tasks.none")
    skills = skills_of(store)
    advice = advice_from(store, skills)
    rows = [
        _row(skill, bool(advice and advice.skill == skill and not due)) for skill in skills.values()
    ]
    own_action = Action("mistake", say("action.solve"), is_main=True) if due else None
    sprints = {topic: _sprint(topic, best_sprint(store, topic)) for topic in SPRINTS}
    return Tasks(own, own_action, advice and advice.sentence, _first_steps(context), rows, sprints)


def sprint_title(topic: str) -> Phrase:
    return say("sprint.all") if topic == MIXED else say("tasks.topic", name=say(f"lesson.{topic}"))


def _sprint(topic: str, best: int) -> Phrase:
    title = sprint_title(topic)
    return say("sprint.with-best", name=title, n=best) if best else title


def _first_steps(context: Context) -> TopicRow:
    state = say("tasks.passed" if FIRST_STEPS in passed_lessons(context.store) else "first.about")
    lesson = Action("lesson", say("badge.lesson"), FIRST_STEPS)
    return TopicRow(say("badge.first-steps"), state, False, (lesson,))


def _row(skill: Skill, advised: bool) -> TopicRow:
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
    return TopicRow(title, state, skill.is_mastered, actions)
