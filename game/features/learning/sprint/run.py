"""One sprint so far: its score, and the positions worth a second look."""

from typing import NamedTuple

from game.app.store import validate
from game.app.store.codec import from_json, to_json
from game.app.store.validate import Json, whole_number
from game.engine.rules import Game
from game.features.learning.sprint.positions import Position
from game.features.learning.sprint.scores import SPRINTS

RUN_MS = 60_000
MISTAKE_MS = 10_000  # about one press in four is right by luck, so a small price would pay
_SLOWEST = 3
_MOST_KEPT = RUN_MS // MISTAKE_MS + _SLOWEST


class Answer(NamedTuple):
    position: Position
    cell: int | None  # None where the time ran out first
    ms: int  # of thought

    @property
    def is_right(self) -> bool:
        return self.cell is not None and bool(self.position.safe >> self.cell & 1)

    @property
    def is_mistake(self) -> bool:
        return self.cell is not None and not self.is_right


class Run(NamedTuple):
    topic: str  # one of SPRINTS
    best_before: int
    score: int = 0
    notable: tuple[Answer, ...] = ()  # the mistakes as they came, and then the slowest of the rest

    @property
    def mistakes(self) -> int:
        return sum(answer.is_mistake for answer in self.notable)

    def after(self, answer: Answer) -> "Run":
        answers = (*self.notable, answer)
        missed = (each for each in answers if each.is_mistake)
        rest = sorted((each for each in answers if not each.is_mistake), key=lambda each: -each.ms)
        return self._replace(
            score=self.score + answer.is_right, notable=(*missed, *rest[:_SLOWEST])
        )


def run_to_json(run: Run) -> Json:
    return run._asdict() | {"notable": list(map(answer_to_json, run.notable))}


def run_from_json(data: Json) -> Run:
    return Run(
        validate.one_of(data.get("topic"), SPRINTS),
        whole_number(data.get("best_before")),
        whole_number(data.get("score")),
        tuple(map(answer_from_json, validate.items(data.get("notable"), _MOST_KEPT))),
    )


def answer_to_json(answer: Answer) -> Json:
    (field, safe), cell, ms = answer
    return to_json(field) | {"safe": f"{safe:x}", "cell": cell, "ms": ms}


def answer_from_json(value: object) -> Answer:
    data = validate.mapping(value)
    field, safe = from_json(Game, data), int(validate.text(data.get("safe")), 16)
    if not field.laid or not safe or safe & ~(field.grid.full ^ field.opened ^ field.mines):
        raise ValueError("the right answers do not fit the field")
    cell = None if data.get("cell") is None else whole_number(data["cell"], 0, field.grid.size - 1)
    return Answer(Position(field, safe), cell, whole_number(data.get("ms")))
