"""Looking back over a finished game, and playing on from any of its moves."""

from game.app.feature import Feature, Parts


def _load() -> Parts:
    from game.features.review.practice import Practice
    from game.features.review.scene import Review, explain_loss, review_past_game, review_this_game

    return Parts(
        {"review": review_this_game, "why": explain_loss, "past": review_past_game},
        (Review, Practice),
    )


FEATURE = Feature(("review", "why", "past", "practice"), _load)
