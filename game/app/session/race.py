"""A race against the friend who sent a link: how it stands, and which game may call for one."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.app.session.days import attempt_on
from game.app.session.match import Match
from game.app.session.past_games import kept_result_of
from game.app.store.json_store import JsonStore
from game.engine.formats.pace import cleared_part, read_pace, write_pace
from game.engine.rules import Game, click, field_of


class Race(NamedTuple):
    """Counts of open cells and nothing of where they are, so it gives away no mine."""

    own: int  # per cent of the safe cells
    friend: int
    lead: int | None  # in seconds, and negative when behind. None before the start and at the end


def race_in(match: Match, ms: int) -> Race | None:
    """Between two of its tenths, the friend is taken to have gone evenly."""
    if not match.rival_pace:
        return None
    own = cleared_part(match.game)
    if not match.record.log:
        return Race(int(100 * own), int(100 * own), None)
    opening = cleared_part(_opened_at(match.game, match.start))
    times = enumerate(read_pace(match.rival_pace, match.rival_ms), 1)
    course = [(0, opening), *((time, tenth / 10) for tenth, time in times if tenth / 10 > opening)]
    friend = _along(course, ms)
    lead = _along([(part, time) for time, part in course], own) - ms
    return Race(int(100 * own), int(100 * friend), None if match.game.over else round(lead / 1000))


def _along(points: Sequence[tuple[float, float]], x: float) -> float:
    """The height at `x` of the line through the points, which stays level beyond its ends."""
    for (left, low), (right, high) in pairwise(points):
        if x < right:
            return low if x <= left else low + (high - low) * (x - left) / (right - left)
    return points[-1][1]


def _opened_at(game: Game, start: int | None) -> Game:
    """The field as a link gives it."""
    field = field_of(game.grid, game.mines)
    return field if start is None else click(field, start)


def time_to_beat(store: JsonStore, match: Match) -> int | None:
    """That of a win with no help, from the start that a friend will get. A day has its first
    attempt's, however practice on its field has gone."""
    if match.day is not None:
        attempt = attempt_on(store, match.day)
        return attempt.ms if attempt and attempt.outcome == "won" else None
    is_whole = match.record.first.opened in (0, _opened_at(match.game, match.start).opened)
    is_fair = is_whole and match.record.log and not match.assisted and match.origin != "replay"
    return match.ms if is_fair and match.game.state == "won" else None


def pace_to_beat(store: JsonStore, match: Match, ms: int) -> str:
    """To go with `time_to_beat`. Empty for a day whose moves are no longer in the history."""
    if match.day is None or (match.origin, match.ms, match.game.state) == ("day", ms, "won"):
        return write_pace(match.record, ms)
    kept = kept_result_of(store, match.day)
    return write_pace(kept.record, ms) if kept else ""
