"""Where the time went, in the review."""

import pytest

from game.app.session.match import Match, Rules, level_of
from game.app.session.past_games import past_game_of
from game.app.store.history import PastGame, keep, past_games
from game.engine.grid import grid_of
from game.engine.record import Record
from game.engine.rules import field_of
from game.features.review.scene import Review, Reviewed
from game.features.review.time_spent import time_spent
from game.solver.time_split import TimedPress, split_time
from tests.paced import HABITS, paced_game
from tests.unit.app.statistics_sheet import on_tab


def review(tab, record, ms):
    match = Match(tab.context.platform.new_id(), Rules(level_of(record.game)), record, "replay")
    tab.context.stack.open(Review(tab.context, Reviewed(match._replace(ms=ms))))
    spent = tab.settle().scene.timeline().spent
    assert sum(row.ms for row in spent.rows) == ms
    assert min(row.ms for row in spent.rows) >= 0
    return spent


def parts(tab, log, ms):
    """On a field whose first click, 14, leaves the top row covered, over 1 1 2 1 1."""
    record = Record.replay(field_of(grid_of(5, 3), 0b01010), log)
    return {row.part: row.ms for row in review(tab, record, ms).rows if row.ms}


@pytest.mark.parametrize(("habit", "change"), HABITS.items())
def test_the_advice_names_the_planted_habit(tab, habit, change):
    advice = review(tab, *paced_game(3, habit)).advice
    assert advice.facts["change"].key == f"spent.change.{change}"


@pytest.mark.parametrize(("seed", "pace_ms"), [(1, 150), (2, 3000)])
def test_an_even_player_of_any_pace_gets_no_advice(tab, seed, pace_ms):
    spent = review(tab, *paced_game(seed, pace_ms=pace_ms))
    assert spent.advice.key == "spent.no-habit"
    assert spent.rows[0].ms > 0.95 * spent.ms


def test_one_long_pause_is_no_habit(tab):
    record, ms = paced_game(1, width=16, mines=40)
    words = (
        f"o{move.at}@{move.ms + 60_000 * (number > 20)}"
        for number, move in enumerate(record.moves())
    )
    spent = review(tab, Record.replay(record.first, " ".join(words)), ms + 60_000)
    assert spent.advice.key == "spent.no-habit"
    assert spent.rows[0].ms == pytest.approx(ms, rel=0.05)


def test_a_pattern_is_paid_for_once_and_a_flag_that_a_chord_uses_is_not_wasted(tab):
    log = "o14@0 f1@3000 c5@3500 f3@4000 c9@4500 o2@5000"
    assert parts(tab, log, 5000) == {"steady": 2500, "patterns": 2500}


def test_the_thought_before_a_wasted_press_belongs_to_the_next_move(tab):
    log = "o14@0 c7@9000 o2@9500 f1@9900 o0@10400 o4@10900"
    assert parts(tab, log, 10_900) == {"steady": 1500, "patterns": 7500, "wasted": 1900}


def test_a_game_of_one_move_has_no_advice(tab):
    record = Record.replay(field_of(grid_of(5, 3), 0b01010), "o1@0")
    assert review(tab, record, 0).advice.key == "spent.too-short"


def test_a_part_leads_through_its_moves_and_marks_what_was_left_behind(tab):
    record, ms = paced_game(3, "wandering")
    tab.do(*review(tab, record, ms).rows[1].actions[0][::2])
    seen = set()
    while tab.scene.timeline().at not in seen:
        seen.add(tab.scene.timeline().at)
        assert ("с галочками" in tab.text) == ("safe" in tab.board.marks.values())
        assert not any(record.game.mines >> cell & 1 for cell in tab.board.marks)
        tab.do(*tab.view.panel.actions[0][::2])
    assert f"1 из {len(seen)}" in tab.context.words(tab.view.panel.title)
    assert "safe" not in tab.do("step", "1").board.marks.values()


def test_slow_patterns_lead_to_their_drill(tab):
    spent = review(tab, *paced_game(3, "slow-patterns"))
    drill = spent.rows[2].actions[1]
    assert spent.advice.facts["change"].facts["topic"].key == f"lesson.{drill.argument}"
    assert tab.do(drill.command, drill.argument).scene.name == "sprint"


def details(tab):
    return {row.part: tab.context.words(row.detail) for row in tab.scene.timeline().spent.rows}


def figures(tab):
    return [tab.context.words(value) for _, value in tab.scene.timeline().figures]


def test_the_hardest_technique_counts_a_pattern_that_only_a_flag_took(tab):
    parts(tab, "o14@0 f1@3000 c5@3500 f3@4000 c9@4500 o2@5000", 5000)
    assert details(tab)["patterns"].startswith(f"{figures(tab)[-2]}: 1 раз")


def test_an_unproven_flag_is_named_as_a_flag_and_is_no_guessed_move(tab):
    review(tab, Record.replay(field_of(grid_of(2, 3), 0b01), "o5@0 f1@900 o0@1000"), 1000)
    assert details(tab)["guessing"] == "1 раз пришлось гадать; 1 недоказанный флажок"
    assert tab.scene.timeline().kinds.count("forced-guess") == 1


def test_a_row_that_costs_less_than_one_of_its_moves_says_why(tab):
    presses = [TimedPress(at, "plain", 500) for at in range(3)]
    slow, quick = TimedPress(3, "forced-guess", 900), TimedPress(4, "forced-guess", 100)
    for guesses, is_said in (([slow], False), ([slow, quick], True)):
        row = time_spent(split_time(presses + guesses, 2500), 2500).rows[-1]
        assert ("возместили" in tab.context.words(row.detail)) == is_said


def test_presses_that_are_shown_together_are_counted_as_their_row_counts_them(tab):
    parts(tab, "o14@0 c7@400 c6@800 o2@1200 c7@1300 o0@1700 o4@2100", 2100)
    assert details(tab)["wasted"] == "3 нажатия впустую"
    assert "1–2 из 3" in tab.do("show-spent", "wasted").text
    assert "3 из 3" in tab.do("show-spent", "wasted 1").text


def test_a_long_wait_is_shown_in_minutes_like_the_whole_time(tab):
    parts(tab, "o14@0 o2@500400 o0@500800 o4@501200", 501_200)
    assert "+8:20,0" in tab.do("show-spent", "patterns").text


@pytest.mark.parametrize(
    "commands", ["sprint escape", "sprint new leave", "edit leave", "lesson:subset leave"]
)
def test_what_was_opened_from_a_review_closes_back_to_it(tab, commands):
    parts(tab, "o14@0 o2@500 o0@900 o4@1300", 1300)
    match = tab.do("seek", "2").scene.match()
    for command in commands.split():
        tab.do(*command.split(":"))
    assert (tab.scene.match(), tab.scene.timeline().at) == (match, 2)
    assert tab.do("leave").do("edit").do("leave").view.state.is_main_game


def summed(tab):
    return on_tab(tab, "history").find(id="spent-sum")


def test_a_judged_game_keeps_the_split_and_the_habit_of_its_review(tab):
    assert summed(tab) is None
    record, ms = paced_game(3, next(iter(HABITS)))
    match = Match("own", Rules(level_of(record.game)), record, ms=ms)
    keep(tab.context.store, past_game_of(match))
    keep(tab.context.store, past_game_of(match._replace(id="helped", assisted=True)))
    advice = summed(tab).find(id="spent-advice").text
    own, helped = past_games(tab.context.store)
    spent = review(tab, record, ms)
    assert [cost // 100 * 100 for cost in own.spent] == [row.ms for row in spent.rows[1:]]
    assert (advice, helped.spent) == (tab.context.words(spent.advice), ())


def test_the_statistics_sum_twenty_games_and_name_the_costliest_habit(tab):
    too_old = [((0, 0, 0, 9000), "forced-guess")] * 5
    frequent, costly = [((1000, 0, 0, 0), "far")] * 16, [((0, 0, 5000, 0), "flag")] * 4
    for at, (spent, habit) in enumerate(too_old + frequent + costly):
        past = PastGame(f"g{at}", at, 10_000, "expert", {}, judged=True, spent=spent, habit=habit)
        keep(tab.context.store, past)
    shown = summed(tab)
    assert [share.text for share in shown.find_all("b")] == ["82%", "8%", "0%", "10%", "0%"]
    assert "ставьте флажок, только когда он нужен" in shown.text
