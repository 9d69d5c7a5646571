import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.record import Move, Record, aim, apply
from game.engine.rules import Game
from tests.fields import YARD
from tests.unit.engine.fields import drawn, fields, seeded, shown

PAIR = drawn("*.. ... .*. ...")


@seeded(100)
@given(fields(), st.randoms(use_true_random=True))
def test_a_replay_passes_through_the_same_positions(field, rng):
    record, history = Record.begin(field), []
    for ms in range(0, 30_000, 1000):
        move = Move(rng.choice(["open", "chord", "flag"]), rng.randrange(field.grid.size), ms)
        if not record.game.over:
            history.append((record.game, move))
        record = record.play(move)
    assert Record.replay(field, record.log) == record
    assert list(record.history()) == history


def test_a_wasted_click_is_kept():
    record = Record.begin(PAIR).play(Move("open", 4, 0)).play(Move("chord", 4, 1_200_000))
    assert record.log == "o4@0 c4@1200000"


def test_flags_set_before_the_mines_replay_too():
    record = Record.begin(Game(PAIR.grid, 2)).play(Move("flag", 11, 0))
    assert Record.replay(record.first, record.log) == record
    record = record.with_mines(PAIR.mines).play(Move("open", 4, 0))
    assert shown(Record.replay(record.first, record.log).game) == "### #2# ### ##F"


@pytest.mark.parametrize("log", ["o12@0", "o0@0 o4@1", "x1@0", "o1", "o-1@0", "o1@1.5", "o١@0"])
def test_a_log_that_could_not_have_been_played_is_refused(log):
    with pytest.raises(ValueError, match=r"cannot be played|is not a move"):
        Record.replay(PAIR, log)


def test_a_move_aims_at_the_cells_that_it_opens_directly():
    game = Record.replay(PAIR, "o4@0 f0@1 f7@2").game
    assert aim(game, Move("open", 2, 0)) == 1 << 2
    for act in ("open", "chord"):
        assert aim(game, Move(act, 4, 0)) == game.grid.bits([1, 2, 3, 5, 6, 8])
    for idle in (Move("flag", 2, 0), Move("chord", 2, 0), Move("open", 0, 0)):
        assert aim(game, idle) == 0
        assert apply(game, idle).opened == game.opened


def test_a_replay_goes_on_from_what_is_known_only_if_that_is_its_beginning():
    whole = Record.replay(YARD, "o24@0 f5@10 o0@25")
    for log in ("", "o24@0", "o24@0 f5@1", "o24@0 f1@10", whole.log):
        assert Record.replay(YARD, whole.log, Record.replay(YARD, log)) == whole
    assert whole.last_move() == (Record.replay(YARD, "o24@0 f5@10").game, ("open", 0, 25))
