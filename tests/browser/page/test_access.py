from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.fields import WALL, YARD, as_text
from tests.support.seeing import with_contrast

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const rules = {"target-size": {enabled: true}};
    const {violations} = await axe.run({rules, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html}`));
}"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(RUN_AXE)


def states(player):
    """Takes the page through all that it can show, naming each stop."""
    page = player.page
    yield "ready"
    player.click(40)
    player.win()
    yield "won"
    for name in ("help", "stats", "settings", "files", "custom"):
        player.press(f"#open-{name}")
        if name == "stats":
            page.wait_for_selector("#trend")
            for tab in ("history", "records"):
                page.click(f"#to-{tab}")
                yield f"stats, {tab}"
            page.click("#to-progress")
        elif name == "custom":
            page.fill("#custom-mines", "0")
        yield name
        page.keyboard.press("Escape")
    for name in ("show-link", "ask-reset", "menu", "chooser", "more", "days", "tasks"):
        player.run(name)
        if filled := {"days": "#calendar button", "tasks": "#topics button"}.get(name):
            page.wait_for_selector(filled)
        yield name
        page.keyboard.press("Escape")
    player.open_and_wait(as_text(WALL))
    player.click(6, "right")
    page.click("#hint")
    player.do("hint")
    page.click("#chances")
    player.open_file("nonsense")
    expect(page.locator("#notice")).not_to_be_empty()
    yield "a proof, the chances and a notice"
    player.press("#pause")
    yield "paused"
    page.click("#resume")
    player.click(5, "right")
    player.click(8)
    page.wait_for_selector("#status[data-verdict]")
    yield "lost"
    player.do("why")
    page.wait_for_selector("#proof li")
    yield "review"
    page.click("#close-panel")
    yield "review, with no proof"
    player.press("#open-help")
    page.click("#help [data-arg=counter]:visible")
    yield "lesson"
    page.click("#leave")
    page.click("#help [data-close]")
    player.open_and_wait("2x2x1\nHH\n11")
    yield "analysis"
    player.open_and_wait("x x\n1 3")
    yield "editor"


# test_classic_skin.py pairs the devices and the themes the other way.
@pytest.mark.parametrize(
    ("device", "lang", "theme"), [("desktop", "ru", "light"), ("phone", "en", "dark")]
)
def test_axe_finds_nothing(request, device, lang, theme):
    player = request.getfixturevalue(device)
    player.page.emulate_media(reduced_motion="reduce")
    player.choose(lang=lang, theme=theme)
    found = {state: violations(player.page) for state in states(player)}
    assert {state: faults for state, faults in found.items() if faults} == {}


def test_axe_finds_nothing_while_loading_or_after_a_failure(newcomer):
    held, page = [], newcomer.page
    page.route(lambda url: "wasm" in url, lambda route: held.append(route))
    page.goto(newcomer.site_url, wait_until="domcontentloaded")
    assert violations(page) == []
    held[0].fulfill(body="<html>")
    expect(page.locator("#load-error")).to_be_visible()
    assert violations(page) == []


# axe cannot judge text that a style sheet draws, which is all the text on the field.
CONTRASTS = """(ratio) => {
    const row = document.querySelector("#board .row");
    const style = (attributes, part) => {
        const cell = row.appendChild(document.createElement("div"));
        cell.className = "cell";
        Object.assign(cell.dataset, attributes);
        const found = [getComputedStyle(cell, part).color, getComputedStyle(cell).backgroundColor];
        cell.remove();
        return found;
    };
    const digits = [..."12345678"].flatMap((face) => [
        {face}, {face, shade: "dimmed"}, {face, shade: "done"}, {face, mark: "clue"}]);
    const chances = ["closed", "flag"].flatMap((face) => ["0", "5", "50", "100"].flatMap(
        (chance) => ["", "zone", "move", "target"].map((mark) => ({face, chance, mark}))));
    const icons = ["flag", "mine", "exploded"].map((face) => ({face})).concat(
        ["mine", "safe", "guess", "target-mine", "if-mine", "supposed-safe"]
            .map((mark) => ({face: "closed", mark})));
    const least = (kinds, part) => Math.min(...kinds.map((kind) => ratio(...style(kind, part))));
    const tiles = ratio(style({face: "closed"})[1], style({face: "0"})[1]);
    return {
        text: Math.min(least(digits, "::before"), least(chances, "::after")),
        shapes: Math.min(least(icons, "::before"), tiles),
    };
}"""


@pytest.mark.parametrize("forced", ["none", "active"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_field_has_enough_contrast(desktop, scheme, forced):
    desktop.page.emulate_media(color_scheme=scheme, forced_colors=forced)
    expect(desktop.page.locator("html")).to_have_attribute("data-theme", scheme)
    found = with_contrast(desktop.page, CONTRASTS)
    assert found["text"] >= 4.5
    assert found["shapes"] >= 3


def test_what_changes_by_itself_is_outside_every_live_region(desktop):
    live = "[role=status], [role=alert], [aria-live]:not([aria-live=off])"
    expect(desktop.page.locator(f":is({live}) :is(#timer, #lanes, #status)")).to_have_count(0)


def test_the_keys_are_told_on_first_entering_the_field(newcomer):
    page = newcomer.visit().page
    expect(page.locator("#spoken-panel")).to_contain_text("Поле 9 на 9. Осталось мин: 10.")
    page.keyboard.press("Tab")
    expect(page.locator("#spoken-keys")).to_contain_text("F — флажок")
    page.keyboard.press("Tab")
    expect(page.locator("#spoken-keys")).to_be_empty()
    expect(page.locator("#board .row").first).to_have_accessible_name(
        "закрыта, строка 1, столбец 1"
    )


def test_p_pauses_and_resumes_at_the_same_cell(desktop):
    desktop.practise(YARD, 24)
    desktop.cell(3).press("ArrowLeft")
    desktop.page.keyboard.press("p")
    expect(desktop.page.locator("[role=application] #resume")).to_be_focused()
    desktop.page.keyboard.press("p")
    expect(desktop.cell(2)).to_be_focused()


@pytest.mark.parametrize(
    ("name", "title", "borne_as"),
    [("settings", "Настройки", "name"), ("stats", "Статистика", "description")],
)
def test_a_dialogs_first_focus_bears_its_title_and_then_goes_back(desktop, name, title, borne_as):
    page, opener = desktop.page, desktop.page.locator(f"#open-{name}")
    opener.press("Enter")
    getattr(expect(page.locator("dialog :focus")), f"to_have_accessible_{borne_as}")(title)
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()
    expect(page.locator("#board [role=gridcell]")).to_have_count(81)
