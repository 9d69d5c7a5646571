from game.app.session.stopwatch import Stopwatch


def test_it_stands_until_it_is_started():
    assert Stopwatch().read(5000) == 0


def test_only_the_time_that_it_ran_counts():
    watch = Stopwatch().running(True, 1000).running(False, 3500)
    assert watch.read(60_000) == 2500
    assert watch.running(True, 60_000).read(60_400) == 2900


def test_starting_or_stopping_twice_changes_nothing():
    going = Stopwatch().running(True, 0)
    assert going.running(True, 700).read(1000) == 1000
    assert going.running(False, 1000).running(False, 2000).read(3000) == 1000


def test_it_goes_on_from_a_saved_time_and_past_999_seconds():
    assert Stopwatch(998_000).running(True, 10).read(5010) == 1_003_000


def test_a_clock_set_back_takes_no_time_away():
    assert Stopwatch(400).running(True, 1000).read(0) == 400


def test_it_reads_whole_milliseconds():
    assert repr(Stopwatch().running(True, 0.25).read(10.9)) == "10"
