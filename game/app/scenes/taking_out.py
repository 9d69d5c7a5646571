"""Taking a position out of its game, to the editor or a file, where any help can be had."""

from game.app.scenes.scene import Scene
from game.app.sheets.confirm import CONFIRMED, Confirm
from game.app.view.values import Action
from game.app.wording import say


def may_take_out(scene: Scene, command: str, argument: str, *other_ways: Action) -> bool:
    """It marks an unfinished game as assisted. If that costs anything, the player is asked first.

    Their consent comes back as the same command, with the argument CONFIRMED.
    """
    context, match = scene.context, scene.unfinished_game()
    if not (match and match.game.opened) or match.assisted:
        return True
    if not scene.allows_coach():
        context.outbox.tell(say("confirm.no-help"))
        return False
    if match.counts and argument != CONFIRMED:
        cost = say("confirm.costs-the-day" if match.origin == "day" else "confirm.costs-a-record")
        consent = Action(command, say(f"confirm.{command}"), CONFIRMED)
        context.stack.open(Confirm(context, cost, consent, *other_ways))
        return False
    context.session.mark_assisted()
    return True
