"""One way back. The cross, Escape and Back all give the command "escape"."""

import json
from pathlib import Path

import pytest

from game.app.stack import MOST_LEVELS
from game.solver.chances import chances
from game.solver.work import finish
from tests.fields import WALL, as_text
from tests.replays import as_avf, invented_game
from tests.unit.app.device import Device
from tests.unit.app.fakes import MemoryStorage

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(params=["tab", "reloaded tab", "reloaded frame"])
def page(request):
    return request.param


@pytest.fixture
def tab(device, page):
    return device.frame("frame") if "frame" in page else device.tab()


@pytest.fixture
def back(page):
    """Goes up a level, and checks that the page was told of just one."""

    def go_back(tab):
        tab = tab.reload().settle() if "reloaded" in page else tab
        depth = tab.view.state.depth
        assert tab.do("escape").view.state.depth == depth - 1
        return tab

    return go_back


def reviewed(tab):
    return tab.load(WALL).open(5).open(6).do("review").do("seek", "1")


def test_back_from_the_editor_leads_to_the_review_and_then_to_the_game(tab, back):
    assert reviewed(tab).do("edit").view.state.depth == 2
    tab = back(tab)
    assert (tab.scene.name, tab.scene.timeline().at) == ("review", 1)
    tab = back(tab)
    assert (tab.levels, tab.board.state) == (["play"], "lost")
    assert tab.do("escape").view.state.depth == 0


def test_a_sprints_score_outlasts_its_review_and_a_lesson_opened_from_that(tab, back):
    tab.do("sprint", "subset")
    while tab.scene.name == "sprint":
        tab.device.ms += 4000
        if tab.settle().scene.name == "sprint" and (sight := tab.scene.sight()):
            risks = finish(chances(sight))
            tab.open(max(risks, key=risks.get))
    tab.device.ms += 4000
    score = tab.text, tab.actions
    mistake = tab.press(tab.offered[-1]).text
    assert mistake != score[0]
    tab = back(tab.do("lesson", "subset"))
    assert tab.text == mistake
    tab = back(tab)
    assert (tab.text, tab.actions) == score
    assert back(tab).levels == ["play"]


def test_back_from_the_editors_answer_keeps_the_drawing(tab):
    drawing = tab.load("x x x\n1 2 1").faces
    assert (tab.do("hint").view.state.depth, bool(tab.proof)) == (2, True)
    for each in (tab.reload().settle(), tab.do("escape")):
        assert (each.scene.name, each.faces, each.proof) == ("editor", drawing, [])
        assert each.view.state.depth == 1


@pytest.mark.parametrize(
    "look_back", [reviewed, lambda tab: tab.load(as_avf(*invented_game(1))).do("seek", "1")]
)
def test_a_drill_returns_to_its_review_or_replay(tab, back, look_back):
    match = look_back(tab).scene.match()
    tab = back(tab.do("spent").do("sprint", "subset"))
    assert (tab.scene.match().record, tab.scene.timeline().at) == (match.record, 1)


def test_the_depth_counts_sheets_scenes_and_an_explanation(tab):
    commands = ["hint", "menu", "stats", "as-text", *["escape"] * 4]
    tab.load(WALL)
    assert [tab.do(name).view.state.depth for name in commands] == [1, 2, 2, 3, 2, 1, 0, 0]


def test_the_stack_cannot_grow_without_end(tab):
    reviewed(tab)
    for _ in range(MOST_LEVELS):
        tab.do("lesson", "subset").do("edit", "another")
    assert (tab.levels[0], tab.view.state.depth) == ("play", MOST_LEVELS + 1)


def test_playing_from_here_and_back_shows_the_review_and_then_the_result(tab, back):
    lost = reviewed(tab).game
    assert tab.do("play-from-here").open(7).game != lost
    tab = back(tab)
    assert (tab.scene.name, tab.scene.timeline().at) == ("review", 1)
    assert back(tab).game == lost


@pytest.mark.parametrize("end", ["open_safe_cell", "win", "lose"])
def test_playing_from_a_past_game_leaves_the_unfinished_one_whole(tab, back, end):
    tab.begin().lose().do("new").begin().device.ms += 5000
    own = tab.open_safe_cell().match
    tab.show("stats").do("tab", "history").press(tab.open_sheet.find(id="history").buttons[0])
    getattr(tab.do("play-from-here"), end)().device.ms += 9000
    assert tab.levels == ["play", "stats", "review", "practice"]
    tab = back(back(tab))
    assert not tab.open_sheet.find(id="past-games")["hidden"]
    tab = back(tab)
    assert (tab.match.id, tab.match.record, tab.view.state.time) == (own.id, own.record, "0:05")
    assert (tab.match.assisted, tab.device.tab().game) == (False, own.game)
    assert tab.win().view.controls.score == (1, 1)


def from_version_1(change):
    """The frozen tab shows a review. `change` gives its scene some other fields."""
    sample = json.loads((SAMPLES / "storage-v1-full.json").read_bytes())
    stored = sample["sessionStorage"]
    scene = json.loads(stored["saper:scene:top"])
    stored["saper:scene:top"] = json.dumps(scene | change(scene["state"]))
    tab = Device(MemoryStorage(sample["localStorage"])).frame("top", MemoryStorage(stored))
    return tab.settle(), scene["state"]


@pytest.mark.parametrize(("from_list", "under"), [(False, []), (True, ["stats"])])
def test_a_review_saved_by_version_1_opens_over_what_it_came_from(from_list, under):
    tab, old = from_version_1(lambda state: {"state": state | {"from_list": from_list, "move": 1}})
    assert tab.levels == ["play", *under, "review"]
    assert (tab.scene.match().id, tab.scene.timeline().at) == (old["game"]["id"], 1)
    assert tab.do("escape").levels == ["play", *under]


def test_a_bookmark_of_version_1_becomes_a_review_under_the_game():
    def bookmarked(state):
        return {"name": "play", "state": {}, "bookmarks": [{"game": state["game"], "move": 1}]}

    tab, old = from_version_1(bookmarked)
    assert tab.levels == ["play", "review", "practice"]
    assert (tab.do("escape").scene.match().id, tab.scene.timeline().at) == (old["game"]["id"], 1)


def test_a_drawing_saved_by_version_1_opens():
    state = {"position": "3x2-HFH121", "brush": "2"}
    tab, _ = from_version_1(lambda _: {"name": "editor", "state": state})
    assert (tab.levels, tab.faces[1:4]) == (["play", "editor"], ["flag", "closed", "1"])


def test_a_file_that_opens_within_the_editors_own_slice_takes_the_field(tab):
    tab.do("edit").app.open(as_text(WALL))
    tab.app.command("put", "10")
    assert (tab.scene.name, tab.context.stack.live) == ("play", [tab.scene])
