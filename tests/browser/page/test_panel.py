"""What the game says is seen together with the cells that it is about, at every size."""

import pytest
from playwright.sync_api import expect

from game.app.coach.advice import hint_for
from game.app.wording import Words
from game.engine.grid import indices
from game.engine.sight import sight_of
from game.features import messages
from game.solver.work import finish
from tests.fields import CASES, COIN, as_text, played
from tests.replays import as_avf, invented_game
from tests.support.positions import stages
from tests.support.seeing import DESKTOPS, PHONES, TABLET, overflow, resize, unseen

SIZES = [*PHONES, TABLET, *DESKTOPS]
# The smallest upright phone, phone on its side, tablet and desktop.
TIGHTEST = [(320, 520), (568, 280), TABLET, (1280, 620)]
LIT, STEP = "#board [data-mark]", "#status [aria-current=step]"
# Whichever of these the scene has.
AROUND = ("#mines-left", "#timer", "#new-game", "#hint", "#flag-mode", "#leave", "#open-day")


@pytest.fixture(scope="module")
def awkward_positions():
    """From real games: the proof with the longest sentence, and that with the widest step."""
    proofs = [
        (game, line)
        for seed in range(12)
        for game, _ in stages(seed)
        for line in finish(hint_for(sight_of(game))).frames
    ]

    def width(proof):
        return max(at % 30 for at in proof[1].marks) - min(at % 30 for at in proof[1].marks)

    longest = max(proofs, key=lambda proof: len(Words("ru", messages)(proof[1].text)))
    return [as_text(longest[0]), as_text(max(proofs, key=width)[0]), CASES, played("needs-0")]


def at_sizes(sizes):
    return pytest.mark.parametrize("size", sizes, ids=lambda size: "{}x{}".format(*size))


@pytest.fixture
def player(request, size):
    player = request.getfixturevalue("desktop" if size in DESKTOPS else "phone")
    resize(player.page, *size)
    return player


def check(page, *selectors):
    shown = [control for control in AROUND if page.is_visible(control)]
    assert unseen(page, *shown, *selectors) == []
    assert overflow(page, "html") == overflow(page, "#status") == [False, False]


def step_through(page):
    page.wait_for_selector(STEP)
    steps = page.locator("#proof li").count()
    for _ in range(steps):
        check(page, STEP, LIT, *["#step-forward"] * (steps > 1))
        if steps > 1:
            page.dispatch_event("#step-forward", "click")


@at_sizes(SIZES)
def test_every_step_of_a_proof_with_its_cells(player, awkward_positions):
    page = player.page
    for position in awkward_positions:
        player.open_and_wait(position)
        page.click("#hint")
        page.wait_for_selector("#actions [data-do=hint]")
        check(page, "#headline", "#actions .primary")
        page.click("#hint")
        step_through(page)


@at_sizes(SIZES)
def test_a_loss_its_reason_and_its_review(player):
    page = player.page
    player.open_and_wait(played("no-ring"))
    player.click(195)
    page.wait_for_selector("#status[data-verdict]")
    check(page, "#result", "#result .primary", "#play-on", "[data-do=why]", "[data-cell=exploded]")
    player.do("why")
    step_through(page)
    page.click("#close-panel")
    check(page, "#headline", LIT, "#seek", "#actions .primary")
    page.click("#notable-forward")
    check(page, "#figures", "#open-spent", "#seek")
    player.open_and_wait(as_text(COIN))
    player.click(0)
    page.wait_for_selector("#status[data-verdict]")
    check(page, "#headline", "[data-do=no-guess]", "#play-on")


@at_sizes(TIGHTEST)
def test_a_win_and_a_lesson(player):
    page = player.page
    player.click(40)
    player.win()
    expect(page.locator("#result")).to_contain_text("Победа")
    check(page, "#result", "#result .primary", "#board .row:nth-child(-n+6)")
    player.press("#open-help")
    page.click("#help [data-arg=one-two-one]:visible")
    expect(page.locator("#scene-title")).to_have_text("Урок")
    player.do("stage")
    expect(page.locator("#headline")).not_to_be_empty()
    check(page, "#headline", "#board .row")
    player.click(player.lesson_mine())
    step_through(page)


@at_sizes(TIGHTEST)
def test_a_dialogs_answer_to_a_file(player):
    for dialog, picker in (("stats", "#import-file"), ("files", "#open-file")):
        player.press(f"#open-{dialog}")
        player.page.set_input_files(picker, {"name": "a", "mimeType": "a/b", "buffer": b"junk"})
        expect(player.page.locator(f"#{dialog} [data-notice]")).not_to_be_empty()
        assert unseen(player.page, f"#{dialog} [data-notice]", f"#{dialog} [data-close]") == []
        player.page.keyboard.press("Escape")


def test_a_load_error_at_every_size(newcomer):
    page = newcomer.page
    page.route(lambda url: "wasm" in url, lambda route: route.fulfill(body="<html>"))
    page.goto(f"{newcomer.site_url}?level=expert")
    expect(page.locator("#load-error")).to_be_visible()
    for size in SIZES:
        resize(page, *size)
        assert unseen(page, "#load-cause", "#retry") == [], size


def test_a_double_tap_that_loses_does_not_press_the_result_that_comes_up_under_it(phone):
    phone.custom(16, 60, 500)
    phone.tap(8)
    phone.expect_state("playing")
    bottom = phone.page.locator("#pane").bounding_box()
    lowest = [at for at in indices(phone.game().mines) if at // 16 == 22 and 1 <= at % 16 <= 9]
    x, y = phone.centre(lowest[0])
    assert y > bottom["y"] + bottom["height"] - 70
    phone.double_press((x, y))
    phone.expect_state("lost")
    expect(phone.page.locator("#result")).to_be_visible()


@at_sizes([TIGHTEST[0], TIGHTEST[-1]])
def test_where_the_time_went_adds_up_and_leads_to_the_field(player):
    page = player.page
    player.open_file(as_avf(*invented_game(1, 16, 16, 40)))
    shares = page.locator("[data-spent]")
    expect(shares).to_have_count(5)
    time = page.get_attribute("[data-figure=time]", "data-value")
    assert sum(int(share.get_attribute("data-ms")) for share in shares.all()) == int(time) > 0
    page.press("#seek", "End")
    player.look_up()
    page.click("#open-spent")
    assert not unseen(page, "#spent-advice", "#spent-bar")
    page.click("#spent [data-arg=searching]")
    expect(page.locator("#title")).to_contain_text("Поиск хода: 1 из")
    check(page, "#headline", "#actions .primary")
    page.click("#actions .primary")
    expect(page.locator("#title")).to_contain_text("Поиск хода: 2 из")
