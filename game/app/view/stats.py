"""The statistics, a card for each level."""

from collections.abc import Mapping

from game.app.store.tally import Tally, category_of
from game.app.view.values import Bar, Card, Figure
from game.app.wording import Phrase, say
from game.engine.levels import LEVELS


def cards_of(totals: Mapping[str, Tally]) -> tuple[Card, ...]:
    cards = []
    for no_guess in (False, True):
        for name in LEVELS:
            tally, title = totals[category_of(name, no_guess)], say(f"page.level.{name}")
            if not no_guess:
                cards.append(_card(title, tally))
            elif tally.games:
                cards.append(_card(say("stats.no-guess", level=title), tally))
    return tuple(cards)


def _card(title: Phrase, tally: Tally) -> Card:
    times = [win.ms for win in tally.recent]
    chart_title = None
    if times:
        key = "stats.recent" if len(times) > 1 else "stats.recent-one"
        chart_title = say(key, fastest=min(times), slowest=max(times))
    bars = [
        Bar(
            win.ms / max(*times, 1),
            win.assisted,
            say("stats.assisted-time" if win.assisted else "value.time", ms=win.ms),
        )
        for win in tally.recent
    ]
    best = [(win.at, win.ms) for win in tally.best]
    return Card(title, _figures(tally) if tally.games else [], best, chart_title, bars)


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
