from playwright.sync_api import expect

from tests.support.seeing import DESKTOPS, PHONES, resize, spilling, unseen

TOOLS = ("#palette button", "#actions [data-do=hint]", "#leave")


def open_empty(player):
    player.press("#open-editor")
    player.do("clear")
    player.do("size")
    for name, value in (("width", "3"), ("height", "2"), ("mines", "")):
        player.page.fill(f"#position-{name}", value)
    player.page.keyboard.press("Enter")
    expect(player.page.locator("#board [role=gridcell]")).to_have_count(6)


def test_mouse_and_keys_draw_and_undo_and_the_link_opens_the_drawing(desktop):
    page = desktop.page
    open_empty(desktop)
    page.mouse.move(*desktop.centre(3))
    page.mouse.down()
    page.mouse.move(*desktop.centre(5), steps=3)
    page.mouse.up()
    desktop.click(0, "right")
    for key in ("ArrowDown", "ArrowRight", "3"):
        page.keyboard.press(key)
    expect(desktop.status).to_contain_text("Так не бывает")
    assert desktop.marked("data-mark")[4] == "broken"
    page.keyboard.press("Control+z")
    desktop.expect_face(4, "1")
    page.keyboard.press("2")
    drawn = ["flag", "closed", "closed", "1", "2", "1"]
    assert (desktop.faces(), desktop.marked("data-mark")) == (drawn, {})
    for size in DESKTOPS:
        resize(page, *size)
        assert unseen(page, *TOOLS, "#board .row") == [], size

    page.evaluate("() => { navigator.share = async (data) => { window.shared = data.url } }")
    desktop.do("share")
    link = page.evaluate("window.shared")
    page.evaluate("delete navigator.share")
    assert link == f"{desktop.site_url}?position=3x2-FHH121"
    desktop.visit(link.partition("?")[2])
    assert desktop.faces() == drawn
    desktop.do("hint")
    expect(page.locator("#status [data-conclusion]")).to_be_attached()
    page.click("#leave")
    expect(page).to_have_url(desktop.site_url)


def test_a_finger_draws_undoes_and_mends_a_pasted_grid(phone):
    page = phone.page
    open_empty(phone)
    page.tap("#brushes [data-arg='2']")
    place = phone.board.bounding_box()
    phone.tap(4)
    phone.expect_face(4, "2")
    assert phone.board.bounding_box() == place
    page.tap("#undo")  # at once, as after a slip
    phone.expect_face(4, "closed")

    phone.open_and_wait("x 🟦 x\n1️⃣ 2️⃣ 1️⃣")
    phone.look_up()
    page.tap("#status [data-do=reread][data-arg=x]")
    phone.expect_face(2, "flag")
    for size in PHONES:
        resize(page, *size)
        seen = (*TOOLS, "#status [data-do=reread]", "#panel [data-do=size]", "#board .row")
        assert (unseen(page, *seen), spilling(page, "#panel")) == ([], []), size
    resize(page, 360, 640)
    phone.open_and_wait("?" * 16 + "\n" + "1" * 16)
    expect(page.locator("#board [role=gridcell]")).to_have_count(32)
    assert phone.board.get_attribute("data-turned") is None
    page.tap("#leave")
    expect(page.locator("#palette")).to_be_hidden()


def test_taking_a_scored_game_out_asks_first_and_enter_declines(desktop):
    page = desktop.page
    desktop.level("expert")
    desktop.click(200)
    desktop.press("#open-editor")
    expect(page.locator("#confirm")).to_contain_text("не в рекорды")
    page.keyboard.press("Enter")
    expect(page.locator("#confirm")).to_be_hidden()
    assert not desktop.match().assisted
    desktop.press("#open-editor")
    page.click("#confirm [data-arg=confirmed]")
    expect(page.locator("#palette")).to_be_visible()
    assert desktop.match().assisted
