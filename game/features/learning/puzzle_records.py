"""The player's own missed positions, and how well each technique is known."""

from typing import NamedTuple

from game.app.store.json_store import JsonStore, Kind
from game.engine.rules import Game
from game.solver.puzzles.topics import Topic

KEPT_PUZZLES = 60
MASTERED_RUN = 3
SLIPS_TO_FORGET = 3
RETURNS_AFTER_DAYS = (1, 3, 7, 14, 30)


class OwnPuzzle(NamedTuple):
    field: Game
    topic: Topic
    due: int  # the day from which it is offered
    misses: int = 0
    solved: bool = False  # it is kept, so that an import does not bring it back
    cell: int | None = None  # the one that was missed; with none, any safe cell is asked for

    def check(self) -> None:
        field = self.field
        unknown = field.grid.full & ~field.opened & ~(field.flags & field.mines)
        if field.state != "playing" or not (self.cell is None or unknown >> self.cell & 1):
            raise ValueError("a puzzle is a game under way, and asks for a cell not yet known")


def own_puzzles(store: JsonStore) -> dict[str, OwnPuzzle]:
    """By name, which begins with the date of the game."""
    return store.read_all(PUZZLES)


def due_puzzles(store: JsonStore, today: int) -> list[str]:
    """The latest game's first."""
    puzzles = own_puzzles(store).items()
    return [name for name, each in puzzles if not each.solved and each.due <= today][::-1]


def add_puzzle(store: JsonStore, name: str, puzzle: OwnPuzzle) -> None:
    if name not in store.keys(PUZZLES):
        store.write_if_room(PUZZLES, name, puzzle)
        prune_puzzles(store)


def prune_puzzles(store: JsonStore) -> None:
    puzzles = own_puzzles(store)
    unsolved = {name for name, puzzle in puzzles.items() if not puzzle.solved}
    for name in sorted(store.keys(PUZZLES), key=unsolved.__contains__)[:-KEPT_PUZZLES]:
        store.remove(PUZZLES, name)


PUZZLES = Kind(
    "puzzle:",
    OwnPuzzle,
    section="puzzles",
    merge=lambda *copies: max(copies, key=lambda puzzle: (puzzle.solved, puzzle.misses)),
    prune=prune_puzzles,
)


def note_own_answer(store: JsonStore, name: str, unaided: bool, today: int) -> None:
    """Right at the first try and with no hint, or else it comes back, later each time."""
    if puzzle := own_puzzles(store).get(name):
        wait = RETURNS_AFTER_DAYS[min(puzzle.misses, len(RETURNS_AFTER_DAYS) - 1)]
        later = puzzle._replace(due=today + wait, misses=puzzle.misses + 1)
        store.write(PUZZLES, name, puzzle._replace(solved=True) if unaided else later)


class Answers(NamedTuple):
    """First answers to the puzzles on one topic."""

    run: int = 0  # solved unaided in a row
    slips: int = 0  # not so solved, in a row
    mastered: bool = False


TOPICS = Kind(
    "topic:",
    Answers,
    version=2,
    section="topics",
    merge=lambda *copies: max(copies, key=lambda answers: (answers.mastered, answers.run)),
)


def answers_on(store: JsonStore, topic: str) -> Answers:
    return store.read(TOPICS, topic) or Answers()


def note_answer(store: JsonStore, topic: str, unaided: bool) -> None:
    old = answers_on(store, topic)
    run, slips = (old.run + 1, 0) if unaided else (0, old.slips + 1)
    mastered = run >= MASTERED_RUN or (old.mastered and slips < SLIPS_TO_FORGET)
    store.write(TOPICS, topic, Answers(run, slips, mastered))
