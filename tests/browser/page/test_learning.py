from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.engine.formats.link import write_link
from game.engine.formats.mbf import write_mbf
from tests.fields import WALL, YARD, as_text
from tests.support.browser import INSECURE_HOST

CARRY = """([kind, text, asFile]) => {
    const data = new DataTransfer();
    if (asFile) data.items.add(new File([text], "any.bin"));
    else data.setData("text/plain", text);
    // A spreadsheet adds a picture of the cells.
    if (text.includes("\\t")) data.items.add(new File(["PNG"], "image.png", {type: "image/png"}));
    const init = {bubbles: true, cancelable: true};
    document.body.dispatchEvent(kind === "drop"
        ? new DragEvent(kind, {...init, dataTransfer: data})
        : new ClipboardEvent(kind, {...init, clipboardData: data}));
}"""

SHEET = "\n".join("\t".join(".*"[YARD.mines >> 5 * y + x & 1] for x in range(5)) for y in range(5))


def test_a_review_by_buttons_keys_slider_and_watching(desktop):
    page = desktop.page
    desktop.open_and_wait(as_text(WALL))
    for cell in (5, 1, 8):
        desktop.click(cell)
    desktop.do("review")
    expect(page.locator("#timeline span")).to_have_count(3)
    expect(page.locator("#figures")).to_contain_text("50%")
    expect(page.locator("#seek")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(desktop.status).to_contain_text("Ход 2 из 3 Лишний риск")
    page.click("[data-do=step][data-arg='-1']")
    desktop.expect_face(5, "closed")
    page.click("#legend [data-kind=mistake]")
    expect(desktop.status).to_contain_text("можно было предвидеть")
    page.fill("#seek", "0")
    page.click("#watch")
    desktop.expect_face(8, "exploded")
    page.fill("#seek", "2")
    desktop.do("play-from-here")
    desktop.expect_state("playing")
    expect(page.locator("#player")).to_be_hidden()


def test_a_lesson_from_the_help_is_passed_and_remembered(desktop):
    page = desktop.page
    page.click("#open-help")
    page.click("#help [data-arg=subset]:visible")
    expect(page.locator("#game")).to_be_focused()  # a mouse is handed no ring on a cell
    for _ in range(2):
        desktop.do("stage")
        place = desktop.board.bounding_box()
        off_centre = abs(2 * place["x"] + place["width"] - page.viewport_size["width"])
        assert off_centre < 100 + max(0, place["width"] - 560)  # a wide one gives way to the panel
        page.click("#hint")
        desktop.do("hint")
        page.click("#board [data-mark=target]")
        expect(desktop.status).to_contain_text("Верно!")
        assert desktop.board.bounding_box() == place
    desktop.do("to-game")
    page.click("#open-help")
    expect(page.locator(".passed:visible")).to_have_count(1)


def test_sharing_uses_the_sheet_or_else_the_clipboard(desktop):
    page = desktop.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    desktop.practise(YARD)
    desktop.click(24)
    desktop.win()
    link = f"{desktop.site_url}?{write_link(YARD, 24)}"
    page.evaluate("() => { navigator.share = async (data) => { window.shared = data.url } }")
    desktop.do("challenge")
    shared = page.evaluate("window.shared")
    assert shared.startswith(f"{link}&time=")
    page.evaluate("() => { navigator.share = () => Promise.reject(new TypeError()) }")
    desktop.do("challenge")
    expect(desktop.status).to_contain_text("Ссылка скопирована")
    assert page.evaluate("navigator.clipboard.readText()").endswith(shared)


def test_on_plain_http_the_link_is_shown_to_copy(newcomer):
    newcomer.site_url = newcomer.site_url.replace("127.0.0.1", INSECURE_HOST)
    newcomer.visit(write_link(YARD, 24)).win()
    newcomer.do("challenge")
    assert f"{newcomer.page.url}&time=" in newcomer.page.input_value("#share-link")
    newcomer.page.click("#share-copy")
    expect(newcomer.page.locator("#share")).to_contain_text("Скопировано")


@pytest.mark.parametrize(
    ("kind", "text", "as_file"),
    [
        ("drop", as_text(YARD), True),
        ("drop", f"https://example.org/#/play?{write_link(YARD)}&c=0", False),
        ("paste", write_mbf(YARD).hex(" "), False),
        ("paste", SHEET, False),
    ],
    ids=["dropped file", "dropped link", "pasted hex", "cells of a spreadsheet"],
)
def test_a_field_arrives_by_drop_or_paste(desktop, kind, text, as_file):
    desktop.page.evaluate(CARRY, [kind, text, as_file])
    expect(desktop.page.locator("#badges")).to_have_text("Тренировка")
    assert desktop.game() == YARD


def test_saved_files_open_again(desktop):
    page, saved = desktop.page, {}
    desktop.practise(YARD, 24)
    faces = desktop.faces()
    desktop.lose()
    desktop.press("#open-files")
    for name in ("position", "field"):
        with page.expect_download() as download:
            page.click(f"#save-{name}")
        saved[download.value.suggested_filename] = Path(download.value.path()).read_bytes()
    assert saved["field.mbf"] == write_mbf(YARD)
    page.fill("#pasted", saved["position.mine"].decode())
    page.click("#open-pasted")
    expect(page.locator("#scene-title")).to_have_text("Анализ")
    assert desktop.faces() == faces


@pytest.mark.parametrize("kind", ["open-file", "import-file"])
def test_a_sheets_button_opens_the_file_picker(desktop, kind):
    desktop.press("#open-files")
    with desktop.page.expect_file_chooser() as picker:
        desktop.page.click(f"[data-do=pick][data-arg={kind}]")
    picker.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"nonsense"})
    expect(desktop.page.locator("#files [data-notice]")).not_to_be_empty()


def test_a_refused_file_names_its_fault_and_keeps_the_game(desktop):
    desktop.practise(YARD, 24)
    faces = desktop.faces()
    for data, words in ((b"3x2x1\nHHH\n1<1\n", "строка 3"), (bytes(3 << 20), "больше 1 МБ")):
        desktop.open_file(data)
        expect(desktop.status).to_contain_text(words)
    assert desktop.faces() == faces


def test_a_wrong_file_dropped_on_the_statistics_is_refused_as_statistics(desktop):
    desktop.press("#open-stats")
    desktop.page.evaluate(CARRY, ["drop", "nonsense", True])
    expect(desktop.page.locator("#stats [data-notice]")).to_contain_text("не статистика")


def test_a_loss_leads_to_its_own_place_in_one_press(phone):
    phone.open_and_wait(as_text(WALL))
    phone.tap(6)
    practise = phone.page.locator("#result #practise")
    expect(practise).to_be_in_viewport(ratio=1)
    phone.look_up()
    practise.tap()
    expect(phone.status).to_contain_text("Из вашей партии")
    phone.tap(6)
    expect(phone.status).to_contain_text("Верно!")
    phone.expect_face(6, "flag")
