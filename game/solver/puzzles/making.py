"""Making puzzles: small games are played until one reaches a position that calls for the topic.

Its hint must be a short proof on the topic, with no easier way to a safe cell. Few of its covered
cells may be safe, so that a press at random seldom passes.
"""

from collections.abc import Sequence
from random import Random

from game.engine.dealing import deal
from game.engine.grid import Bits, Grid, grid_of, indices
from game.engine.rules import Game, field_of, open_cells
from game.engine.sight import UNCOUNTED, sight_of
from game.solver.counting.simple import apply_simple_rules
from game.solver.counting.survey import Survey, survey
from game.solver.proving.proofs import Prover
from game.solver.proving.steps import Count, Step, Trial
from game.solver.puzzles.topics import Topic, topic_of
from game.solver.work import Budget, Work

MOST_STEPS: dict[Topic, int] = {
    "simple": 3,
    "subset": 3,
    "overlap": 3,
    "one-two-one": 3,
    "counter": 4,
    "cases": 3,
}
MOST_LINKS = 3  # in the chain of a `cases` step

_SIDES = (5, 7)
_DENSITIES = (0.16, 0.28)
_FEWEST_OPEN = 6
_DEALING_COST = 60
_MOVE_COST = 50
_SURVEY_COST = 200


def make_puzzle(topic: Topic, rng: Random, grid: Grid | None = None) -> Work[Game]:
    """A game under way in which the topic is the easiest way to a safe cell, by a short proof.

    It is on `grid`, of 5×5 or more, or else on one of a random size.
    """
    pace = Budget()
    while True:
        game = _begun(topic, rng, grid or grid_of(rng.randint(*_SIDES), rng.randint(*_SIDES)))
        if pace.spend(_DEALING_COST):
            yield
        if puzzle := (yield from _play(game, topic, rng, pace)):
            return puzzle


def _begun(topic: Topic, rng: Random, grid: Grid) -> Game:
    count = round(grid.size * rng.uniform(*_DENSITIES))
    if topic == "one-two-one":
        start, mines = _deal_with_wall(grid, count, rng)
    else:
        start = rng.randrange(grid.size)
        mines = deal(grid, count, start, rng)
    return open_cells(field_of(grid, mines), 1 << start)


def _deal_with_wall(grid: Grid, count: int, rng: Random) -> tuple[int, Bits]:
    """A first click, and mines that face it as a 1-2-1 does. Chance alone seldom lays them so.

    . * . * .     The wall, in any of the four directions.
      1 2 1       Other mines may add to these digits.
        0         The first click.
    """
    x, y = rng.randrange(2, grid.width - 2), rng.randrange(2, grid.height - 2)
    dx, dy = rng.choice(((0, 1), (0, -1), (1, 0), (-1, 0)))
    start = grid.index_of((x - dx, y - dy))
    wall = [grid.index_of((x + dx + dy * along, y + dy + dx * along)) for along in range(-2, 3)]
    free = indices(grid.full & ~grid.spread(1 << start) & ~grid.bits(wall))
    return start, grid.bits([wall[1], wall[3], *rng.sample(free, count - 2)])


def _play(game: Game, topic: Topic, rng: Random, pace: Budget) -> Work[Game | None]:
    """The first stage of the game that makes a puzzle. The player is lucky in every guess."""
    while not game.over:
        sight = sight_of(game)
        mines, safe = yield from apply_simple_rules(sight)
        if pace.spend(_MOVE_COST):
            yield
        if topic != "counter" and mines.bit_count() > 2 * MOST_STEPS[topic]:
            return None  # from here on, proofs grow long with the mines that they must first find
        if bool(safe) == (topic == "simple"):
            found = yield from survey(sight)
            if pace.spend(_SURVEY_COST):
                yield
            safe = found.certain(mine=False)
            if (
                _is_fair(game, found, safe)
                and (yield from _calls_for(topic, game, found, safe))
                and (topic == "counter" or (yield from _needs_no_count(game, found)))
            ):
                return game
        game = open_cells(game, safe or _lucky_guess(game, rng))
    return None


def _lucky_guess(game: Game, rng: Random) -> Bits:
    safe = game.grid.full ^ game.opened ^ game.mines
    return 1 << rng.choice(indices(safe & game.grid.spread(game.opened) or safe))


def _is_fair(game: Game, found: Survey, safe: Bits) -> bool:
    """Whether there is an answer, and a blind tap is unlikely to hit it, even next to a digit."""
    covered = game.grid.full ^ game.opened
    border = covered & game.grid.spread(game.opened)
    return (
        game.opened.bit_count() >= _FEWEST_OPEN
        and 0 < 3 * safe.bit_count() <= covered.bit_count()
        and 2 * (safe & border).bit_count() <= border.bit_count()
        and covered != safe | found.certain(mine=True)
    )


def _needs_no_count(game: Game, found: Survey) -> Work[bool]:
    """Whether the digits alone settle all that is certain: only `counter` shows the total."""
    uncounted = yield from survey(sight_of(game)._replace(mine_count=UNCOUNTED))
    return all(uncounted.certain(mine) == found.certain(mine) for mine in (False, True))


def _calls_for(topic: Topic, game: Game, found: Survey, safe: Bits) -> Work[bool]:
    """Whether the page's hint would give a short proof on the topic."""
    sight = sight_of(game)
    prover = Prover(sight)
    yield
    # Not by sight at first: that would pass off as a 1-2-1 what `subset` steps can do.
    steps = yield from prover.plain_proof(safe, by_sight=False)
    if steps is None and topic in ("counter", "cases"):
        steps = yield from prover.deep_proof(safe, found)
    elif steps and topic_of(steps) == topic == "subset":
        yield
        steps = yield from Prover(sight).plain_proof(safe, by_sight=True)
    yield
    return steps is not None and topic_of(steps) == topic and _is_short(steps, topic)


def _is_short(steps: Sequence[Step], topic: Topic) -> bool:
    """Whether a person can follow the proof with no list of arrangements."""
    deep = [step.detail for step in steps if isinstance(step.detail, Count | Trial)]
    return len(steps) <= MOST_STEPS[topic] and len(deep) <= 1 and all(map(_is_plain, deep))


def _is_plain(detail: Count | Trial) -> bool:
    if isinstance(detail, Count):
        return detail.kind == "disjoint"
    return detail.broken is not None and len(detail.chain) <= MOST_LINKS
