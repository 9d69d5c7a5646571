import pytest
from playwright.sync_api import expect

from tests.browser.page.test_access import violations
from tests.fields import WALL, YARD, as_text
from tests.support.seeing import with_contrast

SIZES = [
    *[(320, 520), (360, 640), (390, 664), (568, 280), (740, 304), (500, 640), (760, 640)],
    *[(768, 950), (1280, 620), (1366, 657), (1920, 950)],
]


@pytest.fixture
def classic(desktop):
    desktop.choose(skin="classic")
    return desktop


def expect_mood(player, mood):
    expect(player.page.locator("#new-game .face")).to_have_attribute("data-mood", mood)
    expect(player.page.locator("#new-game .face g:visible")).to_have_class(mood)


def expect_signs(player, gauge, signs):
    expect(player.page.locator(f"#{gauge} .display")).to_have_attribute("data-signs", signs)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def test_the_skin_comes_with_its_setting_and_leaves_nothing_behind(desktop):
    drawings = desktop.page.locator(".display, .face")
    for skin, count in (("modern", 0), ("classic", 3), ("modern", 0), ("classic", 3)):
        desktop.choose(skin=skin)
        expect(drawings).to_have_count(count)


def test_the_face_and_the_digits_are_there_before_python(newcomer):
    newcomer.page.route(lambda url: "wasm" in url, lambda route: None)
    newcomer.page.goto(f"{newcomer.site_url}?skin=classic", wait_until="domcontentloaded")
    expect_signs(newcomer, "counter", "010")
    expect_mood(newcomer, "calm")


def test_the_face_follows_the_game_and_starts_a_new_one(classic):
    page = classic.page
    expect_mood(classic, "calm")
    page.mouse.move(*classic.centre(40))
    page.mouse.down()
    expect_mood(classic, "tense")
    page.mouse.up()
    expect_mood(classic, "calm")
    page.click("#pause")
    expect_mood(classic, "paused")
    page.click("#resume")
    classic.win()
    expect_mood(classic, "won")
    classic.practise(YARD, 24)
    classic.lose()
    expect_mood(classic, "lost")
    page.locator(".side").get_by_role("button", name="Новая игра").click()
    classic.expect_state("ready")
    expect_mood(classic, "calm")
    page.wait_for_function("document.getAnimations().length === 0")


def test_the_face_feels_a_finger(phone):
    phone.choose(skin="classic")
    phone.practise(YARD, 24)
    phone.touch("touchStart", phone.centre(6))  # a digit, where a touch that lasts sets no flag
    expect_mood(phone, "tense")
    phone.touch("touchCancel")
    expect_mood(phone, "calm")


def test_the_counter_shows_its_text_in_segments(classic):
    classic.practise(YARD, 24)
    expect_signs(classic, "counter", "003")
    for index in range(5):
        classic.click(index, "right")
    expect_signs(classic, "counter", "-02")
    expect(classic.page.locator("#mines-left")).to_be_visible()
    expect(classic.page.locator("#mines-left")).to_have_text("-2")
    assert classic.page.get_attribute("#counter .lit", "d").count("z") == 1 + 6 + 5


@pytest.mark.parametrize(
    ("text", "signs"),
    [("1:23", " 1:23  "), ("12:34,5", "12:34.5"), ("0:02.9", " 0:02.9"), ("100:00", "100:00  ")],
)
def test_any_time_fits_the_stopwatch(classic, text, signs):
    page = classic.page
    page.evaluate("(time) => saper.setState(JSON.stringify({time}))", text)
    expect_signs(classic, "stopwatch", signs)
    outer, inner = (page.locator(f"#stopwatch {part}").bounding_box() for part in ("svg", ".lit"))
    page.evaluate("saper.setState(JSON.stringify({time: '0:00'}))")
    assert outer["x"] < inner["x"] < inner["x"] + inner["width"] < outer["x"] + outer["width"]


def test_a_hidden_stopwatch_shows_dashes(classic):
    classic.choose(stopwatch=False)
    expect_signs(classic, "stopwatch", " -:--  ")
    expect(classic.page.locator("#timer")).to_be_hidden()
    classic.choose(stopwatch=True)
    expect_signs(classic, "stopwatch", " 0:00  ")
    expect(classic.page.get_by_role("timer")).to_have_text("0:00")


MISPLACED = """() => {
    const parts = [...document.querySelectorAll(".display, .score, :is(.side, .top) button")]
        .map((part) => [part.id || part.className, part.getBoundingClientRect()])
        .filter(([, box]) => box.width);
    parts.push(["frame", document.getElementById("frame").getBoundingClientRect()]);
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2.5;
    return parts.flatMap(([name, box], at) => [
        ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
            ? [`${name} is off the screen`] : []),
        ...parts.slice(at + 1).filter(([, other]) => overlap(box, other))
            .map(([other]) => `${name} is on ${other}`),
    ]);
}"""


@pytest.mark.parametrize("font", ["DejaVu Sans", "Roboto"])
def test_every_screen_holds_the_same_field_and_all_the_controls(desktop, font):
    page = desktop.page
    desktop.level("expert")
    page.evaluate("(font) => (document.body.style.fontFamily = font)", font)
    try:
        for size in SIZES:
            fields = []
            for skin in ("modern", "classic"):
                page.evaluate("(skin) => saper.setLook({skin})", skin)
                resize(page, *size)
                fields.append(page.locator("#pane").bounding_box())
            assert fields[0] == fields[1], size
            assert page.evaluate(MISPLACED) == [], size
    finally:
        page.evaluate("document.body.style.fontFamily = ''; saper.setLook({skin: 'modern'})")


def test_on_an_upright_phone_the_face_is_between_the_instruments(phone):
    phone.choose(skin="classic")
    names = ("counter", "new-game", "stopwatch")
    counter, face, stopwatch = (phone.page.locator(f"#{name}").bounding_box() for name in names)
    assert counter["x"] < face["x"] < stopwatch["x"]
    assert counter["y"] == face["y"] == stopwatch["y"]


def states(player):
    page = player.page
    player.click(40)
    player.win()
    yield "won"
    has_menu = page.is_visible("#open-menu")
    for name in ("help", "stats", "settings", "files", "custom", *["menu"] * has_menu):
        player.press(f"#open-{name}")
        yield name
        page.keyboard.press("Escape")
    player.open_and_wait(as_text(WALL))
    page.click("#hint")
    player.do("hint")
    page.click("#chances")
    player.press("#flag-mode")
    yield "a proof and the chances"
    player.press("#flag-mode")
    player.click(8)
    page.wait_for_selector("#status[data-verdict]")
    yield "lost"
    player.do("why")
    page.wait_for_selector("#proof li")
    yield "review"


@pytest.mark.parametrize(("device", "theme"), [("desktop", "dark"), ("phone", "light")])
def test_axe_finds_nothing(request, device, theme):
    player = request.getfixturevalue(device)
    player.page.emulate_media(reduced_motion="reduce")
    player.choose(skin="classic", theme=theme)
    found = {state: violations(player.page) for state in states(player)}
    assert {state: faults for state, faults in found.items() if faults} == {}


# What axe cannot judge. Covered and open cells are both grey, so the bevel has to stand out.
FAINT = """(ratio) => {
    const row = document.querySelector("#board .row");
    const style = (attributes, part) => {
        const cell = row.appendChild(document.createElement("div"));
        cell.className = "cell";
        Object.assign(cell.dataset, attributes);
        const {backgroundColor: fill, borderTopColor: top, borderBottomColor: bottom} =
            getComputedStyle(cell);
        const ink = getComputedStyle(cell, part).color;
        cell.remove();
        return {ink, fill, top, bottom};
    };
    const faint = [];
    const check = (what, found, least) => found < least && faint.push([what, found]);
    const checkInk = (kind, part, least) => {
        const {ink, fill} = style(kind, part);
        check(kind, ratio(ink, fill), least);
    };
    for (const face of "12345678") {
        for (const more of [{}, {shade: "dimmed"}, {mark: "clue"}]) {
            checkInk({face, ...more}, "::before", 4.5);
        }
        checkInk({face, shade: "done"}, "::before", 3);
    }
    for (const face of ["closed", "flag"]) {
        for (const mark of [null, "zone", "move", "target", "mine", "guess", "if-mine"]) {
            for (const chance of ["0", "5", "50", "100"]) {
                checkInk({face, chance, ...(mark && {mark})}, "::after", 4.5);
            }
        }
        for (const mark of ["mine", "safe", "guess", "target-mine", "if-mine", "supposed-safe"]) {
            checkInk({face, mark}, "::before", 3);
        }
    }
    for (const face of ["flag", "mine", "exploded"]) checkInk({face}, "::before", 3);

    const [covered, open] = [style({face: "closed"}), style({face: "0"})];
    const edges = [covered.top, covered.bottom].map(
        (edge) => Math.min(ratio(edge, covered.fill), ratio(edge, open.fill)));
    check("covered", Math.max(...edges, ratio(covered.fill, open.fill)), 3);
    const [display, lit, unlit] = [".display", ".lit", ".unlit"].map(
        (part) => getComputedStyle(document.querySelector(part)));
    check("segments", ratio(lit.fill, display.backgroundColor), 4.5);
    if (!unlit.fill.startsWith("rgba")) check("unlit segments", ratio(lit.fill, unlit.fill), 4.5);
    return faint;
}"""


@pytest.mark.parametrize("forced", ["none", "active"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_field_and_the_digits_have_enough_contrast(classic, scheme, forced):
    classic.page.emulate_media(color_scheme=scheme, forced_colors=forced)
    expect(classic.page.locator("html")).to_have_attribute("data-theme", scheme)
    assert with_contrast(classic.page, FAINT) == []
