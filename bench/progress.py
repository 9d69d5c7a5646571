"""How often «Успехи» claims an improvement: `python -m bench.progress`.

Simulated players play real games, which are judged and counted as the page does it. That gives a
pool of counted games for each skill. A career then draws its games from the pools, and the player
looks at the headline after every one.
"""

from collections.abc import Callable
from random import Random

from game.app.session.past_games import past_game_of
from game.engine.levels import LEVELS
from game.features.learning.progress.counting import count_game
from game.features.learning.progress.rows import CountedGame
from game.features.statistics.overview import summary_of
from game.solver.work import finish
from tests.support.simulated import simulated_game

POOL = 300
PLAYERS = 200
LOOKS = (30, 60, 100, 300)
PRAISE = ("progress.better", "progress.surer")
SKILLS = range(11)  # in tenths
# A player's skill at each game.
CAREERS: dict[str, Callable[[int], float]] = {
    "stays weak": lambda _game: 0.0,
    "stays middling": lambda _game: 0.5,
    "stays good": lambda _game: 0.9,
    "weak to good in 30 games": lambda game: 0.9 * min(game / 30, 1),
    "weak to good in 100 games": lambda game: 0.9 * min(game / 100, 1),
    "weak to middling in 30 games": lambda game: 0.5 * min(game / 30, 1),
}


def pool_of(rng: Random, skill: float) -> list[CountedGame]:
    matches = (simulated_game(rng, LEVELS["beginner"], skill, 1) for _ in range(POOL))
    return [finish(count_game(past_game_of(match))) for match in matches]


def first_claim(games: list[CountedGame]) -> float:
    looks = range(1, len(games) + 1)
    claims = (played for played in looks if summary_of(games[:played])[0].key in PRAISE)
    return next(claims, float("inf"))


def main() -> None:
    rng = Random(0)
    pools = [pool_of(rng, tenths / 10) for tenths in SKILLS]
    print("Told of an improvement at least once, by game:\n")
    print("| player | avoidable losses |", *(f"{games} |" for games in LOOKS))
    print("|" + "---|" * (len(LOOKS) + 2))
    for name, skill in CAREERS.items():
        drawn_from = [pools[round(10 * skill(game))] for game in range(LOOKS[-1])]
        claims = [first_claim(list(map(rng.choice, drawn_from))) for _ in range(PLAYERS)]
        shares = (sum(claim <= games for claim in claims) / PLAYERS for games in LOOKS)
        first, last = (
            sum(bool(game.lost_by) for game in pool) / POOL
            for pool in (drawn_from[0], drawn_from[-1])
        )
        print(f"| {name} | {first:.0%} to {last:.0%} |", *(f"{share:.1%} |" for share in shares))


if __name__ == "__main__":
    main()
