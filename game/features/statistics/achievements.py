"""What the player has achieved, as large numbers and pictures."""

from collections.abc import Sequence

from game.app.context import Context
from game.app.standing import standing_of
from game.app.store.history import KEPT_GAMES, PastGame
from game.app.store.tally import DEALINGS, category_of
from game.app.view.nodes import Element, Node, element
from game.app.view.values import Action, leads_to
from game.app.view.widgets import button, icon
from game.app.wording import Phrase, say
from game.engine.levels import LEVELS
from game.features.learning.patterns import pattern_picture
from game.features.learning.progress.mastery import Skill

TITLES = {
    category_of(name, dealing): say(f"stats.title.{dealing}", level=say(f"page.level.{name}"))
    for name in LEVELS
    for dealing in DEALINGS
}


def achievements(context: Context, history: Sequence[PastGame] | None, skills: list[Skill]) -> Node:
    """With no `history`, which is slow to read, the flawless games are yet to be counted."""
    wins, run = context.session.scores.score[0], standing_of(context).run
    latest = (history or ())[:KEPT_GAMES]
    flawless = None if history is None else sum(past.flawless for past in latest)
    among = say("achieved.flawless", n=flawless or 0)
    if len(latest) == KEPT_GAMES:
        among = say("achieved.flawless-of", n=KEPT_GAMES)
    counts = (
        _count("flag", wins, Action("tab", say("achieved.wins", n=wins), "records")),
        _count("star", flawless, Action("tab", among, "history")),
        _count("day", run, leads_to("days", say("achieved.run", n=run))),
    )
    records = (_record(context, level) for level in LEVELS)
    return element("div", *records, *counts, _techniques(skills), id="achieved")


def _tile(action: Action, number: Phrase, is_earned: bool, kind: str, picture: Node) -> Element:
    parts = picture, element("b", number), " ", element("small", action.label)
    return button(action, kind, data_earned=is_earned)._replace(children=parts)


def _count(picture: str, count: int | None, action: Action) -> Element:
    number = say("value.pending") if count is None else say("value.whole", n=count)
    return _tile(action, number, bool(count), "", icon(picture))


def _record(context: Context, level: str) -> Element:
    """Each way of dealing has its own. This is that of the one most played."""
    totals = context.session.scores.totals
    categories = (category_of(level, dealing) for dealing in DEALINGS)
    category = max(categories, key=lambda each: (bool(totals[each].best), totals[each].games))
    best = totals[category].best
    time = say("value.span", ms=best[0].ms) if best else say("value.none")
    action, heading = Action("tab", TITLES[category], "records"), say("achieved.record")
    return _tile(action, time, bool(best), "record", element("small", heading, " "))


def _techniques(skills: Sequence[Skill]) -> Element:
    pictures = [
        element("span", pattern_picture(skill.topic), data_earned=skill.is_mastered)
        for skill in skills
    ]
    count = sum(skill.is_mastered for skill in skills)
    part = say("value.part", n=count, whole=len(skills))
    action = leads_to("tasks", say("achieved.techniques"))
    return _tile(action, part, count > 0, "techniques", element("span", pictures))
