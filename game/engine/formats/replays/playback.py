"""Plays a recording's mouse events by the rules of the desktop programs, into this game's moves."""

from collections.abc import Generator
from typing import NamedTuple

from game.engine.formats.errors import FormatError
from game.engine.formats.replays import avf, evf, rawvf, rmv
from game.engine.formats.replays.recording import Kind, Recording
from game.engine.formats.text import Source
from game.engine.record import Act, Move, Record
from game.engine.rules import targets

MAX_CLICKS = 20_000

_BINARY = {".avf": avf.read, ".evf": evf.read, ".rmv": rmv.read}
_MOUSE_MOVES_IN_A_STEP = 100
_ROUNDING_MS = 100  # a file's own time stands, unless its events outlast it by more than this
_AFTERTHOUGHT_MS = 1000  # a hand that is under way can press once more after the end


class Played(NamedTuple):
    record: Record
    ms: int


def play_back(source: Source, extension: str) -> Generator[None, None, Played]:
    """The game in a replay, which may be unfinished. Raises nothing but FormatError."""
    read = _BINARY.get(extension)
    recording = read(source.data) if read else rawvf.read(source.text)
    table = _Table(recording)
    for count, (ms, kind, x, y) in enumerate(recording.events):
        table.now = max(table.now, ms)
        if kind != "move":
            table.take(kind, x, y)
        if kind != "move" or count % _MOUSE_MOVES_IN_A_STEP == 0:
            yield
    return table.played()


class _Table:
    """The field, the buttons held and the stopwatch."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._record = Record.begin(recording.field)
        self.now = 0
        self._began: int | None = None
        self._ended: int | None = None
        self._clicks = 0
        self._held: set[str] = set()
        self._with_shift = False
        self._has_chorded = False  # and so the left button's release is no click
        self._idle_right: int | None = None  # a wasted click, unless it grows into a chord
        self._has_marks = recording.has_marks
        self._marked: set[int] = set()

    def take(self, kind: Kind, x: int, y: int) -> None:
        game, cell = self._record.game, self._cell_at(x, y)
        if kind in ("won", "lost"):
            if game.state != kind:
                raise FormatError("replay-result")
        elif self._ended is not None:
            if kind == "left-down" and self.now > self._ended + _AFTERTHOUGHT_MS:
                raise FormatError("replay-result")
        elif kind == "broken-off":
            raise FormatError("replay-cut")
        elif kind == "marks-switched":
            self._has_marks = not self._has_marks
        elif kind == "early-flag":
            self._play("flag", cell)
        else:
            button, _, way = kind.rpartition("-")
            if way == "down" or (way == "changed" and button not in self._held):
                self._press(button, cell)
            else:
                self._release(button, cell)

    def played(self) -> Played:
        if self._began is None:
            raise FormatError("replay-unplayed")
        ms = self._ms_at(self.now if self._ended is None else self._ended)
        return Played(self._record, max(ms, self._stated))

    @property
    def _stated(self) -> int:
        return max(self._recording.stated_ms or 0, 0)

    def _ms_at(self, moment: int) -> int:
        ms, stated = 0 if self._began is None else moment - self._began, self._stated
        return stated if stated and 0 < ms - stated <= _ROUNDING_MS else ms

    def _cell_at(self, x: int, y: int) -> int | None:
        grid, side = self._record.game.grid, self._recording.cell_pixels
        inside = 0 <= x < grid.width * side and 0 <= y < grid.height * side
        return grid.index_of((x // side, y // side)) if inside else None

    def _press(self, button: str, cell: int | None) -> None:
        if button == "right" and not self._held & {"left", "right"}:
            self._mark(cell)
        elif button.endswith("left"):
            self._with_shift, button = button != "left", "left"
        self._held |= {"left", "right"} if button == "both" else {button}

    def _release(self, button: str, cell: int | None) -> None:
        held, self._held = self._held, self._held - {button}
        if button == "middle":
            self._play("chord", cell)
        elif {"left", "right"} <= held:
            self._idle_right, self._has_chorded = None, button == "right"
            self._play("chord", cell)
        elif button == "right":
            self._play("flag", self._idle_right)
            self._idle_right = None
        elif self._has_chorded:
            self._has_chorded = False
        elif button in held or self._began is None:  # the first press may precede the recording
            self._click(cell)

    def _mark(self, cell: int | None) -> None:
        game = self._record.game
        if cell is None or game.opened >> cell & 1:
            self._idle_right = cell
        elif cell in self._marked:
            self._marked.remove(cell)
            self._waste(cell)
        else:
            if self._has_marks and game.flags >> cell & 1:
                self._marked.add(cell)
            self._play("flag", cell)

    def _click(self, cell: int | None) -> None:
        if cell is None:
            return
        on_digit = self._record.game.opened >> cell & 1
        if self._with_shift or (on_digit and self._recording.click_chords):
            self._play("chord", cell)
        elif on_digit:
            self._waste(cell)
        else:
            if self._began is None and targets(self._record.game, cell):
                self._began = self.now
            self._play("open", cell)

    def _waste(self, cell: int) -> None:
        """Log a press that did nothing there as one that does nothing here."""
        game = self._record.game
        would_chord = game.opened >> cell & 1 and targets(game, cell)
        self._play("flag" if would_chord else "chord", cell)

    def _play(self, act: Act, cell: int | None) -> None:
        if cell is None:
            return
        self._clicks += 1
        if self._clicks > MAX_CLICKS:
            raise FormatError("replay-long")
        self._record = self._record.play(Move(act, cell, self._ms_at(self.now)), compact_log=False)
        if self._record.game.over:
            self._ended = self.now
