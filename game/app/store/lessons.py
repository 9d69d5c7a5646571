"""Which lessons the player has passed."""

from game.app.store.json_store import JsonStore

LESSONS = ("simple", "subset", "overlap", "one-two-one", "counter", "cases")


def passed_lessons(store: JsonStore) -> list[str]:
    return [name for name in LESSONS if store.read(f"lesson:{name}", bool)]


def pass_lesson(store: JsonStore, name: str) -> None:
    store.write(f"lesson:{name}", {})


def forget_lessons(store: JsonStore) -> None:
    for name in LESSONS:
        store.remove(f"lesson:{name}")
