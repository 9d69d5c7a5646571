"""Which techniques are mastered, and which one to practise. The statistics and the tasks agree.

Real games decide, and lost games above all. Puzzles decide only while the games have too little
to say.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.app.store.json_store import JsonStore
from game.app.store.lessons import LESSONS, passed_lessons
from game.app.wording import Phrase, say
from game.features.learning.progress.rows import CountedGame, counted_games
from game.features.learning.puzzle_records import answers_on, note_answer

_GAMES_BEHIND_ADVICE = 20
_MISSES_TO_LOSE = 3
_LOSSES_TO_LOSE = 2  # of those games; one is a slip


class _Standard(NamedTuple):
    """Between `lose` and `gain` nothing changes, so that one slip cannot undo a mastery."""

    chances: int  # the latest games that hold this many are looked at
    found: int  # at least
    gain: float
    lose: float


_PATTERN = _Standard(chances=20, found=8, gain=0.85, lose=0.7)
# They come up dozens of times in a game, so a player who finds nine in ten hardly ever wins.
_SIMPLE = _Standard(chances=200, found=50, gain=0.97, lose=0.94)


class Skill(NamedTuple):
    topic: str
    is_mastered: bool
    found: int  # in the latest games
    chances: int
    run: int  # of puzzles solved unaided
    lesson_passed: bool

    @property
    def evidence(self) -> Phrase | None:
        if self.chances:
            return say("progress.in-games", found=self.found, chances=self.chances)
        if self.is_mastered:
            return say("progress.in-puzzles")
        return say("progress.run", n=self.run) if self.run else None

    @property
    def practice(self) -> Literal["lesson", "puzzle"]:
        """The command that trains it: the lesson while it is new, and then puzzles."""
        return "puzzle" if self.lesson_passed or self.run or self.is_mastered else "lesson"


class Suggestion(NamedTuple):
    skill: Skill
    sentence: Phrase
    reason: Phrase  # the same, to stand under the technique's name


def skills_of(store: JsonStore) -> dict[str, Skill]:
    games, passed, skills = counted_games(store), passed_lessons(store), {}
    losses = _losses_by_topic(games)
    for place, topic in enumerate(LESSONS):
        pairs = (game.counts[2 * place : 2 * place + 2] for game in reversed(games))
        met = [pair for pair in pairs if any(pair)]
        standard, answers = _SIMPLE if topic == "simple" else _PATTERN, answers_on(store, topic)
        shown = _shown_in_games(met, standard)
        is_costly = losses[topic] >= _LOSSES_TO_LOSE
        mastered = (answers.mastered if shown is None else shown) and not is_costly
        latest = _latest(met, standard.chances)
        skills[topic] = Skill(topic, mastered, *latest, answers.run, topic in passed)
    return skills


def _losses_by_topic(games: Sequence[CountedGame]) -> Counter[str]:
    """Of the latest games. In a tie, the topic that lost a game last comes first."""
    return Counter(game.lost_by for game in reversed(games[-_GAMES_BEHIND_ADVICE:]))


def count_answer(store: JsonStore, topic: str, unaided: bool) -> bool:
    """Note the first answer to a puzzle, and say whether that has mastered its topic."""
    before = skills_of(store)[topic]
    note_answer(store, topic, unaided)
    return skills_of(store)[topic].is_mastered and not before.is_mastered


def _shown_in_games(met: Sequence[list[int]], standard: _Standard) -> bool | None:
    """Where the latest games leave it open, it stays as it was a game earlier. Newest first."""
    for skipped in range(len(met)):
        found, chances = _latest(met[skipped:], standard.chances)
        if found >= standard.found and found >= standard.gain * chances:
            return True
        if chances - found >= _MISSES_TO_LOSE and found < standard.lose * chances:
            return False
    return None


def _latest(met: Sequence[list[int]], enough: int) -> tuple[int, int]:
    found = chances = 0
    for pair in met:
        found, chances = found + pair[0], chances + pair[1]
        if chances >= enough:
            break
    return found, chances


def advice_from(store: JsonStore, skills: dict[str, Skill]) -> Suggestion | None:
    """The unmastered technique that cost most of the latest games, or else was missed most."""
    weak = {topic: skill for topic, skill in skills.items() if not skill.is_mastered}
    latest = counted_games(store)[-_GAMES_BEHIND_ADVICE:]
    for topic, count in _losses_by_topic(latest).most_common():
        if topic not in weak:
            continue
        cost = "would-save" if count > 1 else "would-save-one"
        return _suggestion(weak[topic], cost, n=count, games=len(latest))
    worst = max(weak.values(), key=lambda skill: skill.chances - skill.found, default=None)
    if worst is None or worst.found == worst.chances:
        return None
    return _suggestion(worst, "missed", n=worst.chances - worst.found)


def _suggestion(skill: Skill, cost: str, **counts: int) -> Suggestion:
    sentence = say(f"progress.{cost}", name=say(f"lesson.{skill.topic}"), **counts)
    return Suggestion(skill, sentence, say(f"tasks.{cost}", **counts))
