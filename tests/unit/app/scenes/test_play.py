import pytest

from game.app.input.keys import Key
from game.app.view.faces import DIMMED, board_of, changed_cells
from game.engine.grid import indices
from game.engine.rules import click, toggle_flag
from game.solver.dealing import no_guess
from tests.fields import YARD


def test_a_win_scores_reports_once_and_shows_its_time(device, tab):
    tab.begin()
    device.ms += 83_456
    tab.win().open(0).flag(0)
    assert tab.text == "Победа новый рекорд Поле разминировано за 1:23,4"
    assert (tab.view.state.time, tab.view.controls.score, tab.board.mines_left) == (
        "1:23,4",
        (1, 0),
        0,
    )
    assert tab.reports == [
        {
            "id": tab.match.id,
            "winner": "player",
            "level": "beginner",
            "width": 9,
            "height": 9,
            "mines": 10,
            "seconds": 83.4,
            "assisted": False,
            "noGuess": False,
            "grade": None,
        }
    ]


def test_only_a_faster_unassisted_win_is_a_record(device, tab):
    tones = []
    for ms, hinted in ((5000, False), (6000, False), (1000, True), (4000, False)):
        tab.do("new").begin()
        device.ms += ms
        if hinted:
            tab.do("hint")
        tones.append(tab.win().view.panel.tone)
    assert tones == ["record", "won", "won", "record"]
    assert [report["assisted"] for report in tab.reports] == [False, False, True, False]


def test_a_loss_is_the_computers_point(tab):
    tab.begin().lose()
    assert tab.view.controls.score == (0, 1)
    assert [report["winner"] for report in tab.reports] == ["computer"]


def test_practice_custom_and_abandoned_games_are_nobodys_point(tab):
    tab.load(YARD).open(24).win()
    tab.choose(custom=(9, 9, 10)).do("level", "custom").begin().lose()
    tab.do("level", "beginner").begin().do("new")
    assert (tab.view.controls.score, tab.reports) == ((0, 0), [])


def test_flags_before_the_first_click_stay_and_start_nothing(device, tab):
    tab.flag(0).open(0)
    device.ms += 5000
    assert (tab.board.state, tab.game.laid, tab.view.state.time) == ("ready", False, "0:00")
    assert tab.begin().faces[0] == "flag"


def test_the_stopwatch_passes_999_seconds_and_wakes_on_the_second(device, tab):
    assert tab.app.wake_in() == 60_000  # only to notice midnight
    tab.begin()
    device.ms += 3_725_300
    assert (tab.view.state.time, tab.app.wake_in()) == ("62:05", 700)
    assert tab.choose(stopwatch=False).app.wake_in() is None


def test_a_pause_covers_the_field_stops_the_time_and_takes_no_move(device, tab):
    tab.begin().do("hint").do("chances")
    device.ms += 2000
    before = tab.game
    tab.do("pause")
    device.ms += 60_000
    tab.open_safe_cell().do("save-position")
    assert (tab.board.state, set(tab.faces), tab.game) == ("paused", {"closed"}, before)
    assert (tab.board.marks, tab.board.chances, tab.effects("download")) == ({}, {}, [])
    tab.do("pause")
    device.ms += 1000
    assert (tab.board.state, tab.view.state.time) == ("playing", "0:03")


def test_a_hidden_tab_pauses_until_it_is_seen(device, tab):
    tab.begin().app.set_visible(False)
    device.ms += 60_000
    assert tab.board.state == "paused"
    tab.app.set_visible(True)
    assert (tab.board.state, tab.view.state.time) == ("playing", "0:00")


def test_the_revealed_field(tab):
    tab.load(YARD).open(24).flag(5).flag(0).open(9)
    assert " ".join(tab.faces[:10]) == "wrong-flag mine 1 1 1 flag 2 1 1 exploded"
    assert [face >= DIMMED for face in tab.board.faces[:7]] == [0, 0, 1, 1, 1, 0, 0]


@pytest.mark.parametrize(
    ("flag_mode", "gesture", "face"),
    [(False, "tap", "2"), (False, "hold", "flag"), (True, "tap", "flag"), (True, "hold", "2")],
)
def test_flag_mode_swaps_tap_and_hold(tab, flag_mode, gesture, face):
    tab.load(YARD).open(24).choose(flag_mode=flag_mode)
    tab.gesture(gesture, 0)
    assert tab.faces[0] == face


def test_only_changed_cells_are_drawn_again():
    before = click(YARD, 24)
    after = board_of(toggle_flag(before, 5))._replace(marks={10: "clue"}, chances={0: "50"})
    assert changed_cells(board_of(before), after) == [0, 5, 10]
    assert changed_cells(board_of(YARD), board_of(before)) == indices(before.opened)


def test_moves_are_announced_briefly(device):
    tab = device.tab(lang="en").load(YARD).open(24).flag(5).open(5).flag(5).open(0).open(10)
    tab.app.key(Key("r", cell=0))
    assert [effect.text for effect in tab.effects("speak") if effect.text] == [
        "Opened 18 cells.",
        "Flagged. Mines left: 2.",
        "This cell is flagged and will not open.",
        "Flag removed. Mines left: 3.",
        "Opened: 2.",
        "Nothing opened.",
        "right: covered; below: covered; below right: 2.",
    ]


def test_an_early_click_is_carried_out_only_on_the_fresh_field_painted(device):
    tab = device.tab()
    tab.app.take_early("", (16, 16, 40), 40)
    assert tab.board.state == "ready"
    tab.app.take_early("expert", (30, 16, 99), 400)
    assert (tab.match.level.name, tab.faces[400]) == ("expert", "0")
    resumed = device.tab()
    resumed.app.take_early("beginner", (30, 16, 99), indices(tab.game.mines)[0])
    assert resumed.game == tab.game


@pytest.mark.parametrize(
    "parameters",
    [{"level": "x"}, {"lang": "de"}, {"theme": ""}, {"assist": "no"}, {"b": "1"}, {"start": "1,1"}],
)
def test_a_bad_parameter_gets_a_message_and_a_playable_game(device, parameters):
    tab = device.tab(**parameters)
    assert len(tab.view.notices) == 1
    assert not tab.begin().view.notices
    assert tab.match.scored


def test_the_players_choice_wins_over_the_address(device):
    def look():
        settings = device.tab(lang="en", theme="dark").context.settings
        return settings.lang, settings.theme

    assert look() == ("en", "dark")
    device.tab().choose(lang="ru", theme="auto")
    assert look() == ("ru", "auto")


def test_a_file_that_overtakes_a_no_guess_search_is_not_searched_for(tab, monkeypatch):
    searched, search = [], no_guess.dealing

    def noted(grid, *rest):
        assert grid != YARD.grid  # that search would never end
        searched.append(grid)
        return search(grid, *rest)

    monkeypatch.setattr(no_guess, "dealing", noted)
    clicked_on = tab.choose(no_guess=True).game.grid
    tab.app.move("open", 80)
    tab.load(YARD)
    assert set(searched) == {clicked_on}
    assert (tab.game.mines, tab.game.opened) == (YARD.mines, YARD.opened)


def test_a_second_of_play_changes_the_stopwatch_alone_unless_work_is_waiting(device, tab):
    assert tab.app.stopwatch_alone() is None  # a fresh field looks out for midnight
    tab.begin()
    device.ms += 2000
    assert tab.app.stopwatch_alone() == tab.view.state.time == "0:02"
    tab.app.command("hint")
    assert tab.app.stopwatch_alone() is None
