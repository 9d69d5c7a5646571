"""A round of the sprint, and the best scores: of all techniques together, and of each alone."""

from typing import NamedTuple

from game.app.store import validate
from game.app.store.json_store import JsonStore, Kind
from game.app.store.lessons import LESSONS
from game.app.wording import Phrase, say
from game.features.learning.task import Task

ROUND_MS = 60_000
MISTAKE_MS = 10_000  # about one press in four is right by luck, so a small price would pay
_SLOWEST = 3
MIXED = "all"
SPRINTS = (MIXED, *LESSONS)


class Round(NamedTuple):
    """The saved state of the sprint, of its score and of its review."""

    topic: str  # one of SPRINTS
    best_before: int
    score: int = 0
    notable: tuple[Task, ...] = ()  # the mistakes as they came, and then the slowest of the rest
    spent_ms: int = 0
    last: Task | None = None  # once it is over: what stays on the field under the score
    page: int = 0  # of the review: the notable task on show

    def check(self) -> None:
        validate.one_of(self.topic, SPRINTS)
        validate.whole_number(self.page, 0, max(len(self.notable) - 1, 0))

    @property
    def mistakes(self) -> int:
        return sum(task.is_missed for task in self.notable)

    def after(self, task: Task) -> "Round":
        """A task that the time ran out on has no answer, and is no mistake."""
        tasks = (*self.notable, task)
        missed = (each for each in tasks if each.is_missed)
        rest = sorted((each for each in tasks if not each.is_missed), key=lambda each: -each.ms)
        return self._replace(score=self.score + task.is_found, notable=(*missed, *rest[:_SLOWEST]))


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
