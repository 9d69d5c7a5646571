"""Input to the last DOM write, as a share of a 60 Hz frame: `python -m bench.moves`.

Real mouse input plays the built site. A move's time runs from the start of its first pointer
event's dispatch to the end of its last, less the wait between them, so it includes the pressed
preview, the rules, saving, the spoken names and the announcement.
"""

from collections import defaultdict
from collections.abc import Callable
from random import Random
from statistics import median

from game.engine.grid import Grid, grid_of, indices
from game.engine.levels import EXPERT
from game.engine.rules import Game, click, field_of, targets, toggle_flag
from tests.support.browser import stage
from tests.support.page_python import count_game_calls, run_python
from tests.support.player import DESKTOP, PHONE, Player

FRAME_MS = 1000 / 60
FRESH_PAGES = 5
HUGE = grid_of(70, 70)
# It runs before the page's scripts, so its listeners come before the game's own on the window.
PROBE = """{
    let began, spent = 0, rendered;
    const kinds = ["pointerdown", "pointerup", "click", "contextmenu", "focusin", "touchmove"];
    const end = () => { spent += performance.now() - began };
    const begin = ({type}) => {
        began = performance.now();
        addEventListener(type, end, {once: true}); // and this one comes after them
    };
    for (const kind of kinds) addEventListener(kind, begin, true);
    window.timeRendering = () => {
        rendered = new Promise((resolve) => requestAnimationFrame(() => {
            const start = performance.now();
            const after = () => resolve(performance.now() - start);
            scheduler.postTask(after, {priority: "user-blocking"});
        }));
    };
    // So that what the game's listeners put off until the frame is counted.
    addEventListener("pointerup", timeRendering, true);
    window.measured = async () => {
        const times = [spent, await rendered];
        spent = 0;
        return times;
    };
}"""
PINCH_PROBE = "addEventListener('touchmove', timeRendering)"
DEALING = """
from random import Random
from time import perf_counter
from game.engine.dealing import deal
from game.engine.grid import grid_of
from game.engine.rules import field_of

spent = [0, 0]
for seed in range(300):
    for at, (grid, mines) in enumerate(((grid_of(30, 16), 99), (grid_of(70, 70), 1010))):
        began = perf_counter()
        field_of(grid, deal(grid, mines, 0, Random(seed)))
        spent[at] += (perf_counter() - began) / 0.3
spent
"""
PYTHON_BYTES = """
import gc, sys
held = gc.get_objects()
found = {id(part): part for part in (*held, *gc.get_referents(*held)) if part is not held}
size = sum(map(sys.getsizeof, found.values()))
del held, found
size
"""

Press = Callable[[Player, int, str], tuple[float, float]]
Times = dict[str, list[tuple[float, float]]]


def timed_tap(player: Player, index: int, button: str) -> tuple[float, float]:
    """A flag is a tap in flag mode, so that no long press has to be waited for."""
    if (player.page.get_attribute("#flag-mode", "aria-pressed") == "true") != (button == "right"):
        player.page.dispatch_event("#flag-mode", "click")
    spot = player.centre(index)
    player.wait_on_the_pages_clock(30)
    player.page.evaluate("measured()")
    player.touch("touchStart", spot)
    player.touch("touchEnd")
    script, rendering = player.page.evaluate("measured()")
    return script, rendering


def timed_click(player: Player, index: int, button: str = "left") -> tuple[float, float]:
    player.page.mouse.move(*player.centre(index))
    player.page.evaluate("measured()")
    player.page.mouse.down(button=button)
    player.page.mouse.up(button=button)
    script, rendering = player.page.evaluate("measured()")
    return script, rendering


def play_ordinary(
    player: Player, moves: int, rng: Random, press: Press = timed_click
) -> list[tuple[float, float]]:
    """Openings, flags and chords along the border of the game on show."""
    game, times = player.game(), []
    while len(times) < moves:
        border = game.grid.spread(game.opened) & ~game.opened & ~game.flags
        index = rng.choice(indices(border))
        if game.mines >> index & 1:
            times.append(press(player, index, "right"))
            game = toggle_flag(game, index)
            continue
        digits = indices(game.grid.neighbours(index) & game.opened)
        index = next((digit for digit in digits if targets(game, digit)), index)
        if (game := click(game, index)).over:
            break
        times.append(press(player, index, "left"))
    return times


def flooded(grid: Grid, mines: int) -> Game:
    """The mines packed at the bottom, so that one click opens all the rest and wins."""
    return field_of(grid, grid.bits(range(grid.size - mines, grid.size)))


def measure(player: Player) -> Times:
    times: Times = defaultdict(list)
    rng = Random(0)
    for number in range(40):
        player.level("expert")
        times["expert, first click"].append(timed_click(player, 250))
        if number < 6:
            times["expert, ordinary move"] += play_ordinary(player, 150, rng)
            player.level("expert")
            player.click(250)
        game = player.game()
        times["expert, reveal after a loss"].append(timed_click(player, indices(game.mines)[0]))
        player.page.wait_for_selector("#status[data-verdict]")
        for name, grid, mines in (("expert", EXPERT.grid, 99), ("70×70", HUGE, 1010)):
            if name == "expert" or number % 2:
                player.practise(flooded(grid, mines))
                times[f"{name}, largest flood"].append(timed_click(player, 0))
    player.custom(70, 70, 1010)
    player.click(0)
    times["70×70, ordinary move"] = play_ordinary(player, 1000, rng)
    return times


def first_moves(new_player: Callable[..., Player]) -> list[tuple[float, float]]:
    """On pages that have played nothing yet, so that no code is warm."""
    times = []
    for seed in range(FRESH_PAGES):
        player = new_player(DESKTOP, "level=expert")
        times += [timed_click(player, 250), *play_ordinary(player, 99, Random(seed))]
        player.page.context.close()
    return times


def on_a_slow_phone(player: Player) -> tuple[Times, int]:
    """Moves, the steps of a pinch, and how many Python functions those steps call."""
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    player.tap(250)
    player.expect_state("playing")
    times = {"phone, CPU slowed 4×: move": play_ordinary(player, 150, Random(0), timed_tap)}
    player.page.dispatch_event("#new-game", "click")  # a running stopwatch would call Python
    player.wait_on_the_pages_clock(300)  # and so would the new field's announcement
    player.page.evaluate(PINCH_PROBE)
    player.touch("touchStart", (150, 300), (210, 300))
    calls = count_game_calls(player.page)
    steps = times["phone, CPU slowed 4×: step of a pinch"] = []
    for apart in range(31, 91):
        player.touch("touchMove", (180 - apart, 300), (180 + apart, 300))
        steps.append(tuple(player.page.evaluate("measured()")))
    called = calls()
    player.touch("touchEnd")
    return times, called


def memory(player: Player) -> tuple[float, float]:
    """The bytes of Python's objects, and of the browser's own heaps."""
    player.devtools.send("HeapProfiler.collectGarbage")
    heaps = player.devtools.send("Runtime.getHeapUsage")
    return run_python(player.page, PYTHON_BYTES), heaps["usedSize"] + heaps["embedderHeapUsedSize"]


def field_memory(player: Player) -> list[list[float]]:
    """What an opened expert field and a 70×70 one take, beyond the smallest field."""
    taken = []
    for grid, mines in ((grid_of(5, 5), 5), (grid_of(5, 5), 5), (EXPERT.grid, 99), (HUGE, 1010)):
        player.practise(flooded(grid, mines))
        player.click(0)
        taken.append(memory(player))
    return [
        [size - base for size, base in zip(sizes, taken[1], strict=True)] for sizes in taken[2:]
    ]


def p95(values: list[float]) -> float:
    return sorted(values)[round(0.95 * (len(values) - 1))]


def print_tables() -> None:
    with stage() as (_, site_url, browser):

        def new_player(device: dict[str, object], query: str = "") -> Player:
            context = browser.new_context(**device, service_workers="block")
            context.add_init_script(PROBE)
            return Player(context.new_page(), site_url).visit(query)

        times = {"expert, first 100 moves of a fresh page": first_moves(new_player)}
        phone = new_player(PHONE, "level=expert")
        on_phone, calls = on_a_slow_phone(phone)
        phone.page.context.close()
        player = new_player(DESKTOP)
        small, large = field_memory(player)
        times |= measure(player) | on_phone
        dealing = run_python(player.page, DEALING)
    assert not player.errors, player.errors
    print("| move | moves | median, frames | p95, frames | rendering p95, frames |\n|" + "---|" * 5)
    for name, pairs in times.items():
        script, rendering = ([ms / FRAME_MS for ms in part] for part in zip(*pairs, strict=True))
        figures = f"{median(script):.2f} | {p95(script):.2f} | {p95(rendering):.2f}"
        print(f"| {name} | {len(pairs)} | {figures} |")
    print(f"\nPython functions called while two fingers move: {calls}")
    floods = [
        median(ms for ms, _ in times[f"{name}, largest flood"]) for name in ("expert", "70×70")
    ]
    print("\n| work | expert | 70×70 | growth |\n|" + "---|" * 4)
    for name, (one, other) in {
        "dealing, ms": dealing,
        "largest flood, ms": floods,
        "Python's objects, kB": (small[0] / 1000, large[0] / 1000),
        "the browser's heaps, kB": (small[1] / 1000, large[1] / 1000),
    }.items():
        print(f"| {name} | {one:.1f} | {other:.1f} | {other / one:.1f}× |")


if __name__ == "__main__":
    print_tables()
