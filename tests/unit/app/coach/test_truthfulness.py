"""Nothing that the coach shows or says is untrue, at any step."""

import re
from collections import Counter
from random import Random

import pytest

from game.app.coach.advice import hint_for, proof_of
from game.app.coach.coach import Coach
from game.app.coach.explanation import teaser_of
from game.app.jobs import Jobs
from game.app.view.faces import faces_of
from game.app.view.values import Board
from game.app.wording import Ref, Words, sentences
from game.engine.grid import indices
from game.engine.levels import EXPERT, INTERMEDIATE
from game.engine.sight import sight_of
from game.features import messages
from game.solver.chances import chances
from game.solver.proving.proofs import Prover
from game.solver.work import finish
from tests.fields import CASES, COIN, WALL, drawn, played
from tests.support.positions import scattered, stages
from tests.unit.app.device import MINE_MARKS, SAFE_MARKS

RU, EN = Words("ru", messages), Words("en", messages)


def games():
    """Real and scattered positions with no flags, with most mines flagged, and with wrong flags."""
    rng = Random(1)
    real = (stages(seed, EXPERT if seed % 2 else INTERMEDIATE) for seed in range(70))
    for game in (*(game for each in real for game, _ in each), *map(scattered, range(1500))):
        border = indices(game.grid.spread(game.opened) & ~game.opened)
        right, wrong = rng.choice(((0, 0), (0.8, 0), (0.8, 0.1)))
        flags = (at for at in border if rng.random() < (right if game.mines >> at & 1 else wrong))
        yield game._replace(flags=game.grid.bits(flags))


def screens(sight, explanation):
    """The field and the status at each step, folded ones included."""
    jobs = Jobs(lambda: 0)
    coach, board = Coach(jobs), Board(sight.grid, "playing", faces_of(sight), 0)

    def ready():
        yield
        return explanation._replace(teaser=None)

    coach.explain(sight, ready())
    jobs.run_slice()
    coach.toggle_fold()
    for number in range(len(coach.panel().proof.frames)):
        coach.light(number)
        yield coach.drawn_on(board), coach.panel()


def check_frame(game, risks, subject, board, status):
    marks, frame = board.marks, status.proof.frame
    for cell, mark in marks.items():
        if mark in SAFE_MARKS | MINE_MARKS:
            assert risks[cell] == game.mines >> cell & 1 == (mark in MINE_MARKS)
    kinds = Counter(mark.partition("-")[0] for mark in marks.values())
    assert kinds["target"] + kinds["supposed"] == 1, "one cell is singled out"
    assert kinds["lit"] == (board.lit is not None) == (marks.get(board.lit) == "lit")
    assert frame.supposing == bool(kinds["supposed"]) == (status.tone == "supposing")
    if frame.supposing:
        assert not kinds["safe"] + kinds["target"], "green beside a supposition"
    else:
        assert not kinds["if"]
        for zone in board.zones:
            check_zone(game, risks, zone)
    for words in (RU, EN):
        asked = frame.question and frame.question.text
        text = words(sentences(frame.text, asked, status.proof.conclusion))
        assert not re.search(r"[{}|−]|(?<![0-9])-[0-9]| 0 (мин|mine|more|cell)", text), text
        assert frame.topic == "counter" or not re.search("[=+]", text), "a sum where words will do"
    for ref in (part for part in RU.parts(frame.text) if isinstance(part, Ref)):
        assert ref.at in board.in_focus
        assert ref.at == subject or marks[ref.at] == ref.mark, "a picture unlike its cell"


def check_zone(game, risks, zone):
    """The count holds for the real mines, and for the mean over all layouts."""
    real = (game.mines & game.grid.bits(zone.cells)).bit_count()
    for count in (real, sum(risks[at] for at in zone.cells)) if zone.mines else ():
        assert zone.bound == "at-most" or count > zone.mines - 1e-6
        assert zone.bound == "at-least" or count < zone.mines + 1e-6


def check_flags(game, subject, frames):
    doubted = {
        at
        for frame in frames
        for at, mark in frame.marks.items()
        if mark.startswith(("zone", "near")) and game.flags >> at & 1 and at != subject
    }
    said = " ".join(RU(frame.text) for frame in frames)
    assert not doubted or "не в счёт" in said, "a flag passed over in silence"


def test_thousands_of_proofs_show_and_say_only_what_is_so():
    rng, seen = Random(2), Counter()
    for game in games():
        sight = sight_of(game)
        risks = finish(chances(sight))
        certain = [cell for cell, risk in risks.items() if risk in (0, 1)]
        plain = finish(Prover(sight).plainly_proven(True)) | finish(
            Prover(sight).plainly_proven(False)
        )
        deep = [cell for cell in certain if not plain >> cell & 1]
        asked = [*rng.sample(certain, min(len(certain), 1)), *rng.sample(deep, min(len(deep), 6))]
        explanations = [
            finish(hint_for(sight)),
            *(finish(proof_of(sight, 1 << at)) for at in asked),
        ]
        for explanation in (each for each in explanations if each.frames):
            (subject,) = explanation.marks
            steps = list(screens(sight, explanation))
            for board, status in steps:
                check_frame(game, risks, subject, board, status)
            check_flags(game, subject, explanation.frames)
            question = teaser_of(explanation)
            assert question.marks.get(subject, "near").startswith(("zone", "near", "doubt"))
            assert explanation.frames[-1].marks[subject] in ("safe", "mine")
            seen["proofs"] += 1
            seen["suppositions"] += any(line.supposing for line in explanation.frames)
            seen["with flags counted"] += explanation.frames[0].folded
    assert seen["proofs"] > 2500
    assert min(seen.values()) > 100


def test_a_supposition_says_so_and_takes_no_move(tab):
    before = tab.load(CASES).do("hint").do("hint").do("light", "-2").game
    assert tab.text.startswith("Допустим… предположение")
    supposed = [at for at, mark in tab.board.marks.items() if mark.startswith(("if-", "supposed-"))]
    assert any(before.mines >> at & 1 for at in supposed)
    for cell in supposed:
        assert tab.open(cell).flag(cell).game == before
        assert "ход не сделан" in tab.text
    tab.do("light", "-1")
    (target,) = (at for at, mark in tab.board.marks.items() if mark == "target")
    assert tab.open(target).game.opened >> target & 1


@pytest.mark.parametrize("name", ["needs-0", "flags-ignored"])
def test_a_digit_needs_only_what_it_lacks_beside_its_proven_flags(tab, name):
    tab.load(played(name)).do("hint").do("hint")
    assert not re.search(r"\b0 мин", " ".join(tab.proof))
    for line in tab.frames:
        flagged = (at for at in line.marks if tab.game.flags & tab.game.mines & 1 << at)
        assert {line.marks[at] for at in flagged} <= {"known"}


def test_a_guess_on_a_flag_says_to_take_it_off_and_stays_when_that_is_done(tab):
    (cell,) = tab.load(played("guess-on-flag")).do("hint").board.marks
    assert (tab.faces[cell], "снимите его" in tab.text) == ("flag", True)
    assert (tab.flag(cell).board.marks, "снимите" in tab.text) == ({cell: "guess"}, False)


def test_the_fatal_cell_keeps_its_ring_at_every_step(tab):
    fatal = 6 * 30 + 15
    tab.load(played("no-ring")).open(fatal).do("why")
    for step in range(len(tab.proof)):
        assert tab.do("light", str(step)).board.move == fatal
    assert tab.proof


def test_a_chord_that_was_sure_to_explode_is_a_mistake_and_no_guess(tab):
    tab.load(played("chord-certain-death")).open(6 * 30 + 18).do("why")
    assert tab.scene.timeline().kinds == ("mistake",)
    assert list(map(RU, tab.scene.timeline().figures[-1])) == ["Ходов наугад", "0"]


def test_a_loss_beside_a_provably_wrong_flag_mentions_it(tab):
    assert "флажок" not in tab.load(WALL).open(6).text
    assert "флажок рядом" in tab.load(WALL).flag(7).open(6).text
    assert "флажок рядом" in tab.do("why").text


@pytest.mark.parametrize(
    ("cell", "words", "unflagging"),
    [
        (6, "поставлен верно", "стоял верно"),
        (7, "поставлен зря", "правильно"),
        (0, "20%", "не был доказан"),
    ],
)
def test_the_review_explains_a_flag_by_its_own_cell_and_only_at_its_move(
    tab, cell, words, unflagging
):
    tab.load(WALL).flag(cell).flag(cell).open(8).do("review").do("seek", "0").do("explain")
    assert words in tab.text
    assert [at for at, mark in tab.board.marks.items() if mark.startswith("target")] in ([cell], [])
    assert (tab.do("step", "1").proof, tab.text) == ([], "Ход 2 из 3 Флажок снят.")
    assert unflagging in tab.do("explain").text


def test_the_hint_button_always_answers(tab):
    tab.load(COIN).open(0).do("why")
    assert "придётся гадать" in tab.do("hint").text
    assert "вся подсказка" in tab.do("hint").text


def test_a_proof_goes_when_a_flag_is_set_that_it_does_not_know(tab):
    assert not tab.load(drawn("*....", ".....", ".*..*", "ooooo")).do("hint").flag(10).board.marks
