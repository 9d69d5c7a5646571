import re
from collections import Counter
from itertools import count
from random import Random

import pytest

from game.app.jobs import SLICE_MS, Jobs
from game.app.view.nodes import plain_text
from game.app.view.values import Zone
from game.engine.formats.mine import write_mine
from game.engine.sight import sight_of
from game.solver import Position, hint
from game.solver.dealing import no_guess
from game.solver.puzzles.making import make_puzzle
from game.solver.work import finish
from tests.fields import CASES, COIN, ENDING, UNEVEN, WALL, YARD, drawn
from tests.support.positions import past_the_budget


def test_the_first_press_points_and_the_second_proves_without_opening(tab):
    field = drawn("*....", ".....", ".*..*", "ooooo")
    tab.load(field).do("hint")
    assert tab.text.endswith("в клетках [zone] одна мина. Что тогда в других клетках возле [1]?")
    assert set(tab.board.marks.values()) == {"lit", "clue", "zone", "near"}
    assert tab.view.state.answer_cell is None
    assert tab.do("hint").proof == [
        "Этой [1] нужна одна мина. Она — в одной из двух клеток [zone].",
        "Возле этой [1] уже есть одна мина: та самая, в клетках [zone]. "
        "В других её клетках мин нет.",
    ]
    assert (tab.text, tab.board.lit) == ("Ответ: клетку [target] можно открыть.", 15)
    assert (tab.board.marks[12], tab.view.state.answer_cell) == ("target", 12)
    assert tab.do("hint").text == "Значит, клетку [target] можно открыть."
    assert (tab.board.lit, tab.board.marks[15]) == (16, "clue")
    assert tab.board.zones == (Zone(frozenset({10, 11}), 1),)
    assert tab.game.opened == field.opened


def test_a_proof_names_its_technique_and_leads_to_the_lesson(tab):
    proof = tab.load(WALL).do("hint").do("hint").view.panel.proof
    assert "1-2-1" in tab.view.words(proof.technique)
    assert (proof.lesson.command, proof.lesson.argument) == ("lesson", "one-two-one")


def test_a_counter_ending_is_explained_in_words(device):
    tab = device.tab(lang="en").load(ENDING).do("hint")
    assert tab.text == "The whole field has one mine. How many more does the ringed number need?"
    assert tab.do("hint").proof == [
        "The whole field has one mine.",
        "This [1] needs one mine. It is in one of the two cells [zone].",
        "Mines in the outlined cells: 1. That is the last one, so the other cells have none.",
    ]
    assert "Mines not yet found: 1" in tab.do("hint").text


def test_a_count_folds_away_how_its_mines_were_found_and_ends_on_the_sum(tab):
    tab.load(finish(make_puzzle("counter", Random(2)))).do("hint").do("hint")
    first, *_, last = tab.proof
    assert re.fullmatch(r"Найден[ао] \d+ мин[аы]? из \d+: .+\. Остал\w+ \w+\.", first)
    zones = tab.do("light", "-1").board.zones
    assert len({zone.fill for zone in zones}) == len(zones) > 1
    assert " + ".join(str(zone.mines) for zone in zones) + " = " in last
    assert tab.do("fold").proof.index(first) > 0


def test_a_comparison_gives_the_need_then_the_limit_and_then_the_mine(tab):
    tab.load(finish(make_puzzle("overlap", Random(3)))).do("hint").do("hint")
    need, limit, mine, safe = tab.frames[-4:]
    assert need.lit == mine.lit != limit.lit == safe.lit
    counts = [(frame.zones[0].bound, bool(frame.zones[0].mines)) for frame in (need, limit, mine)]
    assert counts == [("exactly", False), ("at-most", True), ("exactly", True)]
    assert ["mine" in frame.marks.values() for frame in (need, limit, mine)] == [False, False, True]


def test_simple_rules_and_a_plain_pattern_are_one_picture(tab):
    assert len(tab.load(drawn("o*..", "oo.*")).do("hint").do("hint").proof) == 1
    assert Counter(tab.board.marks.values()) >= Counter(["lit", "clue", "mine", "target"])
    assert len(tab.load(WALL).do("hint").do("hint").proof) == 1


def test_the_answer_has_its_tick_before_a_supposition_hides_it(tab):
    assert "target" in tab.load(CASES).do("hint").do("hint").board.marks.values()


def test_what_earlier_steps_found_stays_drawn_until_its_supposition_ends(tab):
    tab.load(CASES).do("hint").do("hint")
    hatched = {at for at, mark in tab.frames[-3].marks.items() if mark.startswith("if-")}
    board = tab.do("light", str(len(tab.frames) - 2)).board
    assert hatched
    assert all(board.marks[at].startswith("if-") for at in hatched)
    assert not any(mark.startswith("if-") for mark in tab.do("light", "-1").board.marks.values())


def test_flagging_the_mine_that_a_hint_asks_about_brings_the_next_question(tab):
    assert tab.load(drawn("o*..", "oo.*")).do("hint").text.endswith("Что в ней?")
    assert tab.flag(1).text.endswith("Могут ли возле неё быть другие?")


def test_a_screen_reader_gets_each_frame_whole_with_rows_and_columns(tab):
    def heard():
        return plain_text(tab.view.panel.spoken, tab.view.words)

    tab.load(drawn("*....", ".....", ".*..*", "ooooo")).do("hint").do("hint")
    assert heard() == (
        "Ответ: клетку (строка 3, столбец 3) можно открыть. Этой 1 (строка 4, столбец 1) нужна "
        "одна мина. Она — в одной из двух клеток (строка 3, столбец 1; строка 3, столбец 2)."
    )
    tab.do("hint")
    assert heard().startswith("Возле этой 1 (строка 4, столбец 2)")
    assert heard().endswith("Значит, клетку (строка 3, столбец 3) можно открыть.")


def test_steps_about_flagged_mines_are_folded_away(tab):
    tab.load(drawn("o*..", "oo.*")).flag(1).do("hint").do("hint")
    assert (len(tab.proof), "fold" in tab.actions) == (1, True)
    assert len(tab.do("fold").proof) == 2


def test_a_wrong_flag_is_named_first(tab):
    assert tab.load(WALL).flag(7).do("hint").text.startswith("Один флажок стоит неверно.")
    assert tab.do("hint").board.marks[7] == "target"


def test_with_nothing_to_prove_the_hint_gives_a_guess_and_its_risk(tab):
    assert "вероятность мины 50%" in tab.load(COIN).do("hint").text
    assert list(tab.board.marks.values()) == ["guess"]


def test_a_hint_before_the_first_click_is_no_assistance(tab):
    assert "любую клетку" in tab.do("hint").text
    assert not tab.do("chances").board.chances
    assert not tab.do("chances").begin().match.assisted
    assert tab.do("chances").match.assisted
    assert tab.reload().view.header.badges == ("assisted",)


def test_the_first_click_of_practice_is_not_called_safe(tab):
    assert "вероятность мины 12%" in tab.load(YARD).do("hint").text


def test_chances_follow_the_moves(tab):
    assert tab.load(UNEVEN).do("chances").board.chances == {4: "50", 5: "50"}
    assert tab.text.endswith("Вдали от цифр везде 25%.")
    assert 5 not in tab.open(5).board.chances
    assert tab.board.chances[4] == "100"


def test_a_move_cancels_a_hint_under_way_but_a_flag_keeps_a_proof(tab):
    tab.load(WALL).app.command("hint")
    assert not tab.open(7).board.marks
    assert tab.load(WALL).do("hint").do("hint").flag(6).proof


def test_assist_off_holds_only_while_a_scored_game_goes_on(device):
    tab = device.tab(assist="off").begin().do("hint").do("chances")
    assert (tab.view.controls.coach_shown, tab.board.marks, tab.board.chances) == (False, {}, {})
    assert tab.lose().view.controls.coach_shown
    assert tab.load(WALL).do("hint").board.marks


def test_a_hint_that_only_points_at_the_counter_is_assistance_too(tab):
    tab.load(drawn("o*.", "o*.")).flag(1).flag(4).do("hint")
    assert (tab.board.lit, tab.match.assisted) == (None, True)


def test_a_position_past_the_budget_is_called_too_hard(tab):
    tab.load(write_mine(past_the_budget())).do("chances")
    assert "слишком сложна" in tab.text
    assert not tab.board.chances


@pytest.mark.parametrize(
    ("field", "flags", "cell", "verdict", "words"),
    [
        (WALL, [5], 10, "wrong-flag", "Подвёл флажок"),
        (WALL, [], 6, "provable-mine", "Эту мину можно было найти по узору 1-2-1."),
        (WALL, [], 0, "needless-guess", "Риск хода — 20%"),
        (
            COIN,
            [],
            0,
            "forced-guess",
            "клетки безопаснее не было. Вы сыграли безупречно. Риск хода — 50%",
        ),
        (
            drawn("*.", "..", ".*", "oo"),
            [],
            5,
            "forced-guess",
            "всё равно пришлось бы гадать",
        ),
        (
            drawn("..*.", "....", "*...", "o..."),
            [],
            8,
            "forced-guess",
            "33,3%. У той клетки — 8,3%",
        ),
    ],
)
def test_the_verdict_and_its_proof(tab, field, flags, cell, verdict, words):
    tab.load(field)
    for flag in flags:
        tab.flag(flag)
    before = tab.faces
    assert tab.open(cell).view.panel.verdict == verdict
    assert words in tab.text
    assert tab.do("why").faces == before
    assert bool(tab.proof) == (verdict != "forced-guess")
    assert bool(tab.board.chances) == (verdict == "forced-guess")


def test_the_hints_own_guess_is_not_held_against_the_player(tab):
    (cell,) = tab.load(UNEVEN).do("hint").board.marks
    assert "Есть клетка и с риском 25%" in tab.text
    assert "Не повезло" in tab.open(cell).text
    assert tab.do("why").board.chances


def test_a_no_guess_game_is_labelled_provable_and_counted_apart(tab):
    tab.choose(no_guess=True).do("level", "intermediate").open(0)
    assert tab.view.header.badges == ("no-guess",)
    while not tab.game.over:
        advice = hint(Position.of(sight_of(tab.game)))
        assert advice.risk == 0
        tab.open(tab.game.grid.index_of(advice.cell))
    totals = tab.context.session.scores.totals
    assert (totals["intermediate-no-guess"].wins, totals["intermediate"].wins) == (1, 0)
    assert tab.reports[0]["noGuess"]


def test_too_dense_a_field_can_be_cancelled_or_played_as_ordinary(tab, monkeypatch):
    monkeypatch.setattr(no_guess, "DEALING_BUDGET", 5_000)
    tab.choose(no_guess=True, custom=(20, 20, 250)).do("level", "custom")
    tab.app.move("open", 0)
    assert (tab.actions, tab.panel.find("progress")["value"], tab.board.pressed) == (
        ["cancel", "ordinary"],
        0,
        1,
    )
    assert not tab.do("cancel").board.pressed
    assert "не нашлось" in tab.open(0).text
    assert not tab.game.laid
    assert (tab.do("ordinary").faces[0], tab.view.header.badges) == ("0", ())


def test_jobs_run_a_slice_at_a_time_and_the_latest_first():
    ticks, done = count(), []
    jobs = Jobs(lambda: next(ticks))
    for name in "ab":
        jobs.start(name, map(done.append, name * 100))
    jobs.run_slice()
    assert done == ["b"] * (SLICE_MS - 1)
    jobs.cancel("b")
    while jobs:
        jobs.run_slice()
    assert done[SLICE_MS - 1 :] == ["a"] * 100
