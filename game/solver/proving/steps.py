"""The steps of a proof.

Each is literally true given the position and the earlier steps. A digit's *need* is the digit
less the mines proven around it, and its *rest* is its covered neighbours not yet settled.
"""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from game.engine.grid import Cell

Technique: TypeAlias = Literal["all-mines", "all-safe", "subset", "overlap", "counter", "cases"]
TECHNIQUES: tuple[Technique, ...] = get_args(Technique)  # easiest first
ONE_TWO_ONE: Final = "1-2-1"  # the detail of an `overlap` step that is this pattern
CountKind: TypeAlias = Literal["disjoint", "cover", "least", "most", "suppose"]


class Count(NamedTuple):
    """The arithmetic of a `counter` step. "The others" are the unsettled cells by no clue.

    disjoint: the clues share no cell and need `bound` mines, which settles the others.
    cover: the clues hold at most `bound`, the sum of their needs, so the others are mines.
    least: every arrangement around the clues takes `bound` or more, so the others are safe.
    most: none takes more than `bound`, so the others are mines.
    suppose: were the concluded cell the opposite, it would take at least `bound` > `left` mines,
        or at most `bound` < `left`, that cell included. -1 if only `left` itself is out of reach.
    """

    kind: CountKind
    left: int  # the mine total less the mines proven by earlier steps
    bound: int


class Trial(NamedTuple):
    """What goes wrong in a `cases` step if its cell is the opposite of the conclusion."""

    chain: "tuple[Step, ...]"
    broken: Cell | None  # None, with no chain, where only trying every arrangement shows it
    excess: bool  # the broken digit has too many mines, and not too few cells for them


Detail: TypeAlias = Literal["1-2-1"] | Count | Trial | None


class Step(NamedTuple):
    """Clues come as (inner, outer) for `subset`, (more, fewer) or (1, 2, 1) for `overlap`."""

    technique: Technique
    clues: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    detail: Detail = None


def hardest(steps: Iterable[Step]) -> Technique:
    """The hardest technique of a proof that has at least one step."""
    return max((step.technique for step in steps), key=TECHNIQUES.index)
