"""Choosing cells at random."""

from random import Random

from game.engine.grid import Bits


def sample(cells: Bits, count: int, rng: Random) -> Bits:
    """A uniform choice of `count` of the cells, by halving at random: no cell is ever favoured.

    It takes a dozen operations on whole sets, where `Random.sample` would dominate the dealing.
    A half that is too large is where the search goes on. Any other is taken whole:

        wanted   cells       random half
        3        abcdefgh    acdfh         too many: choose among these
        3        acdfh       cf            take both, and choose one more among the others
        1        adh         d             take it

    >>> sample(0b1111_1111, 3, Random(1)).bit_count()
    3
    """
    chosen = 0
    while count:
        half = cells & rng.getrandbits(cells.bit_length())
        if half.bit_count() > count:
            cells = half
        else:
            chosen |= half
            cells ^= half
            count -= half.bit_count()
    return chosen
