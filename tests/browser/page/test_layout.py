"""Where the field and the controls stand, and that the field stays where the player left it."""

import pytest
from playwright.sync_api import expect

from game.engine.grid import indices
from tests.fields import WALL, played
from tests.support.page_python import count_game_calls
from tests.support.seeing import (
    DESKTOPS,
    PHONES,
    TABLET,
    box,
    cells_in_sight,
    overflow,
    resize,
    unseen,
)

CELL = "#board .cell"


@pytest.mark.parametrize("size", [DESKTOPS[0], TABLET, (740, 304)], ids=str)
def test_expert_is_whole_with_the_counter_on_its_left(desktop, size):
    page = desktop.page
    resize(page, *size)
    page.eval_on_selector("#close-welcome", "(cross) => cross.click()")  # if this test is the first
    desktop.level("expert")
    counter, timer, board = (box(page, f"#{name}") for name in ("mines-left", "timer", "board"))
    assert max(counter["right"], timer["right"]) <= board["x"]
    assert counter["bottom"] <= timer["y"]
    assert box(page, CELL)["width"] == box(page, CELL)["height"]
    assert overflow(page, "html") == [False, False]
    assert len(cells_in_sight(page)) >= (400 if size[1] < 400 else 480)


def test_on_an_upright_phone_two_levels_are_whole_and_expert_scrolls_one_way(phone):
    page = phone.page
    resize(page, *PHONES[0])
    for level, cells in (("beginner", 81), ("intermediate", 256)):
        phone.level(level)
        assert len(cells_in_sight(page)) == cells
        assert box(page, "#timer")["bottom"] <= box(page, "#board")["y"]
    phone.level("expert")
    expect(phone.board).to_have_attribute("data-turned", "")
    page.evaluate("pane.scrollTo(0, 0)")  # the shared page remembers another test's place
    assert len(cells_in_sight(page)) >= 16 * 17
    assert (overflow(page, "#pane"), overflow(page, "html")) == ([False, True], [False, False])
    expect(page.locator("#frame")).to_have_attribute("data-more", "down")


def test_only_the_drawing_turns_and_a_setting_keeps_it_unturned(phone):
    page = phone.page
    phone.level("expert")
    page.evaluate("pane.scrollTo(0, 0)")
    assert phone.centre(1)[0] == phone.centre(0)[0] < phone.centre(30)[0]
    phone.cell(0).press("ArrowRight")
    expect(phone.cell(30)).to_be_focused()
    expect(phone.cell(30)).to_have_accessible_name("закрыта, строка 1, столбец 2")
    page.keyboard.press("Control+End")
    expect(page.locator("#frame")).to_have_attribute("data-more", "up")
    phone.choose(upright=False)
    expect(page.locator("#board[data-turned]")).to_have_count(0)
    phone.choose(cell="fit")
    expect(page.locator("#frame")).to_have_attribute("data-more", "")


@pytest.mark.parametrize("lang", ["ru", "en"])
def test_at_no_size_is_a_control_cut_or_covered(desktop, lang):
    page = desktop.page
    desktop.choose(lang=lang, no_guess=True)
    desktop.click(40)
    widths = [(width, 700) for width in (335, 599, 600, 704, 895, 1135, 1136, 1184)]
    for size in (*PHONES, TABLET, *DESKTOPS, *widths):
        resize(page, *size)
        controls = ["#mines-left", "#timer", "#new-game", "#hint", "#chances", "#sound"]
        choice = "#levels button" if size[0] >= 1136 else "#open-chooser"
        assert unseen(page, *controls, "#open-menu", choice) == [], size
        assert not any(overflow(page, part)[0] for part in ("html", "#game", "#top")), size


def test_the_longest_label_is_whole_beside_a_new_players_score(newcomer):
    page = newcomer.visit("lang=ru&no-guess=any").page
    label = "#badges span:last-child"
    expect(page.locator(label)).to_have_text("Без угадывания")
    for size in PHONES:
        resize(page, *size)
        assert not overflow(page, label)[0], size


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_no_message_moves_or_covers_the_field(request, device):
    player = request.getfixturevalue(device)
    page = player.page
    player.practise(WALL, None)
    before = box(page, "#board")
    page.click("#hint")
    expect(player.status).to_contain_text("придётся гадать")
    assert (len(cells_in_sight(page)), box(page, "#board")) == (20, before)
    player.lose()
    page.wait_for_selector("#status[data-verdict]")
    assert (unseen(page, CELL), box(page, "#board")) == ([], before)


@pytest.mark.parametrize(
    ("device", "size", "level"),
    [("desktop", (1366, 657), "expert"), ("phone", (360, 640), "intermediate")],
)
def test_a_result_moves_no_cell_of_a_field_that_fills_its_room(request, device, size, level):
    player = request.getfixturevalue(device)
    resize(player.page, *size)
    player.level(level)
    player.click(100)
    before = box(player.page, "#board")
    player.lose()
    player.page.wait_for_selector("#status[data-verdict]")
    assert unseen(player.page, "#result", "#sound") == []
    assert box(player.page, "#board") == before


def test_a_mouse_finds_the_flag_switch_in_the_menu_and_sees_it_once_it_is_on(newcomer):
    switch = newcomer.visit().page.locator("#flag-mode")
    expect(switch).to_be_hidden()
    newcomer.press("#flag-mode")
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert unseen(newcomer.page, "#flag-mode") == []
    assert unseen(newcomer.reload().page, "#flag-mode") == []


def test_a_move_that_closes_the_panel_moves_no_cell(phone):
    page = phone.page
    phone.choose(cell="medium")  # large enough for a proof to leave them as they are
    phone.open_and_wait(played("needs-0"))
    page.click("#hint")
    phone.do("hint")
    cell = cells_in_sight(page)[0]
    free = next(at for at in cells_in_sight(page) if phone.faces()[at] == "flag")
    before = phone.cell(cell).bounding_box()
    phone.cell(free).click(button="right")
    expect(page.locator("#proof")).to_be_hidden()
    unseen(page)
    assert phone.cell(cell).bounding_box() == before


def test_the_view_keeps_its_place(phone):
    page = phone.page
    phone.level("expert")
    phone.click(8 * 30 + 28)
    phone.press("#open-menu")
    page.keyboard.press("Escape")
    phone.click(8 * 30 + 28)
    place = cells_in_sight(page)
    assert 0 not in place
    resize(page, 568, 280)
    assert 8 * 30 + 28 in cells_in_sight(page)
    resize(page, 360, 640)
    assert cells_in_sight(page) == place
    assert cells_in_sight(phone.reload().page) == place
    phone.press("#open-help")
    page.click("#help [data-arg=simple]:visible")
    page.click("#leave")
    page.click("#help [data-close]")
    assert set(cells_in_sight(page)) >= set(place)  # and more, if a message had left a blank

    phone.click(next(at for at in indices(phone.game().mines) if at % 30 > 26))
    page.wait_for_selector("#status[data-verdict]")
    place = cells_in_sight(page)
    phone.do("review")
    page.wait_for_selector("#seek")
    page.eval_on_selector("#pane", "(pane) => pane.scrollTo(0, 0)")
    assert 0 in cells_in_sight(page)
    page.click("#leave")
    page.wait_for_selector("#status[data-verdict]")  # worked out anew, and it takes the same room
    assert cells_in_sight(page) == place


def test_two_fingers_zoom_the_field_without_python_and_the_size_is_remembered(phone):
    page = phone.page
    phone.level("intermediate")
    x, y = phone.centre(136)
    phone.wait_on_the_pages_clock(300)  # by then the new field has been announced
    phone.touch("touchStart", (x - 30, y))
    phone.touch("touchStart", (x - 30, y), (x + 30, y))
    calls = count_game_calls(page)
    for apart in (36, 44, 52, 60):
        phone.touch("touchMove", (x - apart, y), (x + apart, y))
    unseen(page)
    assert calls() == 0
    phone.touch("touchEnd")
    expect(phone.cell(0)).to_have_css("width", "44px")
    assert phone.centre(136) == pytest.approx((x, y), abs=2)
    assert (set(phone.faces()), page.evaluate("visualViewport.scale")) == ({"closed"}, 1)
    expect(phone.reload().cell(0)).to_have_css("width", "44px")
    for _ in range(4):
        phone.press("#zoom-out")
    expect(phone.cell(0)).to_have_css("width", "22px")


def test_a_finger_sees_which_cell_it_is_on(phone):
    phone.choose(hold=1000)
    phone.practise(WALL)
    x, y = phone.centre(12)
    phone.touch("touchStart", (x, y))
    expect(phone.page.locator(".loupe .cell").nth(4)).to_have_attribute("data-face", "closed")
    assert 0 <= box(phone.page, ".loupe")["y"] < box(phone.page, ".loupe")["bottom"] < y - 30
    phone.touch("touchEnd")
    expect(phone.page.locator(".loupe")).to_be_hidden()


@pytest.mark.parametrize("size", [(640, 360), (320, 256)], ids=["200%", "400%"])
def test_zoomed_in_nothing_scrolls_sideways_and_dialogs_fit(desktop, size):
    page = desktop.page
    resize(page, *size)
    desktop.level("expert")
    assert not overflow(page, "html")[0]
    for name in ("help", "stats", "files", "settings", "custom"):
        desktop.press(f"#open-{name}")
        expect(page.locator(f"#{name}")).to_be_in_viewport(ratio=1)
        assert not overflow(page, f"#{name} .body")[0], name
        page.keyboard.press("Escape")
        expect(page.locator("#open-chooser" if name == "custom" else "#open-menu")).to_be_focused()
