"""How often each technique was the way forward and how often it was found."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from game.app.coach.verdict import judgement_of
from game.app.session.past_games import match_of
from game.app.store.history import HISTORY, PastGame, past_games
from game.app.store.json_store import JsonStore
from game.app.store.lessons import LESSONS
from game.engine.record import aim
from game.engine.rules import Game
from game.engine.sight import sight_of
from game.features.learning.progress.rows import (
    ID_LENGTH,
    CountedGame,
    add_counted,
    is_own_work,
    uncounted,
)
from game.solver.hints import prove
from game.solver.puzzles.topics import Topic, topic_of
from game.solver.verdict import Judgement
from game.solver.work import Work


def count_past_games(store: JsonStore) -> Iterator[None]:
    """For games that have been judged. It can be dropped at any pause, and begun again later."""
    for past in uncounted(store, past_games(store)):
        if not past.judged:  # it has just come from another tab
            continue
        yield
        # Such a row bears only on the advice. For a damaged record, it saves trying again.
        counted = CountedGame(past.at, past.id[-ID_LENGTH:], "", past.topic, [])
        if is_own_work(past):
            with suppress(ValueError):
                counted = yield from count_game(past)
        if past.key in store.keys(HISTORY):  # and has not gone in a reset meanwhile
            add_counted(store, counted)


def count_game(past: PastGame) -> Work[CountedGame]:
    match = match_of(past)
    found: Counter[str] = Counter()
    chances: Counter[str] = Counter()
    lost_by = missed = ""
    for game, move in match.record.history():
        yield
        if not (game.opened and (aimed := aim(game, move))):
            continue
        judged = yield from judgement_of(game, move)
        topic: str = (yield from way_forward(game, judged)) or ""
        if aimed & game.mines and judged.kind in ("mistake", "needless-guess"):
            # The verdict named the technique for this very place, and the advice must agree.
            topic = lost_by = past.topic or topic or "cases"
        if judged.kind == "proven":
            found[topic] += 1
        # Five guesses in a row past one 1-2-1 are one miss.
        if judged.kind == "proven" or topic != missed:
            chances[topic] += 1
        missed = "" if judged.kind == "proven" else topic
    counts = [count[topic] for topic in LESSONS for count in (found, chances)]
    while counts[-2:] == [0, 0]:
        del counts[-2:]
    category = "day" if match.origin == "day" else past.category
    return CountedGame(past.at, match.id[-ID_LENGTH:], category, lost_by, counts)


def way_forward(game: Game, judged: Judgement) -> Work[Topic | None]:
    """The easiest technique that gave a safe cell anywhere, or None where one had to guess.

    `judged` is the judgement of any move in this position. Flags are not trusted, so a flag that
    took a subtraction to place makes the next opening a subtraction too.
    """
    match judged.technique:
        case "all-mines" | "all-safe":
            return "simple"
        case "subset" | "overlap":  # either may be a 1-2-1, which players know by sight
            steps = yield from prove(sight_of(game), game.grid.full & ~game.mines)
            return topic_of(steps) if steps else judged.technique
        case other:
            return other
