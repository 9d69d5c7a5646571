"""What every puzzle must be, made or cropped."""

from game.solver.hints import advise
from game.solver.puzzles.topics import topic_of
from game.solver.work import finish
from tests.support.positions import position_of
from tests.unit.solver.checker import check_proof
from tests.unit.solver.plain import around, closure, digits_of

# The techniques of two digits that must give no safe cell, beside the simple rules.
EASIER = {
    "subset": (),
    "overlap": ("subset",),
    "one-two-one": ("subset",),
    "counter": ("subset", "overlap"),
    "cases": ("subset", "overlap"),
}


def hint_of(game):
    return finish(advise(position_of(game), by_sight=True))


def check_puzzle(game, topic, easier=EASIER):
    """Returns the hint."""
    position, advice = position_of(game), hint_of(game)
    mines = set(game.grid.cells(game.mines))
    assert (game.state, game.flags, game.mine_count) == ("playing", 0, len(mines))
    assert not game.opened & game.mines
    for at, digit in digits_of(position).items():
        assert digit == len(around(position, at) & mines)
    assert not game.grid.spread(game.opened & game.blanks) & ~game.opened
    assert topic_of(advice.steps) == topic
    assert check_proof(position, advice.steps)[advice.cell] is False
    assert topic == "simple" or all(closure(position, easier[topic]).values())
    return advice
