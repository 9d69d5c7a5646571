import doctest
from pathlib import Path


def test_the_example_in_the_manual_runs():
    manual = Path(__file__).parents[3] / "docs" / "solver.md"
    result = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
