"""The tiles that the statistics open on."""

from game.app.session.days import Attempt, note_attempt
from game.app.store.history import KEPT_GAMES, PastGame, keep
from game.features.statistics.sheet import Statistics
from tests.fields import WALL
from tests.unit.app.statistics_sheet import progress


def tiles(tree):
    return [tile.label for tile in tree.find(id="achieved").buttons]


def test_a_new_player_sees_what_there_is_to_earn(tab):
    shown = progress(tab)
    assert tiles(shown)[2:6] == [
        "рекорд — Профессионал",
        "0 побед",
        "0 партий без ошибок",
        "0 дней подряд",
    ]
    assert shown.find(data_earned=True) is None


def test_a_record_is_that_of_the_dealing_most_played(device, tab):
    for no_guess, ms in ((False, 5000), (True, 9000), (True, 7000)):
        tab.choose(no_guess=no_guess).do("new").open(40)
        device.ms += ms
        tab.win()
    for ago in (1, 2):
        note_attempt(tab.context.store, tab.context.platform.today() - ago, Attempt("won", 1, True))
    record, _, _, wins, _, run, _ = tiles(progress(tab))
    assert record == "рекорд 7,0 с Новичок, без угадывания"
    assert (wins, run) == ("3 победы", "2 дня подряд")


def test_flawless_games_are_counted_among_the_latest_and_never_shown_as_a_false_zero(tab):
    tab.begin().lose().sheet("stats")
    tab.app.command("stats")
    assert tiles(tab.open_sheet)[4] == "… партий без ошибок"
    for at in range(KEPT_GAMES + 5):
        past = PastGame(f"{at:020}", at, 1, "beginner", {}, origin="retry", judged=True)
        keep(tab.context.store, past._replace(flawless=at < 10))
    assert tiles(progress(tab.do("escape")))[4] == "4 без ошибок за 100 партий"


def test_each_tile_leads_to_its_details_and_back(tab):
    buttons = tab.show("stats").open_sheet.find(id="achieved").buttons
    for button, sheet in zip(buttons[-2:], ("days", "tasks"), strict=True):
        assert tab.press(button).open_sheet["id"] == sheet
        assert tab.do("escape").open_sheet["id"] == "stats"
    assert not tab.press(buttons[0]).open_sheet.find(id="cards")["hidden"]


def test_a_saved_tab_that_is_gone_opens_as_the_first(tab):
    assert (
        Statistics.restored(tab.context, {"tab": "days"}).saved() == Statistics(tab.context).saved()
    )


def test_a_long_list_comes_after_its_first_rows_but_at_once_as_far_as_the_game_reviewed(tab):
    def rows():
        return tab.open_sheet.find_all(data_game=True)

    for _ in range(20):
        tab.device.ms += 1000
        tab.do("new").load(WALL).open(5).lose()
    tab.show("stats").do("tab", "history")
    assert 0 < len(rows()) < 15
    tab.app.note_sheet_on_screen()
    assert len(rows()) == 20
    tab.press(tab.open_sheet.find(id="history").buttons[17]).do("leave")
    assert [row["data-focus"] for row in rows()] == [False] * 17 + [True]
