import pytest

from game.solver.proving.steps import Step
from game.solver.puzzles.topics import topic_of


@pytest.mark.parametrize(
    ("techniques", "topic"),
    [
        (["all-mines"], "simple"),
        (["all-mines", "all-safe"], "simple"),
        (["subset", "all-safe"], "subset"),
        (["subset", "1-2-1"], "one-two-one"),
        (["overlap"], "overlap"),
        (["overlap", "1-2-1"], "overlap"),
        (["1-2-1", "counter"], "counter"),
        (["cases", "all-safe"], "cases"),
    ],
)
def test_the_topic_of_a_proof(techniques, topic):
    steps = [
        Step("overlap", (), (), (), name) if name == "1-2-1" else Step(name, (), (), ())
        for name in techniques
    ]
    assert topic_of(steps) == topic
