"""The scene that shows a task, and replies to the cell that is chosen.

All that it does follows from the task. A *course*, such as `Lesson`, is a subclass that only words
the task, keeps the score and offers what comes next. Each is a level with a name of its own, so
that a lesson opened from a puzzle closes back to it.
"""

from collections.abc import Iterator
from typing import ClassVar

from game.app.coach.advice import hint_for, proof_of
from game.app.coach.explanation import Explaining, Explanation, leading_question, teaser_of
from game.app.coach.showing import Showing
from game.app.commands import COMMANDS
from game.app.context import Context
from game.app.level import LevelCommands
from game.app.scenes.scene import Scene
from game.app.view.faces import board_of
from game.app.view.header import Header, HeaderPart
from game.app.view.values import Board, Panel, marked
from game.app.wording import Phrase, say
from game.engine.grid import Bits, indices
from game.engine.record import Act
from game.engine.rules import toggle_flag
from game.engine.sight import Sight
from game.features.learning.task import EXAMPLE, LED, Task
from game.solver.hints import certain_among
from game.solver.puzzles.places import place_among
from game.solver.puzzles.windows import MOST_SIDE


class Exercise(Scene):
    saved_as: ClassVar[type] = Task
    is_drill = True
    can_explode = False
    ignores_double_press = True
    names_technique = True  # under a proof, with a link to its lesson

    def __init__(self, context: Context, task: Task) -> None:
        super().__init__(context)
        self.task = task
        self.reply: Panel | None = None  # the heading over the explanation of an answer
        self.pointer: Explanation | None = None  # where to look, until the coach has more to say
        self._found_on_the_way: Bits = 0  # mines other than the one that is sought

    def course_panel(self) -> Panel:
        """The `reply`, or else the task in words, with the ways on."""
        raise NotImplementedError

    def note_answer(self, right: bool) -> Phrase | None:
        """Keep the score. Returns a remark to stand beside the reply."""
        return None

    def saved(self) -> object:
        return self.task

    @property
    def is_solved(self) -> bool:
        return self.reply is not None and self.reply.tone == "right"

    def enter(self) -> None:
        task = self.task
        self.context.outbox.ask("focus", "board")
        self.context.introduce(task.field.grid)
        if task.answer is not None:
            self.act("open", task.answer)
        if task.stage == LED:
            self.context.jobs.start("pointer", self._ask_leading_question())
        elif task.sought and max(task.field.grid[:2]) > MOST_SIDE:
            self.context.jobs.start("pointer", self._point_at_key_digits())

    def header(self) -> Header:
        counter: tuple[HeaderPart, ...] = ("counter",) if self.task.topic == "counter" else ()
        is_asking = self.task.stage != EXAMPLE and not self.is_solved
        tools: tuple[HeaderPart, ...] = ("flag-mode", "hint") if is_asking else ()
        return Header(say(f"badge.{self.name}"), (*counter, *tools, "menu"))

    def board(self) -> Board:
        field, answer, pointer = self.task.field, self.task.answer, self.pointer
        if answer is not None and self.is_solved and self.task.seeks_mine:
            field = toggle_flag(field, answer)
        board = board_of(field)._replace(move=answer)
        if not pointer or answer is not None or self.context.coach.explaining:
            return board
        return Showing(pointer).drawn_on(board)

    def sight(self) -> Sight:
        return self.task.sight

    def panel(self) -> Panel:
        own, coach = self.course_panel(), self.context.coach
        if not coach.explaining:
            return own
        return coach.panel(
            own.title,
            own.aside,
            own.tone,
            lead=None if coach.is_hinting else own.text,
            note=own.note,
            actions=own.actions,
            names_technique=self.names_technique,
        )

    def can_close_explanation(self) -> bool:
        return not self.is_solved and (self.reply is not None or self.context.coach.is_hinting)

    def targets(self, act: Act, cell: int) -> Bits:
        return 0 if self.is_solved else self.task.targets(act, cell)

    def act(self, act: Act, cell: int) -> None:
        task, tell = self.task, self.context.outbox.tell
        if self.is_solved:
            tell(say("lesson.solved"))
        elif task.seeks_mine and not task.field.opened >> cell & 1:
            self.context.jobs.start(f"mine-{cell}", self._take_for_a_mine(cell))
        elif task.targets(act, cell):
            self._answer(cell)
        elif act != "flag":
            tell(say("lesson.covered-only"))
        elif task.stage != EXAMPLE:  # where a flag would take the proof away
            self.task = task._replace(field=toggle_flag(task.field, cell))

    def refresh(self) -> None:
        coach = self.context.coach
        if coach.is_hinting:
            self.task = self.task._replace(helped=True)
        if not (self.is_solved or coach.is_answering):  # a wrong answer goes with its explanation
            self.task, self.reply = self.task._replace(answer=None), None
        if self.task.stage == EXAMPLE and not coach.is_answering:
            coach.explain(self.sight(), self._solution(with_teaser=False))

    def _answer(self, cell: int) -> None:
        self.task, self.reply = self.task._replace(answer=cell), None
        self.context.coach.explain(self.sight(), self._reply_to(self.task, cell))

    def _reply_to(self, task: Task, cell: int) -> Explaining:
        """The proof for the cell or against it, or else why nothing about it is certain."""
        proof = yield from proof_of(task.sight, 1 << cell)
        right = proof is not None and bool(task.field.mines >> cell & 1) == task.seeks_mine
        remark = self.note_answer(right)
        self.task = self.task._replace(tried=True)
        explanation = task.as_reply(proof, cell) if proof else (yield from task.doubt_about(cell))
        title = say("lesson.right" if right else "lesson.wrong" if proof else "lesson.unsure")
        self.reply = Panel(None, title, "right" if right else "wrong", remark)
        return explanation

    def _take_for_a_mine(self, cell: int) -> Iterator[None]:
        """Another mine that is proven is a step on the way, and no answer."""
        pressed, field = 1 << cell, self.task.field
        flagged = field.flags & field.mines
        if pressed == self.task.sought:  # or its proof would start from them, skipping the topic
            self._set_flags(field.flags & ~self._found_on_the_way)
        elif (yield from certain_among(self.sight(), pressed, mine=True)) or pressed & flagged:
            if not self.is_solved:
                self._found_on_the_way |= pressed & ~field.flags
                self._set_flags(self.task.field.flags | pressed)
                self.context.coach.clear()
                self.context.outbox.tell(say("mistake.another-mine"))
            return
        if not self.is_solved:
            self._answer(cell)

    def _set_flags(self, flags: Bits) -> None:
        self.task = self.task._replace(field=self.task.field._replace(flags=flags))

    def _ask_leading_question(self) -> Iterator[None]:
        self.pointer = leading_question((yield from hint_for(self.sight()._replace(flags=0))))

    def _point_at_key_digits(self) -> Iterator[None]:
        """A whole large field is too much to search."""
        place = yield from place_among(self.sight(), self.task.sought)
        if place and (digits := marked(place.key_digits(self.task.field.grid), "clue")):
            self.pointer = Explanation(say("mistake.look", n=len(digits)), digits)
        self.context.outbox.ask("reveal", cell=indices(self.task.sought)[0])

    def _solution(self, with_teaser: bool) -> Explaining:
        found = yield from self.task.solution()
        return found._replace(teaser=teaser_of(found) if with_teaser and found.frames else None)

    def _hint(self, _argument: str) -> None:
        """About the cell that is sought, though another may be easier."""
        coach = self.context.coach
        if self.task.sought and "hint" in self.header().parts and not coach.is_hinting:
            coach.hint(self.sight(), self._solution(with_teaser=True))
        else:
            COMMANDS["hint"](self, "")

    commands: ClassVar[LevelCommands] = {"hint": _hint}
