from playwright.sync_api import expect

from tests.support.seeing import resize, unseen
from tests.support.sprinting import certain, gauges, no_answer, start_sprint

SIZES = ((1366, 657), (568, 280), (320, 520))


def test_a_sprint_on_a_phone_from_the_tasks_to_the_proof_of_a_mistake(phone):
    page = phone.page
    start_sprint(phone)
    safe, place = certain(phone)[0], phone.board.bounding_box()
    phone.double_press(phone.centre(safe))
    assert (gauges(phone)[0], page.inner_text("#title").strip()) == ("1", "Верно!")
    assert phone.board.bounding_box() == place
    assert unseen(page, "#sprint-time") == []

    page.click("#open-menu")
    expect(page.locator("#board [data-cell=closed]")).to_have_count(36)
    page.keyboard.press("Escape")
    for size in SIZES:
        resize(page, *size)
        assert unseen(page, "#own-gauges .figure", "#leave", "#board .row", "#status") == [], size

    while len(gauges(phone)) == 2:
        phone.tap(no_answer(phone))
        page.wait_for_function("!/0:00/.test(document.getElementById('own-gauges').textContent)")
    expect(phone.status).to_contain_text("Решено позиций: 1")
    phone.do("sprint-page")
    expect(page.locator("#status [data-conclusion]")).to_be_attached()
    assert (
        unseen(
            page, "#board [data-mark]", "#status [aria-current=step]", "#actions > :not([hidden])"
        )
        == []
    )

    for _ in ("review", "score"):
        phone.press("#leave")
    expect(page.locator("#sprint")).to_contain_text("рекорд 1")
    assert unseen(page, "#sprint") == []
