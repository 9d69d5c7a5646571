"""What the page does between moves, and what it holds on to between games."""

import json
from time import monotonic

from playwright.sync_api import expect

from game.app.store.history import KEPT_GAMES
from tests.fields import YARD
from tests.support.page_python import run_python

PLAY = """async (games) => {
    const frame = () => new Promise((resolve) => setTimeout(resolve));
    const press = (cell) => {
        const {x, y} = cell.getBoundingClientRect();
        const init = {bubbles: true, pointerType: "mouse", clientX: x + 5, clientY: y + 5};
        cell.dispatchEvent(new PointerEvent("pointerdown", {...init, buttons: 1}));
        cell.dispatchEvent(new PointerEvent("pointerup", init));
    };
    for (let game = 0; game < games; game += 1) {
        document.getElementById("levels").children[game % 2].click();
        press(saper.cells[40]);
        document.getElementById("hint").click();
        await frame();
        for (const cell of saper.cells) {
            if (board.dataset.state === "playing" && cell.dataset.cell === "closed") press(cell);
        }
        const deadline = performance.now() + 30_000;
        while (!document.querySelector("[data-do=review]")) {
            if (performance.now() > deadline) throw new Error(`game ${game} never ended`);
            await frame();
        }
    }
}"""
MODULES = "import sys; list(sys.modules)"
PROXIES = """async () => {
    const {_module: module} = await saper.loader.interpreter.loadPyodide();
    if (!window.tracing) module.enable_pyproxy_allocation_tracing();
    window.tracing = true;
    return {
        "proxies of Python objects": module.pyproxy_alloc_map.size,
        "proxies of JavaScript objects": module._hiwire_num_refs(),
        "wasm memory": module.HEAP8.length,
    };
}"""


def preloaded(player):
    """The statistics are the last feature to load. Returns the modules."""
    deadline = monotonic() + 30
    while "game.features.statistics.sheet" not in (modules := run_python(player.page, MODULES)):
        assert monotonic() < deadline
    player.page.evaluate("new Promise(requestAnimationFrame)")
    return modules


def holdings(player):
    """In a game, when no past game is half judged."""
    preloaded(player)
    player.level("expert")
    player.click(0)
    player.expect_state("playing")
    objects = run_python(player.page, "import gc; gc.collect(); len(gc.get_objects())")
    player.devtools.send("HeapProfiler.collectGarbage")
    counters = player.devtools.send("Memory.getDOMCounters")
    return objects, player.page.evaluate(PROXIES) | {"listeners": counters["jsEventListeners"]}


def test_listeners_proxies_and_the_heap_stay_flat_over_200_games(newcomer):
    page = newcomer.visit().page
    page.evaluate(PLAY, KEPT_GAMES)  # the store caches past games, so the history is filled first
    objects, before = holdings(newcomer)
    page.evaluate(PLAY, 200)
    later_objects, after = holdings(newcomer)
    assert sum(newcomer.score()) == KEPT_GAMES + 200
    # The heap grows in steps, and one unlucky game can take it a step further. A leak of 40 kB a
    # game would take it past that.
    assert after.pop("wasm memory") - before.pop("wasm memory") < 8_000_000
    # Caches and motions under way differ a little; a leak would add at least one for each game.
    assert after.pop("listeners") - before.pop("listeners") < 100
    assert later_objects - objects < 200
    assert after == before


def test_nothing_but_the_stopwatch_runs_while_the_player_thinks(newcomer):
    page = newcomer.visit("level=expert").page
    preloaded(newcomer)
    newcomer.click(0)
    newcomer.wait_on_the_pages_clock(300)  # by then the panel's news has been spoken
    run_python(
        page,
        """
import sys
sys.entries = []
def note(frame, event, _):
    # Each call from the browser goes through two frames of the guard.
    if event == "call" and frame.f_back and frame.f_back.f_code.co_name == "_succeeds":
        sys.entries.append(frame.f_code.co_qualname)
sys.setprofile(note)
""",
    )
    for index in range(1, 30):
        page.mouse.move(*newcomer.centre(index))
    expect(page.locator("#timer")).not_to_have_text(page.inner_text("#timer"))
    entries = run_python(page, "import sys; sys.setprofile(None); sys.entries")
    assert set(entries) == {"Page._on_wake"}
    assert page.evaluate("document.getAnimations().length") == 0


def test_asyncio_is_never_loaded(newcomer):
    page = newcomer.visit().page
    newcomer.click(40)
    page.keyboard.press("ArrowRight")
    newcomer.practise(YARD, 24)
    newcomer.lose()
    newcomer.do("share")
    newcomer.page.wait_for_selector("#share[open], #notice:not(:empty)")
    assert "asyncio.base_events" not in preloaded(newcomer)


def test_no_cell_is_styled_anew_for_a_change_of_hand_or_of_the_layouts_lengths(desktop):
    page = desktop.page
    desktop.level("expert")
    page.context.browser.start_tracing(
        page=page, categories=["devtools.timeline", "blink.user_timing"]
    )
    page.evaluate(
        """() => {
            const styled = () => pane.offsetTop;
            const {style} = document.documentElement, offset = style.getPropertyValue("--offset");
            styled();
            performance.mark("changes");
            game.dispatchEvent(new KeyboardEvent("keydown", {key: "Shift"}));
            style.setProperty("--offset", "3px");
            styled();
            style.setProperty("--offset", offset);
        }"""
    )
    events = json.loads(page.context.browser.stop_tracing())["traceEvents"]
    events.sort(key=lambda event: event["ts"])
    later = events[[event["name"] for event in events].index("changes") :]
    styling = next(event for event in later if event["name"] == "UpdateLayoutTree")
    assert 0 < styling["args"]["elementCount"] < 480
