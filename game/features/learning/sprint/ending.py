"""After a sprint: the score and the record, and then the missed and the slowest positions."""

from typing import ClassVar

from game.app.coach.advice import proof_of
from game.app.coach.explanation import Explaining
from game.app.context import Context
from game.app.level import ContextLevel, LevelCommands
from game.app.scenes.scene import Scene
from game.app.store import validate
from game.app.store.validate import Json
from game.app.view.faces import board_of, covered_faces
from game.app.view.header import Header
from game.app.view.nodes import element
from game.app.view.values import Action, Board, Figure, Panel, Tone, marked, offers
from game.app.wording import Phrase, say, sentences
from game.engine.grid import indices
from game.engine.record import Act
from game.engine.sight import Sight, sight_of
from game.features.learning.doubt import doubt_about
from game.features.learning.sprint.positions import GRID
from game.features.learning.sprint.run import (
    Answer,
    Run,
    answer_from_json,
    answer_to_json,
    run_from_json,
    run_to_json,
)
from game.features.learning.sprint.scores import best_sprint


class SprintEnding(Scene):
    name = "sprint-ending"
    can_explode = False

    def __init__(self, context: Context, run: Run, last: Answer | None, page: int = 0) -> None:
        """Page 0 is the score, over the `last` position. The others are the notable answers."""
        super().__init__(context)
        self._run, self._last, self._page = run, last, page
        self._asked: int | None = None  # the cell that the coach speaks of, if the player chose it

    @classmethod
    def restored(cls, context: Context, saved: Json) -> ContextLevel:
        run, last = run_from_json(saved), saved.get("last")
        page = validate.whole_number(saved.get("page"), 0, len(run.notable))
        return cls(context, run, None if last is None else answer_from_json(last), page)

    def saved(self) -> Json:
        last = self._last and answer_to_json(self._last)
        return run_to_json(self._run) | {"last": last, "page": self._page}

    @property
    def _answer(self) -> Answer | None:
        return self._run.notable[self._page - 1] if self._page else self._last

    def enter(self) -> None:
        self._explain(None)

    def header(self) -> Header:
        title, run = say("badge.sprint"), self._run
        if not self._page:
            score = Figure(say("sprint.solved"), say("value.whole", n=run.score))
            return Header(title, ("menu",), gauges=(score,))
        steps = self._page, len(run.notable)
        # With no menu a phone has no lower bar, and the field gets its room.
        return Header(title, ("counter",) if run.topic == "counter" else (), steps)

    def board(self) -> Board:
        if not (answer := self._answer):
            return Board(GRID, "playing", covered_faces(GRID), 0)
        board = board_of(answer.position.field)
        if self._page:
            return board._replace(move=answer.cell)
        own = marked([] if answer.cell is None else [answer.cell], "move")
        return board._replace(marks=own | marked(indices(answer.position.safe), "safe"))

    def sight(self) -> Sight | None:
        return self._answer and sight_of(self._answer.position.field)

    def can_close_explanation(self) -> bool:
        return False

    def panel(self) -> Panel:
        return self._about(self._answer) if self._page and self._answer else self._summary()

    def _summary(self) -> Panel:
        run = self._run
        best = best_sprint(self.context.store, run.topic)
        is_record = run.score > run.best_before and run.score >= best
        standing: Phrase | None = say("sprint.best", n=best) if best else None
        if is_record:
            standing = say("sprint.best-before", n=run.best_before) if run.best_before else None
        look = (Action("sprint-page", say("action.review"), "1"),) if run.notable else ()
        return Panel(
            [say("sprint.score"), " ", element("b", say("value.whole", n=run.score))],
            say("sprint.record" if is_record else "sprint.over"),
            "record" if is_record else "plain",
            note=sentences(say("sprint.mistakes", n=run.mistakes), standing),
            actions=(
                Action("sprint", say("sprint.again"), run.topic, True),
                *look,
                *offers("tasks"),
            ),
        )

    def _about(self, answer: Answer) -> Panel:
        score = Action("leave", say("sprint.to-score"))
        actions = [score._replace(is_main=True)]
        if self._page < len(self._run.notable):
            actions = [Action("sprint-page", say("sprint.next"), str(self._page + 1), True), score]
        if self._asked is not None:
            actions.insert(1, Action("sprint-page", say("sprint.right-move"), str(self._page)))
        elif answer.is_mistake:
            actions.insert(1, Action("sprint-why", say("sprint.why")))
        if answer.is_mistake:
            title = say("sprint.mistake")
        else:
            title = say("sprint.slow" if answer.is_right else "sprint.unanswered", ms=answer.ms)
        tone: Tone = "right" if answer.is_right else "wrong"
        if self.context.coach.explaining:
            return self.context.coach.panel(title, tone=tone, actions=tuple(actions))
        return Panel(None, title, tone, actions=tuple(actions))

    def act(self, act: Act, cell: int) -> None:
        """A press asks about a cell. Under the score it is only a late answer."""
        if self._page and self._answer and not self._answer.position.field.opened >> cell & 1:
            self._explain(cell)

    def _explain(self, cell: int | None) -> None:
        self._asked = cell
        self.context.coach.clear()
        if self._page and (answer := self._answer):
            self.context.coach.explain(sight_of(answer.position.field), _explanation(answer, cell))

    def _turn_to(self, page: str) -> None:
        number = validate.whole_number(int(page), 1, len(self._run.notable))
        self.context.stack.open(SprintReview(self.context, self._run, self._last, number))

    commands: ClassVar[LevelCommands] = {
        "new": lambda ending, _: ending.context.outbox.run("sprint", ending._run.topic),
        "sprint-page": _turn_to,
        "sprint-why": lambda ending, _: ending._explain(ending._answer.cell),
    }


class SprintReview(SprintEnding):
    """The pages after the score are a level of their own, so that Back leads to the score."""

    name = "sprint-review"


def _explanation(answer: Answer, cell: int | None) -> Explaining:
    """Of the cell asked about, or else of the player's right answer, or else of the easiest one."""
    field, safe = answer.position
    cell = answer.cell if cell is None and answer.is_right else cell
    cells = safe if cell is None else 1 << cell
    proof = yield from proof_of(sight_of(field), cells)
    return proof or (yield from doubt_about(field, indices(cells)[0], taken_for_mine=False))
