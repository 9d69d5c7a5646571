from playwright.sync_api import expect

from tests.fields import YARD

SIGN = "(cell) => getComputedStyle(cell, '::before').content.split(' ')[0]"


def test_a_question_mark_is_drawn_and_named_in_both_skins(desktop):
    desktop.choose(questions=True)
    desktop.practise(YARD, 24)
    cell = desktop.cell(0)
    desktop.click(0, "right")
    desktop.click(0, "right")
    assert (desktop.marked("data-question"), desktop.faces()[0]) == ({0: ""}, "closed")
    expect(cell).to_have_attribute("aria-label", "закрыта, под вопросом, строка 1, столбец 1")
    for skin in ("classic", "modern"):
        desktop.choose(skin=skin)
        assert cell.evaluate(SIGN) == '"?"'
    desktop.click(0)
    assert (desktop.marked("data-question"), cell.evaluate(SIGN)) == ({}, '"2"')


def test_f3_starts_the_field_again_wherever_the_focus_is(desktop):
    desktop.practise(YARD, 24)
    begun = desktop.faces()
    desktop.click(0)
    desktop.page.evaluate("document.activeElement.blur()")
    desktop.page.keyboard.press("F3")
    assert desktop.faces() == begun


def test_plain_seconds_have_three_places_in_the_classic_skin(desktop):
    desktop.choose(plain_seconds=True, skin="classic")
    expect(desktop.page.locator("#timer")).to_have_text("0")
    expect(desktop.page.locator(".display:has(+ #timer)")).to_have_attribute("data-signs", "000  ")
