import pytest


@pytest.fixture
def small_budget(monkeypatch):
    """Reach "too hard" sooner."""
    monkeypatch.setattr("game.solver.counting.survey.COUNT_BUDGET", 60_000)


@pytest.fixture
def hasty_guesses(monkeypatch):
    """For tests of thousands of hints, most of whose time would go on choosing guesses."""
    for budget in (
        "guessing.endgame.ENDGAME_BUDGET",
        "guessing.twins.TWINS_BUDGET",
        "guessing.guess.LOOKAHEAD_BUDGET",
    ):
        monkeypatch.setattr(f"game.solver.{budget}", 500)
