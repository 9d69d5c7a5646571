"""What a loss leads with: one sentence, and a picture of the place."""

import re

import pytest

from game.app.coach.verdict import verdict_on
from game.app.wording import Words, catalogue
from game.engine.levels import LEVELS
from game.engine.record import aim
from game.solver.work import finish
from tests.fields import WALL, drawn
from tests.support.losses import loss

CORNER = drawn("*oo.*", "ooo..", "ooo*.")


def picture(tab):
    rows = tab.panel.find(class_="diagram").find_all(class_="row")
    return [[cell["data-face"] for cell in row.find_all(class_="cell")] for row in rows]


def could_be(game, move, at, face, mark):
    is_mine = bool(game.mines >> at & 1)
    if game.opened >> at & 1:
        return face == str(game.digits[at]) and mark in (None, "clue")
    own = "exploded" if aim(game, move) >> at & 1 and is_mine else "closed"
    if game.flags >> at & 1:
        own = "flag" if is_mine else "wrong-flag"
    return face == own and mark in (None, "mine" if is_mine else "safe")


@pytest.mark.parametrize("level", ["beginner", "intermediate"])
def test_every_loss_has_one_sentence_and_a_true_piece_of_its_field(level):
    for game, move in filter(None, (loss(LEVELS[level], seed) for seed in range(60))):
        verdict, grid = finish(verdict_on(game, move)), game.grid
        for lang in ("ru", "en"):
            assert re.fullmatch(r"[^.]+\.", Words(lang, catalogue)(verdict.text))
        rows = verdict.picture
        looks = {(x, y): look for y, row in enumerate(rows) for x, look in enumerate(row)}
        assert any(
            all(
                could_be(game, move, grid.index_of((left + x, top + y)), *look)
                for (x, y), look in looks.items()
            )
            for left in range(grid.width - len(rows[0]) + 1)
            for top in range(grid.height - len(rows) + 1)
        )
        assert max(len(rows), len(rows[0])) <= 5
        assert any(
            face in ("exploded", "wrong-flag") or mark == "safe" for face, mark in looks.values()
        )


def test_the_picture_turns_with_the_field(tab):
    upright = picture(tab.load(WALL).open(6))
    assert upright[:2] == [["closed", "exploded", *["closed"] * 3], list("11211")]
    tab.app.set_turned(True)
    assert picture(tab) == [list(column) for column in zip(*upright, strict=True)]


def test_a_mine_beside_a_plain_digit_is_taken_for_a_slip_and_playing_on_comes_before_a_drill(tab):
    assert "промахнулись" in tab.load(CORNER).open(0).text
    main = [action.command for action in tab.view.panel.actions if action.is_main]
    assert (tab.view.panel.verdict, main) == ("provable-mine", ["new"])
    assert "play-on" in tab.actions
    assert "Потренироваться" not in tab.panel.find(id="status").text
    assert tab.press(tab.panel.find(class_="note afterthought").buttons[0]).scene.name == "mistake"


def test_a_mine_that_took_thought_is_no_slip(tab):
    assert "промахнулись" not in tab.load(WALL).open(6).text
    assert tab.actions[:2] == ["new", "play-on"]
