"""Which lessons the player has passed."""

from game.app.store.json_store import JsonStore, Kind, Mark

LESSONS = ("simple", "subset", "overlap", "one-two-one", "counter", "cases")
FIRST_STEPS = "first-steps"  # a lesson, but no technique, and so with no puzzles
ALL_LESSONS = (FIRST_STEPS, *LESSONS)

PASSED_LESSONS = Kind(
    "lesson:", Mark, is_sound=lambda name, _: name in ALL_LESSONS, section="lessons"
)


def passed_lessons(store: JsonStore) -> list[str]:
    passed = store.read_all(PASSED_LESSONS)
    return [name for name in ALL_LESSONS if name in passed]


def pass_lesson(store: JsonStore, name: str) -> None:
    store.write(PASSED_LESSONS, name, Mark())
