import pytest

from game.engine.levels import LEVELS, custom_faults


def test_the_three_levels():
    assert {name: level[1:] for name, level in LEVELS.items()} == {
        "beginner": (9, 9, 10),
        "intermediate": (16, 16, 40),
        "expert": (30, 16, 99),
    }


@pytest.mark.parametrize("values", [(5, 5, 1), (5, 5, 16), (100, 50, 4991), (50, 100, 1)])
def test_a_custom_level_at_its_limits(values):
    assert custom_faults(*values) == {}


@pytest.mark.parametrize(
    ("values", "faults"),
    [
        ((4, 5, 1), {"width": (5, 100)}),
        ((101, 5, 1), {"width": (5, 100)}),
        ((5, 4, 1), {"height": (5, 100)}),
        ((5, 101, 1), {"height": (5, 100)}),
        ((100, 51, 1), {"height": (5, 50)}),
        ((71, 71, 1), {"height": (5, 70)}),
        ((5, 5, 0), {"mines": (1, 16)}),
        ((5, 5, 17), {"mines": (1, 16)}),
        ((0, -1, 0), {"width": (5, 100), "height": (5, 100), "mines": (1, 4991)}),
    ],
)
def test_a_value_out_of_range_is_named_with_its_range(values, faults):
    assert custom_faults(*values) == faults
