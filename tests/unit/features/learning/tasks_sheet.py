"""Reading the sheet of tasks."""

from game.app.store.lessons import ALL_LESSONS
from game.app.wording import say


def lesson_states(tab):
    rows = tab.sheet("tasks").find(id="topics").find_all(role="group")
    return dict(zip(ALL_LESSONS, (row.find("small").text for row in rows), strict=True))


def advice(tab):
    return tab.sheet("tasks").find(id="task-advice").text


def advises(tab, topic):
    return f"«{tab.context.words(say(f'lesson.{topic}'))}»" in advice(tab)


def offers_a_mistake(tab):
    return bool(tab.sheet("tasks").find(id="own-puzzles").buttons)
