"""The puzzles on places that the player missed: a safe cell, a wrong flag or a mine."""

from collections.abc import Iterator

from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.store.history import HISTORY
from game.app.view.header import Header
from game.app.view.values import Action, Panel, offers
from game.app.wording import Phrase, say, sentences
from game.engine.grid import Bits
from game.engine.record import Act
from game.features.learning import puzzle_records as puzzles
from game.features.learning.exercise import Exercise
from game.features.learning.judging import puzzle_on
from game.features.learning.puzzle import Puzzle, count_towards_mastery, open_puzzle
from game.features.learning.puzzle_records import OwnPuzzle
from game.features.learning.task import Task
from game.features.review.analysis import GameAnalysis
from game.solver.puzzles.making import make_puzzle
from game.solver.puzzles.places import missed_place


class Mistake(Exercise):
    name = "mistake"

    @property
    def _seeks_flag(self) -> bool:
        return bool(self.task.sought & self.task.wrong_flags)

    def header(self) -> Header:
        """Always with the counter: in a piece of a real game, any cell may rest on the count."""
        header = super().header()
        return header._replace(parts=tuple(dict.fromkeys(("counter", *header.parts))))

    def targets(self, act: Act, cell: int) -> Bits:
        return 0 if self._seeks_flag else super().targets(act, cell)

    def act(self, act: Act, cell: int) -> None:
        """Where a wrong flag is sought, the flags are what there is to choose from."""
        task, pressed = self.task, 1 << cell
        if self.is_solved or not self._seeks_flag:
            super().act(act, cell)
        elif pressed & (task.field.flags | task.wrong_flags):
            self._set_flags(task.field.flags & ~(pressed & task.sought))
            self._answer(cell)
        else:
            self.context.outbox.tell(say("mistake.flags-only"))

    def _question(self) -> Phrase:
        task, device = self.task, self.context.platform.input_device()
        if self._seeks_flag:
            return say("mistake.find-flag")
        find = say(f"mistake.find-mine.{device}" if task.seeks_mine else "puzzle.own-task")
        guessed = task.wrong_flags.bit_count()
        return sentences(find, say("mistake.guessed-flag", n=guessed) if guessed else None)

    def course_panel(self) -> Panel:
        text = sentences(
            self._question(), self.task.mine_total, self.pointer and self.pointer.claim
        )
        onward = Action("next-mistake", say("action.next-puzzle"), is_main=self.is_solved)
        panel = self.reply or Panel(text, say("puzzle.own"), "plain")
        return panel._replace(actions=(onward, *offers("to-game", "tasks")))

    def note_answer(self, right: bool) -> Phrase | None:
        """The result card can open it again and again, but it counts only while it is due."""
        store, today, task = self.context.store, self.context.platform.today(), self.task
        if task.tried or task.stored_as not in puzzles.due_puzzles(store, today):
            return None
        puzzles.note_own_answer(store, task.stored_as, right and not task.helped, today)
        is_lone_flag = self._seeks_flag and not task.field.flags & task.field.mines
        return None if is_lone_flag else count_towards_mastery(self.context, task, right)

    def _go_on(self, _argument: str) -> None:
        """To the next mistake that is due, and after the last, to puzzles on this technique."""
        context, name = self.context, self.task.stored_as
        due = puzzles.due_puzzles(context.store, context.platform.today())
        if later := due[due.index(name) + 1 :] if name in due else due:
            open_mistake(self, later[0])
        else:
            context.jobs.start("puzzle", self._go_on_to_puzzles())

    def _go_on_to_puzzles(self) -> Iterator[None]:
        field = yield from make_puzzle(self.task.topic, self.context.platform.rng)
        self.context.stack.replace(Puzzle(self.context, Task(self.task.topic, field)))

    commands = {**Exercise.commands, "next-mistake": _go_on, "new": _go_on}


def open_mistake(scene: Scene, name: str) -> None:
    """The one of that name, or else the latest that is due."""
    context = scene.context
    if due := puzzles.due_puzzles(context.store, context.platform.today()):
        name = name if name in due else due[0]
        _open(context, name, puzzles.own_puzzles(context.store)[name])
    else:
        context.outbox.run("tasks")


def practise(scene: Scene, _argument: str) -> Iterator[None]:
    """The fatal place of the game on show, whether or not that has been judged yet."""
    context, match = scene.context, scene.match()
    if not (match and match.game.exploded):
        return
    game, move = match.record.last_move()
    if not (place := (yield from missed_place(game, move))):
        return
    if not (puzzle := (yield from puzzle_on(context, game, move, place))):
        context.outbox.tell(say("mistake.no-puzzle"))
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


def _open(context: Context, name: str, puzzle: OwnPuzzle) -> None:
    sought = 0 if puzzle.cell is None else 1 << puzzle.cell
    wrong = puzzle.field.flags & ~puzzle.field.mines
    task = Task(puzzle.topic, puzzle.field, sought, stored_as=name, wrong_flags=wrong)
    context.stack.open(Mistake(context, task))
