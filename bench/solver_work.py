"""The solver's workloads. With `positions` they need only the game, so they run in the page too."""

import time
from collections.abc import Callable, Generator, Iterator
from random import Random

from game.engine.grid import grid_of, indices
from game.engine.levels import EXPERT, LEVELS, Level
from game.engine.rules import Game, open_cells
from game.solver import Position, TooHard, deal_no_guess, hint, mine_probabilities
from game.solver.chances import chances
from game.solver.counting.simple import apply_simple_rules
from game.solver.counting.survey import survey
from game.solver.dealing.daily import day_field
from game.solver.dealing.grades import GRADES
from game.solver.dealing.no_guess import dealing
from game.solver.guessing.endgame import MOST_LAYOUTS
from game.solver.guessing.stuck import StuckPosition
from game.solver.hints import advise
from game.solver.verdict import judge
from game.solver.work import Budget, finish
from tests.support.positions import (
    START,
    begun,
    lowest_risk,
    past_the_budget,
    position_of,
    proven_safe,
    stages,
)

Clock = Callable[[], float]
Guesser = Callable[[Position], int]

HUGE = Level("custom", 70, 70, 1250)
DENSE = Level("16x16, 99 mines", 16, 16, 99), Level("30x16, 170 mines", 30, 16, 170)


def until_stuck(game: Game) -> Game:
    """Open every proven cell, and every cell that this proves, and so on."""
    while not game.over:
        position = position_of(game)
        if not (safe := finish(apply_simple_rules(position)).safe or proven_safe(position)):
            break
        game = open_cells(game, safe)
    return game


def hinted(position: Position) -> int:
    advice = hint(position)
    assert advice is not None
    return position.grid.index_of(advice.cell)


def wins(game: Game, guess: Guesser) -> bool:
    while not (game := until_stuck(game)).over:
        game = open_cells(game, 1 << guess(position_of(game)))
    return game.state == "won"


def endings(seed: int, level: Level) -> Iterator[tuple[Position, StuckPosition]]:
    """Each position of a game of plain guessing that needs a guess and has few layouts left."""
    game = begun(seed, level)
    while not (game := until_stuck(game)).over:
        position = position_of(game)
        stuck = StuckPosition(finish(survey(position)))
        if stuck.layouts <= MOST_LAYOUTS:
            finish(stuck.prepare(Budget()))
            yield position, stuck
        game = open_cells(game, 1 << lowest_risk(position))


def real_positions(games: int) -> list[Position]:
    return [position_of(game) for seed in range(games) for game, _ in stages(seed)]


def guess_positions(games: int) -> list[Position]:
    return [position_of(game) for seed in range(games) for game, stuck in stages(seed) if stuck]


def seconds(clock: Clock, function: Callable[..., object], *arguments: object) -> float:
    began = clock()
    function(*arguments)
    return clock() - began


def time_chances(positions: list[Position], clock: Clock = time.perf_counter) -> list[float]:
    return [seconds(clock, mine_probabilities, position) for position in positions]


def time_hints(positions: list[Position], clock: Clock = time.perf_counter) -> list[float]:
    return [seconds(clock, hint, position) for position in positions]


def time_dealing(seeds: range, clock: Clock = time.perf_counter) -> list[float]:
    size = EXPERT.width, EXPERT.height, EXPERT.mines
    return [seconds(clock, deal_no_guess, *size, START, Random(seed)) for seed in seeds]


def time_slices(work: Generator[object, None, object], clock: Clock) -> list[float]:
    """The time from each pause of the work to the next."""
    times = []
    running = True
    while running:
        began = clock()
        try:
            next(work)
        except (StopIteration, TooHard):
            running = False
        times.append(clock() - began)
    return times


def slice_workloads(clock: Clock = time.perf_counter) -> dict[str, list[float]]:
    """The slices of each kind of work, on the positions that strain it most."""
    game, huge = begun(0, HUGE), []
    while not (game := until_stuck(game)).over:
        huge.append(position_of(game))
        # Play on by lucky guesses, to reach the long borders of the middle game.
        safe = indices(game.grid.full ^ game.opened ^ game.mines)
        game = open_cells(game, game.grid.bits(safe[::200]))
        huge.append(position_of(game))
    huge = huge[: -1 : len(huge) // 8 | 1]
    works: dict[str, list[Generator[object, None, object]]] = {
        "expert hints": [advise(position) for position in real_positions(3)],
        "70x70 hints": [advise(position) for position in huge],
        "70x70 chances": [chances(position) for position in huge],
        "70x70 verdicts": [judge(position, 1 << lowest_risk(position)) for position in huge],
        "70x70 past the budget": [advise(past_the_budget())],
        "70x70 dealing, with repair": [dealing(grid_of(70, 70), 2400, 0, Random(0))],
    }
    return {
        name: [spent for work in group for spent in time_slices(work, clock)]
        for name, group in works.items()
    }


def summary(times: list[float]) -> str:
    ordered = sorted(1000 * spent for spent in times)
    mean, high = sum(ordered) / len(ordered), ordered[len(ordered) * 99 // 100]
    return f"mean {mean:.2f} ms, 99% {high:.1f} ms, longest {ordered[-1]:.1f} ms, of {len(times)}"


def grades_report(fields: int = 100, clock: Clock = time.perf_counter) -> dict[str, str]:
    """Fields of each grade, from random first clicks. The dense ones are a tenth as many."""
    times = {}
    for level in (*LEVELS.values(), *DENSE):
        grid, seeds = level.grid, range(max(1, fields // 10) if level in DENSE else fields)
        for grade in (None, *GRADES):
            works = [
                dealing(grid, level.mines, rng.randrange(grid.size), rng, grade)
                for rng in map(Random, seeds)
            ]
            times[f"{level.name}, {grade or 'any'}"] = [seconds(clock, finish, w) for w in works]
    times["field of the day"] = [seconds(clock, finish, day_field(day)) for day in range(fields)]
    return {name: summary(found) for name, found in times.items()}


def report(games: int = 30, clock: Clock = time.perf_counter) -> dict[str, str]:
    """Every timing that needs no other solver."""
    stuck = guess_positions(games)
    real = real_positions(games)
    times = {
        "chances": time_chances(real, clock),
        "hint with a proof": time_hints([one for one in real if one not in stuck], clock),
        "hint with a guess": time_hints(stuck, clock),
        "no-guess field": time_dealing(range(5 * games), clock),
    }
    # The slices are the same in every run, so the best of three is free of the machine's noise.
    runs = [slice_workloads(clock) for _ in range(3)]
    for name in runs[0]:
        times[f"slices, {name}"] = list(map(min, *(run[name] for run in runs)))
    return {name: summary(found) for name, found in times.items()}
