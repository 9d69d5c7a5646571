"""Start-up beside another release, or a stock PyScript page: `python -m bench.startup`.

`--beside DIR` names the release, as its own `python serve.py build DIR` wrote it.
"""

import argparse
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, sync_playwright
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from bench.link import Link, compressed
from game.host.site import build_site
from game.host.sources import find_sources
from tests.support.browser import chromium_path, read_site

STOCK_PAGE = b"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>
"""
READY_PROBE = """
new MutationObserver(() => (window.readyAt ??= performance.now()))
  .observe(document, {subtree: true, attributeFilter: ["data-ready"]});
"""
MEMORY_PROBE = """
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...values) => {
    const result = await original(...values);
    window.wasmMemory ??= (result.instance ?? result).exports.memory ?? values[1]?.env?.memory;
    return result;
  };
}"""
ROUND_TRIP = 0.04
WARM_STARTS = 3  # in a round: they are short, and so vary the most

Site = dict[str, bytes]
Figures = dict[str, float]  # by a row's title, which ends in its unit


def stock_site() -> Site:
    """On a Pyodide of its own, so that the yardstick stays when the game's pin moves."""
    runtime = find_sources().root / "node_modules"
    if not (runtime / "pyodide-stock").is_dir():
        sys.exit("The stock page needs the development packages. Run `npm ci` first.")
    files = {"index.html": STOCK_PAGE}
    for name, folder in {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide-stock"}.items():
        paths = (path for path in (runtime / folder).iterdir() if path.suffix != ".map")
        files |= {f"{name}/{path.name}": path.read_bytes() for path in paths}
    return files


@contextmanager
def new_profile() -> Iterator[BrowserContext]:
    # A real profile: a private window's cache is too small to hold the stock page's wasm.
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=chromium_path()
        )
        context.add_init_script(READY_PROBE + MEMORY_PROBE)
        context.pages[0].wait_for_timeout(1500)  # the browser's own start is not the page's
        yield context
        context.close()


def start(page: Page, url: str, slowdown: int = 1) -> tuple[float, float]:
    """Seconds by the clock, and of the main thread's CPU, which changes less on a busy machine."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(url, wait_until="commit")
    ready_at = page.wait_for_function("window.readyAt", polling=100, timeout=180_000)
    metrics = session.send("Performance.getMetrics")["metrics"]
    cpu = next(each["value"] for each in metrics if each["name"] == "ThreadTime")
    return ready_at.json_value() / 1000, cpu


def memory(page: Page) -> Figures:
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    return {
        "WebAssembly memory, MB": page.evaluate("wasmMemory.buffer.byteLength") / 1e6,
        "JavaScript heap and buffers, MB": (heap["usedSize"] + heap["backingStorageSize"]) / 1e6,
    }


def on_a_slow_link(files: Site) -> Figures:
    with Link(files, {}, 5e6, ROUND_TRIP) as link, new_profile() as context:
        seconds, _ = start(context.new_page(), link.url)
        return {
            "downloaded before the first move, MB": link.sent / 1e6,
            "first start at 5 Mbit/s, s": seconds,
        }


def on_a_slow_phone(files: Site) -> Figures:
    with Link(files, compressed(files), 10e6, ROUND_TRIP) as link, new_profile() as context:
        seconds, _ = start(context.new_page(), link.url, slowdown=4)
        return {"first start at 10 Mbit/s, slowed 4×, s": seconds}


def on_loopback(files: Site) -> Figures:
    with Link(files, {}, None, 0) as link, new_profile() as context:
        starts = []
        for _ in range(1 + WARM_STARTS):
            context.pages[-1].goto("about:blank")
            page = context.new_page()
            starts.append(start(page, link.url))
            if "sw.js" in files:
                page.wait_for_selector("html[data-offline]", state="attached")
            page.wait_for_timeout(500)
        (first, _), *warm = starts
        return {
            "first start on loopback, s": first,
            "warm start, s": median(seconds for seconds, _ in warm),
            "warm start, main thread's CPU, s": median(cpu for _, cpu in warm),
            **memory(page),
        }


def in_firefox(files: Site) -> Figures:
    """Playwright cannot drive a stock Firefox, and under Selenium the page carries the probe."""
    probed = files["index.html"].replace(
        b"<script", f"<script>{READY_PROBE}</script><script".encode(), 1
    )
    browser = shutil.which("firefox-esr") or shutil.which("firefox")
    from_ci = find_sources().cache / "geckodriver/bin"
    geckodriver = shutil.which("geckodriver") or shutil.which("geckodriver", path=from_ci)
    if not (browser and geckodriver):
        sys.exit("Firefox or geckodriver is not on PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    with (
        Link(files | {"index.html": probed}, {}, None, 0) as link,
        webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver,
    ):
        wait = WebDriverWait(driver, 180, poll_frequency=0.1)

        def visit() -> float:
            driver.get(link.url)
            return wait.until(lambda _: driver.execute_script("return window.readyAt")) / 1000

        time.sleep(3)  # the browser's own start is not the page's
        first = visit()
        if "sw.js" in files:
            wait.until(lambda _: driver.find_elements("css selector", "html[data-offline]"))
        time.sleep(0.5)
        driver.get("about:blank")
        return {"first start on loopback, s": first, "warm start, s": visit()}


def compare(measure: Callable[[Site], Figures], other: Site, game: Site, rounds: int) -> None:
    """The two take turns at going first."""
    theirs: list[Figures] = []
    ours: list[Figures] = []
    turns = [(other, theirs), (game, ours)]
    for _ in range(rounds):
        for site, results in turns:
            results.append(measure(site))
        turns.reverse()
    for title in ours[0]:
        ratios = [our[title] / their[title] for our, their in zip(ours, theirs, strict=True)]
        medians = [f"{median(each[title] for each in side):.2f}" for side in (theirs, ours)]
        ratio = f"{median(ratios):.2f} ({min(ratios):.2f}–{max(ratios):.2f})"
        print(f"| {' | '.join([title, *medians, ratio])} |", flush=True)


def main() -> None:
    browsers = {"chromium": [on_a_slow_link, on_a_slow_phone, on_loopback], "firefox": [in_firefox]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="rounds for each row")
    parser.add_argument("--browser", choices=browsers, default="chromium")
    parser.add_argument("--beside", type=Path, metavar="DIR", help="another release's built site")
    options = parser.parse_args()
    if options.beside and not (options.beside / "sw.js").is_file():
        parser.error(f"{options.beside} is not a built site")

    other = read_site(options.beside) if options.beside else stock_site()
    game = build_site(find_sources())
    name = options.beside.name if options.beside else "stock page"
    print(f"| | {name} | game | ratio (range) |\n|---|---|---|---|")
    for measure in browsers[options.browser]:
        compare(measure, other, game, max(1, options.runs))


if __name__ == "__main__":
    main()
