"""The solver's times in the browser, beside the same work natively: python -m bench.coach [PART]"""

import argparse

from playwright.sync_api import expect

from bench import solver_work
from game.engine.formats.mine import write_mine
from tests.support import positions
from tests.support.browser import stage
from tests.support.page_python import copy_into, run_python
from tests.support.player import DESKTOP, Player

HINT = """() => new Promise((resolve) => {
    const began = performance.now();
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        resolve(performance.now() - began);
    });
    watcher.observe(board, {subtree: true, attributeFilter: ["data-mark"]});
    document.getElementById("hint").click();
})"""
WATCH_TASKS = """() => {
    window.slices = [];
    const post = MessagePort.prototype.postMessage;
    let last = 0;
    // The page posts to itself at the end of each slice but the last.
    MessagePort.prototype.postMessage = function (...message) {
        const now = performance.now();
        if (last) slices.push(now - last);
        last = now;
        post.apply(this, message);
    };
}"""


def compare(player: Player, report: str) -> None:
    """Run one of the reports of `solver_work` in the page, and then natively."""
    for module in (positions, solver_work):
        copy_into(player.page, module)
    inside = run_python(player.page, f"from {solver_work.__name__} import {report}; {report}()")
    native = getattr(solver_work, report)()
    print("| work | natively | in the browser |\n|---|---|---|")
    for name, figures in inside.items():
        print(f"| {name} | {native[name]} | {figures} |")


def times(player: Player) -> None:
    hints = []
    for position in solver_work.guess_positions(30):
        player.open_and_wait(write_mine(position))
        hints.append(player.page.evaluate(HINT) / 1000)
    player.open_and_wait(write_mine(positions.past_the_budget()))
    player.page.evaluate(WATCH_TASKS)
    player.page.click("#hint")
    player.page.wait_for_selector("#status:not([data-tone=busy])", timeout=120_000)
    slices = [ms / 1000 for ms in player.page.evaluate("slices")]
    compare(player, "report")
    print(f"| the page: hint button to a marked guess | | {solver_work.summary(hints)} |")
    print(f"| the page: a slice and its drawing | | {solver_work.summary(slices)} |")


def grades(player: Player) -> None:
    compare(player, "grades_report")


def main() -> None:
    parts = {part.__name__: part for part in (times, grades)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="all of them if none is named")
    chosen = parser.parse_args().part
    expect.set_options(timeout=120_000)  # checking the 70x70 position is slow on a busy machine
    with stage() as (_, site_url, browser):
        context = browser.new_context(**DESKTOP, service_workers="block")
        player = Player(context.new_page(), site_url).visit()
        for name in [chosen] if chosen else parts:
            parts[name](player)


if __name__ == "__main__":
    main()
