"""What the statistics and the tasks conclude from the counts."""

from random import Random

import pytest

from game.features.learning.progress.mastery import skills_of
from game.features.learning.progress.rows import CountedGame, add_counted, counted_games
from game.features.learning.puzzle_records import note_answer
from game.features.statistics.overview import summary_of
from game.features.statistics.trend import shift_in
from tests.unit.app.statistics_sheet import charts, heights, progress
from tests.unit.features.learning.tasks_sheet import lesson_states


def count(tab, games=1, simple=(0, 0), subset=(0, 0), lost_by="", category="beginner"):
    store = tab.context.store
    for _ in range(games):
        at = len(counted_games(store)) + 1
        add_counted(store, CountedGame(at, str(at), category, lost_by, [*simple, *subset]))
    return tab


def mastered(tab, topic="subset"):
    return skills_of(tab.context.store)[topic].is_mastered


def trend(tab):
    return progress(tab).find(id="trend").text


def share_ever_praised(chance_of_a_miss, played):
    """Of 60 players who look after every game. One miss in three is fatal, and moods vary."""
    rng, praised = Random(0), 0
    for _ in range(60):
        games = []
        for number in range(played):
            chance, found, missed, lost = chance_of_a_miss(number) * rng.uniform(0, 2), 0, 0, False
            while found + missed < 20 and not lost:
                miss = rng.random() < chance
                found, missed, lost = found + 1 - miss, missed + miss, miss and rng.random() < 1 / 3
            games.append(CountedGame(number, "", "", "simple" * lost, [found, found + missed]))
            if summary_of(games)[0].key in ("progress.better", "progress.surer"):
                praised += 1
                break
    return praised / 60


@pytest.mark.parametrize("chance", [0.03, 0.3])
def test_a_player_who_learns_nothing_is_seldom_praised(chance):
    assert share_ever_praised(lambda _game: chance, played=100) <= 0.05


def test_a_player_who_learns_is_told_so():
    assert share_ever_praised(lambda game: max(0.3 - game / 120, 0.02), played=100) >= 0.85


def test_fewer_misses_show_before_fewer_losses_do(tab):
    assert trend(count(count(tab, 10, simple=(8, 10)), 10, simple=(20, 20))) == (
        "Вы реже гадаете. Ходов наугад там, где был верный: "
        "0 из 200 в последних 10 партиях, а было 20 из 100."
    )


def test_times_that_only_scatter_have_no_trend():
    rng = Random(0)
    times = [rng.lognormvariate(3, 0.4) for _ in range(2000)]
    assert sum(shift_in(times[at : at + 20]) is not None for at in range(1980)) <= 2


def test_the_sentence_of_the_trend_from_the_first_game_on(tab):
    assert trend(tab).startswith("Здесь будут ваши успехи.")
    assert trend(count(tab, 7, lost_by="subset")).startswith("Партий пока мало. Ещё 3 ")
    assert charts(progress(tab)) == []
    assert trend(count(tab, 3, lost_by="subset")).startswith("Сравнивать пока рано.")
    assert trend(count(count(tab, 1, lost_by="subset"), 9)) == (
        "Вы ошибаетесь реже. Взрывов, которых можно было избежать: "
        "1 в последних 10 партиях, а было 10."
    )
    (chart,) = charts(progress(tab))
    assert [round(10 * height) for height in heights(chart)] == [10, *range(10, 0, -1)]
    assert trend(count(tab, 6, lost_by="subset")).startswith("Явных перемен пока нет.")


def test_going_down_to_an_easier_level_is_no_improvement(tab):
    count(count(tab, 30, lost_by="subset", category="expert"), 30)
    assert trend(tab).startswith("Вы играете чисто.")


def test_real_games_master_a_technique_in_the_statistics_and_the_tasks_alike(tab):
    assert not mastered(count(tab, 3, subset=(2, 2)))
    assert "1 из 6" in progress(count(tab, 1, subset=(2, 2))).find(class_="techniques").text
    assert lesson_states(tab)["subset"] == "освоено в партиях: 8 из 8"


@pytest.mark.parametrize(("topic", "found"), [("simple", 50), ("subset", 8)])
def test_one_slip_keeps_a_mastery_and_many_lose_it(tab, topic, found):
    count(tab, **{topic: (found, found)})
    note_answer(tab.context.store, topic, unaided=False)
    kept = [mastered(count(tab, **{topic: (0, 1)}), topic) for _ in range(5)]
    assert kept == [True, True, True, False, False]


def test_puzzles_decide_only_while_games_have_too_little_to_say(tab):
    states = []
    for unaided in (True, True, True, False, False, False, True, True, True):
        note_answer(tab.context.store, "subset", unaided)
        states.append(mastered(tab))
    assert states == [False, False, True, True, True, False, False, False, True]
    assert not mastered(count(tab, 3, subset=(0, 1)))


def test_one_thing_is_offered_and_the_tasks_agree(tab):
    assert progress(count(tab, simple=(9, 9))).find(class_="advice") is None
    count(count(tab, 2, subset=(0, 1), lost_by="subset"), simple=(5, 9), lost_by="simple")
    advice = progress(tab).find(class_="advice")
    assert tab.sheet("tasks").find(id="task-advice").text == "приём спас бы 2 партии из последних 4"
    assert advice.find("p").text == "Приём «вычитание» спас бы 2 партии из последних 4."
    assert tab.press(advice.buttons[0]).scene.name == "lesson"
