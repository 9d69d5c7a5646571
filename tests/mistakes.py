"""Mistakes that mypy must find. It reads this file with the game's, and nothing runs it.

Strict mypy refuses a `type: ignore` that has no error to hide, so it fails if one gets past it.
"""

from game.app.context import Context
from game.app.view.values import Frame, Panel, leads_to
from game.app.wording import say


def mistakes(context: Context) -> None:
    context.outbox.run("review")
    context.outbox.run("reveiw")  # type: ignore[arg-type]
    leads_to("lessn", say("a"))  # type: ignore[arg-type]
    context.outbox.ask("focsu")  # type: ignore[arg-type]
    Frame(say("a"), {1: "tagret"})  # type: ignore[dict-item]
    Panel(tone="qiuet")  # type: ignore[arg-type]
