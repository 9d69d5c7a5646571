import pytest

pytest.register_assert_rewrite("tests.unit.solver.checker", "tests.support.player")
