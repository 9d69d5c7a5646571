"""How the features join the game. tests/mistakes.py has the misspellings that mypy must find."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from game.app.commands import COMMANDS
from game.app.view.values import FeatureCommand
from game.features import FEATURES
from game.host.page import render_page
from tests.fields import WALL

ROOT = Path(__file__).parents[3]
START_AND_MOVE = """
import sys
from tests.unit.app.device import Device
Device().tab().begin().panel
print(*sys.modules)
"""
PRELOAD = """
import sys
from game.features import FEATURES
from game.app.app import App
counts = [len(sys.modules) for _ in FEATURES.preload()]
before = set(sys.modules)
FEATURES.records()
print(len(counts), counts[-1] - counts[0], len(set(sys.modules) - before))
"""


def test_preloading_leaves_no_import_for_a_press_and_pauses_after_nearly_each():
    command = [sys.executable, "-c", PRELOAD]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    pauses, imported, left = map(int, done.stdout.split())
    assert left == 0
    assert pauses > 0.7 * imported


def test_the_start_and_a_move_import_only_the_features_words_and_no_proving():
    command = [sys.executable, "-c", START_AND_MOVE]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    modules = done.stdout.split()
    in_features = {
        name.split(".", 3)[3] for name in modules if re.match(r"game\.features\..+\.", name)
    }
    assert in_features == {"ru"}
    assert [name for name in modules if name.startswith("game.solver.proving.")] == []


@pytest.mark.parametrize("feature", FEATURES.each, ids=lambda feature: feature.names[0])
def test_a_feature_names_just_its_commands_and_levels(feature):
    parts = feature.load()
    assert set(feature.names) == {*parts.commands, *(level.name for level in parts.levels)}


def test_no_name_has_two_owners():
    names = [*COMMANDS, *(name for feature in FEATURES.each for name in feature.names)]
    assert len(names) == len(set(names))


def test_every_button_of_the_page_and_every_way_into_a_feature_has_a_handler(tab):
    names = {*re.findall(r'data-do="(.*?)"', render_page(ROOT)), *get_args(FeatureCommand)}
    assert [name for name in names if not tab.handles(name)] == []
    with pytest.raises(KeyError, match="reveiw"):
        tab.do("reveiw")


@pytest.mark.parametrize(
    "commands",
    [
        *("settings", "custom", "more", "files", "as-text", "days", "tasks", "stats", "ask-reset"),
        *("show-link:link", "review", "review spent", "why", "edit", "edit size", "practise"),
        *("lesson:subset", "lesson:first-steps", "puzzle:subset", "sprint:subset"),
    ],
)
def test_every_button_of_a_sheet_or_the_panel_has_a_handler(tab, commands):
    tab.load(WALL).open(5).open(6)
    for command in commands.split():
        tab.do(*command.split(":")).app.note_sheet_on_screen()
    assert len(tab.levels) > 1
    buttons = (tab.open_sheet or tab.panel).find_all(data_do=True)
    assert buttons
    assert [each["data-do"] for each in buttons if not tab.handles(each["data-do"])] == []
