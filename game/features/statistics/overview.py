"""The first tab of the statistics: what has been achieved, the advice, and the trend."""

from collections import Counter
from collections.abc import Sequence

from game.app.context import Context
from game.app.platform import Platform
from game.app.store.history import PastGame
from game.app.view.nodes import Element, Node, element
from game.app.view.values import Action, leads_to
from game.app.view.widgets import button
from game.app.wording import Phrase, say
from game.features.learning.progress.mastery import Skill, advice_from, skills_of
from game.features.learning.progress.rows import CountedGame, counted_games, uncounted
from game.features.learning.puzzle_records import due_puzzles, own_puzzles
from game.features.statistics.achievements import TITLES, achievements
from game.features.statistics.chart import Chart, Point, drawn_chart
from game.features.statistics.trend import change_in

BLOCK = 10  # games behind the sentence, and behind each point of the chart
_MOST_POINTS = 30
_COMPARABLE = TITLES | {"day": say("page.day")}


def overview(context: Context, history: Sequence[PastGame] | None) -> Node:
    """With no `history`, only what has been achieved: the rest is slow, and lies below."""
    store, skills = context.store, skills_of(context.store)
    parts = [achievements(context, history, list(skills.values()))]
    if history is None:
        return parts
    # After an upgrade or an import there may be a hundred, and the figures would keep jumping.
    if (waiting := len(uncounted(store, history))) > 1:
        return [parts, _summary(say("progress.counting"), say("progress.left", n=waiting))]
    if advice := advice_from(store, skills):
        buttons = map(button, _practice(context, advice.skill))
        parts.append(element("div", element("p", advice.sentence), *buttons, class_="advice"))
    games = games_to_compare(counted_games(store))
    chart = _chart(games, context.platform)
    return [parts, _summary(*summary_of(games)), chart and drawn_chart(chart, context.words)]


def _summary(headline: Phrase, text: Phrase) -> Element:
    return element("p", element("b", headline), " ", text, id="trend")


def games_to_compare(games: Sequence[CountedGame]) -> list[CountedGame]:
    """Those of the level most played of late: going down to an easier one is no progress."""
    latest = [game.category for game in games if game.category in _COMPARABLE][-2 * BLOCK :]
    usual = [category for category, _ in Counter(reversed(latest)).most_common(1)]
    return [game for game in games if game.category in usual]


def summary_of(games: Sequence[CountedGame]) -> tuple[Phrase, Phrase]:
    """A headline and its figures."""
    if not games:
        return say("progress.none"), say("progress.begin", n=BLOCK)
    if len(games) < BLOCK:
        return say("progress.too-few"), say("progress.play-on", n=BLOCK - len(games))
    losses = [1 if game.lost_by else 0 for game in games]
    if change := change_in(losses, [1] * len(games)):
        headline = say("progress.better" if change.is_for_the_better else "progress.worse")
        return headline, say("progress.change", **change._asdict())
    # A game has one ending but dozens of moves, so the moves show learning much sooner.
    chances = [sum(game.counts[1::2]) for game in games]
    misses = [of - sum(game.counts[::2]) for game, of in zip(games, chances, strict=True)]
    if change := change_in(misses, chances):
        headline = say("progress.surer" if change.is_for_the_better else "progress.worse")
        return headline, say("progress.misses", **change._asdict())
    if not (now := sum(losses[-BLOCK:])):
        return say("progress.flawless"), say("progress.no-losses", games=BLOCK)
    headline = say("progress.too-early" if len(losses) < 2 * BLOCK else "progress.steady")
    return headline, say("progress.losses", now=now, games=BLOCK)


def _chart(games: Sequence[CountedGame], platform: Platform) -> Chart | None:
    """Each point is the ten games up to it. With many games, only every few get a point."""
    if len(games) < BLOCK:
        return None
    step = (len(games) - BLOCK) // _MOST_POINTS + 1
    ends = range(len(games), BLOCK - 1, -step)[::-1]
    counts = [sum(bool(game.lost_by) for game in games[end - BLOCK : end]) for end in ends]
    return Chart(
        say("progress.chart", games=BLOCK),
        say("progress.counted", level=_COMPARABLE[games[0].category], n=len(games)),
        [Point(count / BLOCK, say("value.whole", n=count), assisted=False) for count in counts],
        None,
        say("value.whole", n=0),
        say("value.whole", n=BLOCK),
        platform.day_of(games[ends[0] - 1].at),
        platform.day_of(games[-1].at),
    )


def _practice(context: Context, skill: Skill) -> tuple[Action, ...]:
    """The player's own mistakes on the technique come first, while any is due."""
    drill = leads_to(skill.practice, say("progress.practise"), skill.topic)
    kept, due = own_puzzles(context.store), due_puzzles(context.store, context.platform.today())
    if own := next((name for name in due if kept[name].topic == skill.topic), None):
        return leads_to("mistake", say("progress.own-mistakes"), own)._replace(is_main=True), drill
    return (drill._replace(is_main=True),)
