"""The main thread's work for a press, by turns with another release: `python -m bench.presses DIR`.

DIR holds that release's built site. The times are the thread's own CPU time, from Chromium's trace,
so a busy machine hardly disturbs them. They include the drawing and all of the motion.
"""

import argparse
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import Any, NamedTuple

from game.engine.formats.link import write_link
from game.engine.grid import indices
from game.engine.levels import EXPERT
from game.engine.rules import Game, click, field_of
from tests.support.browser import served, stage
from tests.support.player import PHONE, Player

FRAME_MS = 1000 / 60
DESKTOP = {"viewport": {"width": 1366, "height": 657}}
START = 250
TAPS = 12  # in each game
BETWEEN_TAPS_MS = 300  # a quick player's pace, and longer than a flood's motion
FINGER_DOWN_MS = (50, 80, 110, 140)  # by turns
MOTION_MS = 1700
SAVED_GAME = """() => {
    const {id} = JSON.parse(sessionStorage.getItem("saper:seat:top"));
    return localStorage.getItem("saper:game:" + id);
}"""
# With no wait for a frame after each, so that a game is soon brought to its last move.
OPEN_AT_ONCE = """(indices) => indices.forEach((index) => {
    for (const [kind, buttons] of [["pointerdown", 1], ["pointerup", 0]]) {
        const event = new PointerEvent(kind, {bubbles: true, pointerType: "mouse", buttons});
        saper.cells[index].dispatchEvent(event);
    }
})"""


class Task(NamedTuple):
    ms: float
    renders: bool


def traced(player: Player, act: Callable[[], object]) -> list[Task]:
    """The tasks of the page's main thread while `act` runs."""
    browser = player.page.context.browser
    browser.start_tracing(page=player.page, categories=["disabled-by-default-devtools.timeline"])
    act()
    return list(tasks_in(json.loads(browser.stop_tracing())["traceEvents"]))


def tasks_in(events: list[dict[str, Any]]) -> Iterator[Task]:
    commits = [event for event in events if event["name"] == "Commit"]
    thread = commits[0]["pid"], commits[0]["tid"]
    for event in sorted(events, key=lambda event: event["ts"]):
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) == thread:
            end = event["ts"] + event.get("dur", 0)
            renders = any(event["ts"] <= commit["ts"] <= end for commit in commits)
            yield Task(event.get("tdur", 0) / 1000, renders)


def cpu_ms(player: Player) -> float:
    """Of the main thread so far. A trace would add its own cost to each of a tap's small tasks."""
    player.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    metrics = player.devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def longest_frame(tasks: list[Task]) -> float:
    """A frame is a task that renders, and the longest task since the last one that did."""
    longest = before = 0.0
    for ms, renders in tasks:
        longest = max(longest, ms + before * renders)
        before = 0 if renders else max(before, ms)
    return longest / FRAME_MS


def press(player: Player, spot: list[float], down_ms: int, then_ms: int) -> None:
    is_finger = player.page.viewport_size == PHONE["viewport"]
    if is_finger:
        player.touch("touchStart", spot)
    else:
        player.page.mouse.down()
    player.page.wait_for_timeout(down_ms)
    if is_finger:
        player.touch("touchEnd")
    else:
        player.page.mouse.up()
    player.page.wait_for_timeout(then_ms)


def frame_of(player: Player, index: int) -> float:
    spot = player.centre(index)
    player.page.mouse.move(*spot)
    player.page.wait_for_timeout(BETWEEN_TAPS_MS)
    return longest_frame(traced(player, lambda: press(player, spot, FINGER_DOWN_MS[1], MOTION_MS)))


def dealt_game(player: Player) -> Game:
    """Every format of a saved game has its mines as one hexadecimal number."""
    player.page.keyboard.press("F2")
    player.page.evaluate(OPEN_AT_ONCE, [START])
    mines = re.findall('"mines":"([0-9a-f]+)"', player.page.evaluate(SAVED_GAME))[0]
    return click(field_of(EXPERT.grid, int(mines, 16)), START)


def tap_ms(player: Player, seed: int) -> float:
    """The mean for safe cells along the border, which need no scrolling."""
    game, rng, spots = dealt_game(player), Random(seed), []
    near = game.grid.bits(at for at in range(game.grid.size) if at % game.grid.width < 20)
    player.centre(0)
    while len(spots) < TAPS:
        safe = near & ~game.opened & ~game.mines
        index = rng.choice(indices(safe & game.grid.spread(game.opened) or safe))
        spots.append(player.centre(index))
        game = click(game, index)
    player.page.wait_for_timeout(MOTION_MS)
    before = cpu_ms(player)
    for spot, down_ms in zip(spots, cycle(FINGER_DOWN_MS)):
        press(player, spot, down_ms, BETWEEN_TAPS_MS)
    return (cpu_ms(player) - before) / TAPS


def loss(player: Player) -> float:
    game = dealt_game(player)
    return frame_of(player, indices(game.mines & game.grid.spread(game.opened))[0])


def win(player: Player) -> float:
    game, moves = dealt_game(player), []
    while not game.over:
        moves.append(indices(game.grid.full & ~game.mines & ~game.opened)[-1])
        game = click(game, moves[-1])
    player.page.evaluate(OPEN_AT_ONCE, moves[:-1])
    return frame_of(player, moves[-1])


def flood(player: Player, seed: int) -> float:
    """The largest: the mines are packed at the bottom, round one safe cell."""
    grid = EXPERT.grid
    mines = grid.bits(range(grid.size - 100, grid.size)) & ~(1 << grid.size - 1 - seed)
    player.page.evaluate("(link) => location.hash = link", write_link(field_of(grid, mines), None))
    return frame_of(player, 0)


def compare(other_site: Path, rounds: int) -> None:
    figures: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
    with stage() as (_, own_url, browser), served(other_site) as other_url:
        for name, device in (("phone", PHONE), ("desktop", DESKTOP)):
            contexts = [browser.new_context(**device, service_workers="block") for _ in range(2)]
            players = [
                Player(context.new_page(), url).visit("level=expert")
                for context, url in zip(contexts, (other_url, own_url), strict=True)
            ]
            for seed in range(rounds):
                for side, player in enumerate(players):
                    if device is PHONE:
                        figures["phone: a tap, ms"][side].append(tap_ms(player, seed))
                    figures[f"{name}: a loss, frames"][side].append(loss(player))
                    figures[f"{name}: a win, frames"][side].append(win(player))
                    figures[f"{name}: a flood, frames"][side].append(flood(player, seed))
            for context in contexts:
                context.close()
    print(f"| on `expert` | {other_site.name} | this build | ratio |\n|" + "---|" * 4)
    for name, sides in figures.items():
        old, new = map(mean if "tap" in name else median, sides)
        print(f"| {name} | {old:.2f} | {new:.2f} | {new / old:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other_site", type=Path, metavar="DIR")
    parser.add_argument("--rounds", type=int, default=5)
    asked = parser.parse_args()
    compare(asked.other_site, asked.rounds)
