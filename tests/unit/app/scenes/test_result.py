"""The card at the end of a game, and the review that it leads to."""

from game.app.input.keys import Key
from tests.fields import COIN, WALL, drawn


def win_in(tab, ms):
    tab.do("new").begin().device.ms += ms
    return tab.win()


def test_a_win_is_set_against_the_best_and_counts_the_streak(tab):
    assert win_in(tab, 9050).text.startswith("Победа новый рекорд Поле разминировано за 9,0 с")
    assert "На 6,1 с быстрее прежнего. 2 победы подряд." in win_in(tab, 2990).text
    assert tab.reload().settle().text == tab.text
    slower = win_in(tab, 5000)
    assert slower.text.startswith("Победа Поле разминировано за 5,0 с")
    assert slower.text.endswith("Ваш рекорд — 2,9 с. 3 победы подряд. Сегодня 3 : 0.")
    assert slower.panel.find(id="pace") is None
    slower.choose(speed_figures=True)
    names = [name.text for name in slower.panel.find(id="pace").find_all("dt")]
    assert names == ["3BV", "3BV/с", "Эффективность"]


def test_playing_on_takes_back_the_fatal_move_and_the_loss_stays(device, tab):
    before = tab.begin().game
    device.ms += 7000
    tab.lose().do("play-on")
    assert (tab.game, tab.view.state.time, tab.view.header.badges) == (
        before,
        "0:07",
        ("practice",),
    )
    assert (tab.win().view.controls.score, len(tab.reports)) == ((0, 1), 1)


def test_only_a_forced_guess_offers_fields_with_no_guessing(tab):
    assert "no-guess" not in tab.load(WALL).open(6).actions
    assert tab.load(COIN).open(0).do("no-guess").view.header.badges == ("no-guess",)


def test_the_price_of_help_shows_for_as_long_as_there_is_a_record_to_lose(tab):
    assert "без рекорда" not in tab.do("hint").text
    assert "без рекорда" in tab.begin().do("hint").text
    assert "без рекорда" not in tab.do("escape").do("hint").text
    assert "без рекорда" in tab.do("new").begin().do("chances").text
    assert "без рекорда" not in tab.load(WALL).do("hint").text


def test_only_the_first_game_teaches_flagging_and_for_the_device_at_hand(device, tab):
    assert "Правая кнопка" in tab.begin().text
    device.input = "touch"
    assert "Долгое нажатие" in tab.text
    assert tab.flag(tab.faces.index("closed")).text == ""
    assert tab.lose().do("new").begin().text == ""


def test_offline_play_is_mentioned_once(device, tab):
    for each, mentioned in ((tab, True), (device.tab(), False)):
        each.app.tell_of_offline_play()
        assert ("без интернета" in each.text) == mentioned


def test_offline_play_is_not_mentioned_in_mid_game(tab):
    tab.begin().app.tell_of_offline_play()
    assert "без интернета" not in tab.text
    assert "без интернета" in tab.do("new").text


def played_slowly(tab, cells):
    tab.load(WALL)
    for cell, ms in cells:
        tab.device.ms += ms
        tab.open(cell)
    return tab.do("review")


def test_the_review_opens_on_the_move_that_matters_and_skips_between_notable_ones(tab):
    moves = [(5, 0), (7, 500), (9, 12_000), (2, 500), (1, 500), (3, 500), (4, 500)]
    assert played_slowly(tab, moves).scene.timeline().at == 2
    moves[:4] = [(2, 0), (7, 500), (9, 12_000), (5, 500)]
    assert played_slowly(tab, moves).scene.timeline().at == 0
    assert tab.scene.timeline().pauses == (2,)
    assert "вы думали 12,0 с" in tab.do("notable", "1").text
    assert [tab.do("notable", way).scene.timeline().at for way in ("1", "-1", "-1", "-1")] == [
        7,
        2,
        0,
        0,
    ]
    assert played_slowly(tab, [(5, 0), (1, 500), (6, 500)]).scene.timeline().at == 2


def test_the_replay_runs_at_several_speeds(device, tab):
    played_slowly(tab, [(5, 0), (7, 8000), (6, 8000)]).do("seek", "0").do("watch")
    device.ms += 2000
    tab.do("speed").do("speed")
    device.ms += 1000
    assert (tab.settle().scene.timeline().speed, tab.view.state.time) == (4, "0:06,0")


def test_on_a_turned_field_arrows_and_words_follow_what_is_seen(tab):
    tab.load(drawn("*....", ".....", ".*..*", "ooooo")).app.set_turned(True)
    first = tab.do("hint").do("hint").frames[0].text
    assert tab.view.words(first).startswith("Этой 1 (строка 1, столбец 4)")
    tab.app.key(Key("ArrowDown", cell=0))
    assert tab.effects("cursor")[-1].cell == 1
    tab.app.key(Key("r", cell=10))
    assert "справа: 1" in tab.effects("speak")[-1].text
