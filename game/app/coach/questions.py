"""A proof cut short at a question, for the player to finish."""

from game.app.coach.explanation import Explanation
from game.app.coach.one_picture import fits_one_picture, one_picture
from game.app.view.values import Frame


def teaser_of(proof: Explanation) -> Explanation:
    """The question of the step that gives the proof its name."""
    asked = [(f.topic, f.question) for f in proof.frames if f.question and not f.folded]
    return _asking(next((frame for topic, frame in asked if topic == proof.topic), asked[0][1]))


def leading_question(proof: Explanation) -> Explanation:
    """The first steps of a short and simple proof are told, and its last step is asked."""
    *told, last = frames = [frame for frame in proof.frames if not frame.folded]
    if proof.topic == "simple" and fits_one_picture(frames) and last.question:
        return _asking(one_picture([*told, last.question]))
    return teaser_of(proof)


def _asking(question: Frame) -> Explanation:
    return Explanation(question.text, question.marks, picture=question)
