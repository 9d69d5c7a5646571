"""What was on the field comes back after a reload, also as format version 1 saved it."""

import json
from pathlib import Path

import pytest

from game.engine.grid import indices
from tests.unit.app.fakes import MemoryStorage

SCENES = json.loads((Path(__file__).parents[3] / "samples/scenes-v1-learning.json").read_bytes())


def reopened(device, scene):
    return device.frame("top", MemoryStorage({"saper:scene:top": scene})).settle()


@pytest.mark.parametrize(
    ("name", "words", "steps"),
    [
        ("lesson", "Верно! Ответ: клетку [target] можно открыть.", (2, 3)),
        ("puzzle", "Верно! Ответ: клетку [target] можно открыть.", None),
        ("mistake", "Верно! Значит, клетку [target-mine] открывать нельзя", None),
        ("sprint", "Откройте клетку, где точно нет мины.", None),
        ("sprint-ending", "Решено позиций: 1 Ошибок: 1.", None),
        ("sprint-review", "Ошибка Значит, клетку [target] можно открыть.", (1, 3)),
        ("first-steps", "Верно! У [1] всего одна закрытая клетка", (2, 6)),
        ("first-field", "осталось открыть: 15", (6, 6)),
    ],
)
def test_a_scene_of_version_1_reopens(device, name, words, steps):
    tab = reopened(device, SCENES[name])
    for each in (tab, tab.reload().settle()):
        assert (each.scene.name, each.view.header.steps) == (name, steps)
        assert words in each.text


def test_it_keeps_what_is_not_on_show(device):
    puzzle, mistake, sprint = (
        reopened(device, SCENES[name]).scene for name in ("puzzle", "mistake", "sprint")
    )
    assert (puzzle.task.helped, indices(mistake.task.sought)) == (True, [6])
    assert mistake.task.stored_as == json.loads(SCENES["mistake"])["state"]["own"]
    assert (sprint.round.score, sprint.round.mistakes, sprint.round.spent_ms) == (1, 1, 15_000)
    assert "Решено позиций: 1" in reopened(device, SCENES["sprint-review"]).do("escape").text


@pytest.mark.parametrize("damage", [{"answer": 20}, {"cell": 12}, {"lesson": "?"}, {"mines": None}])
def test_a_damaged_task_gives_way_to_the_game(device, damage):
    scene = json.loads(SCENES["mistake"])
    scene["state"] |= damage
    assert reopened(device, json.dumps(scene)).levels == ["play"]
