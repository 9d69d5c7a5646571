"""The states of a saved game, as game.app.session draws them."""

import json
from urllib.parse import parse_qsl

import pytest

from game.app.session.saved_games import SavedGames
from game.app.store.json_store import JsonStore
from game.engine.formats.link import write_link
from game.engine.grid import indices
from game.engine.record import LONG_LOG
from game.features.review.scene import Review, Reviewed
from tests.fields import WALL, YARD
from tests.unit.app.device import Device
from tests.unit.app.fakes import MemoryStorage

LINK = dict(parse_qsl(write_link(YARD, 24)))


def test_being_looked_at_is_not_being_played(device, tab):
    tab.begin().app.set_visible(False)
    device.ms += 1000
    real = device.tab().do("level", "expert").open(0).game
    device.ms += 1000
    tab.app.set_visible(True)
    tab.do("hint").do("pause").app.set_visible(False)
    visit = device.tab()
    assert (visit.game, visit.actions) == (real, [])


def test_a_move_takes_a_left_game_up_again(device, tab):
    tab.begin()
    device.tab().do("level", "expert").open(0)
    device.ms += 1000
    assert device.tab().game != tab.open_safe_cell().game == device.tab().game


def test_the_second_of_two_unfinished_games_is_offered_beside_the_first(device):
    first, second = device.tab(), device.tab()
    first.begin()
    device.ms += 1000
    second.begin()
    visit = device.tab()
    assert (visit.game, visit.actions) == (second.game, ["back"])
    assert visit.do("back").game == first.game
    assert visit.do("back").game == second.game


def test_frames_of_different_levels_keep_to_their_own_games(device):
    third = device.tab(level="intermediate").open(0).game
    small, large = device.frame("a", level="beginner"), device.frame("b", level="expert")
    assert [each.match.level.name for each in (small, large)] == ["beginner", "expert"]
    assert device.frame("c").game == third
    small.do("level", "intermediate").open(0), large.open(0)
    assert device.frame("a", level="beginner").game == small.game
    assert device.frame("b", level="expert").game == large.game


@pytest.mark.parametrize("loser_stays", [True, False])
def test_a_loss_is_final_though_another_tab_moved_at_the_same_instant(device, tab, loser_stays):
    other = tab.begin().device.tab()
    before = dict(device.storage.data)
    other.open_safe_cell()
    later_write = {key: raw for key, raw in device.storage.data.items() if raw != before.get(key)}
    device.storage.data = before
    tab.lose()
    device.storage.data |= later_write
    for each in (tab, other)[not loser_stays :]:
        each.app.sync_from_storage()
        assert (each.board.state, each.view.controls.score) == ("lost", (0, 1))
    assert other.reload().board.state == "lost"
    assert device.tab().board.state == "ready"


def test_a_game_with_a_result_cannot_go_on_even_with_its_ending_gone(device, tab):
    key = f"saper:game:{tab.begin().match.id}"
    unfinished, other = device.storage.data[key], device.tab()
    tab.lose()
    device.storage.data[key] = unfinished
    del device.storage.data[f"saper:ending:{tab.match.id}"]
    assert device.tab().actions == []
    other.app.sync_from_storage()
    assert (other.board.state, "в другой вкладке" in other.text) == ("ready", True)


class RefusingResults(MemoryStorage):
    refusing = True

    def set(self, key, value):
        if self.refusing and key.startswith(("saper:result:", "saper:tally:")):
            raise OSError("QuotaExceededError")
        super().set(key, value)


def test_a_result_that_was_not_stored_is_counted_when_the_game_is_next_seen_and_once(device):
    device.storage = RefusingResults()
    tab = device.tab().begin().lose()
    assert len(tab.reports) == 1
    device.storage.refusing = False
    for visit in (device.tab(), tab.reload(), device.tab().do("new")):
        assert (visit.view.controls.score, visit.reports) == ((0, 1), [])


def test_a_reset_is_not_undone_by_the_finished_games_in_storage(tab):
    again = tab.begin().lose().do("reset").reload().do("new").begin()
    assert again.reload().view.controls.score == (0, 0)


@pytest.mark.parametrize(
    "arrange",
    [
        lambda tab: tab.load("4x3x2\n01HH\n01HH\n001F").flag(2),
        lambda tab: tab.do("lesson", "subset"),
        lambda tab: tab.do("lesson", "simple").open(tab.faces.index("closed")),
        lambda tab: tab.load(WALL).open(5).open(6).do("review").do("step", "1"),
        lambda tab: tab.load(WALL).open(5).open(6).do("review").do("play-from-here"),
    ],
    ids=["position", "lesson", "answered lesson", "review", "played on from a review"],
)
def test_a_reload_shows_what_the_tab_showed(device, tab, arrange):
    game = tab.begin().game
    arrange(tab)
    again = tab.reload().settle()
    assert (again.board, again.text, again.actions) == (tab.board, tab.text, tab.actions)
    assert device.tab().game == game


@pytest.mark.parametrize(
    "scene",
    [{"name": "review"}, {"name": "hint", "state": {}}, {"name": "lesson", "state": {"width": 3}}],
)
def test_a_damaged_scene_gives_way_to_the_game(tab, scene):
    game = tab.begin().game
    tab.tab_storage.data["saper:scene:top"] = json.dumps({"v": 2, "link": "", "levels": [scene]})
    again = tab.reload()
    assert (again.game, again.board.state) == (game, "playing")


def test_the_way_back_to_a_review_outlasts_reviews_of_what_was_played_from_it(tab):
    original = tab.load(WALL).open(5).open(6).game
    second = tab.do("review").do("play-from-here").open(7).open(8).game
    assert "leave" in tab.do("review").do("leave").actions
    tab.do("review").do("play-from-here").do("leave")
    assert (tab.game, tab.scene.timeline().at) == (second, 1)
    assert tab.do("leave").do("leave").game == original
    assert "leave" not in tab.do("leave").actions


def test_any_finished_game_is_reviewed_without_touching_the_one_in_progress(device, tab):
    finished = tab.begin().lose().match
    going = tab.do("new").begin().match
    tab.context.stack.open(Review(tab.context, Reviewed(finished)))
    tab.settle().do("explain").do("chances").do("seek", "99")
    assert "exploded" in tab.faces
    assert tab.do("leave").match == going
    assert SavedGames(JsonStore(device.storage)).load(going.id) == going


def test_back_from_a_friends_link_shows_what_was_there_before(device, tab):
    own = tab.begin().game
    linked = tab.visit(**LINK).flag(5)
    assert linked.reload().back_to().game == own
    assert linked.back_to(**LINK).game == linked.game


def test_back_from_a_link_after_the_hash_too(tab):
    own = tab.begin().game
    tab.app.follow_address(LINK)
    assert tab.view.header.badges == ("practice",)
    tab.app.follow_address({})
    assert tab.game == own


def test_idle_clicks_and_flags_cannot_make_a_save_grow_without_end(device, tab):
    tab.load(WALL).open(5)
    for _ in range(1500):
        tab.app.move("open", 17)
        for cell in (0, 1, 0, 1):
            tab.app.move("flag", cell)
    tab.flag(8).open(6)
    record = tab.reload().match.record
    assert len(record.log) < LONG_LOG + 50
    assert len(record.moves()) + record.unlogged == 1 + 1500 * 5 + 2
    assert (indices(record.game.flags), record.game.state) == ([8], "lost")


def test_going_back_again_and_again_reaches_every_unfinished_game(device):
    tabs = [device.tab() for _ in range(3)]
    for each in tabs:
        device.ms += 1000
        each.begin()
    visit, reached = device.tab(), set()
    for _ in tabs:
        device.ms += 1000
        reached.add(visit.do("back").game)
    assert reached == {each.game for each in tabs}


def test_a_frame_does_not_offer_its_neighbours_game(device):
    device.frame("a", level="beginner").begin(), device.frame("b", level="expert").open(0)
    assert device.frame("a", level="beginner").actions == []


def test_a_link_in_a_second_tab_does_not_abandon_the_first_tabs_game(device, tab):
    game = tab.begin().game
    device.tab(**LINK).do("new").begin().lose()
    assert device.tab().do("back").game == game


def test_back_from_a_link_finds_the_review_that_was_open(tab):
    tab.begin().lose().do("review")
    assert tab.visit(**LINK).back_to().settle().scene.timeline() == tab.scene.timeline()


def test_a_counted_game_is_not_counted_again_once_its_id_is_forgotten(device, tab, monkeypatch):
    monkeypatch.setattr("game.app.store.tally.LISTED_GAMES", 10)
    for _ in range(3):
        tab.do("new").begin().lose()
    copy = Device(MemoryStorage(device.storage.data), seed=1).tab()
    copy.device.ms = 10_000
    for _ in range(20):
        copy.device.ms += 1000
        copy.do("new").begin().lose()
    tab.load(copy.do("export").effects("download")[0].data)
    assert tab.do("new").view.controls.score == (0, 23)


def test_a_result_kept_out_by_a_full_storage_is_stored_as_the_page_is_left(device):
    device.storage.quota = 0
    tab = device.tab().begin().lose()
    device.storage.quota = None
    tab.app.set_visible(False)
    assert device.tab().view.controls.score == (0, 1)


def test_an_import_outlasts_a_change_of_scene(tab):
    backup = Device(seed=1).tab().begin().lose().do("export").effects("download")[0].data
    tab.app.open(backup, as_results=True)
    assert tab.do("new").view.controls.score == (0, 1)
