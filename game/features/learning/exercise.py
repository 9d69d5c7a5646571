"""What lessons and puzzles share: a small position, and a reply to the cell that is chosen."""

from game.app.coach.advice import proof_of
from game.app.coach.explanation import Explaining
from game.app.context import Context
from game.app.level import ContextLevel
from game.app.scenes.scene import Scene
from game.app.store import validate
from game.app.store.codec import from_json, to_json
from game.app.store.lessons import LESSONS
from game.app.store.validate import Json
from game.app.view.faces import board_of
from game.app.view.header import Header, Part
from game.app.view.values import Action, Board, Line, Panel
from game.app.wording import say
from game.engine.grid import Bits
from game.engine.record import Act
from game.engine.rules import Game, toggle_flag
from game.engine.sight import Sight, sight_of
from game.features.learning.doubt import doubt_about


class Exercise(Scene):
    can_explode = False
    _names_technique = True
    ignores_double_press = True

    def __init__(self, context: Context, topic: str, field: Game) -> None:
        super().__init__(context)
        self._name = topic
        self._game = field
        self._answer: int | None = None
        self._reply: Panel | None = None

    @classmethod
    def restored(cls, context: Context, saved: Json) -> ContextLevel:
        field = from_json(Game, saved)
        if not field.laid:
            raise ValueError("an exercise's mines are laid")
        exercise = cls(context, validate.one_of(saved.get("lesson"), LESSONS), field)
        if saved.get("answer") is not None:
            exercise._answer = validate.whole_number(saved["answer"], 0, field.grid.size - 1)
        return exercise

    def saved(self) -> Json:
        return {"lesson": self._name, "answer": self._answer, **to_json(self._game)}

    @property
    def _solved(self) -> bool:
        return self._reply is not None and self._reply.tone == "right"

    def enter(self) -> None:
        self.context.outbox.ask("focus", "board")
        if self._answer is not None:
            self.act("open", self._answer)

    def header(self) -> Header:
        counter: tuple[Part, ...] = ("counter",) if self._name == "counter" else ()
        tools: tuple[Part, ...] = ("flag-mode", "hint") if self._offers_hint else ()
        return Header(say(f"badge.{self.name}"), (*counter, *tools, "menu"))

    def board(self) -> Board:
        return board_of(self._game)._replace(move=self._answer)

    def sight(self) -> Sight:
        return sight_of(self._game)

    def panel(self) -> Panel:
        own, coach = self._own_panel(), self.context.coach
        if not coach.explaining:
            return own
        lead = None if coach.is_hinting else own.text
        return coach.panel(
            own.title,
            own.aside,
            own.tone,
            lead=lead,
            note=own.note,
            actions=own.actions,
            names_technique=self._names_technique,
        )

    def _own_panel(self) -> Panel:
        return (self._reply or self._task())._replace(actions=self._actions())

    def _task(self) -> Panel:
        raise NotImplementedError

    def _actions(self) -> tuple[Action, ...]:
        raise NotImplementedError

    def _note_answer(self, right: bool) -> None:
        raise NotImplementedError

    def targets(self, act: Act, cell: int) -> Bits:
        asking = act == "open" and not self._solved
        return 1 << cell & ~self._game.opened & ~self._game.flags if asking else 0

    def act(self, act: Act, cell: int) -> None:
        if self._solved:
            self.context.outbox.tell(say("lesson.solved"))
        elif act == "flag":
            self._game = toggle_flag(self._game, cell)
        elif self.targets(act, cell):
            self._answer, self._reply = cell, None
            self.context.coach.explain(self.sight(), self._reply_to(cell))
        else:
            self.context.outbox.tell(say("lesson.covered-only"))

    def refresh(self) -> None:
        """A wrong answer goes with its explanation, and the task stands again."""
        if not (self._solved or self.context.coach.is_answering):
            self._answer = self._reply = None

    @property
    def _offers_hint(self) -> bool:
        return not self._solved

    def can_close_explanation(self) -> bool:
        return not self._solved and (self._reply is not None or self.context.coach.is_hinting)

    def _reply_to(self, cell: int, seeks_mine: bool = False) -> Explaining:
        """The proof for the cell or against it, or else why nothing about it is certain."""
        proof = yield from proof_of(self.sight(), 1 << cell)
        right = proof is not None and bool(self._game.mines >> cell & 1) == seeks_mine
        self._note_answer(right)
        reply = proof or (yield from doubt_about(self._game, cell, seeks_mine))
        title = say("lesson.right" if right else "lesson.wrong" if proof else "lesson.unsure")
        again = None if right else say("lesson.try-again")
        self._reply = Panel(None, title, "right" if right else "wrong", aside=again)
        # A right answer must not be met by the opposite on its cell, even a supposed one.
        if next((line.supposing for line in reply.lines if not line.folded), False):
            return reply._replace(lines=(Line(say("lesson.by-cases"), {}), *reply.lines))
        return reply
