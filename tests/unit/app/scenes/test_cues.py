"""What the page is asked to sound and set in motion."""

from tests.fields import WALL, YARD
from tests.unit.app.device import DAY


def last_cue(tab):
    cue = tab.effects("cue")[-1]
    return cue.text, cue.cell, cue.cells


def test_a_cue_names_the_move_and_the_cells_that_it_changed(tab):
    assert last_cue(tab.load(YARD).open(24)) == ("open", 24, tab.game.opened)
    assert last_cue(tab.flag(1)) == ("flag", 1, 1 << 1)
    assert last_cue(tab.flag(1)) == ("unflag", 1, 1 << 1)


def test_an_explosion_spreads_from_the_mine_that_a_chord_has_opened(tab):
    name, origin, cells = last_cue(tab.load(WALL).flag(5).open(10))
    assert (name, origin, cells & (1 << 5 | 1 << 6 | WALL.opened)) == ("lost", 6, 0)


def test_a_record_is_a_triumph_and_a_slower_win_is_not(tab):
    names = []
    for ms in (9000, 12000, 5000):
        tab.do("new").begin().device.ms += ms
        names.append(last_cue(tab.win())[0])
    assert names == ["triumph", "won", "triumph"]


def test_a_longer_run_of_days_is_a_triumph_and_heads_the_card(device, tab):
    endings = []
    for _ in range(2):
        tab.do("day").open(tab.match.start).win()
        endings.append((last_cue(tab)[0], tab.panel.find(id="title").text))
        device.ms += DAY
    assert endings == [("won", "Победа"), ("triumph", "Победа 2 дня подряд.")]


def test_one_command_switches_the_sound_and_it_is_remembered(tab):
    assert tab.do("sound").reload().view.controls.sound
    assert not tab.do("sound").view.settings.sound
