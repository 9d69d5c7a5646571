"""The records, with a card for each level played, and the list of past games."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.app.context import Context
from game.app.platform import Platform
from game.app.store.history import PastGame
from game.app.store.tally import Tally, Win
from game.app.view.nodes import Element, Node, element
from game.app.view.values import Figure
from game.app.view.widgets import figures
from game.app.wording import Phrase, say, sentences
from game.engine.levels import CUSTOM, LEVELS
from game.features.review.time_spent import summed_time_spent
from game.features.statistics.achievements import TITLES
from game.features.statistics.chart import Chart, Point, drawn_chart
from game.features.statistics.trend import shift_in

CAUSES = ("wrong-flag", "provable-mine", "needless-guess", "forced-guess")
_WINS_FOR_TWO_CHARTS = 5
_FIRST_CARDS, _FIRST_ROWS = 1, 12  # what a phone shows with no scrolling


def cards(context: Context, history: list[PastGame], is_whole: bool) -> Node:
    played = [category for category in TITLES if context.session.scores.totals[category].games]
    return [
        _card(context, category, [past for past in history if past.category == category])
        for category in (played if is_whole else played[:_FIRST_CARDS])
    ] or element("p", say("stats.no-games"))


def past_games_list(history: list[PastGame], last_reviewed: str, is_whole: bool) -> Node:
    """The row of the game last reviewed has to be there when the sheet opens, for the focus."""
    shown = [
        past
        for place, past in enumerate(history)
        if is_whole or place < _FIRST_ROWS or (last_reviewed and past.key >= last_reviewed)
    ]
    rows = [_row(past, is_focused=past.key == last_reviewed) for past in shown]
    note = element("p", say("stats.history-note"), class_="quiet")
    return [
        summed_time_spent(history),
        note if rows else element("p", say("stats.no-games")),
        element("div", rows, id="history"),
    ]


def _card(context: Context, category: str, games: list[PastGame]) -> Element:
    tally = context.session.scores.totals[category]
    charts = (drawn_chart(each, context.words) for each in _charts(context.platform, tally, games))
    parts = [element("h3", TITLES[category]), figures(_figures(tally)), *charts]
    if tally.best:
        kept = {past.at: past for past in games}
        times = element("ol", *(_best_time(win, kept.get(win.at)) for win in tally.best))
        parts.append(element("div", element("h4", say("stats.best")), times))
    causes = Counter(past.cause for past in games)
    if most := max(causes[cause] for cause in CAUSES):
        bars = element("dl", [_loss(each, causes[each], most) for each in CAUSES], class_="losses")
        parts.append(element("div", element("h4", say("stats.losses")), bars))
    return element("section", parts, class_="card")


def _best_time(win: Win, past: PastGame | None) -> Element:
    time = element("b", say("value.span", ms=win.ms))
    if past:
        time = element("button", time, class_="link", data_do="review-game", data_arg=past.key)
    note = element("small", say("stats.no-flags") if win.without_flags else None)
    return element("li", time, " ", note, " ", element("span", _date(win.at, "year")))


def _date(at: int, detail: str) -> Element:
    """static/page/patch.js words it, in the browser's own time zone."""
    return element("time", data_at=at, data_detail=detail)


def _loss(cause: str, count: int, most: int) -> Element:
    figure = element("dd", str(count), style=f"--share:{count / most:.2f}")
    return element("div", element("dt", say(f"cause.{cause}")), figure)


def _charts(platform: Platform, tally: Tally, games: list[PastGame]) -> list[Chart]:
    """Time and speed, of the same wins. Only a kept game knows its 3BV, and so its speed.

    If the latest wins are mostly kept no longer, their times are shown alone.
    """
    bbbv = {past.at: past.bbbv for past in games if past.won and past.bbbv and past.ms}
    wins = [win for win in tally.recent if win.at in bbbv and win.ms]
    if len(wins) < min(len(tally.recent), _WINS_FOR_TWO_CHARTS):
        wins = []
    times = [win[:3] for win in wins or tally.recent]
    speeds = [(at, 1000 * bbbv[at] / ms, assisted) for at, ms, assisted, _ in wins]
    series = (("time", times, _time), ("speed", speeds, _speed))
    return [_chart(platform, name, values, worded) for name, values, worded in series if values]


def _time(ms: float) -> Phrase:
    return say("value.span", ms=round(ms))


def _speed(per_second: float) -> Phrase:
    return say("value.decimal", x=per_second)


def _chart(
    platform: Platform,
    name: str,
    wins: Sequence[tuple[int, float, bool]],
    worded: Callable[[float], Phrase],
) -> Chart:
    values = [value for _, value, _ in wins]
    lowest, highest, average = min(values), max(values), sum(values) / len(values)

    def height(value: float) -> float:
        return (value - lowest) / (highest - lowest) if highest > lowest else 0.5

    return Chart(
        say(f"stats.chart.{name}"),
        sentences(say("stats.average", value=worded(average)), _trend(name, values)),
        [Point(height(value), worded(value), assisted) for _, value, assisted in wins],
        height(average),
        worded(lowest),
        worded(highest),
        platform.day_of(wins[0][0]),
        platform.day_of(wins[-1][0]),
    )


def _trend(name: str, values: list[float]) -> Phrase | None:
    if (shift := shift_in(values)) is None:
        return None
    return say(f"stats.trend.{name}-{'up' if shift > 0 else 'down'}", n=round(100 * abs(shift)))


def _row(past: PastGame, is_focused: bool) -> Element:
    title = TITLES.get(past.category)
    if past.day is not None:
        title = say("day.title", date=past.day)
    title = title or say(f"page.level.{past.level if past.level in LEVELS else CUSTOM}")
    if past.origin not in ("dealt", "day"):
        title = say("history.practice", level=title)
    if past.without_flags and not past.assisted:
        outcome = say("history.no-flags", ms=past.ms)
    elif past.won:
        outcome = say("history.assisted" if past.assisted else "history.won", ms=past.ms)
    elif past.cause in CAUSES:
        outcome = say("history.lost-by", cause=say(f"cause.{past.cause}"))
    else:
        outcome = say("result.lost")
    if past.cleared is not None:
        outcome = say("history.how-far", outcome=outcome, n=past.cleared)
    result = element("span", outcome, class_="won" if past.won else "lost")
    parts = element("b", title), " ", result, " ", element("small", _date(past.at, "minute"))
    return element(
        "button",
        *parts,
        key=past.key,
        data_game=past.id,
        data_do="review-game",
        data_arg=past.key,
        data_focus=is_focused,
    )


def _figures(tally: Tally) -> list[Figure]:
    values = {
        "games": say("value.whole", n=tally.games),
        "wins": say("value.whole", n=tally.wins),
        "assisted": say("value.whole", n=tally.assisted_wins) if tally.assisted_wins else None,
        "rate": say("value.percent", x=tally.wins / tally.games),
        "streak": say("value.whole", n=tally.streak),
        "best-streak": say("value.whole", n=tally.best_streak),
    }
    return [Figure(say(f"stats.{name}"), value) for name, value in values.items() if value]
