"""What loads on first use. tests/mistakes.py has the misspellings that mypy must find."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.app.commands import COMMANDS
from game.host.page import render_page
from game.solver.work import finish

ROOT = Path(__file__).parents[3]
MOST_IMPORTS_IN_A_STEP = """
import sys
from game.host.runtime.scan import import_table
from game.host.sources import find_sources

table = import_table(find_sources().browser_modules())
import game.app.api
from game.app import import_table, late

exec(table, found := {})
import_table.IMPORTS.update(found["IMPORTS"])
at_start = set(sys.modules)
for handle in list(vars(late).values()):
    if isinstance(handle, late._Module):
        for name in set(sys.modules) - at_start:
            del sys.modules[name]
        seen, steps = len(at_start), []
        for _ in late.load(handle.__getattr__("__doc__")):
            ours = [name for name in sys.modules if name in at_start or name.startswith("game.")]
            seen, steps = len(ours), [*steps, len(ours) - seen]
        print(max(steps, default=0))
"""


def test_no_late_module_is_part_of_the_start_and_each_loads_one_module_a_step():
    command = [sys.executable, "-c", MOST_IMPORTS_IN_A_STEP]
    steps = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert set(steps.split()) == {"1"}


def test_every_button_of_the_page_has_a_handler_and_every_scene_its_name(tab):
    scenes = {name: finish(late.load(scene)) for name, scene in late.SCENES.items()}
    assert all(scene.name == name for name, scene in scenes.items())
    handled = {"turn-to", *COMMANDS}.union(*(scene.commands for scene in scenes.values()))
    assert set(re.findall(r'data-do="(.*?)"', render_page(ROOT))) - handled == set()
    with pytest.raises(KeyError, match="reveiw"):
        tab.do("reveiw")
