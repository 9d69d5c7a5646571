"""Moving the mines of a layout until proof clears it, for fields too dense to come by luck.

Where play is stuck, one digit's hidden neighbours are made all safe or all mines, so that a simple
rule settles them. As many cells change the other way elsewhere, and the mine total stays:

    1 * . .        0 . . .      Nothing tells which cell by the 1s has the mine, so it moves
    1 . . .   ->   0 . . *      to a cell that touches no digit.

Play goes on from there. But a move changes digits that earlier proofs may have used, so the field
is played again from its first click, until a pass needs no move.
"""

from random import Random

from game.engine.grid import Bits, Grid
from game.solver.dealing.clearing import Clearance, first_click, play_on
from game.solver.dealing.grades import Grade
from game.solver.dealing.sampling import sample
from game.solver.work import Budget, Work

_MOST_PASSES = 60


def repaired(
    grid: Grid, layout: Bits, start: int, hardest: Grade, rng: Random, budget: Budget
) -> Work[Bits]:
    """The layout with mines moved so that reasoning up to `hardest` clears it.

    A layout that will not settle is given back as it stands, so the caller must verify the result.
    """
    movable = grid.full & ~grid.spread(1 << start)
    for _ in range(_MOST_PASSES):
        play = yield from play_on(grid, first_click(grid, layout, start), hardest, budget)
        if not play.safe:
            break
        for _ in range(grid.size):  # moves can undo each other, so a pass needs an end
            changed = _cells_to_change(grid, layout, play, movable, rng)
            if budget.spend(20 + grid.size // 60):
                yield
            layout ^= changed
            hidden = play.mines | play.safe | changed
            play = Clearance(play.opened & ~changed, hidden & layout, hidden & ~layout)
            play = yield from play_on(grid, play, hardest, budget)
            if not play.safe:
                break
    return layout


def _cells_to_change(grid: Grid, layout: Bits, play: Clearance, movable: Bits, rng: Random) -> Bits:
    """Some mines and as many safe cells, which are to swap. Empty if the choice has no room."""
    hidden, by_digits = play.mines | play.safe, grid.spread(play.opened)
    if digits := play.opened & grid.spread(hidden):
        around = grid.spread(sample(digits, 1, rng)) & hidden
        mines, safe = around & layout, around & ~layout
        near = min(rng.sample((mines, safe), 2), key=int.bit_count)  # a tie goes either way
    else:
        # Proven mines wall in all that is hidden, so one of them has to go.
        walls = layout & by_digits
        around = near = sample(walls & grid.spread(hidden) or walls, 1, rng)
    others = (~layout if near & layout else layout) & movable & ~around
    changed, wanted = near, near.bit_count()
    # Best are the cells on which no proof rests, then those on which the fewest do.
    for places in (hidden & ~by_digits, hidden & by_digits, ~hidden):
        taken = min(wanted, (others & places).bit_count())
        changed |= sample(others & places, taken, rng)
        wanted -= taken
    return 0 if wanted else changed
