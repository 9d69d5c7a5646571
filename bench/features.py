"""Every feature as a player reaches it, on a slow phone: `python -m bench.features`.

The phone is emulated, with real touch input and the CPU slowed 4×. Each journey has a page of its
own, so that its code is cold. A press is timed from the finger's lifting to the end of a frame:
the first that shows any change, and the last that does before the work runs out.
"""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random, randrange
from statistics import median
from tempfile import TemporaryDirectory
from time import time

from playwright.sync_api import Browser

from game.app.session.days import KEPT_DAYS, Attempt, note_attempt
from game.app.session.match import Match
from game.app.store.history import KEPT_GAMES
from game.app.store.tally import CATEGORIES, Result
from game.engine.formats.link import write_link
from game.engine.grid import indices
from game.engine.levels import CUSTOM, LEVELS, Level
from game.engine.record import Record
from game.features.learning.progress.rows import COUNTED_GAMES
from tests.support.browser import served, stage
from tests.support.player import PHONE, Player
from tests.support.simulated import remember, simulated_game
from tests.support.sprinting import certain
from tests.unit.app.device import DAY, HOUR, Device

SLOWDOWN = 4
RESULTS = 5000
UNBROKEN_DAYS = 200
FIELDS = {
    "beginner": LEVELS["beginner"],
    "expert": LEVELS["expert"],
    "70×70": Level(CUSTOM, 70, 70, 1010),
}
# Added before the page's scripts, so that a press is marked before the game has heard of it.
HEAR_FIRST = """for (const kind of ["pointerup", "change"]) {
    addEventListener(kind, () => dispatchEvent(new Event(`before-${kind}`)), true);
}"""
# It marks the press, and the end of each frame until twelve pass with no change and no job.
WATCH = """(start) => {
    let hasChanged = false, idleFrames = 0;
    const post = MessagePort.prototype.postMessage; // how a job asks for its next slice
    MessagePort.prototype.postMessage = function (message) {
        idleFrames = 0;
        post.call(this, message);
    };
    const observer = new MutationObserver((changes) => {
        hasChanged ||= changes.some(({target}) => !/^(timer|spoken)/.test(target.id));
    });
    const all = {subtree: true, childList: true, attributes: true, characterData: true};
    window.settled = new Promise((resolve) => addEventListener(`before-${start}`, async () => {
        performance.mark("press");
        observer.observe(document.body, all);
        for (let isAnswered = false; !isAnswered || idleFrames < 12; idleFrames += 1) {
            await new Promise(requestAnimationFrame);
            const name = hasChanged ? "answer" : "frame";
            if (hasChanged) [isAnswered, hasChanged, idleFrames] = [true, false, 0];
            await scheduler.postTask(() => performance.mark(name), {priority: "user-blocking"});
        }
        observer.disconnect();
        MessagePort.prototype.postMessage = post;
        resolve();
    }, {once: true}));
}"""
# The middle of a control that is on show. One behind «⋯» has none.
SPOT = """(selector) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const control = [...within.querySelectorAll(selector)].find((each) => each.checkVisibility());
    control?.scrollIntoView({block: "nearest"});
    const box = control?.getClientRects()[0];
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""

Stored = dict[str, str]


class Phone(Player):
    """It notes the name of each press. The times are in the browser's trace, in the same order."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments)
        self.presses: list[str] = []

    @contextmanager
    def timing(self, name: str, start: str) -> Iterator[None]:
        self.presses.append(name)
        self.page.evaluate(WATCH, start)
        yield
        self.page.evaluate("settled")

    def tap_at(self, name: str, spot: list[float]) -> None:
        with self.timing(name, "pointerup"):
            self.touch("touchStart", spot)
            self.touch("touchEnd")

    def ask(self, name: str, command: str, argument: str = "") -> None:
        """Press a command's button. With no name, the press is only on the way to another."""
        selector = f"[data-do={command}]" + f"[data-arg='{argument}']" * bool(argument)
        self.look_up()
        if not self.page.evaluate(SPOT, selector):
            menus = self.page.locator(f"dialog.menu:has({selector})")
            self.ask("", menus.get_attribute("id") if menus.count() else "more")
        self.wait_on_the_pages_clock(150)  # or it could pass for the second half of a double tap
        self.tap_at(name, self.page.evaluate(SPOT, selector))

    def pick(self, name: str, text: str) -> None:
        """From a file: Playwright would hold the page itself, to decode a buffer there."""
        with TemporaryDirectory() as folder, self.timing(name, "change"):
            (file := Path(folder) / "file.txt").write_text(text)
            self.page.set_input_files("#open-file", file)
            self.page.evaluate("settled")


def sheets(phone: Phone) -> None:
    for name, command in {
        "menu": "menu",
        "choice of a game": "chooser",
        "custom field": "custom",
        "settings": "settings",
        "help": "help",
        "calendar": "days",
    }.items():
        phone.ask(name, command)
        phone.ask("closing a sheet" * (command == "help"), "escape")
    phone.ask("field of the day", "day")


def statistics(phone: Phone) -> None:
    phone.ask("statistics", "stats")
    phone.ask("statistics: records", "tab", "records")
    phone.ask("statistics: games", "tab", "history")
    if phone.page.evaluate(SPOT, "[data-game]"):
        phone.ask("a past game", "review-game")
        phone.ask("back from it", "leave")


def learning(phone: Phone) -> None:
    phone.ask("tasks", "tasks")
    phone.ask("sprint", "sprint")
    phone.tap_at("sprint: answer", phone.centre(certain(phone)[0]))
    phone.ask("", "leave")
    phone.ask("", "escape")
    phone.ask("", "help")
    phone.ask("lesson", "lesson", "subset")
    phone.ask("puzzle", "puzzle")
    phone.tap_at("puzzle: answer", phone.centre(phone.lesson_mine()))


def exchange(backup: str, phone: Phone) -> None:
    phone.ask("files", "files")
    phone.pick("import of three years", backup)
    phone.ask("export", "export")
    phone.ask("export as text", "as-text")


def game(lost: Match, phone: Phone) -> None:
    """It begins one move before the loss."""
    if phone.page.is_visible("#resume"):
        phone.ask("", "pause")
    phone.ask("hint", "hint")
    phone.ask("hint: proof", "hint")
    phone.ask("chances", "chances")
    phone.ask("", "chances")
    if phone.page.is_visible("#close-panel"):
        phone.ask("", "escape")
    phone.tap_at("loss and verdict", phone.centre(indices(lost.game.exploded)[0]))
    phone.ask("review", "review")
    phone.ask("review: step", "step", "-1")
    phone.ask("editor", "edit")
    phone.tap_at("editor: a cell", phone.centre(lost.first_click))
    for _ in ("editor", "review"):
        phone.ask("", "leave")
    phone.ask("new game", "new")
    phone.ask("change of level", "level", "intermediate")
    phone.ask("", "files")
    field = write_link(lost.game, lost.first_click)
    phone.pick("race", f"?{field}&time=99&pace=0000306090c0i0o0u0")


def three_years(rng: Random) -> tuple[Stored, str]:
    """All is as full as it gets: tallies, calendar, history and puzzles. With its export."""
    device, now = Device(), round(1000 * time())
    tab = device.tab()
    for number in range(RESULTS):
        date, category = now - 60 * DAY - (RESULTS - number) * 5 * HOUR, rng.choice(CATEGORIES)
        won, ms = rng.random() < 0.5, rng.randrange(400_000, 900_000)
        tab.context.session.scores.ledger.record(
            Result(date, tab.context.platform.new_id(), category, won, ms, False)
        )
    for ago in range(1, KEPT_DAYS + 1):
        outcome = "won" if ago <= UNBROKEN_DAYS or rng.random() < 0.9 else "lost"
        note_attempt(tab.context.store, now // DAY - ago, Attempt(outcome, 90_000, True))
    for ago in range(COUNTED_GAMES, 0, -1):
        # The games that stay in the history are of every level. The earlier ones can be quick.
        level = rng.choice(list(LEVELS.values())) if ago <= KEPT_GAMES else LEVELS["beginner"]
        remember(tab, simulated_game(rng, level, 0.8, now - ago * 4 * HOUR))
        if ago % 50 == 1:
            tab.sheet("stats")  # which judges them
    return dict(device.storage.data), tab.do("export").effects("download")[-1].data.decode()


def long_loss(rng: Random, level: Level) -> tuple[Match, Stored]:
    """The longest of a few lost games, and its save from before the last move."""
    lost: list[Match] = []
    while len(lost) < 6:
        match = simulated_game(rng, level, 0.97, round(1000 * time()))
        lost += [match] * bool(match.game.exploded)
    match, device = max(lost, key=lambda each: len(each.record.log)), Device()
    record = Record.replay(match.record.first, match.record.log.rpartition(" ")[0])
    device.tab().context.session.take_up(match._replace(record=record))
    return match, dict(device.storage.data)


def travel(
    browser: Browser, url: str, stored: Stored, journey: Callable[[Phone], None], by_cpu: bool
) -> dict[str, tuple[float, ...]]:
    """For each press, in ms: the first answer, the complete one, and the longest frame between."""
    items = [{"name": key, "value": value} for key, value in stored.items()]
    state = {"cookies": [], "origins": [{"origin": url.rstrip("/"), "localStorage": items}]}
    with browser.new_context(**PHONE, storage_state=state, service_workers="block") as context:
        context.add_init_script(HEAR_FIRST)
        phone = Phone(context.new_page(), url).visit()
        phone.wait_on_the_pages_clock(1500)
        if not by_cpu:
            phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        browser.start_tracing(page=phone.page, categories=["-*", "blink.user_timing"])
        journey(phone)
        events = json.loads(browser.stop_tracing())["traceEvents"]
        assert not phone.errors, phone.errors
    presses: list[list[tuple[str, float]]] = []
    for event in sorted(events, key=lambda event: event["ts"]):
        if event["name"] in ("press", "answer", "frame"):
            presses += [[]] * (event["name"] == "press")
            microseconds = event["tts"] * SLOWDOWN if by_cpu else event["ts"]
            presses[-1].append((event["name"], microseconds / 1000))
    times = {}
    for name, marks in zip(phone.presses, presses, strict=True):
        answers = [ms - marks[0][1] for kind, ms in marks if kind == "answer"]
        longest = max(after - before for (_, before), (_, after) in pairwise(marks))
        times[name] = answers[0], answers[-1], longest
    return {name: figures for name, figures in times.items() if name}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=randrange(10**6), help="new for each run")
    parser.add_argument("--rounds", type=int, default=1, help="to take the medians of")
    parser.add_argument("--site", type=Path, help="another checkout's build, in place of this one")
    parser.add_argument(
        "--cpu", action="store_true", help="on a busy machine: the main thread's CPU time × 4"
    )
    asked = parser.parse_args()
    rng = Random(asked.seed)
    old_profile, backup = three_years(rng)
    profiles = {"new profile": {}, "three years": old_profile}
    with_no_game = sheets, statistics, learning, partial(exchange, backup)
    journeys = [("", {}, each) for each in with_no_game]
    for field, level in FIELDS.items():
        lost, saved = long_loss(rng, level)
        journeys.append((f"{field}: ", saved, partial(game, lost)))
    rows: dict[str, dict[str, list[tuple[float, ...]]]] = defaultdict(lambda: defaultdict(list))
    with stage() as (_, url, browser), ExitStack() as stack:
        url = stack.enter_context(served(asked.site)) if asked.site else url
        for field, saved, journey in journeys * asked.rounds:
            for profile, stored in profiles.items():
                print(f"{field}{profile}", file=sys.stderr, flush=True)  # a run takes minutes
                for name, times in travel(browser, url, stored | saved, journey, asked.cpu).items():
                    rows[field + name][profile].append(times)
    print(f"Seed {asked.seed}. In ms: first answer / complete answer / longest frame\n")
    print(f"| press | {' | '.join(profiles)} |\n|---|---|---|")
    for name, row in rows.items():
        medians = ([median(each) for each in zip(*row[one], strict=True)] for one in profiles)
        print(f"| {name} |", *(" / ".join(f"{ms:.0f}" for ms in one) + " |" for one in medians))


if __name__ == "__main__":
    main()
