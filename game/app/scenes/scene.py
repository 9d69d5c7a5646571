"""What every scene answers. The defaults are those of a field that is only looked at."""

from game.app.context import Context
from game.app.session.match import Match
from game.app.view.values import Board, Status, Timeline
from game.app.wording import clock_text
from game.engine.grid import Bits
from game.engine.record import Act
from game.engine.sight import Sight


class Scene:
    badge = ""
    allows_chances = True

    def __init__(self, context: Context) -> None:
        self.context = context

    def enter(self) -> None:
        """The scene has taken the field, and the jobs of the one before are gone."""

    def board(self) -> Board:
        raise NotImplementedError

    def status(self) -> Status:
        raise NotImplementedError

    def sight(self) -> Sight | None:
        """The position for the coach, if there is anything to advise on."""
        raise NotImplementedError

    def first_click_is_safe(self) -> bool:
        """Whether the mines are yet to be laid, so that there is nothing to work out."""
        return False

    def can_hint(self) -> bool:
        return True

    def helped_game(self) -> Match | None:
        """The unfinished game that help with this scene would be help with."""
        return None

    def act(self, act: Act, cell: int) -> None:
        """The player has made a move."""

    def targets(self, act: Act, cell: int) -> Bits:
        """The cells that look pressed while the move is held."""
        return 0

    def command(self, name: str, argument: str) -> "Scene | None":
        """One of the scene's own actions. It may lead to another scene."""
        return None

    def refresh(self) -> None:
        """Something may have changed, or the time asked for by `wake_in` has come."""

    def recover(self) -> "Scene | None":
        """Something has raised an error. A scene that cannot go on names the one to follow it."""
        return None

    def wake_in(self) -> float | None:
        return None

    def time(self) -> str:
        return clock_text(0)

    def timeline(self) -> Timeline | None:
        return None
