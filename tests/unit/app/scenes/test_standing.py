"""The record, today's score, the run of days, and the praise of a flawless game."""

from tests.fields import COIN, WALL
from tests.unit.app.device import DAY


def standing(tab):
    return tab.view.controls.standing


def test_todays_score_counts_only_today_and_every_level(device, tab):
    tab.begin().lose().do("level", "expert").begin().lose().do("level", "beginner").begin().win()
    assert standing(tab).today == standing(tab.reload()).today == (1, 2)
    assert "Сегодня 1 : 2." in " ".join(tab.text.split())
    device.ms += DAY
    tab.app.work()
    assert (standing(tab).today, tab.view.controls.score) == ((0, 0), (1, 2))


def test_the_record_is_that_of_the_level_and_of_no_game_with_help(device, tab):
    assert standing(tab.begin().do("hint").win()).best_ms is None
    tab.do("new").begin()
    device.ms += 5000
    ms = tab.win().match.ms
    assert standing(tab).best_ms == standing(tab.do("new")).best_ms == ms >= 5000
    assert standing(tab.do("level", "expert")).best_ms is None


def test_a_tab_left_on_yesterdays_win_offers_the_new_field_which_lengthens_the_run(device, tab):
    assert standing(tab)[2:] == (0, True)
    tab.do("day").open(tab.match.start).win()
    assert (standing(tab)[2:], "day" in tab.actions) == ((1, False), False)
    assert tab.app.wake_in()
    device.ms += DAY
    tab.app.work()
    assert (standing(tab)[2:], tab.actions[0]) == ((1, True), "day")
    assert standing(tab.do("day").open(tab.match.start))[2:] == (1, False)
    assert standing(tab.win()).run == 2


def test_a_loss_by_pure_chance_is_flawless_and_a_mistake_or_help_is_not(tab):
    def is_flawless():
        return tab.view.panel.is_flawless

    assert "безупречно" in tab.load(COIN).open(0).text
    assert is_flawless()
    assert tab.reload().view.panel.is_flawless
    for play in (
        lambda: tab.load(COIN).do("hint").open(0),
        lambda: tab.load(WALL).open(6),
        lambda: tab.load(WALL).open(1).win(),  # lucky, but a needless guess
    ):
        assert play().game.over
        assert not is_flawless()
