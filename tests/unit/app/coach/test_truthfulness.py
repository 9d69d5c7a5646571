"""Nothing that the coach shows or says is untrue, at any step."""

import re
from collections import Counter
from random import Random

import pytest

from game.app.coach.advice import hint_for, proof_of
from game.app.coach.coach import Coach
from game.app.coach.questions import teaser_of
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
    for number in range(len(explanation.lines)):
        coach.light(number)
        yield coach.drawn_on(board), coach.panel()


def check_step(game, risks, subject, board, status):
    marks, line = board.marks, status.proof.lines[status.proof.active]
    for cell, mark in marks.items():
        if mark in SAFE_MARKS | MINE_MARKS:
            assert risks[cell] == game.mines >> cell & 1 == (mark in MINE_MARKS)
    kinds = Counter(mark.partition("-")[0] for mark in marks.values())
    assert kinds["target"] + kinds["supposed"] == 1, "one cell is singled out"
    assert line.supposing == bool(kinds["supposed"]) == (status.tone == "supposing")
    if line.supposing:
        assert not kinds["safe"] + kinds["target"], "green beside a supposition"
    else:
        assert not kinds["if"]
    for words in (RU, EN):
        text = words(sentences(line.text, line.question, status.proof.conclusion))
        assert not re.search(r"[{}|−]|(?<![0-9])-[0-9]| 0 (мин|mine|more|cell)", text), text
        assert line.topic == "counter" or not re.search("[=+]", text), "a sum where words will do"
    check_pictures(game, board, line)
    doubted = [
        at for at, mark in line.marks.items() if mark in ("zone", "shared") and game.flags >> at & 1
    ]
    if set(doubted) - {subject}:
        assert "не в счёт" in RU(line.text), "a flag passed over in silence"
        assert line.folded or all(risks[at] < 1 for at in doubted if at != subject)


def check_pictures(game, board, line):
    """A sentence points only at lit cells, and a digit has the same pen there as on the field."""
    pens = {at: outline.pen for outline in board.outlines for at in outline.digits}
    for ref in (part for part in RU.parts(line.text) if isinstance(part, Ref)):
        assert board.marks[ref.at] != "elsewhere"
        if game.opened >> ref.at & 1:
            assert ref.pen == pens[ref.at]
        elif ref.pen is not None:  # a mine, in the line that goes round it
            assert any(each.pen == ref.pen and ref.at in each.cells for each in line.outlines)
    assert len({outline.pen for outline in line.outlines}) == len(line.outlines)
    for outline in line.outlines:
        around = game.grid.spread(game.grid.bits(outline.digits)) & ~game.opened
        assert outline.cells <= set(indices(around))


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
        for explanation in (each for each in explanations if each.lines):
            (subject,) = explanation.marks
            steps = list(screens(sight, explanation))
            for board, status in steps:
                check_step(game, risks, subject, board, status)
                line = status.proof.lines[status.proof.active]
                if line.topic == "counter" and line.outlines:  # it speaks of "the outlined cells"
                    assert {each.cells for each in board.outlines} == {
                        each.cells for each in line.outlines
                    }
            assert len({frozenset(board.marks) for board, _ in steps}) == 1, "one place throughout"
            question = teaser_of(explanation)
            assert question.marks.get(subject, "zone") in ("zone", "shared", "doubt")
            assert explanation.lines[-1].marks[subject] in ("safe", "mine")
            seen["proofs"] += 1
            seen["suppositions"] += any(line.supposing for line in explanation.lines)
            seen["with flags counted"] += explanation.lines[0].folded
    assert seen["proofs"] > 2500
    assert min(seen.values()) > 100


def test_a_supposition_says_so_and_takes_no_move(tab):
    before = tab.load(CASES).do("hint").do("hint").do("light", "1").game
    assert tab.text.startswith("Допустим… это только предположение")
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
    for line in tab.lines:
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
