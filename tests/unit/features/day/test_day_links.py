"""The day that was asked for: by any way that a link can come, and on any morning after."""

import pytest

from game.app.input.address import address_parameters
from game.engine.dates import write_day
from tests.fields import YARD
from tests.unit.app.device import DAY, HOUR, Device
from tests.unit.features.day.test_days import TODAY, outcomes, run, started

TOMORROW = "2026-09-22"


def by_address(device, link):
    return device.tab(**address_parameters(link, ""))


def by_hash(device, link):
    tab = device.tab()
    tab.app.follow_address(address_parameters("", f"#/{link}"))
    return tab.settle()


def by_second_link_in_a_frame(device, link):
    first = device.frame("frame", day="2026-09-01", time="7")
    first.open(first.match.start)
    return device.frame("frame", first.tab_storage, **address_parameters(link, ""))


def by_paste(device, link):
    return device.tab().load(f"Моё время: https://example.test/saper/{link}. А твоё?")


ways = pytest.mark.parametrize("way", [by_address, by_hash, by_second_link_in_a_frame, by_paste])


def shown(tab):
    return tab.match.day and write_day(tab.match.day), tab.match.rival_ms


@ways
@pytest.mark.parametrize("joint", ["&", "&amp;", "&amp;amp;", "&amp%3B"])
def test_a_link_brings_its_day_and_its_time(device, way, joint):
    link = joint.join(["?lang=ru", f"day={TOMORROW}", "time=83.4"])
    assert shown(way(device, link)) == (TOMORROW, 83_400)


def test_a_forums_tag_and_a_decimal_comma_keep_the_time(device):
    link = f"[url=https://example.test/?day={TODAY}&time=83,4]поле[/url]"
    assert shown(by_paste(device, link)) == (TODAY, 83_400)


@ways
def test_a_day_that_has_begun_nowhere_gives_todays_field_and_no_time_to_beat(device, way):
    tab = way(device, "?day=2026-09-23&time=83.4")
    assert (shown(tab), "ещё не наступило" in tab.text) == ((TODAY, 0), True)


@ways
def test_a_day_that_does_not_exist_is_named_and_opens_no_other(device, way):
    tab = way(device, "?day=2026-02-30&time=83.4")
    assert (shown(tab)[0] != TODAY, shown(tab)[1] != 83_400) == (True, True)
    assert "такого дня нет" in tab.text


@pytest.mark.parametrize(("hours", "day"), [(-5, TODAY), (-4, TOMORROW)])
def test_a_date_begins_on_earth_at_ten_the_day_before_by_utc(device, hours, day):
    device.ms += hours * HOUR  # from 14:13
    assert shown(device.tab(day=TOMORROW))[0] == day


def test_a_time_stays_with_its_own_link(device):
    assert shown(by_paste(device, f"?b=43&m=408 или ?day={TODAY}&time=5")) == (None, 0)
    assert shown(by_address(device, f"?b=43&m=cut-short&day={TODAY}&time=5")) == (TODAY, 0)


def test_a_day_played_early_joins_the_run_when_it_comes(device):
    started(device.tab()).win()
    tab = device.tab(day=TOMORROW)
    assert "когда наступит" in tab.open(tab.match.start).win().text
    assert (run(tab), outcomes(tab)) == ("1 день подряд.", {21: "won", 22: "won"})
    device.ms += DAY
    assert run(tab) == "2 дня подряд."


def reloaded(tab):
    return tab.reload()


def left_open(tab):
    assert tab.app.wake_in() is not None
    return tab.settle()


def clicked_at_once(tab):
    return tab.open(tab.match.start)


@pytest.mark.parametrize("morning", [reloaded, left_open, clicked_at_once])
@pytest.mark.parametrize(
    "evening",
    [
        lambda device: device.tab(day="today", time="9"),
        lambda device: device.frame("frame", day="today"),
        lambda device: device.tab().do("day"),
    ],
)
def test_todays_untouched_field_gives_way_to_the_next_mornings(device, evening, morning):
    tab = evening(device)
    device.ms += DAY
    tab = morning(tab)
    assert (shown(tab), tab.match.awaits_start) == ((TOMORROW, 0), True)


def test_yesterdays_result_gives_way_but_a_begun_game_and_a_dated_link_stay(device):
    begun, over = (Device().frame("frame", day="today") for _ in range(2))
    dated = device.tab(day=TODAY, time="9")
    begun.open(begun.match.start)
    over.open(over.match.start).lose()
    for tab in (begun, over, dated):
        tab.device.ms += DAY
    assert [shown(tab.settle().reload()) for tab in (begun, over, dated)] == [
        (TODAY, 0),
        (TOMORROW, 0),
        (TODAY, 9000),
    ]


@pytest.mark.parametrize(
    ("opened", "given_again"), [("today", "today"), (TODAY, TODAY), ("2026-09-01", "today")]
)
def test_a_hosts_day_does_not_replace_the_game_at_a_reload_but_opens_at_a_visit(
    device, opened, given_again
):
    frame = device.frame("frame", day=opened, anew="1").do("level", "expert").begin()
    for _ in range(2):
        assert frame.back_to(day=given_again).match.id == frame.match.id
    assert shown(frame.back_to(day=given_again, anew="1"))[0] == TODAY


def test_a_frame_still_opens_a_day_that_is_new_to_it(device):
    frame = device.frame("frame", day="2026-09-01").do("level", "expert").begin()
    assert shown(frame.back_to(day="2026-09-02"))[0] == "2026-09-02"


def exported(tab):
    return tab.do("export").effects("download")[-1].data


def test_a_begun_day_goes_on_elsewhere_and_comes_back(tab):
    started(tab).device.ms += 5000
    early = exported(tab.open_safe_cell())
    other = Device(seed=1).tab().load(early).do("day")
    assert (other.game, other.view.state.time, other.match.practice) == (tab.game, "0:05", False)
    tab.do("hint").load(exported(other.open_safe_cell())).load(early)
    assert (tab.game, tab.match.assisted) == (other.game, True)
    assert (outcomes(other.win()), run(other)) == ({21: "won"}, "1 день подряд.")
    assert outcomes(other.load(early)) == outcomes(tab.load(exported(other))) == {21: "won"}


def test_a_begun_day_whose_game_is_gone_gives_no_second_first_attempt(tab):
    begun = started(tab).match.id
    tab.load(YARD).context.session.games.discard(begun)
    assert (started(tab).win().match.practice, outcomes(tab)) == (True, {21: "begun"})


@pytest.mark.parametrize(
    ("first", "second", "words", "time"),
    [("win", "lose", "5,0 с", "&time=5.0"), ("lose", "win", "взрыв", "")],
)
def test_the_shared_line_tells_the_days_result_after_practice(tab, first, second, words, time):
    started(tab).device.ms += 5000
    getattr(tab, first)().do("retry").open(tab.match.start)
    (sent,) = getattr(tab, second)().do("share").effects("share")
    assert sent.text.partition("&pace=")[0] == f"day={TODAY}{time}"
    assert words in " ".join(sent.line.split())
