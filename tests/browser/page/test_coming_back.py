"""The field of the day, graded fields, past games and puzzles, as they are seen and pressed."""

import datetime

import pytest
from playwright.sync_api import expect

from game.engine.grid import indices
from game.solver import grade_of
from tests.support.player import PHONE, Player
from tests.support.seeing import cells_in_sight, overflow, resize, spilling, unseen

SMALL = [(320, 520), (360, 640), (568, 280)]


@pytest.fixture(scope="module")
def regular(browser, site_url):
    """A phone in a zone whose date is not UTC's for most of the day. Its tests build a past."""
    context = browser.new_context(
        **PHONE, timezone_id="Pacific/Kiritimati", service_workers="block"
    )
    player = Player(context.new_page(), site_url).visit()
    yield player
    context.close()
    assert player.errors == []


def test_a_day_from_its_marked_cell_to_the_calendar(regular):
    page = regular.page
    regular.press("#open-day")
    page.wait_for_selector("#board [data-mark]")
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    day = datetime.date(1970, 1, 1) + datetime.timedelta(regular.saved()["day"])
    assert (day.isoformat(), len(cells_in_sight(page))) == (today, 12 * 16)
    assert unseen(page, "#board [data-mark]", "#headline") == []
    regular.wait_on_the_pages_clock(500)  # past a double tap on the sheet that was here
    (start,) = regular.marked("data-mark")
    regular.tap(indices(regular.game().mines)[0])
    expect(regular.status).to_contain_text("начинают с клетки")
    regular.tap(start)
    regular.expect_state("playing")
    regular.reload().win()
    regular.do("days")
    marked = page.locator("#calendar [data-outcome=won]")
    expect(marked).to_have_attribute("data-arg", today)
    assert unseen(page, "#calendar button", "#day-run") == []
    page.click("#month-back")
    page.click("#calendar button >> nth=0")
    regular.expect_state("ready")
    assert regular.saved()["day"] < (day.replace(day=1) - datetime.date(1970, 1, 1)).days
    assert regular.score() == (0, 0)


def test_the_achievements_flow_at_double_text_and_each_tab_opens_at_its_top(phone):
    page = phone.page
    phone.click(40)
    phone.win()
    phone.press("#open-stats")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    try:
        for width in (320, 640):
            resize(page, width, 520)
            assert spilling(page, "#achieved") == []
        page.click("#achieved button >> nth=3")
        assert unseen(page, "#to-records:focus", ".card:first-child h3") == []
    finally:
        page.evaluate("document.documentElement.style.fontSize = ''")


def test_a_loss_comes_back_as_a_review_and_as_a_puzzle(regular):
    page = regular.page
    regular.level("intermediate")
    regular.choose(no_guess=True)
    regular.click(0)
    regular.expect_state("playing")
    regular.lose()
    lost = regular.saved()["id"]
    page.click("#new-game")
    regular.press("#open-stats")
    expect(page.locator("#trend")).to_contain_text("Партий пока мало")
    assert unseen(page, "#achieved button", "#stats [role=tab]") == []
    page.click("#to-history")
    newest = "#history [data-game]:first-child"
    expect(page.locator(newest)).to_have_attribute("data-game", lost)
    assert unseen(page, newest) == []
    page.click(newest)
    expect(page.locator("#seek")).to_be_visible()
    assert unseen(page, "#seek", "#headline", "#board [data-mark]") == []
    page.click("#leave")
    expect(page.locator(newest)).to_be_focused()
    assert unseen(page, newest, "#to-history[aria-selected=true]") == []
    page.focus("#to-history")
    for key, shown in (("ArrowRight", "#overview"), ("ArrowRight", "#cards"), ("End", "#history")):
        page.keyboard.press(key)
        assert unseen(page, "#stats [aria-selected=true]:focus") == []
        expect(page.locator(f"#stats {shown}")).to_be_visible()
    page.keyboard.press("Escape")
    regular.press("#open-tasks")
    page.click("#own-puzzles button")
    expect(regular.status).to_contain_text("Из вашей партии")
    assert unseen(page, "#headline", "#board .row") == []


@pytest.mark.parametrize("size", SMALL, ids=str)
def test_each_puzzle_is_seen_whole_with_its_task(phone, size):
    page = phone.page
    resize(page, *size)
    phone.press("#open-tasks")
    for row in range(6):
        card = page.locator("#topics button").nth(row + 1)
        name = card.locator("b").inner_text()
        assert not overflow(page, "#tasks .body")[0]
        card.click()
        phone.do("puzzle")
        expect(phone.status).to_contain_text(f"Задача: {name.lower()}")
        assert unseen(page, "#headline", "#board .row", "#actions [data-do=puzzle]") == []
        page.click("#leave")


def test_a_grade_is_chosen_beside_the_level(desktop):
    desktop.choose(no_guess=True)
    desktop.page.select_option("#grade", "hard")
    assert unseen(desktop.page, "#grade") == []
    desktop.click(40)
    desktop.expect_state("playing")
    game = desktop.game()
    assert grade_of(9, 9, game.grid.cells(game.mines), (4, 4)) == "hard"
    expect(desktop.page.locator("#badges")).to_have_text("Трудное поле")


def test_a_dense_field_is_repaired_before_anything_is_shown(desktop):
    desktop.choose(no_guess=True)
    desktop.custom(16, 16, 99)
    desktop.click(17)
    desktop.expect_state("playing")
    game = desktop.game()
    assert grade_of(16, 16, game.grid.cells(game.mines), (1, 1)) is not None


def test_a_wide_window_shows_the_day_and_the_calendar_is_always_at_hand(desktop):
    desktop.press("#open-calendar")
    desktop.page.click("#month-back")
    desktop.page.click("#calendar button >> nth=14")
    expect(desktop.page.locator("#shown-day")).to_contain_text("15")
    desktop.wait_on_the_pages_clock(500)  # past a double click on the closed dialog
    desktop.click(*desktop.marked("data-mark"))
    assert unseen(desktop.page, "#shown-day") == []
    desktop.page.click("#shown-day")
    expect(desktop.page.locator("#calendar [data-outcome=begun]")).to_have_text("15")


def test_an_export_can_be_copied_as_text_and_pasted_back(phone):
    page = phone.page
    phone.cell(40).press("Enter")
    phone.lose()
    score = phone.score()
    phone.press("#open-files")
    page.click("#export-text")
    assert unseen(page, "#as-text [data-do=copy]", "#import-text") == []
    expect(page.locator("#backup-text")).not_to_have_value("")
    text = page.input_value("#backup-text")
    page.click("#as-text [data-close]")
    for button in ("#reset", "[data-do=reset]", "#export-text"):
        page.click(button)
    assert phone.score() == (0, 0)
    for pasted, words in ((text[:-9], "обрывается"), (f" {text}\n", "добавлен")):
        page.fill("#pasted-backup", pasted)
        page.click("#import-text")
        expect(page.locator("#as-text [data-notice]")).to_contain_text(words, ignore_case=True)
    assert phone.score() == score
