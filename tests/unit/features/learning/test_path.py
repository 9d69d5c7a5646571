"""The sheet of tasks as a path: its pictures, its states, and where each press leads."""

import pytest

from game.app.store.lessons import ALL_LESSONS, FIRST_STEPS, LESSONS, pass_lesson
from game.engine.grid import grid_of, indices
from game.engine.sight import UNCOUNTED, Sight
from game.features.learning.patterns import MINES_IN_ALL, PATTERNS
from game.features.learning.progress.rows import CountedGame, add_counted
from game.features.learning.puzzle_records import note_answer
from game.solver.hints import certain_among, prove
from game.solver.puzzles.topics import topic_of
from game.solver.work import finish
from tests.unit.app.device import Device
from tests.unit.features.learning.tasks_sheet import cards, lesson_states


def pictured(lesson):
    """The position with its marks taken off, and the cells under each sign."""
    rows = PATTERNS[lesson].split()
    grid, signs = grid_of(len(rows[0]), len(rows)), "".join(rows)
    cells = {sign: grid.bits(at for at, it in enumerate(signs) if it == sign) for sign in "?*+."}
    digits = bytes(int(sign) if sign.isdigit() else 0 for sign in signs)
    opened = grid.full & ~sum(cells.values())
    return Sight(grid, MINES_IN_ALL.get(lesson, UNCOUNTED), opened, digits), cells


def layouts(sight):
    return [
        mines
        for mines in range(sight.grid.full + 1)
        if not mines & sight.opened
        and sight.mine_count in (UNCOUNTED, mines.bit_count())
        and all(sight.grid.counts(mines)[at] == sight.digits[at] for at in indices(sight.opened))
    ]


def next_step(tab):
    return [lesson for lesson, card in cards(tab).items() if card["aria-current"]]


def press(tab, lesson):
    command = cards(tab)[lesson]["data-do"]
    return tab.do("tasks").do(command, lesson)


@pytest.mark.parametrize("topic", LESSONS)
def test_a_picture_is_true_and_is_proven_by_its_own_technique(topic):
    sight, cells = pictured(topic)
    assert finish(certain_among(sight, cells["+"], mine=False)) == cells["+"]
    assert finish(certain_among(sight, cells["*"], mine=True)) == cells["*"]
    assert {(mines & cells["?"]).bit_count() for mines in layouts(sight)} == {bool(cells["?"])}
    assert topic_of(finish(prove(sight, cells["+"]))) == topic


def test_the_first_picture_shows_all_the_mines_that_its_digit_counts():
    sight, cells = pictured(FIRST_STEPS)
    assert cells["*"] in layouts(sight)


def test_a_newcomer_has_one_button_for_each_lesson_and_begins_at_the_first(tab):
    buttons = [(each.command, each.argument) for each in tab.sheet("tasks").buttons]
    assert buttons == [("escape", ""), ("sprint", "all"), *(("lesson", it) for it in ALL_LESSONS)]
    assert next_step(tab) == [FIRST_STEPS]


def test_the_next_step_is_the_first_not_mastered_unless_games_say_otherwise(tab):
    store = tab.context.store
    pass_lesson(store, FIRST_STEPS)
    assert next_step(tab) == ["simple"]
    for _ in range(3):
        note_answer(store, "simple", unaided=True)
    assert next_step(tab) == ["subset"]
    assert tab.sheet("tasks").find(data_focus=True)["data-arg"] == "subset"
    add_counted(store, CountedGame(1, "a", "", "counter", []))
    assert (next_step(tab), lesson_states(tab)["counter"]) == (
        ["counter"],
        "приём спас бы одну партию",
    )


def test_a_press_opens_the_lesson_while_it_is_new_and_then_puzzles_that_lead_back_to_it(tab):
    assert press(tab, "subset").levels == ["play", "tasks", "lesson"]
    pass_lesson(tab.do("leave").context.store, "subset")
    assert press(tab, "subset").levels == ["play", "tasks", "puzzle"]
    offered = {(each.command, each.argument) for each in tab.offered}
    assert {("lesson", "subset"), ("sprint", "subset")} <= offered
    for _ in range(2):
        tab.do("lesson", "subset").do("puzzle", "subset")
        assert tab.levels == ["play", "tasks", "puzzle"]


def test_a_lesson_can_be_skipped_and_its_puzzles_close_back_to_the_path(tab):
    (skip,) = (each for each in press(tab, "cases").offered if each.command == "puzzle")
    assert tab.press(skip).levels == ["play", "tasks", "puzzle"]


def test_a_passed_lesson_still_shows_after_real_games(tab):
    pass_lesson(tab.context.store, "subset")
    add_counted(tab.context.store, CountedGame(1, "a", "", "", [0, 0, 2, 2]))
    assert lesson_states(tab)["subset"] == "урок пройден · в партиях: 2 из 2"
    add_counted(tab.context.store, CountedGame(2, "b", "", "subset", [0, 0, 0, 1]))
    assert lesson_states(tab)["subset"] == "урок пройден · приём спас бы одну партию"


def test_only_going_on_with_a_lesson_ends_a_first_visit(tab):
    assert tab.do("lesson", FIRST_STEPS).view.state.is_fresh
    assert not tab.do("do-step", "0").do("next-step", "0").view.state.is_fresh


def test_an_imported_score_ends_a_first_visit(tab):
    file = Device().tab().begin().lose().do("export").effects("download")[-1].data
    assert tab.view.state.is_fresh
    assert not tab.load(file).view.state.is_fresh
