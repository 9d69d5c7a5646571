from itertools import count

import pytest

from game.app.jobs import SLICE_MS, Jobs
from game.engine.formats.mine import write_mine
from game.engine.sight import sight_of
from game.solver import Position, hint
from game.solver.dealing import no_guess
from tests.fields import CASES, COIN, ENDING, UNEVEN, WALL, YARD, drawn
from tests.support.positions import past_the_budget


def test_the_first_press_points_and_the_second_proves_without_opening(tab):
    field = drawn("*....", ".....", ".*..*", "ooooo")
    tab.load(field).do("hint")
    where = "У [1] только две закрытые клетки. В одной из них мина."
    assert tab.text == f"{where} Что тогда в остальных клетках [1]?"
    assert set(tab.board.marks.values()) == {"clue", "zone"}
    tab.do("hint")
    assert tab.proof == [
        f"{where} [1] касается обеих этих клеток, а значит, и этой мины. "
        "Больше мин рядом с [1] нет."
    ]
    assert tab.text == "Значит, клетку [target] можно открыть."
    assert [(each.pen, each.cells) for each in tab.board.outlines] == [
        (0, {10, 11}),
        (1, {10, 11, 12}),
    ]
    assert tab.board.marks[12] == "target"
    assert tab.game.opened == field.opened


def test_a_proof_names_its_technique_and_leads_to_the_lesson(tab):
    proof = tab.load(WALL).do("hint").do("hint").view.panel.proof
    assert "1-2-1" in tab.view.words(proof.technique)
    assert (proof.lesson.command, proof.lesson.argument) == ("lesson", "one-two-one")


def test_a_counter_ending_is_explained_in_words(device):
    tab = device.tab(lang="en").load(ENDING).do("hint")
    assert tab.text == "The whole field has one mine. How many must lie next to [1]?"
    assert tab.do("hint").proof == [
        "The whole field has one mine. [1] has one mine next to it. "
        "So the last mine lies in the outlined cells. "
        "The other covered cells hold none."
    ]


def test_a_short_proof_is_one_picture_and_a_supposition_goes_step_by_step(tab):
    proof = tab.load(drawn("o*..", "oo.*")).do("hint").do("hint").view.panel.proof
    assert (proof.is_whole, len(proof.lines), len(tab.board.outlines)) == (True, 2, 2)
    assert [each.is_lit for each in tab.board.outlines].count(True) == 1
    assert not tab.load(CASES).do("hint").do("hint").view.panel.proof.is_whole


def test_a_proof_that_does_not_fit_draws_only_the_step_that_is_read(tab):
    tab.load(drawn("o*..", "oo.*")).do("hint").do("hint")
    tab.app.go_step_by_step()
    assert len(tab.do("light", "0").board.outlines) == 1
    assert not tab.view.panel.proof.is_whole
    assert tab.do("escape").do("hint").do("hint").view.panel.proof.is_whole


def test_what_earlier_steps_found_stays_drawn_until_its_supposition_ends(tab):
    tab.load(CASES).do("hint").do("hint")
    hatched = {at for at, mark in tab.lines[1].marks.items() if mark.startswith("if-")}
    board = tab.do("light", str(len(tab.lines) - 2)).board
    assert hatched
    assert all(board.marks[at].startswith("if-") for at in hatched)
    assert not any(mark.startswith("if-") for mark in tab.do("light", "-1").board.marks.values())


def test_flagging_the_mine_that_a_hint_asks_about_brings_the_next_question(tab):
    assert tab.load(drawn("o*..", "oo.*")).do("hint").text.endswith("Что в ней?")
    assert tab.flag(1).text.endswith("Могут ли рядом с ней быть другие?")


def test_a_screen_reader_gets_the_row_and_column_of_each_picture(tab):
    tab.load(drawn("o*..", "oo.*")).do("hint").do("hint").do("light", "0")
    assert "Это и есть её мина: (строка 1, столбец 2)." in tab.effects("speak")[-1].text


def test_steps_about_flagged_mines_are_folded_away(tab):
    corner = drawn("o*..", "oo.*")
    assert len(tab.load(corner).do("hint").do("hint").proof) == 2
    tab.load(corner).flag(1).do("hint").do("hint")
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
    assert (tab.board.outlines, tab.match.assisted) == ((), True)


def test_later_presses_speak_the_next_step(tab):
    tab.load(drawn("o*..", "oo.*")).do("hint").do("hint").do("hint")
    assert tab.effects("speak")[-1].text.startswith(tab.view.words(tab.lines[1].text))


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
        (COIN, [], 0, "forced-guess", "клетки безопаснее не было. Риск — 50%"),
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
            "рискнуть меньше: 8,3% вместо",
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
