import json

import pytest

from game.app.session.match import Match, Rules
from game.app.session.saved_games import KEPT_GAMES
from game.app.store.codec import to_json
from game.engine.levels import EXPERT
from game.engine.record import Move, Record
from game.engine.rules import Game
from tests.unit.app.store.tabs import Tab, match

LOST = "o4@0 o0@900"
FIELD = to_json(match().record.first)


def kept(tab):
    return {saved.id for saved in Tab(tab.storage).games.newest_first()}


@pytest.mark.parametrize(
    "saved",
    [
        match(log="o4@0 f0@700 f7@1500 c4@2000", ms=2400, played_at=99, paused=True),
        match(log=LOST, assisted=True, dealing="no-guess", shelf="left"),
        Match("a", Rules(EXPERT), Record.begin(Game(EXPERT.grid, 99)).play(Move("flag", 479, 0))),
        Match("a", match().rules, Record.begin(match(log="o4@0 f1@5").game), origin="file"),
    ],
    ids=["under way", "lost", "flagged before the first click", "begun from a position"],
)
def test_a_game_comes_back_exactly(saved):
    tab = Tab()
    tab.games.save(saved)
    assert Tab(tab.storage).games.load("a") == saved


@pytest.mark.parametrize(
    "change",
    [
        {"record": {"first": FIELD | {"width": 0}}},
        {"record": {"first": FIELD | {"mines": None}, "moves": "o4@0"}},
        {"record": {"first": FIELD, "moves": LOST + " o1@950"}},
        {"rules": {"level": EXPERT._asdict()}},
        {"start": 12},
        {"questions": "1000"},
        {"id": "<b>"},
        {"ms": -1},
        {"paused": "no"},
    ],
    ids=str,
)
def test_a_damaged_game_is_set_aside(change):
    tab = Tab()
    tab.games.save(match("a"))
    tab.games.save(match("b"))
    raw = json.dumps(json.loads(tab.storage.data["saper:game:a"]) | change)
    tab.storage.data["saper:game:a"] = raw
    assert kept(tab) == {"b"}
    assert tab.storage.data[tab.key("damaged:game:a:")] == raw


def test_a_reload_does_not_undo_a_loss_that_could_not_be_saved():
    tab = Tab()
    tab.games.save(match())
    tab.storage.quota = 0
    tab.games.save(match(log=LOST))
    assert tab.games.load("a").game.state == "lost"
    assert kept(tab) == set()


def test_a_move_that_could_not_be_saved_leaves_the_save_before_it():
    tab = Tab()
    tab.games.save(match())
    tab.storage.quota = 0
    tab.games.save(match(log="o4@0 f0@5"))
    assert Tab(tab.storage).games.load("a") == match()


@pytest.mark.parametrize(
    ("terms", "count"),
    [({"log": LOST}, 4), ({"origin": "file"}, KEPT_GAMES), ({"shelf": "left"}, KEPT_GAMES)],
    ids=str,
)
def test_other_games_never_push_out_a_game_in_progress(terms, count):
    tab = Tab()
    tab.games.save(match("own"))
    for serial in range(1, 30):
        tab.games.save(match(f"g{serial}", played_at=serial, **terms))
        tab.games.prune(f"g{serial}")
    assert len(kept(tab)) == count
    assert {"own", "g28", "g29"} <= kept(tab)


def test_old_unfinished_games_push_out_neither_the_last_nor_the_one_just_left():
    tab = Tab()
    tab.games.save(match("last"))
    tab.games.note_played(match("last"))
    for serial in range(1, 20):
        tab.games.save(match(f"g{serial}", played_at=serial))
    tab.games.save(match("left", played_at=30, origin="file", shelf="left"))
    tab.games.prune("new")
    assert {"last", "left"} <= kept(tab)
    assert len(kept(tab)) == KEPT_GAMES - 1


def test_each_frame_of_each_tab_has_its_own_seat():
    tab = Tab()
    frame = Tab(tab.storage, tab.session, seat="frame")
    tab.seat.take(match("a"), is_saved=True)
    frame.seat.take(match("b"), is_saved=True)
    assert Tab(tab.storage, tab.session).seat.game_id() == "a"
    assert frame.seat.game_id() == "b"
    assert Tab(tab.storage).seat.game_id() is None


def test_a_new_visit_comes_back_to_the_last_unfinished_game_of_ones_own():
    tab = Tab()
    tab.games.note_played(match("own"))
    for other in (match("b", origin="file"), match("c", log=""), match("d", log=LOST)):
        tab.games.note_played(other)
        assert Tab(tab.storage).games.last() == "own"
    tab.games.note_played(match("own", log=LOST))
    assert Tab(tab.storage).games.last() is None
