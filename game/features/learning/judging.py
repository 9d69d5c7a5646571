"""Looking back over past games while nothing is being played: figures, causes and puzzles."""

from collections.abc import Generator, Iterator

from game.app.coach.verdict import verdict_on
from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.session.past_games import match_of, with_packed_moves
from game.app.store import history
from game.app.store.history import HISTORY, PastGame
from game.engine.figures import bbbv
from game.engine.grid import Bits, grid_of
from game.engine.record import Move
from game.engine.rules import Game, field_of
from game.features.learning.progress.counting import count_past_games
from game.features.learning.progress.rows import is_own_work
from game.features.learning.puzzle_records import OwnPuzzle, add_puzzle
from game.features.review.analysis import GameAnalysis
from game.features.review.time_spent import with_time_spent
from game.solver.puzzles.excerpts import excerpt
from game.solver.puzzles.places import Place, missed_place
from game.solver.work import Work

_PUZZLES_FROM_A_GAME = 2


def judge_past_games(scene: Scene, _argument: str) -> Iterator[None]:
    """Newest first. It can be dropped at any pause, and begun again later."""
    context, store = scene.context, scene.context.store
    history.prune(store)
    yield
    for past in history.past_games(store):
        if not past.judged:
            judged = yield from _judged(context, past)
            if past.key in store.keys(HISTORY):  # and has not gone in a reset meanwhile
                history.keep(store, judged)
    yield from count_past_games(store)


def _judged(context: Context, past: PastGame) -> Generator[None, None, PastGame]:
    yield
    try:
        match = match_of(past)
    except ValueError:
        return past._replace(judged=True)
    yield
    has_puzzles = bool(past.packed)  # from an earlier judging
    past = with_packed_moves(past, match)._replace(judged=True, bbbv=bbbv(match.game)[0])
    if match.game.exploded:
        verdict = yield from verdict_on(*match.record.last_move())
        past = past._replace(cause=verdict.kind, topic=verdict.lesson or "")
    if match.origin == "retry":  # its positions are another game's, and its mines were seen
        return past
    analysis = GameAnalysis(match)
    yield from analysis.replay()
    yield from analysis.judge()
    if not has_puzzles:
        yield from _keep_missed_proofs(context, analysis, past.key)
    if is_own_work(past):
        yield from analysis.split_time()
        past = with_time_spent(past, analysis.split) if analysis.split else past
    kinds = {*analysis.kinds, past.cause}
    return past._replace(flawless=not match.assisted and kinds <= {"", "proven", "forced-guess"})


def _keep_missed_proofs(context: Context, analysis: GameAnalysis, key: str) -> Iterator[None]:
    missed = [at for at, kind in enumerate(analysis.kinds) if kind in ("mistake", "needless-guess")]
    # The last and the first: those between are mostly the same proof, missed again.
    cells = set()
    for at in dict.fromkeys(missed[-1:] + missed[: _PUZZLES_FROM_A_GAME - 1]):
        game, move = analysis.moments[at]
        place = yield from missed_place(game, move)
        if place and place.cell not in cells:
            cells.add(place.cell)
            puzzle = yield from puzzle_on(context, game, move, place)
            if puzzle and key in context.store.keys(HISTORY):
                add_puzzle(context.store, f"{key}:{at}", puzzle)


def puzzle_on(context: Context, game: Game, move: Move, place: Place) -> Work[OwnPuzzle | None]:
    # A phone draws a wide field on its side, but not a small piece of it.
    was_turned = context.words.turned and game.grid == context.session.match.game.grid
    cut = yield from excerpt(game, place, move)
    if cut is None:
        return None
    field, cell = cut.field, cut.cell
    if was_turned and field.grid != game.grid:
        x, y = field.grid.cell(cell)
        field = _turned(field)
        cell = field.grid.index_of((y, x))
    return OwnPuzzle(field, place.topic, due=0, cell=cell)


def _turned(game: Game) -> Game:
    grid = grid_of(game.grid.height, game.grid.width)

    def turn(cells: Bits) -> Bits:
        return grid.bits(grid.index_of((y, x)) for x, y in game.grid.cells(cells))

    field = field_of(grid, turn(game.mines))
    return field._replace(opened=turn(game.opened), flags=turn(game.flags))
