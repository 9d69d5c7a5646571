"""The player is blamed only for what was their fault, and advised on what loses their games."""

from game.engine.grid import indices
from game.engine.sight import sight_of
from game.features.learning.progress.mastery import skills_of
from game.features.learning.progress.rows import counted_games
from game.features.learning.puzzle_records import own_puzzles
from game.solver.counting.simple import apply_simple_rules
from game.solver.work import finish
from tests.unit.app.statistics_sheet import listed_games, progress


def tossed_early(device):
    """No digit can tell cell 6 from cell 13, and safe cells are left elsewhere."""
    tab = device.tab(b="77", m="088ho01402")
    for cell in (24, 8, 0, 4, 5, 12, 6):
        device.ms += 1000
        tab.open(cell)
    return tab


def test_a_coin_tossed_early_is_bad_luck_everywhere(device):
    tab = tossed_early(device)
    assert tab.view.panel.verdict == "forced-guess"
    assert "всё равно пришлось бы гадать" in tab.text
    assert "practise" not in tab.actions
    assert tab.do("why").scene.timeline().kinds[-1] == "forced-guess"
    assert "Ни один верный ход" in tab.text
    assert tab.scene._past.split.parts["guessing"]
    assert not [
        press
        for press in tab.scene._past.split.parts["guessing"]
        if press.at == 6
        if press.cause != "forced-guess"
    ]
    tab.sheet("stats")
    assert [game.lost_by for game in counted_games(tab.context.store)] == [""]
    assert not [name for name in own_puzzles(tab.context.store) if name.endswith(":6")]


def lose_on_a_plain_mine(tab):
    """After a game's worth of right moves by the simple rules."""
    while not tab.game.exploded:
        tab.device.ms += 1000
        tab.do("level", "intermediate").open(136)
        for _ in range(60):
            mines, safe = finish(apply_simple_rules(sight_of(tab.game)))
            if not safe or tab.game.over:
                break
            tab.open(indices(safe)[0])
        if mines and not tab.game.over:
            tab.open(indices(mines)[0])
    return tab.do("new")


def test_games_lost_to_the_simple_rules_outrank_their_badge(tab):
    for _ in range(4):
        lose_on_a_plain_mine(tab)
    advice, simple = progress(tab).find(class_="advice"), skills_of(tab.context.store)["simple"]
    assert simple.found > 0.97 * simple.chances > 100
    assert not simple.is_mastered
    assert "простые правила» спас бы 4 партии" in advice.text
    own, drill = advice.buttons
    assert (drill.command, drill.argument) == ("lesson", "simple")
    assert "Из вашей партии" in tab.do(own.command, own.argument).text


def test_games_with_help_are_among_the_last_games(tab):
    for _ in range(2):
        lose_on_a_plain_mine(tab)
    played = len(listed_games(tab))
    for _ in range(4):
        tab.device.ms += 1000
        tab.do("level", "intermediate").open(136).do("hint").win()
    advice = progress(tab).find(class_="advice").find("p").text
    assert advice.endswith(f"2 партии из последних {played + 4}.")
