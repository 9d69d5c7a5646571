"""Neither a rotation nor a message takes the field from where the player left it."""

import pytest
from playwright.sync_api import expect

from tests.fields import drawn
from tests.support.player import PHONE
from tests.support.seeing import box, cells_in_sight, resize, unseen

MIDDLE = """() => {
    const {x, y, width, height} = pane.getBoundingClientRect();
    const field = board.getBoundingClientRect(), cell = saper.cells[0].offsetWidth;
    const spot = [(x + width / 2 - field.x) / cell, (y + height / 2 - field.y) / cell];
    return board.hasAttribute("data-turned") ? spot.reverse() : spot;
}"""


def test_a_pinch_and_a_pan_outlast_a_rotation(phone):
    page = phone.page
    phone.level("expert")
    page.evaluate("pane.scrollTo(0, 0)")
    phone.touch("touchStart", (150, 150))
    for apart in (30, 45, 60):
        kind = "touchStart" if apart == 30 else "touchMove"
        phone.touch(kind, (180 - apart, 150), (180 + apart, 150))
    phone.touch("touchEnd")
    expect(phone.cell(0)).to_have_css("width", "44px")
    phone.touch("touchStart", (340, 500))
    for step in range(1, 6):
        phone.touch("touchMove", (340 - 5 * step, 500 - 60 * step))
    phone.wait_on_the_pages_clock(200)  # a finger that has stopped leaves no glide
    phone.touch("touchEnd")
    place, middle = cells_in_sight(page), page.evaluate(MIDDLE)
    resize(page, 640, 360)
    assert page.evaluate(MIDDLE) == pytest.approx(middle, abs=1)
    resize(page, *PHONE["viewport"].values())
    assert cells_in_sight(page) == place
    for _ in range(4):
        phone.press("#zoom-out")


@pytest.mark.parametrize("pan", [0, 60, 9999], ids=["still", "a little", "far away"])
def test_a_rotation_keeps_the_place_while_a_cell_is_lit(phone, pan):
    page = phone.page
    phone.practise(drawn(*["." * 60] * 2, *[".*." * 20] * 48), 0)
    page.click("#hint")
    page.wait_for_selector("#board [data-mark]")
    unseen(page)
    page.evaluate(f"pane.scrollBy({min(pan, 700)}, {min(pan, 500)})")
    place, middle = cells_in_sight(page), page.evaluate(MIDDLE)
    resize(page, 640, 360)
    if pan == 0:
        assert unseen(page, "#board [data-mark]") == []
    elif pan > 500:
        assert page.evaluate(MIDDLE) == pytest.approx(middle, abs=1)
    resize(page, *PHONE["viewport"].values())
    assert cells_in_sight(page) == place


@pytest.mark.parametrize("size", [(360, 640), (568, 280)], ids=str)
@pytest.mark.parametrize("begun", [False, True], ids=["fresh", "begun"])
def test_the_notice_about_flags_is_one_line_and_moves_no_cell(phone, size, begun):
    page = phone.page
    resize(page, *size)
    phone.level("expert")
    if begun:
        phone.tap(8 * 30 + 28)
        phone.expect_state("playing")
    page.evaluate("pane.scrollTo(9999, 9999)")
    unseen(page)
    before = box(page, "#board")
    page.tap("#flag-mode > span:last-child")
    expect(page.locator("#notice")).to_contain_text("долгое нажатие")
    assert unseen(page, "#notice") == []
    assert box(page, "#board") == before
    line = box(page, "#panel" if begun else "#notice")  # a fresh game keeps its own advice too
    assert line["height"] <= box(page, "#board .cell")["width"]
    covered = next(at for at in cells_in_sight(page)[40:] if phone.faces()[at] == "closed")
    phone.tap(covered)
    phone.expect_face(covered, "flag" if begun else "0")
    unseen(page)
    assert box(page, "#board") == before
