"""A sprint's next position as a share of a 60 Hz frame, and what luck scores in one.

`python -m bench.sprint`. An answer is timed as a move is in bench/moves.py, with the next position
drawn. The player takes half a second over each, and is always right.
"""

from random import Random
from statistics import mean, median

from bench.moves import FRAME_MS, PROBE, p95, timed_click
from game.engine.grid import indices
from game.features.learning.sprint.positions import make_task
from game.features.learning.sprint.rounds import MISTAKE_MS, ROUND_MS, SPRINTS
from game.solver.work import finish
from tests.support.browser import stage
from tests.support.player import DESKTOP, Player
from tests.support.sprinting import certain, gauges, start_sprint

RUNS, ANSWERS = 3, 18  # later positions need more than the plain techniques
LUCKY_RUNS = 50


def answers(player: Player) -> list[tuple[float, float, bool]]:
    """For each: the script, the rendering, and whether the next position was there at once."""
    start_sprint(player)
    times = []
    for _ in range(ANSWERS):
        script, rendering = timed_click(player, certain(player)[0])
        times.append((script, rendering, player.page.evaluate("hadDigits")))
    assert gauges(player)[0] == str(ANSWERS)
    player.page.click("#leave")
    player.page.click("#tasks [data-close]")  # which the sprint has closed back to
    return times


def lucky_score(topic: str, rng: Random) -> int:
    """Of a player who presses beside a digit at random, and takes no time over it."""
    score = mistakes = 0
    while mistakes * MISTAKE_MS < ROUND_MS:
        _, field, safe, *_ = finish(make_task(topic, score + mistakes, rng))
        is_right = safe >> rng.choice(indices(field.grid.spread(field.opened) ^ field.opened)) & 1
        score, mistakes = score + is_right, mistakes + (not is_right)
    return score


def main() -> None:
    with stage() as (_, site_url, browser):
        context = browser.new_context(**DESKTOP, service_workers="block")
        player = Player(context.new_page(), site_url).visit()
        player.page.evaluate(PROBE)
        player.page.evaluate(
            """addEventListener("pointerup", () => {
                window.hadDigits = saper.cells.some((cell) => cell.dataset.cell > 0);
            })"""
        )
        script, rendering, drawn = zip(
            *(t for _ in range(RUNS) for t in answers(player)), strict=True
        )
    print(f"The next position came with the answer {sum(drawn)} times of {len(drawn)}.")
    for name, times in (("script", script), ("rendering", rendering)):
        frames = [ms / FRAME_MS for ms in times]
        print(f"{name}: median {median(frames):.2f}, p95 {p95(frames):.2f} of a frame", flush=True)
    for topic in SPRINTS:
        scores = [lucky_score(topic, Random(seed)) for seed in range(LUCKY_RUNS)]
        print(f"At random, {topic}: mean {mean(scores):.1f}, best {max(scores)}", flush=True)


if __name__ == "__main__":
    main()
