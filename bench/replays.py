"""Opening a 20-minute replay on 2,000 cells: `python -m bench.replays`.

For each format: the time until every move is judged, and the longest that the page was held.
"""

from tests.replays import WRITERS, invented_game
from tests.support.browser import stage
from tests.support.player import DESKTOP, Player

GAME_MS = 20 * 60_000
WATCH = """() => {
    window.began = performance.now();
    window.longest = 0;
    const note = (list) => longest = Math.max(longest, ...list.getEntries().map((t) => t.duration));
    new PerformanceObserver(note).observe({type: "longtask"});
}"""
JUDGED = "document.querySelector('#figures')?.textContent.match(/^[^…]+$/)"


def main() -> None:
    field, events = invented_game(0, 50, 40, 400, moves_between=30)
    events = [(at * GAME_MS // len(events), *event[1:]) for at, event in enumerate(events)]
    with stage() as (site, url, browser):
        for name in ("avf", "rmv2", "evf4", "rawvf"):
            data = WRITERS[name](field, events)
            # From a file: Playwright would hold the page itself, to decode a buffer there.
            (file := site / name).write_bytes(data)
            with browser.new_context(**DESKTOP) as context:
                player = Player(context.new_page(), url).visit()
                player.page.evaluate(WATCH)
                player.page.set_input_files("#open-file", file)
                player.page.wait_for_function(JUDGED, polling=100, timeout=300_000)
                ms, longest = player.page.evaluate("[performance.now() - began, longest]")
            held = f"{longest:.0f} ms" if longest else "under 50 ms"
            print(f"{name}, {len(data) / 1e6:.1f} MB: {ms / 1000:.1f} s, longest task {held}")


if __name__ == "__main__":
    main()
