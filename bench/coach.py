"""The solver's times in the browser, beside the same work natively: `python -m bench.coach`."""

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


def main() -> None:
    expect.set_options(timeout=120_000)  # checking the 70x70 position is slow on a busy machine
    with stage() as (_, site_url, browser):
        context = browser.new_context(**DESKTOP, service_workers="block")
        player = Player(context.new_page(), site_url).visit()
        hints = []
        for position in solver_work.guess_positions(30):
            player.open_and_wait(write_mine(position))
            hints.append(player.page.evaluate(HINT) / 1000)
        player.open_and_wait(write_mine(positions.past_the_budget()))
        player.page.evaluate(WATCH_TASKS)
        player.page.click("#hint")
        player.page.wait_for_selector("#status:not([data-tone=busy])", timeout=120_000)
        slices = [ms / 1000 for ms in player.page.evaluate("slices")]
        for module in (positions, solver_work):
            copy_into(player.page, module)
        inside = run_python(player.page, f"from {solver_work.__name__} import report; report()")
    native = solver_work.report()
    print("| work | natively | in the browser |\n|---|---|---|")
    for name, times in inside.items():
        print(f"| {name} | {native[name]} | {times} |")
    print(f"| the page: hint button to a marked guess | | {solver_work.summary(hints)} |")
    print(f"| the page: a slice and its drawing | | {solver_work.summary(slices)} |")


if __name__ == "__main__":
    main()
