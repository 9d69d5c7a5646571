import re
from pathlib import Path

from playwright.sync_api import expect

from game.engine.grid import indices
from tests.support.player import Player

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_second_tab_takes_the_game_up_and_the_first_follows(newcomer):
    first = newcomer.visit("level=intermediate")
    first.click(0)
    first.choose(lang="en", theme="dark")
    mine = indices(first.game().mines)[0]
    first.click(mine, "right")
    expect(first.page.locator("#timer")).not_to_have_text("0:00")
    second = Player(first.page.context.new_page(), first.site_url).visit("lang=ru")
    assert second.faces() == first.faces()
    expect(second.page.locator("#new-game")).to_have_text("New game")
    second.lose()
    first.expect_state("lost")
    for player in (first, second):
        expect(player.page.locator("#score-computer")).to_have_text("1")
    faces, time = second.faces(), second.page.inner_text("#timer")
    second.reload()
    assert (second.faces(), second.page.inner_text("#timer"), second.score()) == (
        faces,
        time,
        (0, 1),
    )
    assert second.errors == []


def test_a_pause_and_a_hidden_tab_cover_the_field(desktop):
    page = desktop.page
    desktop.level("intermediate")
    desktop.click(0)
    faces = desktop.faces()
    pauses = (
        (lambda: page.click("#pause"), lambda: page.click("#resume")),
        (lambda: page.keyboard.press("p"), lambda: page.keyboard.press("p")),
        (lambda: page.click("#open-help"), lambda: page.keyboard.press("Escape")),
        (lambda: page.evaluate(SET_HIDDEN, True), lambda: page.evaluate(SET_HIDDEN, False)),
    )
    for pause, resume in pauses:
        pause()
        desktop.expect_state("paused")
        assert set(desktop.faces()) == {"closed"}
        expect(desktop.cell(0)).to_have_accessible_name(re.compile("^закрыта"))
        resume()
        desktop.expect_state("playing")
        assert desktop.faces() == faces


def test_a_slip_of_the_hand_can_be_taken_back(desktop):
    desktop.level("intermediate")
    desktop.click(0)
    faces = desktop.faces()
    desktop.level("expert")
    desktop.do("back")
    assert desktop.faces() == faces
    expect(desktop.page.locator("#game")).to_be_focused()


def test_statistics_are_exported_reset_and_imported(desktop):
    page = desktop.page
    desktop.click(40)
    desktop.win()
    score = desktop.score()
    page.click("#open-stats")
    page.click("#to-records")
    expect(page.locator(".card").first.locator("li").first).to_contain_text(re.compile(r"20\d\d"))
    expect(page.locator("#cards .chart").first).to_be_visible()
    with page.expect_download() as download:
        page.click("#export")
    backup = Path(download.value.path())
    page.keyboard.press("Escape")
    desktop.press("#open-files")
    for answer, left in ((".primary", score), ("[data-do=reset]", (0, 0))):
        page.click("#reset")
        page.click(f"#ask-reset {answer}")
        expect(page.locator("#files")).to_be_visible()
        assert desktop.score() == left
    for message in ("Данные загружены", "нет ничего нового"):
        page.set_input_files("#import-file", backup)
        expect(page.locator("#files [data-notice]")).to_contain_text(message)
        assert desktop.score() == score
    page.keyboard.press("Escape")
    desktop.press("#open-stats")
    page.click("#to-records")
    expect(page.locator(".chart").first).to_be_visible()


def test_a_custom_field_explains_its_limits(desktop):
    page = desktop.page
    desktop.custom(101, 10, 50)
    expect(page.locator("#custom-width")).to_be_focused()
    expect(page.locator("#custom-width")).to_have_accessible_description(re.compile("от 5 до 100"))
    page.fill("#custom-width", "100")
    expect(page.locator("#density")).to_have_text("Плотность 5%: 50 мин на 1000 клеток.")
    page.keyboard.press("Enter")
    expect(page.locator("#board [role=gridcell]")).to_have_count(1000)


def test_settings_take_effect_at_once(desktop):
    page = desktop.page
    desktop.choose(lang="en", theme="dark", cell="small", stopwatch=False)
    expect(page).to_have_title("Minesweeper")
    expect(desktop.cell(10)).to_have_accessible_name("covered, row 2, column 2")
    expect(page.locator("html")).to_have_css("color-scheme", "dark only")
    expect(desktop.cell(0)).to_have_css("width", "24px")
    expect(page.locator("#timer")).to_be_hidden()
    desktop.choose(theme="auto")
    expect(page.locator("html")).to_have_css("color-scheme", "light only")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark only")


def test_with_storage_full_the_game_plays_on_and_says_so_once(newcomer):
    newcomer.visit("level=intermediate").page.evaluate(
        """() => {
            for (let size = 1 << 22, n = 0; size; n += 1) {
                try { localStorage.setItem("f" + n, "x".repeat(size)); } catch { size >>= 1; }
            }
        }"""
    )
    newcomer.click(0)
    expect(newcomer.status).to_contain_text("не сохранятся")
    newcomer.page.click("#new-game")
    newcomer.click(0)
    newcomer.expect_state("playing")
    expect(newcomer.status).not_to_contain_text("не сохранятся")
