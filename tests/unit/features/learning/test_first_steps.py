"""The guided first game, and the links that open a lesson."""

import pytest

from game.app.input.keys import Key
from game.app.store.lessons import passed_lessons
from game.app.wording import Words
from game.engine.grid import indices
from game.features import messages
from game.features.learning.guided.scene import FIELD, STEPS
from tests.unit.app.device import MINE_MARKS, Device
from tests.unit.app.trees import Tree
from tests.unit.features.learning.tasks_sheet import lesson_states

ANSWERS = [
    [("tap", 6), ("tap", 13)],
    [("tap", 12)],
    [("hold", 12)],
    [("tap", 13)],
    [("tap", 13)],
]
CORNER, FAR_SAFE = 20, 35  # of the field


def at_step(tab, number):
    tab.do("lesson", "first-steps")
    for each in map(str, range(number)):
        tab.do("do-step", each).do("next-step", each)
    return tab


def press(tab, gesture, cell):
    return tab.gesture(gesture, cell).settle()


def is_done(tab):
    return tab.actions == ["next-step"]


def clear_by_hints(tab):
    while tab.board.state != "won":
        tab.do("hint").do("hint")
        assert {line.topic for line in tab.frames} == {"simple"}
        press(tab, "tap", next(at for at, mark in tab.board.marks.items() if mark == "target"))
    return tab


def test_reloads_lead_through_every_step_to_an_easy_game(tab):
    tab.do("lesson", "first-steps")
    for number, answers in enumerate(ANSWERS):
        for gesture, cell in answers:
            assert (tab.view.header.steps, is_done(tab)) == ((number + 1, 6), False)
            tab = press(tab, gesture, cell).reload()
        assert tab.text.startswith("Верно!")
        tab.do("next-step", str(number))
    tab = press(tab, "flag", CORNER).reload()
    assert tab.faces[CORNER] == "flag"
    assert clear_by_hints(tab).reload().actions[0] == "no-guess"
    assert passed_lessons(tab.context.store) == ["first-steps"]
    assert (tab.view.controls.score, tab.reports) == ((0, 0), [])
    tab.do("no-guess")
    assert (tab.scene.name, tab.match.level.name) == ("play", "beginner")
    assert tab.match.rules.dealing == "easy"


@pytest.mark.parametrize("number", range(len(STEPS)))
@pytest.mark.parametrize("held", ["touch", "mouse", "keyboard"])
def test_every_wrong_press_gets_a_reply_and_a_way_out(device, number, held):
    device.input = held
    tab = at_step(device.tab(), number)
    task, faces = tab.text, tab.faces
    for cell in indices(tab.board.grid.full & ~STEPS[number].answers):
        for gesture in ("tap", "flag"):
            press(tab, gesture, cell)
            assert (tab.text != task, tab.faces, tab.actions) == (True, faces, ["do-step"])
            assert Tree.of(tab.view.panel.text, Words("en", messages), faces).text
    assert is_done(tab.do("do-step", str(number)))


def test_the_flag_switch_is_one_way_to_flag_and_the_next_step_says_to_turn_it_back(device):
    device.input = "touch"
    tab = press(at_step(device.tab(), 2), "tap", 12)
    assert "Задержите на мине палец" in tab.text
    assert not is_done(tab)
    assert is_done(press(tab.do("flag-mode"), "tap", 12))
    assert "Переключитесь на «Открыть»" in tab.do("next-step", "2").text
    assert "флажок ей не нужен" in press(tab, "tap", 13).text
    assert is_done(press(tab.do("flag-mode"), "tap", 13))


def test_enter_goes_on_but_not_as_the_second_half_of_a_double_press(device):
    device.input = "keyboard"
    tab = at_step(device.tab(), 1)
    for double in (False, True):
        tab.app.key(Key("Enter", cell=12, double=double))
    assert is_done(tab.settle())
    tab.app.key(Key("Enter", cell=12))
    assert "нажмите F" in tab.settle().text


def test_every_mine_of_the_field_explains_itself_and_the_game_goes_on(tab):
    at_step(tab, 5)
    for mine in indices(FIELD.mines):
        assert press(tab, "tap", mine).text.startswith("Здесь мина")
        assert (tab.faces[mine], tab.board.marks[mine] in MINE_MARKS) == ("flag", True)
        assert bool(tab.proof) or mine != CORNER
    clear_by_hints(tab)


def test_the_field_remarks_on_luck_and_takes_off_a_flag_that_would_have_lost(tab):
    assert "Повезло" in press(at_step(tab, 5), "tap", FAR_SAFE).text
    assert "не все мины под флажками" in press(tab, "tap", 13).text
    press(press(tab, "flag", 9), "tap", 2)
    assert ("стоял не там" in tab.text, tab.faces[9]) == (True, "closed")


@pytest.mark.parametrize("way_out", ["escape", "leave"])
@pytest.mark.parametrize("number", [0, 5])
def test_an_unfinished_game_waits_untouched(tab, way_out, number):
    game = tab.begin().game
    tab = press(at_step(tab, number).do("hint"), "flag", 35).do(way_out).reload()
    assert (tab.scene.name, tab.game, tab.match.assisted) == ("play", game, False)


@pytest.mark.parametrize(("name", "scene"), [("first-steps", "first-steps"), ("subset", "lesson")])
def test_a_link_opens_its_lesson_each_time_that_it_is_followed(device, name, scene):
    tab = device.tab(lesson=name)
    assert (tab.scene.name, tab.reload().scene.name) == (scene, scene)
    assert tab.do("leave").reload().scene.name == "play"
    assert tab.visit(lesson=name).scene.name == scene
    tab.app.follow_address({"lesson": name})
    assert tab.scene.name == scene
    assert tab.do("leave").load(f"см. https://example.com/?lesson={name}.").scene.name == scene


def test_a_frame_keeps_its_address_and_yet_a_reload_does_not_start_the_lesson_again(device):
    address = {"lesson": "first-steps"}
    frame = device.frame("a", **address).do("do-step", "0").do("next-step", "0")
    assert frame.back_to(**address).view.header.steps == (2, 6)
    assert frame.do("leave").back_to(**address).scene.name == "play"
    assert frame.back_to(**address, anew="1").view.header.steps == (1, 6)


def test_an_unknown_lesson_is_named_and_skipped():
    for tab in Device().tab(lesson="nope"), Device().tab().load("?lesson=nope"):
        assert (tab.scene.name, "«lesson»" in tab.text) == ("play", True)


def test_passing_shows_in_the_tasks_and_travels_in_an_export(tab):
    clear_by_hints(at_step(tab, 5)).do("export")
    other = Device(seed=1).tab()
    assert lesson_states(other)["first-steps"] == "с самого начала, за минуту"
    other.load(tab.effects("download")[0].data)
    assert lesson_states(other)["first-steps"] == "урок пройден"
