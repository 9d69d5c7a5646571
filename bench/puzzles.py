"""How long puzzles take to make, and how often a real position can be cropped. In CPU time."""

import argparse
import time
from collections import defaultdict
from random import Random
from statistics import mean

from game.engine.grid import indices
from game.engine.levels import LEVELS
from game.engine.sight import sight_of
from game.solver.hints import prove
from game.solver.puzzles.cropping import crop
from game.solver.puzzles.making import make_puzzle
from game.solver.puzzles.topics import TOPICS, topic_of
from game.solver.work import finish
from tests.support.positions import played, position_of, proven_safe

COUNTS = {"making": 200, "beginner": 300, "intermediate": 100, "expert": 12}
SIMPLE_SHARE = 0.05  # of the positions that the simple rules solve, which are most of a game


def timed(work):
    """The result, the milliseconds in all, and those of the longest slice."""
    slices = []
    while True:
        start = time.process_time()
        try:
            next(work)
        except StopIteration as end:
            slices.append(time.process_time() - start)
            return end.value, 1000 * sum(slices), 1000 * max(slices)
        slices.append(time.process_time() - start)


def making(count):
    for topic in TOPICS:
        runs = [timed(make_puzzle(topic, Random(seed))) for seed in range(count)]
        games, times, slices = zip(*runs, strict=True)
        print(
            f"{topic:12} {len(set(games))} distinct of {count}, mean {mean(times):.0f} ms,"
            f" longest {max(times):.0f} ms, slice {max(slices):.1f} ms",
            flush=True,
        )


def missed_proofs(level, games):
    """Positions that have a safe cell, each with its topic and a wrong move next to a digit."""
    for seed in range(games):
        rng = Random(seed)
        for game in played(level.width, level.height, level.mines, seed):
            if safe := proven_safe(position_of(game)):
                topic = topic_of(finish(prove(sight_of(game), safe)))
                wrong = game.grid.spread(game.opened) & ~game.opened & ~safe
                if wrong and (topic != "simple" or rng.random() < SIMPLE_SHARE):
                    yield game, topic, rng.choice(indices(wrong))


def cropping(level, games):
    runs = defaultdict(list)
    for game, topic, near in missed_proofs(level, games):
        runs[topic].append(timed(crop(game, near)))
    for topic in filter(runs.__contains__, TOPICS):
        crops, times, slices = zip(*runs[topic], strict=True)
        sides = [max(found[0].grid[:2]) for found in crops if found]
        print(
            f"{topic:12} {len(sides)} of {len(crops)} cropped,"
            f" {sum(side <= 9 for side in sides)} within 9x9, mean {mean(times):.0f} ms,"
            f" longest {max(times):.0f} ms, slice {max(slices):.1f} ms"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=COUNTS, help="making, or the level whose games to crop")
    parser.add_argument("--count", type=int, help="puzzles of each topic, or games")
    arguments = parser.parse_args()
    if arguments.count is not None and arguments.count < 1:
        parser.error("--count must be at least 1")
    count = arguments.count or COUNTS[arguments.part]
    if arguments.part == "making":
        making(count)
    else:
        cropping(LEVELS[arguments.part], count)


if __name__ == "__main__":
    main()
