"""An error is shown and logged, and play goes on."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.fields import WALL, YARD, as_text
from tests.support.page_python import run_python

BREAK = """
from importlib import import_module
module = import_module({module!r})
owner = getattr(module, {owner!r}) if {owner!r} else module
def fail_once(*arguments, sound=getattr(owner, {name!r}), owner=owner, **named):
    setattr(owner, {name!r}, sound)
    raise RuntimeError("planted")
setattr(owner, {name!r}, fail_once)
"""


@contextmanager
def failing_once(player, place):
    module, _, rest = place.partition(":")
    owner, _, name = rest.rpartition(".")
    run_python(player.page, BREAK.format(module=module, owner=owner, name=name))
    yield
    expect(player.status).to_contain_text("Что-то пошло не так")
    (logged,) = player.errors
    assert "Traceback" in logged
    assert "RuntimeError: planted" in logged
    player.errors.clear()


def test_in_counting_a_result(desktop):
    desktop.level("expert")
    desktop.click(0)
    wins, losses = desktop.score()
    with failing_once(desktop, "game.app.store.ledger:Ledger.record"):
        desktop.lose()
    desktop.page.click("#new-game")
    expect(desktop.page.locator("#score-computer")).to_have_text(str(losses + 1))
    assert desktop.score()[0] == wins


def test_in_the_verdict(desktop):
    desktop.open_and_wait(as_text(WALL))
    with failing_once(desktop, "game.app.coach.verdict:judge"):
        desktop.click(6)
    desktop.do("review")
    expect(desktop.page.locator("#seek")).to_be_visible()


@pytest.mark.parametrize(
    ("button", "place", "shown"),
    [("#hint", "advise", "data-mark"), ("#chances", "chances", "data-chance")],
)
def test_in_a_hint_or_the_chances(desktop, button, place, shown):
    desktop.open_and_wait(as_text(WALL))
    with failing_once(desktop, f"game.app.coach.advice:{place}"):
        desktop.page.click(button)
    desktop.page.click(button)
    expect(desktop.page.locator(f"#board [{shown}]").first).to_be_visible()


def test_in_dealing_a_field_with_no_guessing(desktop):
    desktop.choose(no_guess=True)
    desktop.level("intermediate")
    with failing_once(desktop, "game.solver.dealing.no_guess:clears"):
        desktop.click(0)
    expect(desktop.status).not_to_contain_text("слишком много")
    desktop.do("search-again")
    desktop.expect_face(0, "0")


def test_in_painting(desktop):
    desktop.practise(YARD, 24)
    with failing_once(desktop, "game.web.board:_batch"):
        desktop.click(2)
    desktop.expect_face(2, "1")


def test_a_fatal_error_of_the_runtime_offers_a_reload_that_brings_the_game_back(newcomer):
    newcomer.visit("level=expert").click(0)
    faces, page = newcomer.faces(), newcomer.page
    page.evaluate(
        """async () => {
            const pyodide = await saper.loader.interpreter.loadPyodide();
            try { pyodide.runPython("import os; os.abort()"); } catch {}
        }"""
    )
    expect(page.locator("#load-error")).to_contain_text("остановилась")
    expect(page.locator("#retry")).to_be_in_viewport()
    with page.expect_navigation():
        page.click("#retry")
    assert newcomer.ready().faces() == faces
    newcomer.errors.clear()
