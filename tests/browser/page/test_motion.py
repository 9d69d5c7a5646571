"""The motion after a move, the modern skin's face and the button of the sound."""

import pytest
from playwright.sync_api import expect

from game.engine.grid import indices
from tests.fields import COIN, WALL, YARD, as_text, drawn
from tests.support.seeing import box, unseen

# Every animation is held at its start, until the test lets go.
HOLD = """() => {
    const [animate, held] = [Element.prototype.animate, []];
    Element.prototype.animate = function (...given) {
        held.push(animate.apply(this, given));
        held.at(-1).pause();
        return held.at(-1);
    };
    window.letGo = () => {
        Element.prototype.animate = animate;
        return held.splice(0).map((animation) => animation.finish()).length;
    };
}"""
LET_GO = "new Promise((done) => requestAnimationFrame(() => done(letGo())))"
IS_ON_TOP = """() => {
    const layer = document.querySelector(".motion");
    const {x, y, width, height} = layer.getBoundingClientRect();
    const all = [...layer.parentElement.querySelectorAll("*")];
    for (const each of all) each.style.pointerEvents = "all";
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    for (const each of all) each.style.pointerEvents = "";
    return layer.contains(top);
}"""
IS_COVERED = """([x, y]) => [...document.querySelectorAll(".motion .covers path")].some(
    (path) => path.isPointInFill(
        new DOMPoint(x, y).matrixTransform(path.getScreenCTM().inverse())))"""


def test_a_flood_covers_only_what_it_has_opened_in_sight_of_a_turned_scrolled_field(phone):
    page, last = phone.page, 60 * 12 - 1
    phone.practise(drawn(*["." * 60] * 9, "." * 57 + "*..", "." * 56 + "*.*.", "." * 60))
    expect(page.locator("#board")).to_have_attribute("data-turned", "")
    phone.cell(last).scroll_into_view_if_needed()
    page.evaluate(HOLD)
    phone.click(55)
    expect(page.locator(".motion")).to_have_count(1)
    covered = [page.evaluate(IS_COVERED, list(phone.centre(at))) for at in (55, 56, 597, 596)]
    heights = [page.locator(name).bounding_box()["height"] for name in (".motion", "#board")]
    phone.click(597, "right")  # a press goes through
    assert 1 < page.evaluate(LET_GO) <= 13
    assert covered == [False, True, False, True]
    assert heights[0] < heights[1] / 2
    phone.expect_face(597, "flag")
    expect(page.locator(".motion")).to_have_count(0)


def test_a_flag_is_planted_in_its_cell_and_plucked_above_it(desktop):
    page = desktop.page
    desktop.practise(YARD, 24)
    page.evaluate(HOLD)
    desktop.click(1, "right")
    page.wait_for_function("saper.cells[1].getAnimations({subtree: true}).length")
    desktop.click(1, "right")
    plucked = box(page, ".motion .plucked")
    x, y = desktop.centre(1)
    page.evaluate(LET_GO)
    assert plucked["x"] < x < plucked["right"]
    assert plucked["y"] < y < plucked["bottom"]
    expect(page.locator(".motion")).to_have_count(0)


def test_the_fireworks_of_a_mastered_technique_are_over_its_proof(desktop):
    page = desktop.page
    desktop.open_and_wait(as_text(WALL))
    page.click("#hint")
    desktop.do("hint")
    page.evaluate(HOLD)
    page.evaluate("saper.cue('triumph', 0, '0')")
    expect(page.locator(".motion .spark").first).to_be_attached()
    on_top = page.evaluate(IS_ON_TOP)
    page.evaluate(LET_GO)
    assert on_top


def test_an_exploding_mine_takes_no_press_from_the_next_cell(desktop):
    desktop.practise(WALL, None)
    desktop.page.evaluate(HOLD)
    desktop.lose()
    assert unseen(desktop.page, "#board .cell") == []
    assert desktop.page.evaluate(LET_GO) > 0


def test_a_new_game_ends_the_motion_of_the_last(desktop):
    desktop.practise(YARD, 24)
    desktop.page.evaluate(HOLD)
    desktop.lose()
    expect(desktop.page.locator(".motion .shock")).to_have_count(1)
    desktop.press("#new-game")
    desktop.expect_state("ready")
    left = desktop.page.locator(".motion").count()
    desktop.page.evaluate(LET_GO)
    assert left == 0


@pytest.mark.parametrize("next_key", ["Shift", "F2"])
def test_a_loss_is_true_at_once_and_then_drawn_whole_unless_a_new_game_is(desktop, next_key):
    page = desktop.page
    desktop.level("expert")
    desktop.click(250)
    page.evaluate(
        """(key) => addEventListener("pointerup", () => {
            window.mines = document.querySelectorAll("#board [data-cell=mine]").length;
            board.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
        }, {once: true})""",
        next_key,
    )
    desktop.click(indices(desktop.game().mines)[0])
    desktop.expect_state("ready" if next_key == "F2" else "lost")
    for _ in range(5):  # two frames each, by which the last of the loss's cells has had its turn
        unseen(page)
    page.wait_for_function("saper.cells.every(({dataset}) => dataset.face === dataset.cell)")
    assert page.evaluate("mines") == 98


@pytest.mark.parametrize(("skin", "motion"), [("classic", "no-preference"), ("modern", "reduce")])
def test_the_classic_skin_and_reduced_motion_stay_still(desktop, skin, motion):
    desktop.choose(skin=skin)
    desktop.page.emulate_media(reduced_motion=motion)
    desktop.practise(YARD)
    desktop.page.evaluate(HOLD)
    desktop.click(24)
    desktop.lose()
    assert desktop.page.evaluate(LET_GO) == 0


def test_the_face_tells_bad_luck_from_a_mistake(desktop):
    for field, mine, mood in ((COIN, 0, "unlucky"), (WALL, 6, "lost")):
        desktop.open_and_wait(as_text(field))
        expect(desktop.page.locator(".mascot")).to_have_attribute("data-mood", "calm")
        desktop.click(mine)
        expect(desktop.page.locator(".mascot")).to_have_attribute("data-mood", mood)


def test_the_sound_is_one_press_away(desktop, phone):
    for player in (desktop, phone):
        for is_on in ("true", "false"):
            player.page.click("#sound")
            expect(player.page.locator("#sound")).to_have_attribute("aria-pressed", is_on)
