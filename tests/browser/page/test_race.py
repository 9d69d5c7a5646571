from playwright.sync_api import expect

from game.engine.formats.link import write_link
from game.engine.grid import indices
from tests.fields import YARD
from tests.support.seeing import box, unseen


def test_the_lanes_fill_with_no_cell_moving_and_the_end_offers_a_challenge_back(phone):
    page = phone.page
    phone.open_and_wait(f"?{write_link(YARD, 24)}&time=0.5&pace=0000306090c0i0o0u0")
    own, friend = (page.locator(f"#race [data-lane={who}]") for who in ("own", "friend"))
    expect(friend).not_to_have_attribute("aria-valuenow", "100")
    place = phone.centre(0)
    phone.click(indices(YARD.mines)[0], "right")
    expect(friend).to_have_attribute("aria-valuenow", "100")
    assert phone.centre(0) == place
    phone.win()
    expect(own).to_have_attribute("aria-valuenow", "100")
    expect(phone.status).to_contain_text("Гонку выиграл друг")
    expect(page.locator("#challenge")).to_be_in_viewport()


def test_the_word_that_a_challenge_is_copied_moves_no_button(desktop):
    desktop.page.context.grant_permissions(["clipboard-write"])
    desktop.click(40)
    desktop.win()
    desktop.look_up()
    before = box(desktop.page, "#challenge")
    desktop.page.click("#challenge")
    expect(desktop.status).to_contain_text("скопирована")
    assert (unseen(desktop.page, "#notice"), box(desktop.page, "#challenge")) == ([], before)


def test_the_days_tab_is_marked_while_its_field_is_on_show(desktop):
    desktop.press("#open-day")
    expect(desktop.page.locator("#open-day[data-run]")).to_have_attribute("aria-pressed", "true")
