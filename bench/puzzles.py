"""How long puzzles take to make, in CPU time."""

import argparse
import time
from random import Random
from statistics import mean

from game.solver.puzzles.making import make_puzzle
from game.solver.puzzles.topics import TOPICS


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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="puzzles of each topic")
    making(max(parser.parse_args().count, 1))


if __name__ == "__main__":
    main()
