import json
from pathlib import Path
from random import Random
from statistics import mean

import pytest

from game.engine.grid import indices
from game.features.learning.sprint.positions import hardness, make_task
from game.features.learning.sprint.rounds import SPRINTS, best_sprint
from game.solver.hints import prove
from game.solver.puzzles.topics import topic_of
from game.solver.work import finish
from tests.support.positions import position_of, proven_safe
from tests.unit.app.device import Device
from tests.unit.app.fakes import MemoryStorage

SAMPLES = Path(__file__).parents[3] / "samples"


def field(tab):
    return tab.scene.task.field


def safe_cells(tab):
    return indices(proven_safe(position_of(field(tab))))


def wait(tab, ms):
    tab.device.ms += ms
    return tab.settle()


def solve(tab, ms=1000):
    return wait(tab, ms).open(safe_cells(tab)[0])


def miss(tab, ms=1000):
    return wait(tab, ms).open(indices(field(tab).mines)[0])


def gauges(tab):
    return [tab.context.words(value) for _, value in tab.view.header.gauges]


def topic_on_show(tab):
    return topic_of(finish(prove(tab.scene.sight(), tab.scene.task.sought)))


def test_a_right_answer_scores_and_a_mistake_costs_time_and_both_bring_the_next_at_once(tab):
    assert gauges(tab.do("sprint")) == ["0", "1:00"]
    first = wait(tab, 2000).faces
    tab.app.move("open", safe_cells(tab)[0])  # and no work is done before the next view
    assert (gauges(tab), tab.text[:6]) == (["1", "0:58"], "Верно!")
    assert set(tab.faces) != {"closed"}
    assert tab.faces != first
    assert gauges(miss(tab)) == ["1", "0:47"]
    assert tab.text.startswith("Ошибка: −10 секунд")


def test_a_lucky_guess_is_a_mistake_and_a_flag_or_a_digit_is_no_answer(tab):
    game = field(tab.do("sprint"))
    mine, digit = indices(game.mines)[0], indices(game.opened)[0]
    tab.flag(mine).open(mine).gesture("tap", digit).do("hint").do("chances")
    assert (gauges(tab), tab.board.marks, tab.board.chances) == (["0", "1:00"], {}, {})
    lucky = set(indices(game.grid.full ^ game.opened ^ game.mines)) - set(safe_cells(tab))
    assert gauges(tab.open(min(lucky))) == ["0", "0:50"]


@pytest.mark.parametrize("away", ["hidden", "dialog", "reload"])
def test_time_away_is_not_counted_and_cannot_be_spent_on_the_position(tab, away):
    wait(miss(solve(tab.do("sprint"))), 3000)
    before = tab.faces
    if away == "hidden":
        tab.app.set_visible(False)
    else:
        tab.do("settings")
    assert (set(wait(tab, 600_000).faces), tab.app.wake_in()) == ({"closed"}, None)
    tab = tab.reload() if away == "reload" else tab
    tab.app.set_visible(True)
    if away == "dialog":
        tab.do("escape")
    assert gauges(tab.settle()) == ["1", "0:45"]
    assert tab.faces not in (before, ["closed"] * 36)
    assert "Решено позиций: 1 Ошибок: 1." in wait(tab, 45_000).text


def test_a_reload_with_no_warning_gains_no_time(tab):
    assert gauges(wait(tab.do("sprint"), 1100).reload().settle()) == ["0", "0:58"]


def test_the_clock_waits_for_a_position_that_is_not_made_yet(tab):
    tab.do("sprint")
    for _ in range(4):
        tab.device.ms += 1000
        tab.app.move("open", safe_cells(tab)[0])
    assert set(tab.faces) == {"closed"}
    assert gauges(wait(tab, 9000)) == ["4", "0:56"]


def test_a_mixed_run_goes_on_to_harder_techniques_and_a_narrowed_one_to_longer_proofs(tab):
    tab.do("sprint")
    topics = [topic_on_show(solve(tab)) for _ in range(17)]
    assert (topics[:7], topics[-1]) == (["simple"] * 3 + ["subset"] * 4, "overlap")
    assert {topic_on_show(solve(tab.do("sprint", "subset"))) for _ in range(3)} == {"subset"}

    def steps(number):
        made = (finish(make_task("subset", number, Random(seed))) for seed in range(8))
        return mean(finish(hardness(position))[0] for position in made)

    assert steps(0) < steps(12)


def test_pressing_at_random_next_to_the_digits_scores_less_than_slow_honest_play(tab):
    rng, scores = Random(0), []
    for _ in range(8):
        tab.do("sprint")
        while tab.scene.name == "sprint":
            game = field(wait(tab, 500))
            tab.open(rng.choice(indices(game.grid.spread(game.opened) & ~game.opened)))
        scores.append(tab.scene.round.score)
    assert mean(scores) < 60 / 20  # which is a position every 20 seconds


def test_the_end_has_the_score_the_record_and_the_missed_and_slowest_with_proofs(tab):
    tab.do("sprint")
    missed = tab.faces
    miss(tab)
    for ms in (1000, 9000, 2000, 14_000):
        solve(tab, ms)
    wait(tab, 23_000).open(0)  # too late
    assert tab.text == "Новый рекорд! Решено позиций: 4 Ошибок: 1."

    assert tab.do("sprint-page", "1").faces == missed
    wrong = tab.board.move
    assert (tab.board.marks[wrong] != "target", "target" in tab.board.marks.values()) == (True,) * 2
    assert tab.do("sprint-why").board.marks[wrong] in ("target-mine", "supposed-mine")
    titles = []
    for page in "1234":
        tab = tab.do("sprint-page", page).reload().settle()
        assert tab.proof
        titles.append(" ".join(tab.context.words(tab.view.panel.title).split()))
    assert titles == ["Ошибка", "Не успели за 23,0 с", "Решено за 14,0 с", "Решено за 9,0 с"]
    assert "Решено позиций: 4" in tab.do("escape").text

    assert wait(solve(tab.do("new")), 60_000).text.endswith("1 Ошибок: 0. Ваш рекорд: 4.")
    assert tab.view.controls.score == (0, 0)


def test_the_game_in_progress_waits_and_an_unfinished_run_keeps_its_record(tab):
    faces = tab.begin().faces
    solve(tab.do("sprint", "simple"), 30_000).do("leave")
    assert (tab.faces, tab.view.state.time, tab.match.assisted) == (faces, "0:00", False)
    (sprint,) = (each for each in tab.do("puzzle", "simple").offered if each.command == "sprint")
    assert sprint.label == "Спринт · рекорд 1"
    with pytest.raises(ValueError, match="expected one of"):
        tab.do("sprint", "first-steps")


def records(tab):
    return {topic: best for topic in SPRINTS if (best := best_sprint(tab.context.store, topic))}


def test_records_are_exported_and_the_higher_is_kept_at_an_import_until_a_reset(tab):
    stored = json.loads((SAMPLES / "storage-v1-sprint.json").read_bytes())["localStorage"]
    other = Device(MemoryStorage(stored)).tab()
    assert records(other) == {"all": 14, "subset": 1}
    solve(solve(tab.do("sprint", "subset")))
    assert records(tab.load((SAMPLES / "backup-v1-sprint.json").read_bytes())) == {
        "all": 14,
        "subset": 2,
    }
    assert records(other.load(tab.do("export").effects("download")[0].data)) == records(tab)
    assert records(tab.do("reset")) == {}


def test_counting_mines_shows_the_counter_and_its_proofs_take_the_lower_bar(tab):
    assert "counter" not in tab.do("sprint").view.header.parts
    assert "counter" in tab.do("sprint", "counter").view.header.parts
    assert tab.board.mines_left == field(tab).mine_count
    wait(miss(tab), 60_000).do("sprint-page", "1")
    assert tab.view.header.parts == ("counter",)


@pytest.mark.parametrize("reloads", [False, True])
def test_a_lesson_closes_to_its_page_of_the_review_and_that_to_the_score(tab, reloads):
    wait(miss(miss(solve(tab.do("tasks").do("sprint")))), 60_000)
    score, page = tab.text, tab.do("sprint-page", "1").do("sprint-page", "2").faces
    tab.press(tab.panel.find(id="technique").buttons[0]).do("stage", "1")
    tab = tab.reload().settle() if reloads else tab
    assert tab.scene.name == "lesson"
    assert (tab.do("escape").faces, tab.view.header.steps, bool(tab.proof)) == (page, (2, 4), True)
    assert tab.do("escape").text == score
    assert tab.do("sprint-page", "1").do("new").levels == ["play", "tasks", "sprint"]


def test_any_number_of_cells_can_be_asked_about_in_the_review(tab):
    wait(miss(tab.do("sprint")), 60_000).do("sprint-page", "1")
    wrong, mine = tab.board.move, indices(field(tab).mines)[-1]
    for cell in safe_cells(tab):
        assert tab.open(cell).board.marks[cell] == "target"
    assert tab.open(mine).board.marks[mine] in ("target-mine", "supposed-mine")
    assert (tab.board.move, tab.text[:6]) == (wrong, "Ошибка")


def test_the_bar_runs_out_with_the_time_and_each_press_is_stamped(tab):
    def bar():
        return tab.panel.find(id="sprint-time").find("i")["style"]

    tab.do("sprint")
    assert bar() == "transform: scaleX(1.000)"
    solve(tab, 4000)
    miss(tab)
    assert bar() == "transform: scaleX(0.750)"
    assert [each.text for each in tab.effects("stamp")] == ["right", "wrong"]


def test_the_cost_of_a_mistake_is_told_before_the_first(tab):
    assert "Ошибка стоит 10 секунд." in tab.do("sprint").text


def test_a_score_can_be_shared(tab):
    assert "share" not in wait(tab.do("sprint"), 60_000).actions
    # A phone has room for two buttons.
    assert "share" in wait(solve(solve(tab.do("sprint", "subset"))), 60_000).actions[:2]
    (shared,) = tab.do("share").effects("share")
    assert "спринт (вычитание): 2 позиции за минуту" in shared.line
