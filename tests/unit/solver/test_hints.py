from collections import Counter
from random import Random

import pytest

from game.solver import TooHard, hint, mine_probabilities
from game.solver.counting.simple import apply_simple_rules
from game.solver.hints import advise, prove
from game.solver.proving.steps import TECHNIQUES, Count, Step, Trial, hardest
from game.solver.work import finish
from tests.support.positions import drawn, lattice, played, position_of, scattered, stuck
from tests.unit.solver.checker import check_proof
from tests.unit.solver.plain import closure, shortest_simple_proof


@pytest.fixture(scope="module")
def games():
    return [
        *(scattered(seed, most_covered=18) for seed in range(2000)),
        *played(9, 9, 10, seed=1),
        *played(16, 16, 40, seed=1),
        *stuck(6, 6, 10, range(150)),
        *stuck(9, 9, 20, range(40)),
        *stuck(30, 16, 99, range(6)),
    ]


def kinds_of(steps):
    for step in steps:
        if step.technique == "counter":
            yield step.detail.kind
        elif step.technique == "cases":
            yield "chain" if step.detail.chain else "enumeration"
        else:
            yield step.detail or step.technique


def check_easiest(position, steps, wanted, by_sight=False):
    """No easier technique settles a wanted cell."""
    easier = TECHNIQUES[: TECHNIQUES.index(hardest(steps))]
    if by_sight and steps[-1].detail == "1-2-1":
        easier = easier[:2]
    if "all-safe" in easier:
        assert wanted.isdisjoint(closure(position, easier))


@pytest.mark.usefixtures("hasty_guesses")
def test_every_hint_is_complete_checked_and_the_easiest(games):
    seen = Counter()
    for game in games:
        position = position_of(game)
        risks = mine_probabilities(position)
        safe = {cell for cell, risk in risks.items() if risk == 0}
        advice = hint(position)
        if advice is None:
            assert set(risks.values()) <= {1.0}
            continue
        assert advice.risk == risks[advice.cell] < 1
        assert (advice.risk == 0) == bool(advice.steps) == bool(safe)
        assert advice.complete
        if safe:
            assert check_proof(position, advice.steps)[advice.cell] is False
            assert advice.cell in advice.steps[-1].safe
            assert not any(step.safe for step in advice.steps[:-1])
            check_easiest(position, advice.steps, safe)
            seen.update(kinds_of(advice.steps))
    assert {*TECHNIQUES[:4], "1-2-1", "disjoint", "least", "suppose", "chain"} <= seen.keys()


def test_any_certain_cell_has_a_checked_proof_and_no_other_has(games):
    rng = Random(1)
    seen = Counter()
    for game in games[::2]:
        position = position_of(game)
        risks = mine_probabilities(position)
        simple = closure(position, ())
        certain = sorted(cell for cell, risk in risks.items() if risk in (0, 1))
        hard = [cell for cell in certain if cell not in simple]
        unsure = sorted(risks.keys() - certain)
        for cell in (rng.choice(cells) for cells in (hard or certain, unsure) if cells):
            steps = finish(prove(position, 1 << position.grid.index_of(cell)))
            if cell in unsure:
                assert steps is None
                continue
            assert check_proof(position, steps)[cell] == risks[cell]
            assert cell in steps[-1].mines + steps[-1].safe
            check_easiest(position, steps, {cell}, by_sight=True)
            seen.update(kinds_of(steps))
    assert {"chain", "least", "most", "suppose"} <= seen.keys()


@pytest.mark.usefixtures("hasty_guesses")
def test_flags_are_never_evidence_and_a_wrong_one_comes_first(games):
    rng = Random(2)
    wrongly_flagged = 0
    for game in games[::7]:
        bare = position_of(game)
        flags = rng.getrandbits(game.grid.size) & rng.getrandbits(game.grid.size) & ~game.opened
        advice, risks = hint(bare._replace(flags=flags)), mine_probabilities(bare)
        wrong = tuple(cell for cell in game.grid.cells(flags) if risks[cell] == 0)
        if wrong:
            wrongly_flagged += 1
            assert advice.wrong_flags == wrong
            assert advice.cell in wrong
            assert check_proof(bare, advice.steps)[advice.cell] is False
        else:
            assert advice == hint(bare)
    assert wrongly_flagged > 50


def test_the_same_position_gets_the_same_hint_whatever_came_before():
    positions = [position_of(game) for game in stuck(16, 16, 55, range(3))]
    forward = [hint(position) for position in positions]
    assert [hint(position) for position in reversed(positions)] == forward[::-1]


def test_a_proof_keeps_only_the_steps_and_mines_that_it_needs():
    assert hint(drawn(6, "HHHHHH", "HHHHHH", "HH3HH1", "222221", "000000")).steps == (
        Step("all-mines", ((3, 3),), ((4, 2),), ()),
        Step("all-safe", ((5, 2),), (), ((4, 1), (5, 1))),
    )


def test_a_simple_proof_is_as_short_as_any(games):
    for game in games:
        position = position_of(game)
        if finish(apply_simple_rules(position))[1]:
            assert len(hint(position).steps) == shortest_simple_proof(position)


@pytest.mark.parametrize(
    ("position", "step"),
    [
        (drawn(1, "11H", "HH1"), Step("subset", ((0, 0), (1, 0)), (), ((2, 0),))),
        (drawn(2, "2HH", "HH1"), Step("overlap", ((0, 0), (2, 1)), ((0, 1),), ((2, 0),))),
        (
            drawn(2, "HHHHH", "H121H"),
            Step("overlap", ((1, 1), (2, 1), (3, 1)), ((1, 0), (3, 0)), ((2, 0),), "1-2-1"),
        ),
        (
            drawn(1, "1HH", "HHH"),
            Step("counter", ((0, 0),), (), ((2, 0), (2, 1)), Count("disjoint", 1, 1)),
        ),
        (drawn(0, "HH"), Step("counter", (), (), ((0, 0), (1, 0)), Count("disjoint", 0, 0))),
        (
            drawn(3, "2H2", "HHH", "HH2"),
            Step("counter", ((0, 0), (2, 2)), (), ((0, 2),), Count("least", 3, 3)),
        ),
        (
            drawn(2, "HH", "1H", "H1", "HH"),
            Step("counter", ((0, 1), (1, 2)), (), ((1, 1),), Count("suppose", 2, 1)),
        ),
        (
            drawn(4, "HHH2", "HHHH", "HH2H", "HH1H"),
            Step(
                "cases",
                ((2, 3), (2, 2), (3, 0)),
                (),
                ((1, 1),),
                Trial((Step("subset", ((2, 3), (2, 2)), (), ((2, 1), (3, 1))),), (3, 0), False),
            ),
        ),
    ],
)
def test_each_technique_in_one_step(position, step):
    assert hint(position).steps == (step,)


@pytest.mark.parametrize(
    ("position", "cell", "count"),
    [
        (drawn(4, "HH1", "HHH", "1HH"), (0, 0), Count("cover", 4, 2)),
        (drawn(6, "12H2H", "H4HHH", "HHH2H"), (4, 2), Count("most", 5, 4)),
        (drawn(4, "HH3H", "H3HH"), (1, 0), Count("suppose", 4, 5)),
    ],
)
def test_the_counter_proves_mines_too(position, cell, count):
    steps = finish(prove(position, 1 << position.grid.index_of(cell)))
    assert steps[-1].detail == count
    assert check_proof(position, steps)[cell] is True


def test_a_chain_names_each_step_by_what_is_known_when_it_is_read():
    rows = "2HHH33HHH HH44HHHHH 2HHHHHHHH H1H24H4HH 1HHHHH3HH H11HHHH1H"
    position = drawn(23, *rows.split())
    assert check_proof(position, finish(prove(position, 1 << 9)))[0, 1] is True


def test_a_total_can_be_out_of_reach_between_the_least_and_the_most():
    position = drawn(5, "112H", "HHHH", "2H4H", "1HHH")
    steps = finish(prove(position, 1 << 7))
    assert steps[-1].detail == Count("suppose", 5, -1)
    assert check_proof(position, steps)[3, 1] is False


def test_cases_with_no_chain_keep_only_the_digits_involved():
    position = drawn(5, "HH12HH", "23HHHH", "HHH21H")
    [step] = hint(position).steps
    assert (step.technique, step.detail.broken, len(step.clues)) == ("cases", None, 4)
    check_proof(position, [step])


def test_there_is_no_hint_where_no_cell_can_be_safe():
    assert hint(drawn(1, "1H")) is None
    assert hint(drawn(0, "00")) is None


@pytest.mark.usefixtures("small_budget")
def test_past_the_budget_the_plain_techniques_still_work():
    position = position_of(lattice(30, 250))
    advice = hint(position._replace(flags=position.grid.full ^ position.opened))
    assert (advice.risk, advice.complete) == (0, False)
    assert check_proof(position, advice.steps)[advice.cell] is False
    assert set(advice.wrong_flags) == {
        cell for cell, mine in closure(position, TECHNIQUES).items() if not mine
    }


@pytest.mark.usefixtures("small_budget")
def test_past_the_budget_with_nothing_plain_there_is_no_guess():
    position = drawn(250, *["H" * 31, "H3" * 15 + "H"] * 15, "H" * 31)
    with pytest.raises(TooHard):
        hint(position)
    with pytest.raises(TooHard):
        finish(prove(position, 1))


@pytest.mark.parametrize(
    "budget",
    [
        "proving.cases.TRIALS_BUDGET",
        "proving.thinning.THINNING_BUDGET",
        "proving.proofs.ARITHMETIC_BUDGET",
    ],
)
def test_a_proof_is_found_even_with_no_budget_to_polish_it(budget, monkeypatch):
    monkeypatch.setattr(f"game.solver.{budget}", 1)
    for position in (
        drawn(1, "1HH", "HHH"),
        drawn(4, "HHH2", "HHHH", "HH2H", "HH1H"),
        drawn(5, "HH12HH", "23HHHH", "HHH21H"),
        drawn(2, "HH", "1H", "H1", "HH"),
    ):
        advice = hint(position)
        assert check_proof(position, advice.steps)[advice.cell] is False


@pytest.mark.parametrize(
    "step",
    [
        Step("all-safe", ((0, 0),), (), ((0, 1),)),
        Step("all-mines", ((0, 0),), ((0, 1),), ()),
        Step("subset", ((1, 0), (0, 0)), (), ((2, 0),)),
        Step("subset", ((0, 0), (1, 0)), ((2, 0),), ()),
        Step("counter", (), (), ((2, 0),), Count("disjoint", 1, 0)),
        Step("cases", ((0, 0),), (), ((2, 0),), Trial((), None, False)),
    ],
)
def test_the_checker_refuses_a_false_step(step):
    with pytest.raises(AssertionError):
        check_proof(drawn(1, "11H", "HH1"), [step])


def test_a_one_two_one_that_subsets_settle_is_named_only_by_sight():
    position = drawn(2, "HHH", "121")
    assert hardest(hint(position).steps) == "subset"
    assert [step.detail for step in finish(advise(position, by_sight=True)).steps] == ["1-2-1"]
