"""Flags from a digit, dimmed digits, and what a fast player is told."""

from random import Random

from game.app.view.cell_looks import CellLooks
from game.app.view.faces import DONE
from game.app.view.pace import pace_of
from game.engine.grid import indices
from tests.fields import YARD, drawn
from tests.unit.app.statistics_sheet import listed_games

# The 3 at 5 touches no covered cell but its mines, at 0, 1 and 4.
CORNER = drawn("**o.", "*oo.", "ooo*")


def done(tab):
    return [at for at, face in enumerate(tab.board.faces) if face & DONE]


def figure(tab, name):
    return float(tab.panel.find(data_figure=name)["data-value"])


def test_by_default_a_digit_sets_no_flag_and_is_never_dimmed(tab):
    assert tab.load(CORNER).click(5).game.flags == 0
    assert done(tab.flag(0).flag(1).flag(4)) == []


def test_a_digit_flags_its_neighbours_only_when_all_must_be_mines(tab):
    tab.choose(flag_digits=True).load(CORNER)
    assert tab.click(6).game.flags == 0
    assert indices(tab.flag(1).open(5).game.flags) == [0, 1, 4]
    assert tab.effects("speak")[-1].text == "Поставлено флажков: 2. Осталось мин: 1."
    assert indices(tab.click(5).choose(flag_digits=False).reload().game.flags) == [0, 1, 4]
    assert not tab.match.assisted


def test_flags_from_a_digit_are_one_press_in_the_review(device, tab):
    tab.choose(flag_digits=True).load(CORNER)
    for cell in (5, 2):  # the chord at 2 uses the second of the three flags
        device.ms += 1000
        tab.click(cell)
    assert tab.game.state == "won"
    assert figure(tab.do("review"), "efficiency") == 0.5  # one region for two presses
    split = tab.scene._past.split
    assert (split.moves, split.parts["wasted"]) == (2, [])


def test_a_digit_is_dimmed_by_its_own_neighbours_alone(tab):
    rng, seen = Random(1), 0
    tab.choose(dim_done=True).do("level", "intermediate").begin()
    for _ in range(60):
        game = tab.game
        border = game.grid.spread(game.opened) & ~game.opened
        cell = rng.choice(indices(border))
        game = (tab.flag if game.mines >> cell & 1 or rng.random() < 0.1 else tab.open)(cell).game
        covered = {at: game.grid.neighbours(at) & ~game.opened for at in indices(game.opened)}
        assert done(tab) == [
            at
            for at, cells in covered.items()
            if cells and not cells & ~game.flags and cells.bit_count() == game.digits[at]
        ]
        seen += len(done(tab))
    assert seen


def test_a_finished_digit_is_not_drawn_as_one_of_a_lost_field(tab):
    def shades():
        return {look.shade for look in CellLooks().changes(tab.board, tab.context.words)}

    tab.choose(dim_done=True).load(CORNER).flag(4)
    assert shades() == {"", "done"}
    tab.lose()
    assert shades() == {"", "dimmed"}


def test_no_pace_is_worked_out_while_the_figures_are_off(tab):
    before = pace_of.cache_info()
    assert tab.load(YARD).open(24).lose().panel.find(id="pace") is None
    assert pace_of.cache_info() == before


def test_a_loss_tells_the_time_it_was_heading_for_and_how_far_it_got(device, tab):
    tab.load(YARD).open(24)
    device.ms += 3000
    assert tab.lose().panel.find(id="pace") is None
    # The flood is 1 of the field's 3BV of 5.
    assert figure(tab.choose(speed_figures=True), "projected") == 15_000
    assert figure(tab.choose(speed_figures=False).do("review"), "projected") == 15_000
    assert "пройдено 81%" in " ".join(listed_games(tab.do("escape"))[0].text.split())


def test_the_review_plays_at_half_speed(device, tab):
    tab.load(YARD).open(24)
    device.ms += 3000
    tab.lose().do("review").do("seek", "0")
    while tab.panel.find(id="speed").text != "½×":
        tab.do("speed")
    tab.do("watch")
    device.ms += 4000
    assert tab.settle().view.state.time == "0:02,0"
