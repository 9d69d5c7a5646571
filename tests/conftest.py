import pytest

pytest.register_assert_rewrite("tests.unit.solver.checker", "tests.browser.player")
