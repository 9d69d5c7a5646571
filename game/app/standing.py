"""What brings a player back: the record to beat, today's score and the run of days."""

from functools import lru_cache

from game.app.context import Context
from game.app.session.days import attempt_on, run_of_days
from game.app.session.match import Match
from game.app.session.scores import category_for
from game.app.store.ledger import outcomes_since
from game.app.view.values import Standing


def standing_of(context: Context) -> Standing:
    """Every move changes the store, but none of this, so in play it is worked out only once."""
    session = context.session
    revision = None if session.running else context.store.revision
    return _standing(context, context.platform.today(), session.match.id, revision)


def longer_run(context: Context, match: Match) -> int:
    """The run of days that this win has lengthened, or 0. One day is no run yet."""
    is_todays = match.origin == "day" and match.day == context.platform.today()
    return run if is_todays and (run := standing_of(context).run) > 1 else 0


@lru_cache(maxsize=1)
def _standing(context: Context, today: int, _game_id: str, _revision: int | None) -> Standing:
    store, match = context.store, context.session.match
    best = context.session.scores.totals[category_for(match)].best if match.scored else ()
    outcomes = outcomes_since(store, context.platform.start_of(today))
    lost = outcomes.count("l")
    return Standing(
        best_ms=best[0].ms if best else None,
        today=(len(outcomes) - lost, lost),
        run=run_of_days(store, today),
        is_day_untried=attempt_on(store, today) is None,
    )
