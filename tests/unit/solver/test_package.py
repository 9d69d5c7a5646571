"""The package as it is imported, and the examples in all the game's docstrings."""

import doctest
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from game import solver

ROOT = Path(solver.__file__).parents[2]
WITH_EXAMPLES = [
    path.relative_to(ROOT).with_suffix("").as_posix().replace("/", ".")
    for path in sorted((ROOT / "game").rglob("*.py"))
    if ">>> " in path.read_text("utf-8")
]
FOLDERS = [f"game.solver.{name}" for name in ("counting", "proving", "guessing", "dealing")]


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_the_examples_run(name):
    module = import_module(name)
    result = doctest.testmod(module)
    assert not result.failed
    assert result.attempted == Path(module.__file__).read_text("utf-8").count(">>> ")


def test_importing_a_package_imports_none_of_its_modules():
    code = f"import sys, {', '.join(FOLDERS)}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {name for name in loaded if name.startswith("game.")} == {"game.solver", *FOLDERS}


def test_the_public_names_are_forwarded_and_no_others():
    api = import_module("game.solver.api")
    assert solver.__all__ == api.__all__
    for name in solver.__all__:
        assert getattr(solver, name) is getattr(api, name)
        assert name in dir(solver)
    with pytest.raises(AttributeError, match="has no attribute 'advise'"):
        _ = solver.advise
