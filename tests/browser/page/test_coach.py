import re

import pytest
from playwright.sync_api import expect

from game.engine.formats.mine import write_mine
from tests.fields import UNEVEN, WALL, as_text, drawn
from tests.support.positions import past_the_budget
from tests.support.seeing import unseen

MARK_UNDER_THE_COUNT = """() => {
    const count = document.querySelector("#zone-counts span");
    const {x, y, width, height} = count.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).closest(".cell").dataset.mark;
}"""


def test_a_hint_asks_and_then_proves_in_one_picture(desktop):
    page = desktop.page
    desktop.open_and_wait(as_text(drawn("o*..", "oo.*")))
    desktop.cell(0).press("h")
    expect(desktop.status).to_contain_text("Что в ней?")
    assert desktop.marked("data-mark") == {0: "lit", 1: "near"}
    page.click("#hint")
    step, conclusion = page.locator("#status [data-step]"), page.locator("[data-conclusion]")
    expect(step).to_have_count(1)
    assert conclusion.bounding_box()["y"] > step.bounding_box()["y"]
    pictures = page.locator("#status [data-ref]")
    cells = pictures.evaluate_all("(all) => all.map((each) => Number(each.dataset.ref))")
    assert set(cells) <= set(desktop.marked("data-mark"))
    expect(pictures.first).to_have_accessible_name("1 (строка 1, столбец 1)")
    expect(page.locator("#spoken-panel")).to_contain_text("(строка 1, столбец 3) можно открыть")
    expect(desktop.cell(2)).to_have_accessible_name(re.compile("^закрыта, безопасна"))
    desktop.click(2)
    assert desktop.marked("data-mark") == {}


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_frame_has_one_lit_digit_and_a_count_over_its_zone(request, device):
    player = request.getfixturevalue(device)
    page = player.page
    player.open_and_wait(as_text(drawn("*..*" + "." * 26, "ooo" + "." * 27)))
    page.click("#hint")
    page.wait_for_selector("#actions [data-do=hint]")
    expect(page.locator("#board[data-turned]")).to_have_count(int(device == "phone"))
    assert player.marked("data-answer") == {}
    player.do("hint")
    for lit in (30, 31):
        expect(player.cell(lit)).to_have_attribute("data-lit", "")
        assert (player.marked("data-lit"), player.marked("data-answer")) == ({lit: ""}, {2: ""})
        assert unseen(page, "#board [data-mark=zone]") == []
        assert page.evaluate(MARK_UNDER_THE_COUNT) == "zone"
        answer = "строка 3, столбец 1" if device == "phone" else "строка 1, столбец 3"
        expect(page.locator("#spoken-panel")).to_contain_text(answer)
        assert page.text_content("#spoken-panel").count(answer) == 1
        page.evaluate("saper.speak('spoken-panel', '')")
        page.click("#step-forward")


def test_the_safe_cell_is_scrolled_into_view(phone):
    rows = ["." * 30] * 14 + ["." * 27 + "*..", "*" + "." * 27 + "oo"]
    phone.open_and_wait(as_text(drawn(*rows)))
    phone.page.tap("#hint")
    phone.do("hint")
    expect(phone.page.locator("#board [data-mark=target]")).to_be_in_viewport(ratio=1)


def test_chances_are_shown_and_spoken(desktop):
    desktop.open_and_wait(as_text(UNEVEN))
    desktop.page.click("#chances")
    expect(desktop.cell(4)).to_have_accessible_name(re.compile("вероятность мины 50%"))
    assert desktop.marked("data-chance") == {4: "50", 5: "50"}
    expect(desktop.status).to_contain_text("Вдали от цифр везде 25%")
    desktop.page.click("#chances")
    assert desktop.marked("data-chance") == {}


def test_a_loss_gets_a_verdict_a_proof_and_a_lesson(desktop):
    page = desktop.page
    desktop.open_and_wait(as_text(WALL))
    desktop.click(6)
    expect(desktop.status).to_have_attribute("data-verdict", "provable-mine")
    desktop.do("why")
    expect(page.locator("#technique")).to_contain_text("1-2-1")
    desktop.expect_face(6, "closed")
    page.keyboard.press("Escape")
    expect(page.locator("#proof")).to_be_hidden()
    expect(page.locator("#seek")).to_be_visible()
    page.keyboard.press("Escape")
    desktop.do("lesson")
    expect(desktop.status).to_contain_text("Узор 1-2-1 пример")


def test_a_no_guess_field_is_dealt_and_a_dense_one_can_be_cancelled(desktop):
    desktop.choose(no_guess=True)
    expect(desktop.page.locator("#badges")).to_have_text("Без угадывания")
    desktop.level("expert")
    desktop.click(100)
    desktop.expect_face(100, "0")
    desktop.custom(70, 70, 3500)  # even repair takes seconds here
    desktop.click(100)
    expect(desktop.page.locator("#progress")).to_be_visible()
    desktop.do("cancel")
    desktop.expect_state("ready")
    assert desktop.marked("data-pressed") == {}


def test_too_hard_a_position_is_called_so(desktop):
    desktop.open_and_wait(write_mine(past_the_budget()))
    desktop.page.click("#chances")
    expect(desktop.status).to_contain_text("слишком сложна", timeout=60_000)
    assert desktop.marked("data-chance") == {}


def test_assist_off_hides_the_coach_until_the_game_ends(newcomer):
    newcomer.visit("assist=off&level=expert").click(0)
    newcomer.page.keyboard.press("h")
    expect(newcomer.page.locator("#hint")).to_be_hidden()
    expect(newcomer.page.locator("#chances")).to_be_hidden()
    newcomer.lose()
    newcomer.do("why")
    expect(newcomer.page.locator("#chances")).to_be_enabled()
