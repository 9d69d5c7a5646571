"""Presses that land on the field without being meant for it, and meant ones that used to miss."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.page.test_waiting import loading
from tests.fields import YARD, drawn

WIDE = drawn(*["." * 100] * 9, "*" * 100)


def middle(player, selector):
    box = player.page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def moves_logged(player):
    return player.saved()["record"].get("moves", "").count("@")


@pytest.mark.parametrize("rest_ms", [0, 500], ids=["touch", "long rest"])
def test_a_touch_that_stops_a_glide_is_no_move(phone, rest_ms):
    phone.choose(upright=False)
    phone.practise(WIDE)
    x, y = middle(phone, "#pane")
    phone.flick((x + 150, y), (x - 150, y))
    phone.touch("touchStart", (x, y))
    phone.wait_on_the_pages_clock(rest_ms)
    phone.touch("touchEnd")
    phone.double_press((x, y))
    assert moves_logged(phone) == 0
    phone.wait_on_the_pages_clock(900)
    phone.touch("touchStart", (x, y))
    phone.touch("touchEnd")
    phone.expect_state("won")


def resume(player):
    player.press("#pause")
    return "#resume"


def close_the_settings(player):
    player.press("#open-settings")
    return "#settings [data-close]"


def play_a_custom_field(player):
    player.press("#open-custom")
    for name, value in (("width", 40), ("height", 40), ("mines", 300)):
        player.page.fill(f"#custom-{name}", str(value))
    return "#custom-play"


@pytest.mark.parametrize("control", [resume, close_the_settings, play_a_custom_field])
@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_the_second_half_of_a_double_click_opens_no_cell(request, device, control):
    player = request.getfixturevalue(device)
    player.custom(40, 40, 400)
    player.page.locator("#board [role=gridcell]").first.press("Enter")
    spot = middle(player, control(player))
    player.double_press(spot)
    expect(player.page.locator("dialog[open], #resume:visible")).to_have_count(0)
    fresh = control is play_a_custom_field
    assert set(player.faces()) == {"closed"} if fresh else moves_logged(player) == 1


def test_a_double_tap_answers_once_though_the_reply_shrinks_the_field(phone):
    phone.open_and_wait("?b=1&m=20444240280006000&start=3,5")
    phone.tap(46)
    phone.look_up()
    phone.page.tap("#practise")
    expect(phone.page.locator("#board [role=gridcell]")).to_have_count(42)
    phone.wait_on_the_pages_clock(500)
    phone.double_press(phone.centre(19))
    expect(phone.status).to_contain_text("а мы ищем мину")
    assert list(phone.marked("data-move")) == [19]


def test_a_quick_click_elsewhere_still_counts(desktop):
    desktop.practise(YARD, 24)
    desktop.click(5, "right")
    desktop.press("#pause")
    corner = desktop.centre(0)
    desktop.page.click("#resume")
    desktop.page.mouse.click(*corner)
    desktop.expect_face(0, "2")


def test_a_double_click_does_not_close_the_dialog_that_it_opens(desktop):
    desktop.double_press(middle(desktop, "#open-help"))
    expect(desktop.page.locator("#help")).to_be_visible()


def test_in_flag_mode_a_held_mouse_button_opens_and_only_there(desktop):
    desktop.practise(YARD, 24)
    mouse = desktop.page.mouse
    mouse.move(*desktop.centre(2))
    mouse.down()
    desktop.wait_on_the_pages_clock(500)
    mouse.up()
    desktop.expect_face(2, "1")
    desktop.press("#flag-mode")
    expect(desktop.status).to_contain_text("кнопку мыши")
    mouse.move(*desktop.centre(0))
    mouse.down()
    expect(desktop.page.locator(".hold")).to_have_attribute("data-phase", "done")
    mouse.up()
    desktop.expect_face(0, "2")


def test_a_cells_very_corner_takes_a_click_and_the_rim_has_no_menu(desktop):
    desktop.practise(YARD, 24)
    for index, button, face in ((2, "left", "1"), (1, "right", "flag")):
        box = desktop.cell(index).bounding_box()
        desktop.page.mouse.click(box["x"] + 0.3, box["y"] + 0.3, button=button)
        desktop.expect_face(index, face)
    menu = "(rim) => rim.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    assert not desktop.page.eval_on_selector("#frame", menu)


def test_androids_own_menu_does_not_end_a_longer_hold(phone):
    phone.choose(hold=1000)
    phone.practise(YARD, 24)
    phone.page.evaluate(
        """() => addEventListener("pointerdown", ({target}) => {
            target.dispatchEvent(new PointerEvent("contextmenu", {bubbles: true}));
            window.afterMenu = target.dataset.cell;
        }, {once: true})"""
    )
    phone.touch("touchStart", phone.centre(1))
    phone.expect_face(1, "flag")
    phone.touch("touchEnd")
    assert phone.page.evaluate("window.afterMenu") == "closed"


def test_a_screen_reader_can_click_a_cell_that_is_out_of_view(desktop):
    desktop.practise(WIDE)
    expect(desktop.cell(99)).not_to_be_in_viewport()
    desktop.cell(99).evaluate(
        """(cell) => {
            const {x, y} = cell.getBoundingClientRect();
            const init = {bubbles: true, pointerType: "mouse", clientX: x + 9, clientY: y + 9};
            cell.dispatchEvent(new PointerEvent("pointerdown", {...init, buttons: 1}));
            cell.dispatchEvent(new PointerEvent("pointerup", init));
            cell.dispatchEvent(new PointerEvent("click", init));
        }"""
    )
    desktop.expect_state("won")


def test_every_cell_holds_its_state_as_text(desktop):
    desktop.practise(YARD, 24)
    desktop.click(5, "right")
    assert [desktop.cell(at).text_content() for at in (0, 5, 6, 24)] == [
        "закрыта",
        "флажок",
        "2",
        "пусто",
    ]


def test_the_stopwatch_stands_behind_a_help_opened_while_loading(newcomer):
    with loading(newcomer, "level=expert") as page:
        newcomer.click(100)
        page.click("#open-help")
    newcomer.expect_state("paused")
    page.keyboard.press("Escape")
    newcomer.expect_face(100, "0")


def test_the_next_tap_of_a_quick_player_does_not_wipe_the_result(phone):
    phone.practise(drawn(*["*" + "." * 14 + "*"] * 30))
    phone.wait_on_the_pages_clock(500)  # past a double tap on the closed dialog
    phone.tap(1)  # the field now reaches down to the lower bar
    spot, now = phone.centre(16), time.time()

    def tap(x, y, delay):  # by the events' own clock, however busy the machine
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": now + delay}
            phone.devtools.send("Input.dispatchTouchEvent", event)

    tap(*spot, 0)
    phone.expect_state("lost")
    found = phone.page.locator("#result [data-do=new]").bounding_box()
    button = found["x"] + 40, found["y"] + 3
    tap(*button, 0.7)
    phone.wait_on_the_pages_clock(100)
    phone.expect_state("lost")
    tap(*button, 2)
    phone.expect_state("ready")
    phone.wait_on_the_pages_clock(2000)  # until the clock has caught up with the last tap


def test_the_chosen_half_of_the_switch_changes_nothing(phone):
    for half, pressed in (("first", "false"), ("last", "true"), ("last", "true")):
        phone.page.click(f"#flag-mode > :{half}-child")
        expect(phone.page.locator("#flag-mode")).to_have_attribute("aria-pressed", pressed)
