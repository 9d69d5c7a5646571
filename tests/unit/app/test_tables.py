"""Commands, features and effects are rows of tables, and a name with no row fails loudly."""

import ast
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from game.app.commands import COMMANDS
from game.app.features import FEATURES, load
from game.app.scenes.scene import Scene
from game.app.view.effects import EffectName
from game.host.page import render_page
from game.solver.work import finish

ROOT = Path(__file__).parents[3]
IMPORTS_IN_EACH_STEP = """
import sys
import game.app.api
from game.app.features import load

def ours():
    return sum(name.startswith("game.") for name in sys.modules)

before = ours()
for _ in load(sys.argv[1]):
    print(ours() - before)
    before = ours()
print(ours() - before)
"""


def sources(folder):
    return [path.read_text("utf-8") for path in (ROOT / folder).rglob("*.py")]


def test_every_button_and_every_offered_action_has_a_handler():
    for name in FEATURES:
        finish(load(name))
    handled = set(COMMANDS).union(*(scene.commands for scene in Scene.__subclasses__()))
    named = set(re.findall(r'data-do="(.*?)"', render_page(ROOT)))
    code = "\n".join(sources("game/app") + sources("game/web"))
    named |= set(re.findall(r'(?:Action\(|command\(|data_do=)"(.*?)"', code))
    for offered in re.findall(r"offers\(((?:\"[a-z-]+\",?\s*)+)\)", code):
        named |= set(re.findall(r'"(.*?)"', offered))
    assert {"new", "seek", "play-on", "light"} <= named
    assert named - handled == set()


def test_the_page_carries_out_every_effect():
    keys = {
        key.value
        for text in sources("game/web")
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.AnnAssign) and "EffectName" in ast.unparse(node.annotation)
        for key in node.value.keys
    }
    assert keys == set(get_args(EffectName))


def test_a_misspelt_command_or_scene_fails_loudly(tab):
    with pytest.raises(KeyError, match="reveiw"):
        tab.do("reveiw")
    tab.context.go_to("leson")
    with pytest.raises(KeyError, match="leson"):
        tab.settle()


@pytest.mark.parametrize("feature", FEATURES)
def test_a_feature_is_no_part_of_the_start_and_loads_one_module_a_step(feature):
    command = [sys.executable, "-c", IMPORTS_IN_EACH_STEP, feature]
    steps = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert max(map(int, steps.split())) == 1


def test_no_function_of_the_page_imports_any_of_the_game():
    for text in sources("game/app") + sources("game/web"):
        assert not re.search(r"^ +(from|import) game", text, re.MULTILINE)
