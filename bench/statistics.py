"""Opening the statistics after three years of play: `python -m bench.statistics [OLD_SITE]`.

OLD_SITE is a folder that `python serve.py build` wrote in another checkout, to run side by side.
Each opening is the first of a fresh page. It is timed from the click to the end of the frame that
paints the first figures. "All drawn" goes on until the list of games is in the page as well.
"""

import sys
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median
from time import time

from playwright.sync_api import Browser

from game.app.session.days import KEPT_DAYS, Attempt, note_attempt
from game.app.store.history import KEPT_GAMES
from game.app.store.tally import CATEGORIES, Result
from game.engine.levels import LEVELS
from tests.support.browser import served, stage
from tests.support.player import DESKTOP, Player
from tests.support.simulated import remember, simulated_game
from tests.unit.app.device import DAY, HOUR, Device

ROUNDS = 15
REPLAYED_GAMES = 300
RESULTS = 5000
TIMED_OPENING = """async (hasGames) => {
    const find = (selector) => document.getElementById("stats")?.querySelector(selector);
    const painted = (isThere) => new Promise(function look(resolve) {
        requestAnimationFrame(() => {
            if (!isThere()) return look(resolve);
            scheduler.postTask(() => resolve(performance.now()), {priority: "user-blocking"});
        });
    });
    const figures = () => find("#overview > *, #cards > *")?.checkVisibility();
    await painted(() => true);
    const began = performance.now();
    document.getElementById("open-stats").click();
    const seen = painted(figures);
    const whole = painted(() => find(hasGames ? "[data-game]" : "#cards > *"));
    return [await seen - began, await whole - began];
}"""


def three_years() -> dict[str, str]:
    """Every tally, the calendar, the history and the puzzles are as full as they get."""
    device, rng, now = Device(), Random(0), round(1000 * time())
    tab = device.tab()
    for number in range(RESULTS):
        date, category = now - 60 * DAY - (RESULTS - number) * 5 * HOUR, rng.choice(CATEGORIES)
        won, ms = rng.random() < 0.5, rng.randrange(400_000, 900_000)
        tab.context.session.scores.ledger.record(
            Result(date, tab.context.platform.new_id(), category, won, ms, False)
        )
    for ago in range(1, KEPT_DAYS + 1):
        outcome = "won" if rng.random() < 0.9 else "lost"
        note_attempt(tab.context.store, now // DAY - ago, Attempt(outcome, 90_000, True))
    for ago in range(REPLAYED_GAMES, 0, -1):
        # The games that stay in the history are of every level. The earlier ones can be quick.
        level = rng.choice(list(LEVELS.values())) if ago <= KEPT_GAMES else LEVELS["beginner"]
        remember(tab, simulated_game(rng, level, 0.8, now - ago * 4 * HOUR))
        if ago % 50 == 1:
            tab.sheet("stats")  # which judges them
    return dict(device.storage.data)


def opening(browser: Browser, url: str, stored: dict[str, str]) -> list[float]:
    items = [{"name": key, "value": value} for key, value in stored.items()]
    state = {"cookies": [], "origins": [{"origin": url.rstrip("/"), "localStorage": items}]}
    with browser.new_context(**DESKTOP, storage_state=state, service_workers="block") as context:
        player = Player(context.new_page(), url).visit()
        player.wait_on_the_pages_clock(1000)
        times: list[float] = player.page.evaluate(TIMED_OPENING, bool(stored))
        assert not player.errors, player.errors
    return times


def main() -> None:
    stored = three_years()
    print(f"{len(stored)} keys, {sum(map(len, (*stored, *stored.values())))} characters\n")
    with stage() as (_, site_url, browser), ExitStack() as stack:
        urls = {"this": site_url}
        urls |= {old: stack.enter_context(served(Path(old))) for old in sys.argv[1:]}
        rounds = [
            {
                name: [*opening(browser, url, {}), *opening(browser, url, stored)]
                for name, url in urls.items()
            }
            for _ in range(ROUNDS)
        ]
    print("| build | until | new profile, ms | three years, ms | ratio |\n|" + "---|" * 5)
    for name in urls:
        medians = [median(each) for each in zip(*(times[name] for times in rounds), strict=True)]
        for until, (new, old) in {"on screen": medians[::2], "all drawn": medians[1::2]}.items():
            print(f"| {name} | {until} | {new:.0f} | {old:.0f} | {old / new:.2f} |")


if __name__ == "__main__":
    main()
