from urllib.parse import parse_qsl

from game.engine.formats.link import write_link
from tests.fields import YARD
from tests.unit.app.device import Device
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.statistics_sheet import cards, charts, heights

LINK = dict(parse_qsl(write_link(YARD, 24)))


def test_a_killed_page_comes_back_at_its_last_move(device, tab):
    tab.begin()
    device.ms += 7000
    tab.open_safe_cell()
    device.ms += 60_000
    for again in (tab.reload(), device.tab()):
        assert (again.game, again.view.state.time, again.board.state) == (
            tab.game,
            "0:07",
            "playing",
        )


def test_a_pause_by_the_player_outlasts_a_reload(tab):
    assert tab.begin().do("pause").reload().board.state == "paused"


def test_a_reload_neither_undoes_a_loss_nor_counts_it_again(tab):
    again = tab.begin().lose().reload().settle()
    assert (again.game, again.view.controls.score, again.reports) == (tab.game, (0, 1), [])
    assert again.view.panel.verdict == tab.view.panel.verdict != ""


def test_the_level_in_the_address_never_discards_a_game(device, tab):
    tab.begin()
    other = device.tab(level="expert")
    assert other.game == tab.game
    assert other.do("new").match.level.name == "expert"


def test_the_chosen_level_is_remembered(device, tab):
    tab.do("level", "intermediate")
    assert device.tab().match.level.name == "intermediate"


def test_an_abandoned_game_is_offered_until_the_first_move_of_the_next(device, tab):
    game = tab.begin().game
    device.ms += 3000
    tab.do("level", "expert").do("new")
    device.ms += 9000
    tab = tab.reload()
    assert (tab.board.state, tab.actions) == ("ready", ["back"])
    assert (tab.do("back").game, tab.view.state.time, tab.actions) == (game, "0:03", [])
    assert "back" not in tab.do("new").begin().actions
    assert "back" not in tab.lose().do("new").reload().actions


def test_a_link_does_not_destroy_the_game_in_progress(device, tab):
    game = tab.begin().game
    linked = device.tab(**LINK)
    assert (linked.view.header.badges, linked.faces[24]) == (("practice",), "0")
    linked = linked.flag(5).reload()
    assert linked.faces[5] == "flag"
    assert linked.win().do("retry").do("back").game == game
    assert linked.reload().game == game


def test_a_finished_link_is_kept_by_a_reload_and_fresh_on_a_new_visit(device):
    linked = device.tab(**LINK).lose()
    assert linked.reload().board.state == "lost"
    assert device.tab(**LINK).board.state == "playing"


def test_a_second_tab_is_followed_and_the_game_counts_once(device, tab):
    second = tab.begin().device.tab().open_safe_cell()
    tab.lose()  # aimed at a field that has since changed
    assert tab.game == second.game
    second.win()
    tab.lose()
    assert (tab.board.state, tab.reports, len(second.reports)) == ("won", [], 1)
    tab.app.sync_from_storage()
    assert tab.view.controls.score == (1, 0)


def test_a_game_finished_and_cleared_away_elsewhere_cannot_be_played_on(device, tab):
    tab.begin().app.set_visible(False)
    other = device.tab().lose()
    for _ in range(3):
        device.ms += 1000
        other.do("new").begin().lose()
    tab.app.set_visible(True)
    assert (tab.board.state, tab.view.controls.score) == ("ready", (0, 4))
    assert "в другой вкладке" in tab.text


def test_a_hidden_tab_catches_up_with_a_game_that_another_has_left(device, tab):
    tab.begin().app.set_visible(False)
    other = device.tab().do("hint").open_safe_cell()
    game = other.game
    other.do("new").begin()
    tab.app.set_visible(True)
    assert (tab.game, tab.match.assisted) == (game, True)


def test_a_flag_on_a_fresh_field_does_not_hide_the_real_game(device):
    idle, busy = device.tab(), device.tab().begin()
    idle.flag(0)
    assert device.tab().game == busy.game


def test_the_offer_of_a_game_goes_when_it_ends_elsewhere(device, tab):
    tab.begin().load(YARD)
    device.tab().lose()
    tab.app.sync_from_storage()
    assert "back" not in tab.actions


def test_no_guessing_chosen_in_another_tab_holds_for_a_fresh_field(device, tab):
    device.tab().choose(no_guess=True)
    tab.app.sync_from_storage()
    assert tab.begin().match.rules.dealing == "no-guess"


def test_a_late_no_guess_deal_moves_no_mine(device, tab):
    tab.choose(no_guess=True).flag(0).app.move("open", 40)
    other = device.tab().open(80)
    assert tab.settle().game == other.game


def test_a_new_game_in_one_tab_leaves_anothers_alone(device):
    idle, busy = device.tab(), device.tab().begin()
    idle.reload().do("new").begin()
    assert busy.reload().game == busy.game


def test_two_tabs_keep_both_their_results(device):
    first, second = device.tab(), device.tab()
    first.begin(), second.begin(), first.win(), second.lose()
    assert device.tab().view.controls.score == (1, 1)


def test_with_storage_denied_the_game_plays_and_says_so_once():
    tab = Device(MemoryStorage(denied=True)).tab()
    assert "не сохранятся" in tab.begin().text
    assert tab.win().do("new").begin().lose().view.controls.score == (1, 1)
    assert not tab.view.notices


def test_a_damaged_game_is_set_aside_and_the_score_still_loads(device, tab):
    tab.begin().win().do("new").begin()
    device.storage.data[f"saper:game:{tab.match.id}"] = "{oops"
    again = tab.reload()
    assert (again.board.state, again.view.controls.score) == ("ready", (1, 0))
    assert "повреждены" in again.text
    assert "{oops" in device.storage.data.values()


def test_export_import_twice_and_reset(tab):
    backup = tab.begin().win().do("export").effects("download")[0].data
    other = Device(seed=1).tab().load(backup)
    assert other.text.startswith("Данные загружены: добавлена 1 партия.")
    assert other.load(backup).text.startswith("В этих данных нет ничего нового.")
    other.app.open(backup[:-40], as_results=True)
    assert other.settle().text.startswith("Данные не загружены: запись обрывается")
    assert other.view.controls.score == (1, 0)
    assert other.do("reset").view.controls.score == (0, 0)


def test_the_cards_of_the_statistics(device, tab):
    for ms, end in ((4000, tab.win), (2000, tab.win), (500, tab.lose)):
        tab.do("new").begin()
        device.ms += ms
        end()
    beginner, *others = cards(tab)
    values = beginner.find(class_="figures").find_all("dd")
    assert [value.text for value in values] == ["3", "2", "66,7%", "0", "2"]
    assert heights(charts(beginner)[0]) == [1, 0]
    assert others == []
    best = cards(tab.choose(lang="en"))[0].find_all("li")
    assert [row.find("b").text for row in best] == ["2.0 s", "4.0 s"]


def test_only_a_level_that_was_played_has_a_card(tab):
    tab.do("level", "expert").begin().lose()
    assert [card.find("h3").text for card in cards(tab)] == ["Профессионал"]


def test_the_custom_form_explains_each_value(tab):
    tab.choose(lang="en").do("custom")

    def faults(width, height, mines):
        form = tab.type(custom_width=width, custom_height=height, custom_mines=mines).open_sheet
        wrong = [box["id"].split("-")[1] for box in form.find_all("input") if box["aria-invalid"]]
        return wrong, *(line.text for line in form.find_all(class_="fault"))

    assert faults(" 70", "70", "1 000") == ([],)
    assert faults("4", "x", "10")[0] == ["width", "height"]
    assert faults("5", "5", "17") == (["mines"], "Mines: enter a whole number from 1 to 16.")
    assert faults("100", "51", "1")[1] == "Height: up to 50 at this width (5000 cells at most)."
    assert faults("²", "9" * 5000, "-1")[0] == ["width", "height", "mines"]
