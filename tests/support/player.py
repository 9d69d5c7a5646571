"""A player at the built page, with real mouse, key and touch input."""

import json
import time

import pytest
from playwright.sync_api import expect

from game.app.session.match import Match
from game.app.store.codec import from_json
from game.engine.formats.link import write_link
from game.engine.grid import indices
from game.engine.rules import Game, click

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# Back to a fresh beginner game, with nothing on offer.
TIDY = """() => {
    while (saper.state.depth) document.dispatchEvent(new Event("saper-back"));
    document.querySelector("#flag-mode[aria-pressed=true]")?.click();
    for (const key of Object.keys(localStorage)) {
        if (key.startsWith("saper:setting:")) localStorage.removeItem(key);
    }
    // Or an offer would come in whichever test happens to follow the third game.
    for (const name of ["thumb", "classic"]) {
        localStorage.setItem(`saper:told:${name}`, '{"v":1}');
    }
    document.querySelector("#levels [data-arg=beginner]").click();
    // Or the last test's game would be offered back, in room that the field should have.
    for (const key of Object.keys(localStorage)) {
        if (key.startsWith("saper:game:")) localStorage.removeItem(key);
    }
    dispatchEvent(new StorageEvent("storage", {key: "saper:game:"}));
    // A release far away, so that no press repeats the last test's last button.
    const far = {bubbles: true, clientX: -999};
    document.querySelector("#hint").dispatchEvent(new PointerEvent("pointerup", far));
}"""
SAVED_GAME = """() => {
    const {id} = JSON.parse(sessionStorage.getItem("saper:seat:" + saper.seat));
    return localStorage.getItem("saper:game:" + id);
}"""
COUNT_GLIDE = """() => {
    window.glided = 0;
    const count = () => addEventListener("scroll", () => { glided += 1 }, true);
    addEventListener("touchend", count, {once: true});
}"""


class Player:
    def __init__(self, page, site_url):
        self.page = page
        self.site_url = site_url
        self.errors = []
        self.board = page.locator("#board")
        self.status = page.locator("#status")
        self._devtools = None
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._on_console)

    def _on_console(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def visit(self, query=""):
        self.page.goto(f"{self.site_url}?{query}")
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
        return self

    def cell(self, index):
        return self.page.locator("#board [role=gridcell]").nth(index)

    def faces(self):
        return self.page.evaluate("saper.cells.map((cell) => cell.dataset.cell)")

    def marked(self, attribute):
        """The cells that have the attribute, with its values."""
        pairs = self.page.evaluate(
            "(name) => saper.cells.map((cell, index) => [index, cell.getAttribute(name)])",
            attribute,
        )
        return {index: value for index, value in pairs if value is not None}

    def centre(self, index):
        return self.page.evaluate(
            """(index) => {
                saper.cells[index].scrollIntoView({block: "nearest", inline: "nearest"});
                const box = saper.cells[index].getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            index,
        )

    def click(self, index, button="left"):
        self.page.mouse.click(*self.centre(index), button=button)

    def press(self, selector):
        """A control, wherever this layout keeps it: in sight, or in a menu that is opened first."""
        control = self.page.locator(selector).first
        control.wait_for(state="attached")
        self.page.evaluate("new Promise(requestAnimationFrame)")  # which may move it behind «⋯»
        if menu := control.evaluate("(control) => control.closest('dialog.menu:not([open])')?.id"):
            self.page.click(f"[data-do={menu}]")
        elif control.evaluate("(control) => control.matches('#actions > [hidden]')"):
            self.page.click("#open-more")
            command, argument = map(control.get_attribute, ("data-do", "data-arg"))
            control = self.page.locator(f"#more [data-do={command}][data-arg='{argument}']")
        control.click()

    def run(self, command, argument=""):
        """As a button for it would, where this screen has none."""
        self.page.evaluate(
            """([command, arg]) => {
                const button = document.body.appendChild(document.createElement("button"));
                Object.assign(button.dataset, {do: command, arg});
                button.click();
                button.remove();
            }""",
            [command, argument],
        )

    def look_up(self):
        """The panel takes no press that could have been the next move."""
        self.page.wait_for_function("!saper.awaitsNextMove(performance.now())")

    def do(self, command):
        self.look_up()
        self.press(f"#panel [data-do={command}]:not([id^=step], #close-panel, #first-steps)")

    def expect_state(self, state):
        expect(self.board).to_have_attribute("data-state", state)

    def expect_face(self, index, face):
        expect(self.cell(index)).to_have_attribute("data-cell", face)

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def tap(self, index):
        self.touch("touchStart", self.centre(index))
        self.touch("touchEnd")

    @property
    def devtools(self):
        self._devtools = self._devtools or self.page.context.new_cdp_session(self.page)
        return self._devtools

    def flick(self, start, end):
        """Returns while the pane is still gliding."""
        self.page.evaluate(COUNT_GLIDE)
        now = time.time()  # given with each event, so that a busy machine cannot slow the finger
        for step, kind in enumerate(["touchStart", *["touchMove"] * 6, "touchEnd"]):
            x, y = (one + (other - one) * step / 6 for one, other in zip(start, end, strict=True))
            points = [] if kind == "touchEnd" else [{"x": x, "y": y}]
            event = {"type": kind, "touchPoints": points, "timestamp": now + step / 100}
            self.devtools.send("Input.dispatchTouchEvent", event)
        self.page.wait_for_function("glided > 2")

    def double_press(self, spot):
        """With the device's own pointer, a fifth of a second apart by the events' clock."""
        x, y = spot
        now, touch = time.time(), self.page.evaluate("navigator.maxTouchPoints")
        for step, down in enumerate((True, False) * 2):
            event = {"timestamp": now + step / 10}
            if touch:
                event |= {"type": "touchStart" if down else "touchEnd"}
                event |= {"touchPoints": [{"x": x, "y": y}] * down}
            else:
                event |= {"type": "mousePressed" if down else "mouseReleased", "x": x, "y": y}
                event |= {"button": "left", "buttons": int(down), "clickCount": 1 + step // 2}
            self.devtools.send(f"Input.dispatch{'Touch' if touch else 'Mouse'}Event", event)
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def wait_on_the_pages_clock(self, ms):
        """Any timer of the page's that is due sooner has fired by the time that this one does."""
        self.page.evaluate("(ms) => new Promise((done) => setTimeout(done, ms))", ms)

    def match(self):
        return from_json(Match, self.saved())

    def game(self):
        """The game on show, mines and all."""
        return self.match().game

    def saved(self):
        return self.saved_if_any() or pytest.fail("the game on show is not saved")

    def saved_if_any(self):
        text = self.page.evaluate(SAVED_GAME)
        return text and json.loads(text)

    def win(self, press=None):
        game = self.game()
        for index in indices(game.grid.full & ~game.mines):
            if not game.opened >> index & 1:
                (press or self.click)(index)
                game = click(game, index)
        self.expect_state("won")

    def lesson_mine(self):
        text = self.page.evaluate("sessionStorage.getItem('saper:scene:top')")
        game = from_json(Game, json.loads(text)["levels"][-1]["state"]["field"])
        return indices(game.mines & game.grid.spread(game.opened))[0]

    def lose(self):
        game = self.game()
        self.click(indices(game.mines & ~game.flags)[0])
        self.expect_state("lost")

    def open_file(self, data, name="field.txt"):
        data = data.encode() if isinstance(data, str) else data
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.set_input_files("#open-file", file)

    def practise(self, game, start=None):
        """Open a known field with no reload."""
        self.open_and_wait("?" + write_link(game, start))

    def open_and_wait(self, data):
        self.press("#open-files")
        self.open_file(data)
        expect(self.page.locator("#files")).to_be_hidden()

    def level(self, name):
        self.press(f"#levels [data-arg={name}]")

    def custom(self, width, height, mines):
        self.press("#open-custom")
        for name, value in (("width", width), ("height", height), ("mines", mines)):
            self.page.fill(f"#custom-{name}", str(value))
        self.page.click("#custom-play")

    def choose(self, **settings):
        if "no_guess" in settings and settings.pop("no_guess") != self.page.is_checked("#no-guess"):
            self.press("#no-guess")
            if self.page.is_visible("#chooser"):
                self.page.keyboard.press("Escape")
        self.press("#open-settings")
        for name, value in settings.items():
            control = self.page.locator(f"#settings [name={name}]")
            if isinstance(value, bool):
                control.set_checked(value)
            elif isinstance(value, int):
                control.fill(str(value))
            else:
                control.select_option(value)
        self.page.keyboard.press("Escape")

    def score(self):
        return tuple(int(self.page.inner_text(f"#score-{who}")) for who in ("player", "computer"))
