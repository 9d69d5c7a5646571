"""A short game with a real screen reader. Like a player, it hears each key out before the next."""

from game.engine.formats.link import write_link
from tests.fields import YARD
from tests.support.orca import orca_in_firefox


def test_a_game_is_played_by_ear(site_url, tmp_path):
    with orca_in_firefox(f"{site_url}?lang=en&{write_link(YARD, 24)}", tmp_path) as orca:
        orca.hear("Your move")
        entering = orca.press("Tab").hear("Enter opens")
        assert entering.count("covered") == 1, "a cell is read, and not its whole row"
        orca.press("Down").hear("covered, row 2, column 1")
        orca.press("f").hear("Mines left: 2")
        orca.press("p").hear("Paused")
        orca.press("p").hear("flag, row 2, column 1")

        orca.press("h").hear("What is in it?")
        orca.press("h").hear("So the cell (row 1, column 3)")
        orca.press("Up").hear("row 1, column 1")
        orca.press("Right").hear("row 1, column 2")
        orca.press("Right").hear("safe to open, row 1, column 3")

        orca.press("Left").hear("row 1, column 2")
        orca.press("Return").hear("Boom")
        orca.press("Left").hear("row 1, column 1")
        orca.press("Right").hear("exploded mine, row 1, column 2")

        assert any("More" in orca.press("Tab").hear("push button") for _ in range(10))
        orca.press("Return").hear("More")
