"""What every scene answers. The defaults are those of a field that is only looked at."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, TypeAlias

from game.app.context import Context
from game.app.input.keys import Key
from game.app.session.match import Match
from game.app.store.validate import Json
from game.app.view.header import Header
from game.app.view.values import Board, Status, Timeline
from game.app.wording import clock_text
from game.engine.grid import Bits
from game.engine.record import Act
from game.engine.sight import Sight

SceneCommands: TypeAlias = Mapping[str, Callable[[Any, str], None]]


class Scene:
    name: ClassVar[str]  # under which it is stored for a reload
    is_timed = False  # whether it is the game itself, with a stopwatch that can be paused
    can_explode = True  # and so a cell that is only supposed to be safe must not be played
    ignores_double_press = False  # where its second half would be taken for another answer
    names_technique = True  # whether a proof here ends with its technique and a link to the lesson
    is_linked = False  # whether the page's address names it, and must cease to once it is left
    press_start: int | None = None  # the cell where the press under way began
    commands: ClassVar[SceneCommands] = {}  # beside those in game.app.commands
    keys: ClassVar[Mapping[str, tuple[str, str]]] = {}  # a command and its argument for a key

    def __init__(self, context: Context) -> None:
        self.context = context

    @classmethod
    def restored(cls, context: Context, saved: Json) -> "Scene":
        """The scene after a reload, from what `saved` gave. Raises ValueError on anything else."""
        raise ValueError("this scene does not outlast a reload")

    def saved(self) -> Json:
        return {}

    def enter(self) -> None:
        """The scene has taken the field, and the jobs of the one before are gone."""

    def way_back(self) -> Callable[[], None] | None:
        """What reopens this scene as it is now, if those opened from it close back to it."""
        return None

    def header(self) -> Header:
        """Its title, and the instruments and tools that serve it."""
        raise NotImplementedError

    def board(self) -> Board:
        raise NotImplementedError

    def status(self) -> Status:
        raise NotImplementedError

    def sight(self) -> Sight | None:
        """The position for the coach, if there is anything to advise on."""
        raise NotImplementedError

    def match(self) -> Match | None:
        """The game that is on show, if it is one: to be shared, saved or played again."""
        return None

    def badges(self) -> tuple[str, ...]:
        return ()

    def is_paused(self) -> bool:
        return False

    def first_click_is_safe(self) -> bool:
        """Whether the mines are yet to be laid, so that there is nothing to work out."""
        return False

    def can_hint(self) -> bool:
        return True

    def can_close_explanation(self) -> bool:
        """Whether the panel has a cross of its own while the coach speaks."""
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

    def escape(self) -> None:
        """Escape was pressed, with no explanation left for it to close."""
        self.context.leave()

    def set_seen(self, seen: bool) -> None:
        """Before each `refresh`: whether the tab is in sight, with no dialog over the field."""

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

    def timeline(self) -> Timeline | None:
        return None
