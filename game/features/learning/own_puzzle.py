"""The puzzle on a place that the player missed: a safe cell, or the mine that they opened."""

from collections.abc import Iterator
from contextlib import suppress
from typing import ClassVar, cast

from game.app.coach.advice import hint_for, proof_of
from game.app.coach.explanation import Explaining
from game.app.coach.questions import teaser_of
from game.app.commands import COMMANDS
from game.app.context import Context
from game.app.level import ContextLevel, LevelCommands
from game.app.scenes.scene import Scene
from game.app.store import validate
from game.app.store.history import HISTORY
from game.app.store.lessons import LESSONS
from game.app.store.validate import Json
from game.app.view.faces import board_of
from game.app.view.speech import cell_ref
from game.app.view.values import (
    NO_MARKS,
    Action,
    Board,
    Marks,
    Panel,
    marked,
    offers,
)
from game.app.wording import say, sentences
from game.engine.grid import Bits
from game.engine.record import Act
from game.engine.rules import Game, toggle_flag
from game.features.learning import puzzle_records as puzzles
from game.features.learning.mistakes import puzzle_on
from game.features.learning.puzzle import Puzzle, open_puzzle
from game.features.learning.puzzle_records import OwnPuzzle
from game.features.review.analysis import GameAnalysis
from game.solver.hints import certain_among
from game.solver.puzzles.making import make_puzzle
from game.solver.puzzles.places import missed_place, place_among
from game.solver.puzzles.topics import Topic
from game.solver.puzzles.windows import MOST_SIDE
from game.solver.work import Work


class Mistake(Puzzle):
    name = "mistake"

    def __init__(
        self,
        context: Context,
        topic: str,
        field: Game,
        own: str = "",
        cell: int | None = None,
    ) -> None:
        """`own` is its stored name, and `cell` the one that was missed. Older puzzles name none."""
        super().__init__(context, topic, field)
        self._own, self._cell = own, cell
        self._pointer: Marks = NO_MARKS
        self._found_on_the_way: Bits = 0

    @classmethod
    def restored(cls, context: Context, saved: Json) -> ContextLevel:
        puzzle = cast(Mistake, super().restored(context, saved))
        puzzle._own = validate.text(saved.get("own"))
        puzzle._cell = _checked_cell(puzzle._game, saved.get("cell"))
        return puzzle

    def saved(self) -> Json:
        return super().saved() | {"own": self._own, "cell": self._cell}

    @property
    def _seeks_mine(self) -> bool:
        return self._cell is not None and bool(self._game.mines >> self._cell & 1)

    def enter(self) -> None:
        super().enter()
        if self._cell is not None and max(self._game.grid[:2]) > MOST_SIDE:
            self.context.jobs.start("pointer", self._point_at(self._cell))

    def _point_at(self, cell: int) -> Iterator[None]:
        """A whole large field is too much to search."""
        self._pointer = yield from self._key_digits()
        self.context.outbox.ask("reveal", cell=cell)

    def _key_digits(self) -> Work[Marks]:
        cells = 0 if self._cell is None else 1 << self._cell
        place = yield from place_among(self.sight(), cells)
        return marked(place.key_digits(self._game.grid) if place else (), "clue")

    def board(self) -> Board:
        board = super().board()
        if self._solved and self._seeks_mine and self._answer is not None:
            return board_of(toggle_flag(self._game, self._answer))._replace(move=self._answer)
        return board if self.context.coach.explaining else board._replace(marks=self._pointer)

    def _task(self) -> Panel:
        device = self.context.platform.input_device()
        task = say(f"mistake.find-mine.{device}" if self._seeks_mine else "puzzle.own-task")
        total = say("lesson.tip.counter", n=self._game.mine_count)
        look = say("mistake.look", n=len(self._pointer)) if self._pointer else None
        text = sentences(task, total if self._name == "counter" else None, look)
        return Panel(text, say("puzzle.own"), "plain")

    def _actions(self) -> tuple[Action, ...]:
        onward = Action("next-mistake", say("action.next-puzzle"), is_main=self._solved)
        return (onward, *offers("to-game", "tasks"))

    def _note_first_answer(self, unaided: bool) -> None:
        """The result card can open it again and again, but it counts only while it is due."""
        store, today = self.context.store, self.context.platform.today()
        if self._own in puzzles.due_puzzles(store, today):
            super()._note_first_answer(unaided)
            puzzles.note_own_answer(store, self._own, unaided, today)

    def act(self, act: Act, cell: int) -> None:
        """Where a mine is sought, a press and a flag both say that it is here."""
        if not self._seeks_mine or self._solved or self._game.opened >> cell & 1:
            super().act(act, cell)
        elif self._game.flags >> cell & 1:
            self.context.outbox.tell(say("mistake.another-mine"))
        elif cell != self._cell and self._game.mines >> cell & 1:
            self.context.jobs.start(f"mine-{cell}", self._take_another_mine(cell))
        else:
            if cell == self._cell:  # or its proof would start from them, and skip the technique
                self._game = self._game._replace(flags=self._game.flags & ~self._found_on_the_way)
            super().act("open", cell)

    def targets(self, act: Act, cell: int) -> Bits:
        return super().targets("open" if self._seeks_mine and act == "flag" else act, cell)

    def _take_another_mine(self, cell: int) -> Iterator[None]:
        """One that is proven is a step on the way, and no answer."""
        is_proven = yield from certain_among(self.sight(), 1 << cell, mine=True)
        if self._solved:
            return
        if is_proven:
            self._game = self._game._replace(flags=self._game.flags | 1 << cell)
            self._found_on_the_way |= 1 << cell
            self.context.coach.clear()
            self.context.outbox.tell(say("mistake.another-mine"))
        else:
            super().act("open", cell)

    def _solution(self) -> Explaining:
        proof = None if self._cell is None else (yield from proof_of(self.sight(), 1 << self._cell))
        return proof or (yield from hint_for(self.sight()))

    def _reply_to(self, cell: int, seeks_mine: bool = False) -> Explaining:
        reply = yield from super()._reply_to(cell, self._seeks_mine)
        if self._seeks_mine and reply.marks.get(cell) == "target":
            ref = cell_ref(self._game.grid, cell, "target")
            return reply._replace(claim=say("mistake.not-a-mine", cell=ref))
        return reply

    def _hint(self, _argument: str) -> None:
        coach = self.context.coach
        if coach.is_hinting or self._solved or self._cell is None:
            COMMANDS["hint"](self, "")
        else:
            coach.hint(self.sight(), self._hint_on_the_place())

    def _hint_on_the_place(self) -> Explaining:
        solution = yield from self._solution()
        return solution._replace(teaser=teaser_of(solution) if solution.lines else None)

    def _go_on(self, _argument: str) -> None:
        """To the next mistake that is due, and after the last, to puzzles on this technique."""
        if not _open_a_due_one(self.context, after=self._own):
            self.context.jobs.start("puzzle", self._go_on_to_puzzles())

    def _go_on_to_puzzles(self) -> Iterator[None]:
        field = yield from make_puzzle(cast(Topic, self._name), self.context.platform.rng)
        self.context.stack.replace(Puzzle(self.context, self._name, field))

    commands: ClassVar[LevelCommands] = {"hint": _hint, "next-mistake": _go_on, "new": _go_on}


def open_mistake(scene: Scene, name: str) -> None:
    """The one of that name, or else the latest that is due."""
    if not _open_a_due_one(scene.context, first=name):
        scene.context.outbox.run("tasks")


def practise(scene: Scene, _argument: str) -> Iterator[None]:
    """The fatal place of the game on show, whether or not that has been judged yet."""
    context, match = scene.context, scene.match()
    if not (match and match.game.exploded):
        return
    game, move = match.record.last_move()
    if not (place := (yield from missed_place(game, move))):
        return
    if not (puzzle := (yield from puzzle_on(context, game, move, place))):
        context.outbox.tell(say("mistake.too-large"))
        yield from open_puzzle(scene, place.topic)
        return
    name = ""
    key = next((key for key in context.store.keys(HISTORY) if key.endswith(f":{match.id}")), None)
    if key and match.origin != "retry":  # under the name that the judging of past games gives it
        analysis = GameAnalysis(match)
        yield from analysis.replay()
        name = f"{key}:{len(analysis.moments) - 1}"
        puzzles.add_puzzle(context.store, name, puzzle)
    _open(context, name, puzzle)


def _open_a_due_one(context: Context, after: str = "", first: str = "") -> bool:
    kept = puzzles.own_puzzles(context.store)
    due = puzzles.due_puzzles(context.store, context.platform.today())
    due.sort(key=lambda name: name != first)
    for name in due[due.index(after) + 1 :] if after in due else due:
        with suppress(ValueError):
            _open(context, name, kept[name])
            return True
    return False


def _open(context: Context, name: str, puzzle: OwnPuzzle) -> None:
    """Raises ValueError for one that is damaged."""
    field, topic = puzzle.field, validate.one_of(puzzle.topic, LESSONS)
    if field.state != "playing":
        raise ValueError("a puzzle is a game under way")
    context.stack.open(Mistake(context, topic, field, name, _checked_cell(field, puzzle.cell)))


def _checked_cell(field: Game, value: object) -> int | None:
    if value is None:
        return None
    cell = validate.whole_number(value, 0, field.grid.size - 1)
    if (field.opened | field.flags & field.mines) >> cell & 1:
        raise ValueError("the cell that a puzzle asks for is not yet known")
    return cell
