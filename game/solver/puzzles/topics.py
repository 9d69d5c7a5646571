"""What a lesson or a puzzle can be about."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, get_args

from game.solver.proving.steps import ONE_TWO_ONE, Step, hardest

Topic: TypeAlias = Literal["simple", "subset", "overlap", "one-two-one", "counter", "cases"]
TOPICS: tuple[Topic, ...] = get_args(Topic)


def topic_of(steps: Sequence[Step]) -> Topic:
    """The topic of the hardest technique in a proof that has at least one step."""
    technique = hardest(steps)
    if technique == "all-mines" or technique == "all-safe":
        return "simple"
    overlaps = (step for step in steps if step.technique == "overlap")
    if technique == "overlap" and all(step.detail == ONE_TWO_ONE for step in overlaps):
        return "one-two-one"
    return technique
