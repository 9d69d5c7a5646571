"""A loss leads to a puzzle about its own place."""

import json
from pathlib import Path

import pytest

from game.engine.grid import indices
from game.engine.levels import EXPERT, LEVELS
from game.features.learning.puzzle_records import answers_on, due_puzzles, own_puzzles
from game.solver.puzzles.excerpts import excerpt
from game.solver.puzzles.places import missed_place
from game.solver.work import finish
from tests.fields import COIN, WALL, drawn
from tests.support.losses import loss, outcome_of, slip
from tests.support.positions import position_of, proven_safe
from tests.unit.app.device import Device
from tests.unit.app.fakes import MemoryStorage
from tests.unit.features.learning.tasks_sheet import advises

SAMPLES = Path(__file__).parents[3] / "samples"
LINKS = {
    "a safe cell elsewhere": ({"b": "1", "m": "20444240280006000", "start": "3,5"}, [5 * 9 + 1]),
    "no safe cell": ({"b": "1", "m": "019000000c0a400k0", "start": "0,7"}, [57, 69, 71, 47]),
}


def field_on(tab):
    return tab.scene.task.field


def sought(tab):
    (cell,) = indices(tab.scene.task.sought)
    return cell


def subject(tab):
    """The cell that the explanation on show is about."""
    (cell,) = (at for at, mark in tab.board.marks.items() if mark.startswith("target"))
    return cell


def lesson_offered(tab):
    return next(action.argument for action in tab.offered if action.command == "lesson")


@pytest.mark.parametrize("link", LINKS)
@pytest.mark.parametrize("way", [("practise",), ("mistake",)])
def test_the_puzzle_is_the_proof_of_the_fatal_mine(device, link, way):
    parameters, cells = LINKS[link]
    tab = device.tab(**parameters).settle()
    for cell in cells:
        tab.open(cell)
    before, move = tab.match.record.last_move()
    assert (tab.view.panel.verdict, move.at) == ("provable-mine", cells[-1])
    assert bool(proven_safe(position_of(before))) == (link != "no safe cell")
    topic = lesson_offered(tab)
    assert advises(tab, topic)
    window = finish(excerpt(before, finish(missed_place(before, move)), move)).window
    field = field_on(tab.do(*way))
    assert (field.mines, field.opened) == (window.cut(before.mines), window.cut(before.opened))
    assert (1 << sought(tab), tab.scene.task.topic) == (window.cut(1 << move.at), topic)
    assert tab.open(sought(tab)).view.panel.tone == "right"


@pytest.mark.parametrize("level", LEVELS)
def test_simulated_losses_give_puzzles_that_agree_with_their_verdicts(level):
    losses = filter(None, (loss(LEVELS[level], seed) for seed in range(50)))
    outcomes = list(filter(None, (outcome_of(*each) for each in losses)))
    assert {each.kind for each in outcomes} >= {"provable-mine", "needless-guess", "wrong-flag"}
    musts = ("exists", "asks for the place", "agrees with the verdict", "changes no digit or mine")
    musts += ("shows the wrong flags", "offers not only mines")
    assert [each for each in outcomes if not all(map(each.checks.get, musts))] == []
    assert sum(each.checks["within 12x12"] for each in outcomes) > 0.9 * len(outcomes)


@pytest.mark.parametrize("act", ["open", "flag"])
def test_a_press_or_a_flag_finds_the_mine_and_another_mine_is_a_step_on_the_way(tab, act):
    assert "Эту мину можно было найти по узору 1-2-1." in tab.load(WALL).open(6).text
    assert tab.board.marks == dict.fromkeys((11, 12, 13), "clue")
    tab.do("practise")
    for _ in range(2):
        assert "тоже мина" in getattr(tab, act)(8).text
        assert (tab.faces[8], tab.view.panel.tone) == ("flag", "plain")
    assert "Приём: узор 1-2-1" in tab.context.words(getattr(tab, act)(6).view.panel.proof.technique)
    tab = getattr(tab, act)(6).reload().settle()
    assert (tab.view.panel.tone, tab.faces[6], subject(tab)) == ("right", "flag", 6)
    assert [puzzle.solved for puzzle in own_puzzles(tab.context.store).values()] == [True]


@pytest.mark.parametrize(("cell", "mark"), [(7, "target"), (0, "supposed-safe")])
def test_a_safe_cell_or_a_guess_is_not_the_mine(tab, cell, mark):
    tab.load(WALL).open(6).do("practise").open(cell)
    assert (tab.view.panel.tone, tab.board.marks[cell]) == ("wrong", mark)
    assert ("а мы ищем мину" in tab.text) == (mark == "target")
    assert tab.open(8).view.panel.tone == "plain"
    assert tab.open(6).view.panel.tone == "right"
    assert [puzzle.misses for puzzle in own_puzzles(tab.context.store).values()] == [1]


def test_the_hint_is_about_the_place(tab):
    assert "стоять рядом?" in tab.load(WALL).open(8).do("practise").do("hint").text
    assert subject(tab.do("hint")) == 8


@pytest.mark.parametrize(("flags", "move", "safe"), [([], 0, 5), ([5], 10, 5), ([9], 14, 9)])
def test_a_guess_leads_to_the_nearest_safe_cell_and_a_chord_to_its_flag(tab, flags, move, safe):
    tab.load(WALL)
    for cell in flags:
        tab.flag(cell)
    topic = lesson_offered(tab.open(move))
    assert subject(tab.do("why")) == safe
    assert (sought(tab.do("leave").do("practise")), tab.scene.task.topic) == (safe, topic)
    assert indices(field_on(tab).flags) == flags
    assert tab.open(safe).view.panel.tone == "right"


def test_a_slip_never_gives_a_puzzle_with_only_mines_to_choose_from():
    slips = filter(None, (slip(LEVELS["beginner"], seed) for seed in range(200)))
    checks = [outcome_of(*each).checks for each in slips]
    assert all(each["offers not only mines"] for each in checks if each["exists"])
    assert sum(each["exists"] for each in checks) > 0.95 * len(checks)


@pytest.mark.parametrize("act", ["open", "flag"])
def test_after_a_wrong_flag_the_puzzle_is_to_find_it_among_the_flags(tab, act):
    tab.load(WALL).flag(8).flag(5).open(10).do("practise")
    assert (indices(field_on(tab).flags), "подвёл флажок" in tab.text) == ([5, 8], True)
    assert "Выберите флажок" in getattr(tab, act)(7).text
    assert (getattr(tab, act)(8).view.panel.tone, tab.faces[8]) == ("wrong", "flag")
    tab = getattr(tab.reload().settle(), act)(5).reload().settle()
    assert (tab.view.panel.tone, tab.faces[5], subject(tab)) == ("right", "closed", 5)


def test_a_flag_that_was_a_guess_is_shown_and_never_called_a_mine(tab):
    tab.load(drawn("*.*oo.", "oo*oo*", "oooooo")).flag(0).flag(1).flag(8).open(7).do("practise")
    assert (tab.faces[1], "наугад" in tab.text) == ("flag", True)
    assert tab.open(1).view.panel.tone == "wrong"
    assert tab.open(2).view.panel.tone == "right"


def test_a_piece_of_a_game_always_shows_its_own_count(tab):
    tab.load(WALL).open(6).do("practise")
    assert ("counter" in tab.view.header.parts, tab.board.mines_left) == (True, 3)


def test_right_flags_stay_and_wrong_ones_go(tab):
    tab.load(WALL).flag(8).flag(9).open(6).do("practise")
    assert indices(field_on(tab).flags) == [8]


def test_it_opens_before_the_game_is_judged_and_is_kept_and_counted_once(tab):
    tab.load(WALL).app.move("open", 6)
    tab.context.jobs.cancel("judging")
    assert own_puzzles(tab.settle().context.store) == {}
    for _ in range(3):
        assert tab.do("practise").open(6).view.panel.tone == "right"
        tab.do("leave").sheet("tasks")
    assert (
        len(own_puzzles(tab.context.store)) == answers_on(tab.context.store, "one-two-one").run == 1
    )


def test_a_loss_in_practice_leads_there_too_but_bad_luck_does_not(tab):
    assert sought(tab.load(WALL).open(6).do("retry").open(8).do("practise")) == 8
    assert "practise" not in tab.load(COIN).lose().actions


def test_after_the_last_mistake_comes_its_technique(device, tab):
    tab.load(WALL).open(6)
    device.ms += 1000
    tab.load(WALL).open(8).do("practise")
    assert sought(tab.do("next-mistake")) == 6
    assert sought(tab.open(6).do("next-mistake")) == 8  # which was passed over
    assert tab.open(8).do("next-mistake").text.startswith("Задача: узор 1-2-1")
    assert tab.levels == ["play", "puzzle"]


def test_a_piece_of_a_field_that_was_drawn_on_its_side_lies_the_same_way(device):
    game, move = loss(EXPERT, 0)
    seen = []
    for turned in (False, True):
        tab = device.tab().load(game)
        tab.app.set_turned(turned)
        faces, width = tab.open(move.at).do("practise").faces, tab.board.grid.width
        faces[sought(tab)] = "sought"
        seen.append([tuple(faces[at : at + width]) for at in range(0, len(faces), width)])
    assert seen[0] != seen[1] == list(zip(*seen[0], strict=True))


def test_a_place_that_no_window_holds_is_pointed_at_on_the_whole_field(tab, monkeypatch):
    monkeypatch.setattr("game.solver.puzzles.excerpts.WINDOWS_BUDGET", 0)
    game, move = loss(EXPERT, 0)
    tab.load(game).open(move.at).do("practise")
    assert (field_on(tab), set(tab.board.marks.values())) == (game, {"clue"})
    assert tab.effects("reveal")[-1].cell == sought(tab)
    monkeypatch.setattr("game.solver.puzzles.excerpts.LARGEST_WHOLE", 0)
    assert "задачи не выходит" in tab.do("leave").do("practise").text
    assert tab.scene.name == "puzzle"


def test_the_puzzles_of_version_1_take_any_safe_cell():
    stored = json.loads((SAMPLES / "storage-v1-memory.json").read_bytes())["localStorage"]
    tab = Device(MemoryStorage(stored)).tab().do("mistake")
    for _ in range(4):
        assert tab.text.startswith("Из вашей партии")
        safe = indices(proven_safe(position_of(field_on(tab))))[-1]
        assert tab.open(safe).view.panel.tone == "right"
        tab.do("next-mistake")
    assert due_puzzles(tab.context.store, tab.context.platform.today()) == []


@pytest.mark.parametrize(("cell", "opens"), [(6, True), (12, False), (20, False), ("6", False)])
def test_a_stored_puzzle_opens_only_if_it_asks_for_a_covered_cell(cell, opens):
    field = {"width": 5, "height": 4, "count": 3, "mines": "141", "opened": "ffc00", "flags": "100"}
    puzzle = {"field": field, "topic": "subset", "due": 0, "misses": 0, "solved": False}
    stored = {"saper:puzzle:1:a:0": json.dumps({"v": 1, **puzzle, "cell": cell})}
    assert ("попали на мину" in Device(MemoryStorage(stored)).tab().do("mistake").text) == opens
