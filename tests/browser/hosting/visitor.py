"""Plays the game in a page or a frame, by the public selectors."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parents[3]
PATIENCE = 60_000
CELL = "#board [role=gridcell]"
# Nine by nine, with mines at (4, 5), (7, 7) and (4, 8).
KNOWN_FIELD = "b=1&m=00000000010000g80"
KNOWN_MINES = {49, 70, 76}
RUN = """async (code) => {
  const pyodide = await saper.loader.interpreter.loadPyodide();
  return pyodide.runPython(code);
}"""
# Python picks the key of its hashes when it boots, so only a restored one repeats a hash.
BOOT = "hash('boot')"
SAVED_GAMES = """Object.keys(localStorage).filter((key) => key.startsWith("saper:game:"))
  .map((key) => localStorage.getItem(key))"""


def guide_blocks(language, guide="owner-guide.md"):
    text = (ROOT / "docs" / guide).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def wait_for(frame, flag):
    frame.wait_for_selector(f"html[data-{flag}]", state="attached", timeout=PATIENCE)
    return frame


def game_frame(page, selector="saper-game iframe"):
    return wait_for(page.wait_for_selector(selector).content_frame(), "ready")


def expect_state(frame, state):
    expect(frame.locator("#board")).to_have_attribute("data-state", state)


def faces(frame):
    return frame.locator(CELL).evaluate_all("(cells) => cells.map((cell) => cell.dataset.cell)")


def begin(frame):
    """Makes the first move of a scored game, and returns the mines as the page saved them."""
    while True:
        if frame.get_attribute("#board", "data-state") != "ready":
            frame.click("#new-game")
            expect_state(frame, "ready")
        frame.locator(CELL).first.click()
        expect(frame.locator(CELL).first).not_to_have_attribute("data-cell", "closed")
        # Once in a long while the first click wins.
        if frame.get_attribute("#board", "data-state") == "playing":
            return saved_mines(frame)


def saved_mines(frame):
    games = map(json.loads, frame.evaluate(SAVED_GAMES))
    mines = int(max(games, key=lambda game: game["played_at"])["record"]["first"]["mines"], 16)
    return {index for index in range(mines.bit_length()) if mines >> index & 1}


def win(frame, mines):
    while safe := [n for n, face in enumerate(faces(frame)) if face == "closed" and n not in mines]:
        frame.locator(CELL).nth(safe[0]).click(force=True)
        expect(frame.locator(CELL).nth(safe[0])).not_to_have_attribute("data-cell", "closed")
    expect_state(frame, "won")


def lose(frame, mines):
    frame.locator(CELL).nth(min(mines)).click()
    expect_state(frame, "lost")
