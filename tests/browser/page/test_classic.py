import re

import pytest
from playwright.sync_api import expect

from game.engine.grid import indices
from game.engine.levels import LEVELS
from tests.fields import YARD, as_text, drawn


def begin(player):
    """The first click of a scored game, dealt again in the rare case that it clears the field."""
    player.click(40)
    if player.game().over:
        player.page.click("#new-game")
        begin(player)


@pytest.mark.parametrize("level", LEVELS.values(), ids=list(LEVELS))
def test_a_game_is_won_and_another_lost(desktop, level):
    page = desktop.page
    desktop.level(level.name)
    expect(page.locator("#board [role=row]")).to_have_count(level.height)
    expect(page.locator("#mines-left")).to_have_text(str(level.mines))
    begin(desktop)
    wins, losses = desktop.score()
    assert set(desktop.faces()) <= {"closed", *"012345678"}
    desktop.win()
    assert desktop.faces().count("flag") == level.mines
    expect(page.locator("#mines-left")).to_have_text("0")
    expect(page.locator("#timer")).to_have_text(re.compile(r"^\d+:\d\d,\d$"))
    time = re.sub(r"^0:0?", "", page.inner_text("#timer"))
    expect(page.locator("#result")).to_contain_text(f"разминировано за {time}")

    page.click("#new-game")
    desktop.expect_state("ready")
    begin(desktop)
    game = desktop.game()
    wrong, *unopened = indices(game.grid.full & ~game.mines & ~game.opened)
    desktop.click(wrong, "right")
    desktop.lose()
    faces = desktop.faces()
    assert (faces.count("mine"), faces.count("exploded")) == (level.mines - 1, 1)
    assert faces[wrong] == "wrong-flag"
    assert list(desktop.marked("data-dimmed")) == unopened
    assert desktop.score() == (wins + 1, losses + 1)


def test_the_page_is_the_same_wherever_the_covered_mines_lie(desktop):
    expect(desktop.page.locator(".motion")).to_have_count(0)  # from the last test's win
    pages = []
    for top_rows in (
        (".**..", "....."),
        ("*....", "....*"),
        ("....*", "*...."),
        (".*.*.", "....."),
    ):
        desktop.open_and_wait(as_text(drawn(*top_rows, ".....", "ooooo")))
        desktop.click(2, "right")
        pages.append(desktop.page.eval_on_selector("#game", "(game) => game.outerHTML"))
    first, *others = (re.sub(r'(id="timer".*?>)[^<]*', r"\1", page) for page in pages[1:])
    for page in others:
        assert page.split("<") == first.split("<")


def test_the_mouse_opens_the_cell_under_the_release(desktop):
    desktop.practise(YARD, 24)
    mouse = desktop.page.mouse
    mouse.move(*desktop.centre(1))
    mouse.down()
    assert list(desktop.marked("data-pressed")) == [1]
    mouse.move(*desktop.centre(2))
    assert list(desktop.marked("data-pressed")) == [2]
    mouse.up()
    assert desktop.faces()[1:3] == ["closed", "1"]


def test_releasing_off_the_field_cancels(desktop):
    desktop.practise(YARD, 24)
    mouse = desktop.page.mouse
    mouse.move(*desktop.centre(1))
    mouse.down()
    mouse.move(5, 700)
    mouse.up()
    assert (desktop.faces()[1], desktop.marked("data-pressed")) == ("closed", {})
    assert desktop.page.evaluate("getSelection().toString()") == ""


@pytest.mark.parametrize("how", ["right", "Control", "Meta"])
def test_a_flag_goes_on_and_off_and_does_not_open(desktop, how):
    desktop.practise(YARD, 24)
    options = {"button": "right"} if how == "right" else {"modifiers": [how]}
    desktop.cell(1).click(**options)
    desktop.click(1)
    desktop.expect_face(1, "flag")
    expect(desktop.page.locator("#mines-left")).to_have_text("2")
    desktop.cell(1).click(**options)
    desktop.expect_face(1, "closed")


@pytest.mark.parametrize("buttons", [["left"], ["middle"], ["left", "right"], ["right", "left"]])
def test_a_chord_needs_exactly_its_flags(desktop, buttons):
    desktop.practise(YARD, 24)
    mouse = desktop.page.mouse
    for flag, pressed, faces in ((5, [0, 1, 2], ["closed"] * 3), (1, [0, 2], ["2", "flag", "1"])):
        desktop.click(flag, "right")
        mouse.move(*desktop.centre(6))
        for button in buttons:
            mouse.down(button=button)
        assert list(desktop.marked("data-pressed")) == pressed
        for button in buttons:
            mouse.up(button=button)
        assert desktop.faces()[:3] == faces


def test_a_game_by_keyboard_alone(desktop):
    desktop.practise(YARD)
    page, keys = desktop.page, desktop.page.keyboard
    page.focus("#game")
    keys.press("Tab")
    for key in ("Control+End", "Enter", "Control+Home", "Space", "ArrowRight", "f"):
        keys.press(key)
    expect(desktop.cell(1)).to_be_focused()
    expect(desktop.cell(1)).to_have_accessible_name("флажок, строка 1, столбец 2")
    expect(page.locator("#spoken")).to_have_text("Флажок. Осталось мин: 2.")
    expect(page.locator("#board [tabindex='0']")).to_have_count(1)
    keys.press("r")
    expect(page.locator("#spoken")).to_contain_text("слева: 2; справа: закрыта")
    for key in ("ArrowDown", "ArrowRight", "Enter", "ArrowUp", "End", "Enter"):
        keys.press(key)
    desktop.expect_state("won")
    keys.press("n")
    desktop.expect_state("ready")
    expect(page.locator("#board :focus")).to_have_count(1)


def test_letters_work_in_a_russian_layout_and_only_in_the_game(desktop):
    def press(key, code):
        desktop.devtools.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code}
        )

    desktop.cell(2).press("ArrowRight")
    press("а", "KeyF")
    desktop.expect_face(3, "flag")
    desktop.cell(3).blur()
    press("т", "KeyN")
    desktop.press("#open-files")
    desktop.page.locator("#pasted").press("n")
    desktop.page.keyboard.press("Escape")
    desktop.expect_face(3, "flag")
    press("т", "KeyN")
    desktop.expect_face(3, "closed")


def test_a_click_with_no_press_opens_as_a_screen_readers_does(newcomer):
    newcomer.visit().cell(40).dispatch_event("click")
    newcomer.expect_face(40, "0")
