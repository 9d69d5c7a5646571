"""What the review advises simulated players with one habit each: `python -m bench.habits`."""

from collections import Counter

from game.app.session.match import Match, Rules, level_of
from game.features.review.analysis import GameAnalysis
from game.solver.work import finish
from tests.paced import HABITS, paced_game

GAMES = 100


def main() -> None:
    for habit in (None, *HABITS):
        said: Counter[str] = Counter()
        for seed in range(GAMES):
            record, ms = paced_game(seed, habit)
            past = GameAnalysis(Match("0", Rules(level_of(record.game)), record, "replay", ms=ms))
            for stage in (past.replay, past.judge, past.split_time):
                finish(stage())
            advice = past.spent.advice
            said[advice.facts.get("change", advice).key] += 1
        print(habit or "even", dict(said))


if __name__ == "__main__":
    main()
