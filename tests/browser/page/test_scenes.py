from playwright.sync_api import expect

from tests.support.seeing import resize, unseen

PASTIMES = ("#open-day", "#open-tasks")
OF_THE_GAME = ("#mines-left", "#timer", "#score-player", "#new-game", "#chances")


def test_a_phone_shows_the_day_and_the_tasks_between_games_and_no_cell_moves_for_them(phone):
    page = phone.page
    assert unseen(page, *PASTIMES, "#board .row") == []
    place = phone.board.bounding_box()
    phone.tap(40)
    expect(page.locator("#menu #open-tasks")).to_be_attached()
    assert phone.board.bounding_box() == place
    phone.lose()
    expect(page.locator("#open-tasks")).to_be_visible()
    assert unseen(page, *PASTIMES, "#result") == []
    phone.level("expert")
    expect(page.locator("#menu #open-tasks")).to_be_attached()


def test_a_lesson_has_its_title_one_cross_and_nothing_of_the_game(phone):
    page = phone.page
    phone.press("#open-tasks")
    page.click("#topics [data-do=lesson][data-arg=subset]")
    expect(page.locator("#scene-title")).to_have_text("Урок")
    for size in ((1366, 657), (568, 280), (320, 520)):
        resize(page, *size)
        assert unseen(page, "#scene-title", "#scene-steps", "#leave") == [], size
        gone = (*OF_THE_GAME, *PASTIMES, "#pause", "#open-chooser", "#levels", "#close-panel")
        assert [part for part in gone if page.is_visible(part)] == [], size
    page.click("#leave")
    expect(page.locator("#timer")).to_be_visible()
