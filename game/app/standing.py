"""What brings a player back: the record to beat, today's score and the run of days."""

from functools import lru_cache

from game.app.context import Context
from game.app.session.days import DAYS, attempt_on, run_of_days
from game.app.session.match import Match
from game.app.session.scores import category_for
from game.app.store.ledger import RESULTS, TALLIES, outcomes_since
from game.app.view.values import Standing


def standing_of(context: Context) -> Standing:
    """Its parts are slow to read, and so are kept until their own records change."""
    store, match, today = context.store, context.session.match, context.platform.today()
    best = context.session.scores.totals[category_for(match)].best if match.scored else ()
    return Standing(
        best[0].ms if best else None,
        _todays_score(context, today, store.revision_of(TALLIES) + store.revision_of(RESULTS)),
        *_days(context, today, store.revision_of(DAYS)),
    )


def longer_run(context: Context, match: Match) -> int:
    """The run of days that this win has lengthened, or 0. One day is no run yet."""
    is_todays = match.origin == "day" and match.day == context.platform.today()
    return run if is_todays and (run := standing_of(context).run) > 1 else 0


@lru_cache(maxsize=1)
def _todays_score(context: Context, today: int, _revision: int) -> tuple[int, int]:
    outcomes = outcomes_since(context.store, context.platform.start_of(today))
    lost = outcomes.count("l")
    return len(outcomes) - lost, lost


@lru_cache(maxsize=1)
def _days(context: Context, today: int, _revision: int) -> tuple[int, bool]:
    """The run of days, and whether today's field is untried."""
    return run_of_days(context.store, today), attempt_on(context.store, today) is None
