"""What every scene answers. The defaults are those of a field that is only looked at."""

from collections.abc import Mapping
from typing import ClassVar

from game.app.input.keys import Key
from game.app.level import ContextLevel
from game.app.session.match import Match
from game.app.view.header import Header
from game.app.view.values import Board, Panel
from game.app.wording import clock_text
from game.engine.grid import Bits
from game.engine.record import Act
from game.engine.sight import Sight


class Scene(ContextLevel):
    is_drill = False  # a small field to think over, which stands large in the middle of a desktop
    can_explode = True  # and so a cell that is only supposed to be safe must not be played
    ignores_double_press = False  # where its second half would be taken for another answer
    is_linked = False  # whether the page's address names it, and must cease to once it is left
    press_start: int | None = None  # the cell where the press under way began
    keys: ClassVar[Mapping[str, tuple[str, str]]] = {}  # a command and its argument for a key

    def enter(self) -> None:
        """The scene has taken the field, and the jobs of the one before are gone."""

    def header(self) -> Header:
        """Its title, and the instruments and tools that serve it."""
        raise NotImplementedError

    def board(self) -> Board:
        raise NotImplementedError

    def panel(self) -> Panel:
        """While the coach is explaining, a scene that allows that returns `coach.panel(…)`."""
        raise NotImplementedError

    def sight(self) -> Sight | None:
        """The position for the coach, if there is anything to advise on."""
        raise NotImplementedError

    def match(self) -> Match | None:
        """The game that is on show, if it is one: to be shared, saved or played again."""
        return None

    def is_paused(self) -> bool:
        return False

    def first_click_is_safe(self) -> bool:
        """Whether the mines are yet to be laid, so that there is nothing to work out."""
        return False

    def can_close_explanation(self) -> bool:
        """Whether an explanation here is a level of its own, which Escape and Back close."""
        return True

    def unfinished_game(self) -> Match | None:
        """The game that a hint here marks as assisted."""
        return None

    def allows_coach(self) -> bool:
        match = self.unfinished_game() if self.context.preferences.assist_off else None
        return not (match and match.scored)

    def act(self, act: Act, cell: int) -> None:
        """The player has made a move."""

    def command_for(self, key: Key) -> tuple[str, str] | None:
        """For a key that `keys` cannot name: one with Ctrl, or one that acts on a cell."""
        return None

    def targets(self, act: Act, cell: int) -> Bits:
        """The cells that look pressed while the move is held."""
        return 0

    def refresh(self) -> None:
        """Something may have changed, or the time asked for by `wake_in` has come."""

    def recover(self) -> None:
        """Something has raised an error. A scene that cannot go on asks for another."""

    def wake_in(self) -> float | None:
        return None

    def time(self) -> str:
        return self._on_stopwatch(0, with_tenths=False)

    def _on_stopwatch(self, ms: int, with_tenths: bool) -> str:
        whole = str(ms // 1000) if self.context.settings.plain_seconds else clock_text(ms)
        return self.context.words.decimal(f"{whole}.{ms // 100 % 10}") if with_tenths else whole
