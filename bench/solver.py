"""The solver beside ms-toollib, its wins and its endings: python -m bench.solver [PART ...]

The two sides take turns and are timed in CPU seconds, so a busy machine slows both alike.
"""

import argparse
from collections import Counter
from itertools import pairwise
from math import sqrt
from time import process_time

import ms_toollib

from bench import solver_work as work
from game.engine.levels import EXPERT, LEVELS
from game.solver import Position, hint
from game.solver.guessing.endgame import MOST_CELLS, MOST_LAYOUTS, perfect_guess
from game.solver.work import finish
from tests.support.positions import START, begun, lowest_risk, position_of, stages

COVERED = 10  # in ms-toollib's boards
LAYOUT_BANDS = (100, 250, 500, 1000, 1500, MOST_LAYOUTS)


def board_of(position: Position) -> list[list[int]]:
    grid = position.grid
    states = zip(position.digits, grid.text(position.opened), strict=True)
    cells = [digit if opened == "1" else COVERED for digit, opened in states]
    return [cells[start : start + grid.width] for start in range(0, grid.size, grid.width)]


def compare(name: str, ours: list[float], theirs: list[float]) -> None:
    print(f"{name}: {sum(ours) / sum(theirs):.2f}x the time of ms-toollib")
    print(f"  ours:   {work.summary(ours)}\n  theirs: {work.summary(theirs)}")


def chances(games: int = 200) -> None:
    ours, theirs = [], []
    for seed in range(games):
        positions = [position_of(game) for game, _ in stages(seed)]
        ours += work.time_chances(positions, process_time)
        for board in [board_of(position) for position in positions]:
            call = ms_toollib.cal_probability_onboard, board, EXPERT.mines
            theirs.append(work.seconds(process_time, *call))
    compare("exact chances", ours, theirs)


def dealing(games: int = 1000) -> None:
    ours, theirs = [], []
    for seed in range(games):
        ours += work.time_dealing(range(seed, seed + 1), process_time)
        call = ms_toollib.laymine_solvable, EXPERT.height, EXPERT.width, EXPERT.mines, *START
        theirs.append(work.seconds(process_time, *call))
    compare("no-guess field", ours, theirs)


def grades(games: int = 100) -> None:
    for name, figures in work.grades_report(games, process_time).items():
        print(f"{name}: {figures}")


def times(games: int = 30) -> None:
    for name, figures in work.report(games, process_time).items():
        print(f"{name}: {figures}")


def wins(games: int = 4000) -> None:
    results = []
    for seed in range(games):
        game = work.until_stuck(begun(seed))
        results.append((work.wins(game, work.hinted), work.wins(game, lowest_risk)))
        if len(results) % 4000 == 0 or len(results) == games:
            print(f"expert games won of {len(results)}, with 95% margins")
            print(f"  the hint's guesses: {percent([ours for ours, _ in results])}")
            print(f"  the lowest risk:    {percent([plain for _, plain in results])}")
            print(f"  paired difference:  {percent([a - b for a, b in results])}", flush=True)


def endings(games: int = 10_000) -> None:
    """How often the search of an ending gives up, by level and number of layouts."""
    for level in LEVELS.values():
        met: Counter[int] = Counter()
        given_up, spent = [], []
        for seed in range(games):
            for position, stuck in work.endings(seed, level):
                met[min(band for band in LAYOUT_BANDS if stuck.layouts <= band)] += 1
                if finish(perfect_guess(stuck)) is None:
                    given_up.append((stuck.layouts, len(stuck.risks), seed))
                spent.append(work.seconds(process_time, hint, position))
        print(f"{level.name} endings in {games} games")
        for low, high in pairwise((0, *LAYOUT_BANDS)):
            count = sum(low < layouts <= high for layouts, _, _ in given_up)
            print(f"  {low + 1} to {high} layouts: {count} of {met[high]} not searched in full")
        for layouts, cells, seed in sorted(given_up):
            cause = "too many cells" if cells > MOST_CELLS else "the budget ended"
            print(f"  seed {seed}, {layouts} layouts of {cells} cells: {cause}")
        if spent:
            print(f"  the whole hint: {work.summary(spent)}", flush=True)


def percent(values: list[int]) -> str:
    mean = sum(values) / len(values)
    squares = sum(count * (value - mean) ** 2 for value, count in Counter(values).items())
    return f"{100 * mean:.2f}% ± {196 * sqrt(squares) / len(values):.2f}"


def main() -> None:
    parts = {part.__name__: part for part in (chances, dealing, grades, times, wins, endings)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(parts)}")
    parser.add_argument("--games", type=int, help="in place of each part's own number")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - parts.keys():
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if arguments.games is not None and arguments.games < 1:
        parser.error("--games must be at least 1")
    for name in arguments.parts or parts:
        parts[name](*([arguments.games] if arguments.games else []))


if __name__ == "__main__":
    main()
