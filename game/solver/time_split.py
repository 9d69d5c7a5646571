"""Where a game's time went, measured against the player's own pace in that game.

docs/teaching.md gives the method.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from game.engine.grid import Bits, Grid, indices
from game.engine.record import Move, aim, flags_from_digits
from game.engine.rules import Game
from game.engine.sight import sight_of
from game.solver.counting.simple import apply_simple_rules
from game.solver.proving.proofs import easiest_proof
from game.solver.puzzles.topics import TOPICS, topic_of
from game.solver.work import TooHard, Work

TimeSink: TypeAlias = Literal["searching", "patterns", "wasted", "guessing"]
# Why a press can take time. The rest of the game is steady play, whose cause is `plain`.
CAUSES: dict[TimeSink, tuple[str, ...]] = {
    "searching": ("left", "far", "stall"),
    "patterns": tuple(topic for topic in TOPICS if topic != "simple"),
    "wasted": ("flag", "idle"),
    "guessing": ("forced-guess", "needless-guess", "guessed-flag"),
}

_FAR = 4  # cells from the move before
_STALL = 5  # times the median move, and at least
_LEAST_STALL_MS = 1500
_LONGEST_WASTE = 3  # times the median move: the rest was thought about the move that follows
_FEWEST_PLAIN = 10  # moves, to know the pace
_FEWEST_IN_A_HABIT = 3
_LEAST_SHARE = 0.05
_STANDARD_ERRORS = 3


class TimedPress(NamedTuple):
    at: int  # its number among the moves that did something; for an idle press, that of the next
    cause: str
    ms: int  # since the press before. In a `Split`, what it cost beyond the pace
    cells: Bits = 0  # the safe cells that were left behind, or the cell of an idle press
    is_far: bool = False


class Split(NamedTuple):
    pace_ms: int
    moves: int  # that were of use
    parts: dict[TimeSink, list[TimedPress]]  # the costliest first
    habit: TimeSink | None
    has_pace: bool  # whether the game was long enough to tell a habit


def cost_of(presses: Iterable[TimedPress]) -> int:
    """Quick moves make up for slow ones, or any unevenness would pass for a loss."""
    return max(sum(press.ms for press in presses), 0)


def changes_the_field(game: Game, move: Move) -> bool:
    return bool(aim(game, move)) or (move.act == "flag" and not game.opened >> move.at & 1)


def presses_of(
    history: Sequence[tuple[Game, Move]], end: Game, kinds: Sequence[str]
) -> Work[list[TimedPress]]:
    """`kinds` are the judgements of the moves that change the field."""
    needless = yield from _needless_flags(history, end)
    from_digits = flags_from_digits([move for _, move in history])
    presses: list[TimedPress] = []
    at = clock = found_mines = 0
    last: int | None = None
    for number, (game, move) in enumerate(history):
        yield
        if number + 1 in from_digits and not changes_the_field(game, move):
            continue  # the press on a digit, for which its first flag stands
        ms, clock = move.ms - clock, move.ms
        if not changes_the_field(game, move):
            presses.append(TimedPress(at, "idle", ms, 1 << move.at))
            continue
        press = TimedPress(at, "flag", ms)
        if number not in needless:
            cause, safe = yield from _reasoning(game, move, kinds[at], found_mines)
            if move.act == "flag" and cause not in CAUSES["guessing"]:
                found_mines |= 1 << move.at & game.mines
            near = game.grid.full if last is None else _around(game.grid, last)
            is_far, last = not near >> move.at & 1, move.at
            left = 0
            if is_far and cause == "plain":
                left = safe & near
                cause = "left" if left else "far"
            press = TimedPress(at, cause, ms, left, is_far)
        if presses and {number - 1, number} <= from_digits:
            if presses[-1].cause == "flag":  # one flag of use makes the whole press useful
                presses[-1] = press._replace(ms=presses[-1].ms)
        elif game.opened:  # until then the stopwatch stands
            presses.append(press)
        at += 1
    return presses


def _around(grid: Grid, cell: int) -> Bits:
    cells = 1 << cell
    for _ in range(_FAR - 1):
        cells = grid.spread(cells)
    return cells


def _needless_flags(history: Sequence[tuple[Game, Move]], end: Game) -> Work[set[int]]:
    """The presses that set or took off a flag which no chord used."""
    needless: set[int] = set()
    unused: dict[int, int] = {}
    for number, (game, move) in enumerate(history):
        yield
        if move.act == "flag" and game.flags >> move.at & 1:
            needless |= {number, unused.pop(move.at, number)}
        elif move.act == "flag" and changes_the_field(game, move):
            unused[move.at] = number
        elif game.opened >> move.at & 1 and aim(game, move):
            for cell in indices(game.grid.neighbours(move.at) & game.flags):
                unused.pop(cell, None)
    # Unless the game was won, a flag within a chord's reach of a safe cell might yet have served.
    grid = end.grid
    promising = grid.spread(grid.spread(grid.full & ~end.opened & ~end.mines))
    return needless | {number for cell, number in unused.items() if not promising >> cell & 1}


def _reasoning(game: Game, move: Move, kind: str, found_mines: Bits) -> Work[tuple[str, Bits]]:
    """What the move called for, and the cells that the simple rules showed to be safe.

    A pattern is paid for once: after its mine is flagged, the chord beside it is a plain move.
    """
    if not game.opened or kind in ("mistake", "unknown"):
        return "plain", 0
    if kind in CAUSES["guessing"]:
        return kind, 0
    sight = sight_of(game)
    mines, safe = yield from apply_simple_rules(sight, found_mines)
    unsettled = (aim(game, move) or 1 << move.at) & ~mines & ~safe
    if not unsettled:
        return "plain", safe
    try:
        steps = yield from easiest_proof(sight, unsettled, None, True, found_mines)
    except TooHard:
        return "plain", safe
    if not steps:  # only the judgement may call an opening a guess
        return "guessed-flag" if move.act == "flag" else "plain", safe
    topic = topic_of(steps)
    return "plain" if topic == "simple" else topic, safe


def split_time(presses: Sequence[TimedPress], ms: int) -> Split:
    useful = [press for press in presses if press.cause not in CAUSES["wasted"]]
    median = _median([press for press in useful if press.cause == "plain"] or useful)
    presses = _with_waits_reassigned(presses, median)
    plain = [press.ms for press in presses if press.cause == "plain"]
    pace = sum(plain) // len(plain) if plain else median
    travel = max(_median([each for each in presses if each.cause in ("left", "far")]) - pace, 0)
    parts: dict[TimeSink, list[TimedPress]] = {part: [] for part in CAUSES}
    part_of = {cause: part for part, causes in CAUSES.items() for cause in causes}
    for press in presses:
        if part := part_of.get(press.cause):
            cost = press.ms if part == "wasted" else press.ms - pace
            way = min(travel, cost) if press.is_far and part != "searching" else 0
            if way > 0:  # getting there is not the fault of the pattern or the guess
                parts["searching"].append(press._replace(cause="far", ms=way))
                cost -= way
            parts[part].append(press._replace(ms=cost))
    for each in parts.values():
        each.sort(key=lambda press: -press.ms)
    has_pace = len(plain) >= _FEWEST_PLAIN
    habit = _habit(parts, plain, ms) if has_pace else None
    return Split(pace, len(useful), parts, habit, has_pace)


def _median(presses: Sequence[TimedPress]) -> int:
    return sorted(press.ms for press in presses)[len(presses) // 2] if presses else 0


def _with_waits_reassigned(presses: Sequence[TimedPress], median: int) -> list[TimedPress]:
    """A long wait before a wasted press goes to the next move. A long plain move is a stall."""
    moved, thought = [], 0
    for press in presses:
        if press.cause in CAUSES["wasted"]:
            ms = min(press.ms, _LONGEST_WASTE * median)
            thought += press.ms - ms
        else:
            ms, thought = press.ms + thought, 0
        is_stall = press.cause == "plain" and ms > max(_STALL * median, _LEAST_STALL_MS)
        moved.append(press._replace(ms=ms, cause="stall" if is_stall else press.cause))
    return moved


def _habit(parts: dict[TimeSink, list[TimedPress]], plain: list[int], ms: int) -> TimeSink | None:
    """The costliest part that is neither one long pause nor the ordinary scatter of moves."""
    mean = sum(plain) / len(plain)
    variance = sum((each - mean) ** 2 for each in plain) / len(plain)

    def is_habit(part: TimeSink) -> bool:
        count = len(parts[part])
        error = 0 if part == "wasted" else (variance * count * (1 + count / len(plain))) ** 0.5
        least = max(_LEAST_SHARE * ms, _STANDARD_ERRORS * error)
        return count >= _FEWEST_IN_A_HABIT and cost_of(parts[part][1:]) > least

    return max(filter(is_habit, parts), key=lambda part: cost_of(parts[part]), default=None)
