"""An explanation at one of its frames, as the field and the panel show it."""

from typing import NamedTuple

from game.app.coach.explanation import Explanation
from game.app.view.overlay import neighbourhood
from game.app.view.values import Board, Frame, Mark, Marks, Proof, leads_to
from game.app.wording import say


class Showing(NamedTuple):
    explanation: Explanation
    active: int = 0
    is_unfolded: bool = False

    @property
    def frames(self) -> tuple[Frame, ...]:
        return tuple(f for f in self.explanation.frames if self.is_unfolded or not f.folded)

    @property
    def frame(self) -> Frame | None:
        return self.frames[self.active] if self.explanation.frames else self.explanation.picture

    @property
    def is_supposing(self) -> bool:
        return bool(self.frame and self.frame.supposing)

    @property
    def marks(self) -> Marks:
        marks = {**self._found_before, **(self.frame.marks if self.frame else {})}
        # Beside a supposition, the answer's own mark would pass for part of it.
        return marks if self.is_supposing else {**marks, **self.explanation.marks}

    def drawn_on(self, board: Board) -> Board:
        board = board._replace(marks={**board.marks, **self.marks})
        if not (frame := self.frame):
            return board
        board = board._replace(zones=frame.zones, lit=frame.lit)
        own_move = () if board.move is None else (board.move,)
        in_focus = frozenset(neighbourhood(board)).union(
            frame.marks, self.explanation.marks, own_move
        )
        return board._replace(in_focus=in_focus, chances={} if frame.supposing else board.chances)

    def proof(self, names_technique: bool) -> Proof | None:
        frames, told = self.frames, self.explanation
        if not frames:
            return None
        claim = told.while_flagged or told.claim
        conclusion = say(
            "claim.so" if self.active == len(frames) - 1 else "claim.ahead", claim=claim
        )
        proof = Proof(frames, self.active, min(told.marks), conclusion)
        if not (names_technique and told.topic):
            return proof
        technique = say("proof.technique", name=say(f"lesson.{told.topic}"))
        return proof._replace(
            technique=technique, lesson=leads_to("lesson", say("badge.lesson"), told.topic)
        )

    @property
    def _found_before(self) -> Marks:
        """Mines and ticks stay once they are found, and hatching until its supposition ends."""
        found: dict[int, Mark] = {}
        hatched: dict[int, Mark] = {}
        safe: Mark = "known-safe" if self.is_supposing else "safe"
        for frame in self.frames[: self.active + 1]:
            marks = frame.marks.items()
            found |= {at: "known" for at, mark in marks if mark in ("mine", "known")}
            found |= {at: safe for at, mark in marks if mark == "safe"}
            hatched |= {at: mark for at, mark in marks if mark.startswith("if-")}
            hatched = hatched if frame.supposing else {}
        return found | hatched
