"""The main jobs in Firefox and in WebKitGTK, under the guide's policy. Each browser starts once."""

import json
import re
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from game.engine.formats.link import write_link
from game.engine.grid import indices
from tests.browser.hosting.real_servers import folder_policy
from tests.browser.hosting.server import Server
from tests.browser.hosting.visitor import BOOT, RUN
from tests.fields import WALL, YARD, as_text, drawn
from tests.support.other_browsers import SeleniumPlayer, firefox, webkit
from tests.support.player import TIDY
from tests.support.seeing import spilling, unseen

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

DESKTOP, UPRIGHT, SIDEWAYS = (1280, 720), (360, 640), (740, 320)
PASTE = """const event = new Event("paste", {bubbles: true});
event.clipboardData = {files: [], getData: () => arguments[0]};
document.body.dispatchEvent(event);"""
# WebKit has no forced colours and no scroll anchoring, and its scrollbars float over the page.
HARMLESS_TO_DROP = {"forced-color-adjust", "overflow-anchor", "scrollbar-color"}
HAS_RING = """const focus = document.activeElement, style = getComputedStyle(focus);
return focus.matches(":focus-visible") && style.outlineStyle !== "none"
    && parseFloat(style.outlineWidth) > 0;"""


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def shared_player(request, files, downloads):
    with (
        Server() as server,
        firefox(downloads) if request.param == "firefox" else webkit() as driver,
    ):
        server.headers["Content-Security-Policy"] = folder_policy()
        yield SeleniumPlayer(driver, server.upload(files)).visit()


@pytest.fixture
def player(shared_player):
    shared_player.resize(*DESKTOP)
    shared_player.evaluate(TIDY)
    shared_player.until_true("!history.state?.saperLevels")
    return shared_player


def practise(player, text):
    player.script(PASTE, text)
    player.see("#badges", "Тренировка")


def test_a_game_is_won_with_flags_and_a_chord(player):
    practise(player, f"?{write_link(YARD, 24)}")
    for mine in (1, 5):
        ActionChains(player.driver, 0).move_to_element(player.cell(mine)).send_keys("f").perform()
    assert player.see("#mines-left").text == "1"
    player.click(6)
    assert player.faces()[:3] == ["2", "flag", "1"]
    for safe in (3, 4):
        player.click(safe)
    player.see("#board[data-state=won]")
    player.see("#result", "Победа")


def test_a_loss_gets_its_verdict_and_its_review(player):
    practise(player, as_text(WALL))
    for cell in (5, 1, 8):
        player.click(cell)
    player.see("#status[data-verdict=provable-mine]")
    assert player.faces()[8] == "exploded"
    player.do("review")
    player.see("#figures", "50%")
    player.keys(Keys.LEFT)
    player.see("#status", "Ход 2 из 3")
    assert player.faces()[8] == "closed"
    for size in (UPRIGHT, SIDEWAYS):
        player.resize(*size)
        assert unseen(player, "#board .row", "#seek", "#watch", "#leave") == [], size


def test_a_hint_is_proved_beside_its_cells_at_every_size(player):
    practise(player, as_text(drawn("*..*.", "ooo..")))
    player.press("#hint")
    player.do("hint")
    player.see("#status [data-conclusion]")
    for size in (DESKTOP, UPRIGHT, SIDEWAYS):
        player.resize(*size)
        seen = ("#board [data-mark]", "[aria-current=step]", "#step-forward", "#open-menu")
        assert (unseen(player, *seen), spilling(player, "#panel")) == ([], []), size
    link = player.see("#panel button.link")
    assert link.value_of_css_property("text-decoration-line") == "underline"


def test_a_lesson_is_passed_on_a_phone(player):
    player.resize(*UPRIGHT)
    player.press("#open-tasks")
    player.press("#topics [data-do=lesson][data-arg=subset]")
    player.do("stage")
    player.press("#hint")
    player.do("hint")
    player.press("#board [data-mark=target]")
    player.see("#status", "Верно!")


def test_the_days_field_is_begun_at_its_mark(player):
    player.press("#open-day")
    player.press("#board [data-mark]")
    player.see("#board[data-state=playing]")
    player.see("#open-day[aria-pressed=true]")


def test_a_race_link_starts_from_the_snapshot_and_is_won(player):
    player.see("html[data-offline]")
    first_boot = player.evaluate(RUN, BOOT)
    player.visit(f"{write_link(YARD, 24)}&time=900&pace=0000306090c0i0o0u0")
    assert player.evaluate(RUN, BOOT) == first_boot
    for safe in (0, 2, 3, 4):
        player.click(safe)
    player.see("#race [data-lane=own][aria-valuenow='100']")
    player.see("#status", "Вы выиграли гонку")


def test_a_game_and_a_setting_outlast_a_reload_and_back_closes_the_statistics(player):
    player.press("#open-settings")
    assert player.see("#settings select").value_of_css_property("appearance") == "none"
    assert player.see("#settings .body").value_of_css_property("scrollbar-color") != "auto"
    player.press("#settings [name=stopwatch]")
    player.keys(Keys.ESCAPE)
    player.press("#levels [data-arg=expert]")
    player.click(200)
    faces = player.faces()
    player.reload().press("#open-stats")
    player.press("#to-records")
    player.see("#cards")
    player.until_true("history.state?.saperLevels === 1")
    player.driver.back()
    player.see("#board[data-state=playing]")
    assert player.faces() == faces
    assert not player.driver.find_element(By.ID, "timer").is_displayed()


def test_a_position_is_drawn_in_the_editor(player):
    player.press("#open-editor")
    player.do("clear")
    player.press("#brushes [data-arg='1']")
    stroke = ActionChains(player.driver, 0).click_and_hold(player.cell(0))
    stroke.move_to_element(player.cell(1)).release().perform()
    assert player.faces()[:3] == ["1", "1", "closed"]
    player.do("hint")
    player.see("#board [data-mark]")


@pytest.mark.parametrize("opener", ["#open-help", "#open-menu"])
def test_a_dialog_shows_a_focus_ring_only_to_the_keys(player, opener):
    player.press(opener)
    player.see("dialog[open]")
    assert not player.script(HAS_RING)
    player.press("dialog[open] [data-close]")
    assert not player.script(HAS_RING)
    player.keys(Keys.ENTER)  # a key that finds no ring only shows it
    assert player.script(HAS_RING)
    assert player.script("return saper.state.depth") == 0
    player.keys(Keys.ENTER)
    player.see("dialog[open]")
    assert player.script(HAS_RING)


def test_no_declaration_of_the_styles_is_dropped(player, files):
    styles = "".join(body.decode("utf-8-sig") for path, body in files.items() if ".css" in path)
    declarations = set(re.findall(r"(?<=[{;])\s*([a-z][a-z-]*)\s*:([^;{}]+)(?=[;}])", styles))
    assert len(declarations) > 500
    unknown = player.evaluate(
        """(all) => all.filter(([name, value]) => !["", "-webkit-"].some(
            (prefix) => CSS.supports(prefix + name, value.replace("!important", ""))))""",
        list(declarations),
    )
    assert {name for name, _ in unknown} <= HARMLESS_TO_DROP


def test_a_host_page_hears_a_result_and_the_right_button_flags_in_its_frame(player, downloads):
    driver = player.driver
    driver.get(f"{player.site_url}demo.html")
    frame = player.until_true(
        "document.querySelector('saper-game').shadowRoot?.querySelector('iframe')"
    )
    driver.switch_to.frame(frame)
    player.ready().press("#new-game")
    player.until_true("Math.abs(innerHeight - document.body.offsetHeight) <= 1")
    player.click(40)
    player.click(indices(player.mines())[0])
    if driver.name == "firefox":
        # It checks a frame's download against the frame-src of the page around the frame.
        player.press("#open-stats")
        player.press("#export")
        assert json.loads(
            player.until(lambda: b"".join(map(Path.read_bytes, downloads.glob("*.json"))))
        )
        player.keys(Keys.ESCAPE)
    driver.switch_to.default_content()
    player.see("#last", '"winner"')
    # Last of all, because WebKitWebDriver never lets the right button go.
    driver.switch_to.frame(frame)
    player.press("#new-game")
    ActionChains(driver, 0).context_click(player.cell(80)).perform()
    player.see("#board [data-cell=flag]")
