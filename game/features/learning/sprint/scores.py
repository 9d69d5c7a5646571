"""The best score in a sprint: of all techniques together, and of each alone."""

from typing import NamedTuple

from game.app.store.json_store import JsonStore, Kind
from game.app.store.lessons import LESSONS
from game.app.wording import Phrase, say

MIXED = "all"
SPRINTS = (MIXED, *LESSONS)


class _Score(NamedTuple):
    best: int


SPRINT_SCORES = Kind("sprint:", _Score, section="sprints", merge=max)


def best_sprint(store: JsonStore, topic: str) -> int:
    score = store.read(SPRINT_SCORES, topic)
    return score.best if score else 0


def note_score(store: JsonStore, topic: str, score: int) -> None:
    if score > best_sprint(store, topic):
        store.write(SPRINT_SCORES, topic, _Score(score))


def sprint_title(topic: str) -> Phrase:
    return say("sprint.all") if topic == MIXED else say("tasks.topic", name=say(f"lesson.{topic}"))
