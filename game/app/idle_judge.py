"""When past games are judged: after a game or before the statistics, and never during play."""

from collections.abc import Callable, Iterator

from game.app.context import Context


class IdleJudge:
    def __init__(self, context: Context, judging: Callable[[], Iterator[None]]) -> None:
        self._context, self._judging = context, judging
        self._last_ended = context.session.last_ended

    def keep_up(self) -> None:
        """The job is dropped when the stopwatch starts, and begun anew when it stops."""
        context, session, jobs = self._context, self._context.session, self._context.jobs
        context.is_judging_due |= session.last_ended != self._last_ended
        self._last_ended = session.last_ended
        if session.running:
            context.is_judging_due |= "judging" in jobs
            jobs.cancel("judging")
        elif context.is_judging_due:
            context.is_judging_due = False
            jobs.start("judging", self._judging(), urgent=False, lasting=True)
