"""What lessons, puzzles and the sprint ask: a position, in which to find a cell that is certain."""

from typing import Annotated, NamedTuple

from game.app.coach.advice import hint_for, proof_of
from game.app.coach.explanation import Explaining, Explanation
from game.app.store.codec import Between, Cells
from game.app.view.speech import cell_ref
from game.app.view.values import Mark, marked
from game.app.wording import Phrase, say
from game.engine.grid import Bits, indices
from game.engine.record import Act
from game.engine.rules import Game
from game.engine.sight import Sight, sight_of
from game.solver.puzzles.layouts import layout_with
from game.solver.puzzles.topics import Topic

EXAMPLE, LED, ALONE = range(3)  # a task comes with its solution, with a leading question, or bare
_FEW_INLAND = 8  # with so few cells away from the digits, a player counts the mines in them too


class Task(NamedTuple):
    topic: Topic
    field: Game
    # Where known beforehand: the cell that was missed in a game, or a sprint's right answers.
    sought: Cells = 0
    stage: Annotated[int, Between(EXAMPLE, ALONE)] = ALONE
    stored_as: str = ""  # its name among the player's own puzzles
    answer: int | None = None
    ms: int = 0  # of thought, in a sprint
    helped: bool = False  # by a hint
    tried: bool = False  # whether any answer has had its reply
    wrong_flags: Cells = 0  # those that lost the game which it comes from

    def check(self) -> None:
        field = self.field
        if not field.laid or self.sought & ~(field.grid.full ^ field.opened):
            raise ValueError("a task seeks covered cells, on a field whose mines are laid")
        if (self.answer or 0) >= field.grid.size:
            raise ValueError("the answer is off the field")

    @property
    def sight(self) -> Sight:
        return sight_of(self.field)

    @property
    def seeks_mine(self) -> bool:
        return bool(self.sought & self.field.mines)

    @property
    def is_found(self) -> bool:
        return self.answer is not None and bool(self.sought >> self.answer & 1)

    @property
    def is_missed(self) -> bool:
        return self.answer is not None and not self.is_found

    @property
    def mine_total(self) -> Phrase | None:
        """To be told where the answer rests on it."""
        is_needed = self.topic == "counter"
        return say("lesson.tip.counter", n=self.field.mine_count) if is_needed else None

    def targets(self, act: Act, cell: int) -> Bits:
        """The cell, if the move is an answer. Where a mine is sought, a flag is one too."""
        is_answer = act == "open" or (act == "flag" and self.seeks_mine)
        return 1 << cell & ~self.field.opened & ~self.field.flags if is_answer else 0

    def solution(self) -> Explaining:
        proof = (yield from proof_of(self.sight, self.sought)) if self.sought else None
        return proof or (yield from hint_for(self.sight))

    def as_reply(self, proof: Explanation, cell: int) -> Explanation:
        if self.seeks_mine and proof.marks.get(cell) == "target":
            ref = cell_ref(self.field.grid, cell, "target")
            proof = proof._replace(claim=say("mistake.not-a-mine", cell=ref))
        return proof

    def doubt_about(self, cell: int) -> Explaining:
        """Why an answer was only a guess: a layout that fits the digits, in which it is wrong."""
        grid, way = self.field.grid, "safe" if self.seeks_mine else "mine"
        mark: Mark = "supposed-safe" if self.seeks_mine else "supposed-mine"
        ref, near_digits = cell_ref(grid, cell, mark), grid.spread(self.field.opened)
        mines = yield from layout_with(self.field, cell, mine=not self.seeks_mine)
        if mines is None:
            return Explanation(say(f"doubt.{way}", cell=ref), {cell: mark})
        if (grid.full & ~near_digits).bit_count() > _FEW_INLAND:
            if not near_digits >> cell & 1:
                return Explanation(say("doubt.inland", cell=ref), {cell: mark})
            mines &= near_digits
        marks = {**marked(indices(mines), "if-mine"), cell: mark}
        return Explanation(say(f"doubt.{way}-layout", cell=ref), marks)
