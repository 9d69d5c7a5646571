"""The ways into a review."""

from game.app.scenes.scene import Scene
from game.app.session.past_games import match_of
from game.app.store.history import HISTORY
from game.app.wording import say
from game.features.review.scene import FATAL_MOVE, Review


def review_this_game(scene: Scene, _argument: str, start: int | None = None) -> None:
    if (match := scene.match()) and match.game.over:
        scene.context.stack.open(Review(scene.context, match, start))


def explain_loss(scene: Scene, argument: str) -> None:
    review_this_game(scene, argument, FATAL_MOVE)


def review_past_game(scene: Scene, key: str) -> None:
    context = scene.context
    try:
        if (past := context.store.read(HISTORY, key)) is None:
            raise ValueError("the game has gone")
        context.stack.open(Review(context, match_of(past)))
    except ValueError:
        context.outbox.tell(say("history.unreadable"))
