"""Which technique a position called for."""

from game.engine.rules import Game
from game.engine.sight import sight_of
from game.solver.hints import prove
from game.solver.puzzles.topics import Topic, topic_of
from game.solver.verdict import Judgement
from game.solver.work import Work


def way_forward(game: Game, judged: Judgement) -> Work[Topic | None]:
    """The easiest technique that gave a safe cell anywhere, or None where one had to guess.

    `judged` is the judgement of any move in this position. Flags are not trusted, so a flag that
    took a subtraction to place makes the next opening a subtraction too.
    """
    match judged.technique:
        case "all-mines" | "all-safe":
            return "simple"
        case "subset" | "overlap":  # either may be a 1-2-1, which players know by sight
            steps = yield from prove(sight_of(game), game.grid.full & ~game.mines)
            return topic_of(steps) if steps else judged.technique
        case other:
            return other
