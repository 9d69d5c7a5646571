"""All the tabs of the statistics. Made here: a card for each level, and the list of past games."""

from collections import Counter
from collections.abc import Callable, Sequence

from game.app.context import Context
from game.app.days.calendar import calendar_of
from game.app.platform import Platform
from game.app.progress.overview import TITLES, progress_of
from game.app.progress.trend import shift_in
from game.app.store.history import PastGame, past_games
from game.app.store.tally import Tally, Win
from game.app.view.sheets import BestTime, Card, Chart, HistoryRow, Point, Statistics
from game.app.view.values import Figure
from game.app.wording import Phrase, say, sentences
from game.engine.levels import CUSTOM, LEVELS

CAUSES = ("wrong-flag", "provable-mine", "needless-guess", "forced-guess")
_WINS_FOR_TWO_CHARTS = 5


def statistics_of(context: Context, month: str) -> Statistics:
    totals, history = context.session.scores.totals, past_games(context.store)
    cards = [
        _card(
            context.platform,
            title,
            totals[category],
            [past for past in history if past.category == category],
        )
        for category, title in TITLES.items()
        if category in LEVELS or totals[category].games
    ]
    cards.sort(key=lambda card: not card.figures)  # the levels that were played come first
    rows = [_row(past, TITLES.get(past.category)) for past in history]
    return Statistics(progress_of(context, history), cards, rows, calendar_of(context, month))


def _card(platform: Platform, title: Phrase, tally: Tally, games: list[PastGame]) -> Card:
    kept = {past.at: past for past in games}
    best = [_best_time(win, kept.get(win.at)) for win in tally.best]
    causes = Counter(past.cause for past in games)
    losses = [(say(f"cause.{cause}"), causes[cause]) for cause in CAUSES]
    return Card(
        title,
        _figures(tally) if tally.games else [],
        best,
        _charts(platform, tally, games),
        losses if any(count for _, count in losses) else [],
    )


def _best_time(win: Win, past: PastGame | None) -> BestTime:
    note = say("stats.no-flags") if win.without_flags else None
    return BestTime(win.at, say("value.span", ms=win.ms), past.key if past else "", note)


def _charts(platform: Platform, tally: Tally, games: list[PastGame]) -> list[Chart]:
    """Time and speed, of the same wins. Only a kept game knows its 3BV, and so its speed.

    If the latest wins are mostly kept no longer, their times are shown alone.
    """
    bbbv = {past.at: past.bbbv for past in games if past.won and past.bbbv and past.ms}
    wins = [win for win in tally.recent if win.at in bbbv and win.ms]
    if not wins or len(wins) < min(len(tally.recent), _WINS_FOR_TWO_CHARTS):
        return [_time_chart(platform, tally.recent)] if tally.recent else []
    speeds = [(at, 1000 * bbbv[at] / ms, assisted) for at, ms, assisted, _ in wins]
    return [_time_chart(platform, wins), _chart(platform, "speed", speeds, _speed)]


def _time_chart(platform: Platform, wins: Sequence[Win]) -> Chart:
    return _chart(platform, "time", [win[:3] for win in wins], _time)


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


def _row(past: PastGame, title: Phrase | None) -> HistoryRow:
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
    return HistoryRow(past.key, past.id, past.at, title, outcome, past.won)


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
