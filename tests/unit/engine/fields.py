"""Fields for tests: drawn as pictures, or made up by Hypothesis."""

from hypothesis import settings
from hypothesis import strategies as st

from game.engine.grid import grid_of
from game.engine.rules import field_of
from tests.fields import drawn as from_rows


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None)


def drawn(picture):
    """A covered field from rows of `*` and `.`, separated by spaces."""
    return from_rows(*picture.split())


def shown(game):
    """What the player sees: digits, `#` covered, `F` flagged and `X` exploded."""

    def face(index):
        if game.opened >> index & 1:
            return str(game.digits[index])
        return "X" if game.exploded >> index & 1 else "F" if game.flags >> index & 1 else "#"

    cells, width = "".join(map(face, range(game.grid.size))), game.grid.width
    return " ".join(cells[start : start + width] for start in range(0, len(cells), width))


@st.composite
def fields(draw, side=8):
    """A covered field with at least one safe cell."""
    grid = grid_of(draw(st.integers(1, side)), draw(st.integers(1, side)))
    count = draw(st.integers(0, grid.size // 5) | st.integers(0, grid.size - 1))
    rng = draw(st.randoms(use_true_random=True))
    return field_of(grid, grid.bits(rng.sample(range(grid.size), count)))
