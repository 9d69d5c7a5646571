import pytest


@pytest.fixture
def small_budget(monkeypatch):
    """Reach "too hard" sooner."""
    monkeypatch.setattr("game.solver.survey.COUNT_BUDGET", 60_000)


@pytest.fixture
def hasty_guesses(monkeypatch):
    """For tests of thousands of hints, most of whose time would go on choosing guesses."""
    for budget in ("endgame.ENDGAME_BUDGET", "twins.TWINS_BUDGET", "guess.LOOKAHEAD_BUDGET"):
        monkeypatch.setattr(f"game.solver.{budget}", 500)
