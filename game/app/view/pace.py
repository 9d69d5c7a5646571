"""How fast and how frugally a game was played."""

from functools import lru_cache

from game.app.view.values import Figure
from game.app.wording import say
from game.engine.figures import bbbv
from game.engine.record import Record


@lru_cache(maxsize=1)  # a card or a review is drawn many times
def pace_of(record: Record, ms: int) -> tuple[Figure, ...]:
    """3BV, 3BV/s, efficiency, and the time that a lost game was heading for.

    What was open before the first move is not the player's work.
    """
    solved, whole = bbbv(record.game)
    earned = solved - (bbbv(record.first)[0] if record.first.opened else 0)
    clicks, none = record.presses(), say("value.none")
    values = {
        "bbbv": say("value.whole" if solved == whole else "value.part", n=solved, whole=whole),
        "speed": say("value.decimal", x=1000 * earned / ms) if ms else none,
        "efficiency": say("value.percent", x=round(earned / clicks, 2)) if clicks else none,
    }
    if record.game.exploded:
        projected = ms + round(ms * (whole - solved) / earned) if earned else 0
        values["projected"] = say("value.span", ms=projected) if projected else none
    return tuple(Figure(say(f"figure.{name}"), value) for name, value in values.items())
