"""A field plus its timed moves: the one thing that saving, resuming and review come from."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias, cast

from game.engine.grid import Bits
from game.engine.rules import Game, chord, click, lay, targets, toggle_flag

Act: TypeAlias = Literal["open", "chord", "flag"]

_RULES = {"open": click, "chord": chord, "flag": toggle_flag}
_ACTS = {act[0]: cast(Act, act) for act in _RULES}
# Every save writes the whole log, so past this many characters it takes no more idle clicks.
LONG_LOG = 6000
_MOVE = re.compile(r"([ocf])([0-9]{1,4})@([0-9]{1,12})")


class Move(NamedTuple):
    act: Act
    at: int
    ms: int  # time played when it was made


def apply(game: Game, move: Move) -> Game:
    return _RULES[move.act](game, move.at)


def aim(game: Game, move: Move) -> Bits:
    """The cells that a move opens directly, before any flood."""
    on_digit = game.opened >> move.at & 1
    if move.act == "flag" or (move.act == "chord" and not on_digit):
        return 0
    return targets(game, move.at)


def flags_from_digits(moves: Sequence[Move]) -> set[int]:
    """Which of the moves are flags that took no press of their own.

    The press on the digit is logged, and then its flags at the same instant: in
    "c6@900 f1@900 f5@900" they are moves 1 and 2. So a game replays alike under any settings.
    """
    found: set[int] = set()
    for number, (last, move) in enumerate(pairwise(moves), 1):
        follows_a_digit = last.act == "chord" or number - 1 in found
        if follows_a_digit and move.act == "flag" and move.ms == last.ms:
            found.add(number)
    return found


class Record(NamedTuple):
    first: Game  # before any move
    game: Game  # after the last
    log: str = ""  # the moves as text, so that saving a long game costs no more than a short one
    previous: Game | None = None  # before the last move, unless that left no trace in the log
    unlogged: int = 0  # clicks that changed nothing, made when the log was already long

    @staticmethod
    def begin(game: Game) -> "Record":
        return Record(game, game)

    @staticmethod
    def replay(first: Game, log: str, known: "Record | None" = None) -> "Record":
        """Goes on from `known` if it can. Raises ValueError for a log that cannot be played."""
        if not (known and known.first == first and f"{log} ".startswith(f"{known.log} ")):
            known = Record.begin(first)
        game, previous = known.game, known.previous
        for move in _parse(log[len(known.log) :]):
            if game.over or move.at >= game.grid.size:
                raise ValueError(f"{move} cannot be played")
            game, previous = apply(game, move), game
        return Record(first, game, log, previous)

    def with_mines(self, mines: Bits) -> "Record":
        previous = self.previous and lay(self.previous, mines)
        first, game = lay(self.first, mines), lay(self.game, mines)
        return self._replace(first=first, game=game, previous=previous)

    def play(self, move: Move, compact_log: bool = True) -> "Record":
        """A wasted click is kept too, or at least counted: it counts against efficiency.

        With `compact_log`, a long log only counts idle clicks and flags that were taken back.
        A game that is not saved after each move can afford to keep them all.
        """
        if self.game.over:
            return self
        game = apply(self.game, move)
        if compact_log and len(self.log) > LONG_LOG:
            if game == self.game:
                return self._replace(unlogged=self.unlogged + 1)
            if move.act == "flag" and (log := _without_flag(self.log, move.at)):
                return Record(self.first, game, log, None, self.unlogged + 2)
        log = f"{self.log} {move.act[0]}{move.at}@{move.ms}".lstrip()
        return Record(self.first, game, log, self.game, self.unlogged)

    def last_move(self) -> tuple[Game, Move]:
        """The last move with the position in which it was made."""
        if self.previous is None:
            raise ValueError("no move has been made")
        return self.previous, next(_parse(self.log.rpartition(" ")[2]))

    def moves(self) -> list[Move]:
        return list(_parse(self.log))

    def presses(self) -> int:
        moves = self.moves()
        return len(moves) - len(flags_from_digits(moves)) + self.unlogged

    def has_set_a_flag(self) -> bool:
        """A right click on an open cell is in the log too, but sets none."""
        if self.first.flags or (self.previous and self.previous.flags):
            return True
        return "f" in self.log and any(game.flags for game, _ in self.history())

    def history(self) -> Iterator[tuple[Game, Move]]:
        """Each move with the position in which it was made."""
        game = self.first
        for move in _parse(self.log):
            yield game, move
            game = apply(game, move)


def _without_flag(log: str, cell: int) -> str | None:
    """The log less the cell's flag move, if nothing but flags has come since.

    Taking the flag off cell 7 after "o4@0 f7@50 f9@80" leaves "o4@0 f9@80".
    """
    start = log.rfind(f" f{cell}@")
    if start < max(log.rfind("o"), log.rfind("c"), 0):
        return None
    end = log.find(" ", start + 1)
    return log[:start] + (log[end:] if end > 0 else "")


def _parse(log: str) -> Iterator[Move]:
    for word in log.split():
        if not (parts := _MOVE.fullmatch(word)):
            raise ValueError(f"{word[:20]!r} is not a move")
        yield Move(_ACTS[parts[1]], int(parts[2]), int(parts[3]))
