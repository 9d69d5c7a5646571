"""Firefox and WebKitGTK, which Playwright cannot drive, and a player in them, through Selenium."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from game.app.session.match import Match
from game.app.store.codec import from_json
from tests.support.player import SAVED_GAME

PATIENCE_SECONDS = 60
# Or the toolbar would keep WebKit's window wider than a phone.
NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0; border: 0 }"
# No optimising of wasm, and no emulated graphics card, whose driver now and then crashes.
LEAN_WEBKIT = {
    "JSC_useOMGJIT": "false",
    "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}
FINE_POINTER_THAT_HOVERS = 6
SHOWN = """const [selector, text] = arguments;
return [...document.querySelectorAll(selector)]
    .find((each) => each.getClientRects().length && each.textContent.includes(text));"""
CELL_IN_VIEW = """const cell = saper.cells[arguments[0]];
cell.scrollIntoView({block: "nearest", inline: "nearest"});
return cell;"""
TWO_FRAMES = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"


def program(*names):
    for path in filter(None, map(shutil.which, names)):
        return path
    pytest.skip(f"{names[0]} is not on PATH")


@contextmanager
def firefox(downloads=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True  # for a viewport narrower than the window can be
    # As for a user. The driver would let a page opened from the disk reach other files.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    for pointers in ("primary", "all"):  # a headless one reports no mouse
        options.set_preference(f"ui.{pointers}PointerCapabilities", FINE_POINTER_THAT_HOVERS)
    options.set_preference("javascript.options.wasm_optimizingjit", False)  # as a lean Chromium
    if downloads:
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(downloads))
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with (
        TemporaryDirectory() as config,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen,
    ):
        try:
            Path(config, "gtk-3.0").mkdir()
            Path(config, "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR, "utf-8")
            display = f":{screen.stdout.readline().strip()}"
            env = os.environ | LEAN_WEBKIT | {"DISPLAY": display, "XDG_CONFIG_HOME": config}
            service = webdriver.WebKitGTKService(path, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class SeleniumPlayer:
    """Plays with the browser's own mouse and key input."""

    def __init__(self, driver, site_url):
        self.driver = driver
        self.site_url = site_url
        self.script = driver.execute_script

    def evaluate(self, function, argument=None):
        """As a Playwright page's, so that the checks of seeing.py work here too."""
        return self.script(f"return ({function})(arguments[0])", argument)

    def until(self, condition, message=""):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.03)
        return wait.until(lambda _: condition(), message)

    def until_true(self, expression):
        return self.until(lambda: self.script(f"return {expression}"), expression)

    def see(self, selector, text=""):
        """The first such element on show, once there is one."""
        return self.until(lambda: self.script(SHOWN, selector, text), f"{selector} {text}")

    def ready(self):
        self.see("html[data-ready]")
        return self

    def visit(self, query=""):
        self.driver.get(f"{self.site_url}?{query}")
        return self.ready()

    def reload(self):
        self.driver.refresh()
        return self.ready()

    def resize(self, width, height):
        driver = self.driver
        if driver.name == "firefox":
            size = {"width": width, "height": height}
            driver.browsing_context.set_viewport(driver.current_window_handle, size)
        else:
            driver.set_window_size(width, height + self.script("return outerHeight - innerHeight"))
        self.until_true(f"innerWidth === {width} && innerHeight === {height}")
        driver.execute_async_script(TWO_FRAMES)

    def faces(self):
        return self.script("return saper.cells.map((cell) => cell.dataset.cell)")

    def mines(self):
        return from_json(Match, json.loads(self.evaluate(SAVED_GAME))).game.mines

    def cell(self, index):
        return self.script(CELL_IN_VIEW, index)

    def click(self, index):
        self.cell(index).click()

    def keys(self, *keys):
        webdriver.ActionChains(self.driver, 0).send_keys(*keys).perform()

    def press(self, selector):
        """A control, wherever this layout keeps it: in sight, or in a menu that is opened first."""
        self.driver.execute_async_script(TWO_FRAMES)
        holder = f"document.querySelector({selector!r})?.closest('dialog.menu:not([open])')"
        if menu := self.script(f"return {holder}?.id"):
            self.see(f"[data-do={menu}]").click()
        self.see(f"{selector}:not(:disabled)").click()

    def do(self, command):
        """A button of the panel, which takes no press that could have been the next move."""
        self.until_true("!saper.awaitsNextMove(performance.now())")
        button = f"[data-do={command}]:not([id^=step], #close-panel, #first-steps)"
        if self.until_true(f"document.querySelector('#panel {button}')").get_property("hidden"):
            self.press("#open-more")
            self.press(f"#more {button}")
        else:
            self.press(f"#panel {button}")
