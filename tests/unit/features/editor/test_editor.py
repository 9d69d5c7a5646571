import pytest

from game.app.api import Key, Pointer
from game.app.store.codec import to_json
from game.app.wording import say
from game.engine.sight import sight_of
from tests.unit.app.device import Device

WALL = "5x3-HHHHH1121100000"


@pytest.fixture
def tab():
    return Device().tab()


def size_typed(tab, width, height, mines=""):
    return tab.do("size").type(position_width=width, position_height=height, position_mines=mines)


def resize(tab, *size):
    return size_typed(tab, *size).do("resize")


def drawn(tab):
    return to_json(tab.scene.saved())["position"]


def test_drawing_by_presses_keys_and_a_drag_and_undoing_each(tab):
    resize(tab.do("edit"), 3, 3).do("brush", "2").gesture("tap", 4).gesture("hold", 0)
    assert tab.app.key(Key("1", cell=3))
    tab.do("brush", "0")
    for event in (Pointer("down", 8, buttons=1), Pointer("move", 6, buttons=1), Pointer("up", 6)):
        tab.app.pointer(event)
    tab.app.key(Key("Delete", cell=4))
    seen = []
    for _ in range(6):
        seen.append(drawn(tab)[4:])
        tab.app.key(Key("z", ctrl=True))
    assert " ".join(seen) == "FHH1HH000 FHH12H000 FHH12HHHH FHHH2HHHH HHHH2HHHH HHHHHHHHH"
    assert (tab.board.grid[:2], tab.panel.find(id="undo")["disabled"]) == ((8, 6), True)


def test_the_total_is_optional_and_settles_what_the_digits_cannot(tab):
    tab.load("H1HH\nHHHH").do("chances")
    assert (tab.board.chances, "counter" in tab.view.header.parts) == ({}, False)
    assert "при любом" in tab.text
    assert "Задайте число мин" in tab.do("hint").text
    assert resize(tab, 4, 2, 1).board.chances[0] == "20"
    assert tab.do("hint").frames[-1].topic == "counter"
    assert "не больше 3 мин" in resize(tab, 4, 2, 4).text


@pytest.mark.parametrize("typed", [(0, 2), ("x", 2), (100, 51), (2, 2, 5), (2, 2, -1)])
def test_a_bad_size_changes_nothing(tab, typed):
    assert resize(tab.load(f"?position={WALL}"), *typed).open_sheet.find(data_notice=True).text
    assert drawn(tab) == WALL


def test_an_impossible_position_shows_its_digits_and_gets_no_advice(tab):
    tab.load("HH1\n131\n000".replace("131", "120")).do("hint").do("chances")
    assert set(tab.board.marks.values()) == {"broken"}
    assert ("Так не бывает" in tab.text, tab.frames, tab.board.chances) == (True, (), {})


def test_a_press_on_a_proof_only_brings_the_palette_back(tab):
    assert tab.load(f"?position={WALL}").do("hint").proof
    assert tab.open(2).panel.find(id="palette")
    assert drawn(tab) == WALL


def test_a_pasted_sign_is_on_show_and_can_be_read_otherwise_even_after_a_reload(tab):
    tab = tab.load("Help!\nx x ?\n1 2 1").do("put", "31").reload().settle()
    labels = [link.label.split() for link in tab.panel.find(id="headline").buttons]
    assert labels == [["«x»", "—", "закрыто"], ["«?»", "—", "закрыто"]]
    assert "Пропущено строк: 1" in tab.text
    assert drawn(tab.do("reread", "x")) == "3x2-F3H121"
    assert drawn(tab.do("reread", "x")) == "3x2-03H121"


def test_a_field_stays_a_field_unless_it_has_a_digit(tab):
    assert (tab.load("x0x\n000").scene.name, tab.view.notices) == ("play", ())
    assert tab.load("3 4\n..*.\n....\n...*\n2 2\n*.\n..\n0 0").view.notices == ()
    assert drawn(tab.load("xxxx\nxx00\n12FF")) == "4x3-HHHHHH0012FF"


def test_a_header_gives_the_number_of_mines_whatever_the_signs_under_it(tab):
    assert drawn(tab.load("3x3x3\n---\n12-\n01-")) == "3x3x3-HHH12H01H"


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("?position=100x60-" + "H" * 6000, "6000 клеток"),
        ("?position=1000x1000-" + "H" * 50_000, "от 1 до 100"),
        ("?b=100060&m=" + "0" * 1200, "6000 клеток"),
    ],
    ids=["cells", "sides", "field"],
)
def test_a_link_past_the_size_limit_is_refused_for_its_size(tab, link, cause):
    assert cause in tab.load(link).text


def test_the_link_and_the_saved_file_open_the_same_position(tab):
    tab.load("x F x\n1 2 1").do("share").do("save-position")
    link, file = tab.effects("share")[0].text, tab.effects("download")[0].data
    assert link == "position=3x2-HFH121"
    for data in (f"look (https://example.org/?lang=en&amp;{link}).", file):
        assert drawn(tab.do("clear").load(data)) == "3x2-HFH121"
    assert "обрезана" in tab.load(f"?{link[:-1]}").text
    assert "обрезана" in tab.visit(position="3x2-HF").text


def test_a_link_stays_in_the_address_until_it_is_changed_or_left(tab):
    game = tab.begin().game
    tab = tab.visit(position=WALL).settle().do("hint").reload()
    assert (drawn(tab), tab.parameters) == (WALL, {"position": WALL})
    tab = tab.flag(1).reload()
    assert (drawn(tab), tab.parameters) == (WALL.replace("HH", "HF", 1), {})
    tab = tab.visit(position=WALL).do("leave").reload()
    assert (tab.scene.name, tab.game, tab.match.assisted) == ("play", game, False)


def test_neither_the_cross_nor_a_paste_loses_a_drawing(tab):
    tab.load(f"?position={WALL}").do("escape").do("leave")
    assert drawn(tab.do("edit")) == WALL
    assert drawn(tab.load("x1x").do("undo")) == WALL


def test_it_starts_from_a_lost_game_or_a_file_but_not_from_a_paused_field(tab):
    before = sight_of(tab.begin().game)
    assert tab.do("pause").do("edit").scene.sight().opened == 0
    assert tab.do("leave").do("pause").lose().do("edit").scene.sight() == before
    assert drawn(tab.load("2x2x1\nHH\n11").do("edit")) == "2x2x1-HH11"


def test_shrinking_the_grid_with_the_chances_on(tab):
    resize(tab.do("edit"), 8, 6, 5).do("put", "147").do("chances")
    assert max(tab.board.chances) == 46
    size_typed(tab.do("put", "10"), 3, 3, 2).app.command("resize")
    assert set(tab.board.chances) <= set(range(9))
    assert set(tab.settle().board.chances) == {1, 3, 4}


def test_a_pasted_grid_has_its_fault_its_signs_and_its_notes_apart(tab):
    panel, words = tab.load("???\n151").panel, tab.context.words
    fault = panel.find(class_="lead").text
    assert fault.split() == words(say("editor.cramped", n=1)).split()
    assert panel.find(id="headline").text.startswith(f"{fault} {words(say('editor.read'))}")
    assert "Край рисунка" in panel.find(id="note").text
