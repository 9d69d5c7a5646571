"""The field of the day as it is played: its first attempt, the calendar, the run and the link."""

import datetime

import pytest

from game.engine.dates import read_day, write_day
from game.engine.grid import indices
from game.solver import field_of_the_day
from tests.fields import YARD
from tests.unit.app.device import DAY, HOUR
from tests.unit.app.statistics_sheet import listed_games

TODAY = "2026-09-21"


def started(tab, date=""):
    return tab.do("day", date).open(tab.match.start)


def outcomes(tab):
    days = tab.sheet("days").find_all(data_do="day")
    return {int(day.text): day["data-outcome"] for day in days if day["data-outcome"] != "unplayed"}


def run(tab):
    return tab.sheet("days").find(id="day-run").text


def test_a_day_is_read_only_as_it_is_written():
    texts = ("1970-01-02", "19700102", "1970-W01-5", "1970-1-2", "1969-12-31")
    assert (list(map(read_day, texts)), write_day(1)) == ([1, None, None, None, None], texts[0])


def test_it_is_the_solvers_field_and_begins_only_at_its_marked_cell(device, tab):
    day, game = field_of_the_day(datetime.date.fromisoformat(TODAY)), tab.do("day").game
    start = game.grid.index_of(day.start)
    assert indices(game.mines) == sorted(map(game.grid.index_of, day.mines))
    assert tab.board.marks == {start: "target"}
    device.ms += 5000
    assert tab.open(indices(game.mines)[0]).flag(0).do("hint").game == game
    assert (tab.view.state.time, tab.match.assisted, outcomes(tab)) == ("0:00", False, {})
    tab.open(start)
    device.ms += 2000
    assert (tab.view.state.time, tab.board.marks, outcomes(tab)) == ("0:02", {}, {21: "begun"})


def test_the_press_is_answered_before_the_field_is_dealt(tab):
    tab.app.command("day")
    assert (tab.match.day, "Готовим поле дня" in tab.text) == (None, True)
    assert (write_day(tab.settle().match.day), "Готовим" in tab.text) == (TODAY, False)


@pytest.mark.parametrize(("hours", "date"), [(9, TODAY), (10, "2026-09-22"), (-15, "2026-09-20")])
def test_the_date_is_the_players_own(device, hours, date):
    device.utc_offset = 60 * hours
    assert write_day(device.tab(day="today").match.day) == date


def test_only_the_first_attempt_is_the_days_result_and_none_scores(tab):
    started(tab).lose().do("retry").open(tab.match.start).win()
    assert tab.match.practice
    tab = tab.visit(day="today")
    assert tab.open(tab.match.start).win().match.practice
    assert (outcomes(tab), tab.view.controls.score, tab.reports) == ({21: "lost"}, (0, 0), [])


def test_a_finished_day_shows_its_result_again_and_practice_keeps_its_name(device, tab):
    result = started(tab).lose().match
    assert tab.do("play-on").view.controls.level == "day"
    tab.win().do("new").begin().lose()
    shown = device.tab().do("day")
    assert (shown.match.id, shown.game) == (result.id, result.game)
    titles = [row.find("b").text for row in listed_games(tab)]
    assert sorted(titles) == [
        "Новичок",
        *(f"Поле дня, 21 сентября{end}" for end in ("", ", тренировка")),
    ]


def test_a_day_of_another_year_is_titled_with_it(device):
    tab = device.tab(day="2025-09-21")
    assert tab.context.words(tab.view.controls.title).endswith("2025")


def test_an_attempt_is_taken_up_again_after_other_games(device, tab):
    begun = started(tab).open_safe_cell().match
    for _ in range(12):
        tab.do("level", "intermediate").begin().lose()
        tab.do("new").begin()
    later = device.tab().do("day")
    assert (later.game, later.match.practice) == (begun.game, False)
    later.do("hint").win()
    assert outcomes(later) == {21: "assisted"}


def test_a_second_tab_gives_no_second_first_attempt(device):
    one, other = device.tab(day="today"), device.tab(day="today")
    one.open(one.match.start).lose()
    other.open(other.match.start).win()
    assert (other.match.practice, outcomes(other)) == (True, {21: "lost"})


def test_a_game_past_midnight_belongs_to_its_day(device):
    tab = device.tab(day="today")
    tab.open(tab.match.start).do("pause")
    device.ms += 11 * HOUR
    tab = tab.reload().do("pause").win()
    assert (outcomes(tab), run(tab)) == ({21: "won"}, "1 день подряд.")


def test_the_run_grows_by_days_cleared_on_time_and_ends_with_a_gap_or_a_loss(device, tab):
    for _ in range(2):
        started(tab).win()
        device.ms += DAY
    assert run(tab) == "2 дня подряд."
    started(tab, "2026-09-20").win()
    assert "3 дня подряд." in started(tab).win().text
    device.ms += 2 * DAY
    started(tab, "2026-09-24").win()
    started(tab).win()
    assert run(tab) == "1 день подряд."
    device.ms += DAY
    assert "подряд" not in run(started(tab).lose())
    assert outcomes(tab) == dict.fromkeys(range(20, 26), "won") | {26: "lost"}


def test_the_calendar_offers_no_day_to_come(tab):
    month = tab.sheet("days")
    earlier, later = (arrow["data-arg"] for arrow in month.find_all(data_do="month"))
    blanks, days = month.find(id="calendar").find_all("span"), month.find_all(data_do="day")
    assert (len(blanks), earlier, later) == (1, "2026-08-31", "")
    assert [int(day.text) for day in days if not day["disabled"]] == list(range(1, 22))


@pytest.mark.parametrize(
    ("asked", "opened", "words"),
    [
        ("2026-01-31", "2026-01-31", "одно на всех"),
        ("2026-09-22", "2026-09-22", "На востоке уже 22 сентября"),
        ("2026-09-23", TODAY, "23 сентября 2026 ещё не наступило"),
        ("2026-02-30", None, "Параметр «day»"),
        ("1969-12-31", None, "Параметр «day»"),
        ("<b>", None, "Параметр «day»"),
    ],
)
def test_a_linked_day(device, asked, opened, words):
    tab = device.tab(day=asked)
    assert (tab.match.day and write_day(tab.match.day)) == opened
    assert words in tab.text


def test_the_shared_line_and_link_spoil_nothing_and_carry_the_time(device, tab):
    started(tab)
    device.ms += 83_456
    (sent,) = tab.win().do("challenge").effects("share")
    assert sent.text.startswith(f"day={TODAY}&time=83.4&pace=")
    assert "«Сапёр», поле дня за 21 сентября 2026: 1:23,4." in " ".join(sent.line.split())


@pytest.mark.parametrize(
    ("ms", "words"),
    [(8000, "Вы на 2,5 с быстрее друга"), (10_560, "ровно столько же"), (12_000, "на 1,5 с:")],
)
def test_the_card_compares_with_the_senders_time_after_a_reload_too(device, ms, words):
    tab = device.tab(day="today", time="10.5")
    assert "10,5 с" in tab.text
    tab.open(tab.match.start)
    device.ms += ms
    assert words in tab.open_safe_cell().reload().win().text


def test_any_shared_field_can_carry_a_time(device, tab):
    tab.load(YARD).open_safe_cell()
    device.ms += 4200
    (sent,) = tab.win().do("challenge").effects("share")
    friend = device.tab(**dict(pair.split("=") for pair in sent.text.split("&")))
    assert "Друг прошёл это поле за 4,2 с" in friend.text
    assert "4,2 с" in tab.load("https://example.test/?" + sent.text).lose().text


@pytest.mark.parametrize("time", ["-1", "0", "nan", "1e9", "9" * 20])
def test_a_bad_time_is_named_and_the_field_still_opens(device, time):
    tab = device.tab(day="today", time=time)
    assert ("«time»" in tab.text, tab.match.rival_ms, tab.match.awaits_start) == (True, 0, True)


def test_a_second_window_takes_over_the_time_of_one_still_in_sight(device):
    one = device.tab(day="today")
    one.open(one.match.start)
    device.ms += 60_000
    other = device.tab(day="today")
    one.app.sync_from_storage()
    assert other.lose().match.ms >= 60_000
