"""Tells the formats apart by content, and reads whichever it is."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from game.engine.formats.errors import MAX_BYTES, MAX_REPLAY_BYTES, FormatError, check_safe_cell
from game.engine.formats.finder import find_grid
from game.engine.formats.link import has_link, link_parameters
from game.engine.formats.mbf import looks_like_mbf, mbf_length, read_hex, read_mbf
from game.engine.formats.mine import finished_mines, header_line, read_mine
from game.engine.formats.posted import Posted, read_posted, read_typed
from game.engine.formats.replay import replay_extension
from game.engine.formats.signs import KNOWN
from game.engine.formats.tatham import read_game_id
from game.engine.formats.text import Source, filled_lines
from game.engine.grid import MAX_CELLS
from game.engine.rules import Game, field_of
from game.engine.sight import UNCOUNTED, Sight


class Field(NamedTuple):
    """A game to play, perhaps already under way."""

    game: Game
    start: int | None = None  # a safe cell to open first


class Replay(NamedTuple):
    """Another program's replay. It is too long to read at once: see `replays.playback`."""

    extension: str


class Link(NamedTuple):
    """One that names a field, a position, a day or a lesson. It is read as an address is."""

    parameters: dict[str, str]


Found: TypeAlias = Field | Sight | Posted | Replay | Link


def read_any(source: Source) -> Found:
    """What the first reader that knows the content makes of it. Raises nothing but FormatError."""
    for read in _READERS:
        if found := read(source):
            return found
    raise FormatError("unknown" if filled_lines(source.head) else "empty")


def _replay(source: Source) -> Replay | None:
    """Nothing else may be over a megabyte, so this is where that is refused."""
    extension, size = replay_extension(source), len(source.data or source.text)
    if extension == ".mvf":
        raise FormatError("replay", extension=extension)
    if size > (MAX_REPLAY_BYTES if extension else MAX_BYTES):
        raise FormatError("replay-too-big" if extension else "too-big")
    return Replay(extension) if extension else None


def _mbf(source: Source) -> Field | None:
    """Whole or damaged. It has no signature, and a text can have any one of these clues."""
    data = source.data
    clues = (len(data) == mbf_length(data) <= 4 + 2 * MAX_CELLS, looks_like_mbf(data), 0 in data)
    return Field(read_mbf(data)) if sum(clues) >= 2 else None


def _mine_file(source: Source) -> Found | None:
    try:
        return _read_position(source.head) if header_line(source.head) else None
    except FormatError as error:
        # Other signs or a frame may follow a header, and `1x2x1` may be a row among others.
        with suppress(FormatError):
            found = _grid(source) if error.cause.startswith(("row", "sides")) else None
            if isinstance(found, Posted):
                is_counted = found.mine_count != UNCOUNTED and KNOWN.issuperset(found.signs)
                if is_counted or (found.grid.height > 1 and set(found.signs).isdisjoint("Hhm")):
                    return found
        raise


def _grid(source: Source) -> Posted | Field | None:
    table = find_grid(source.text)
    return table and (read_posted(table) or _field(read_typed(table)))


def _field(game: Game | None) -> Field | None:
    return game and Field(game)


# The stricter a format, the earlier it comes: a replay holds a grid, and a title may hold a link.
_READERS: tuple[Callable[[Source], Found | None], ...] = (
    _replay,
    _mbf,
    _mine_file,
    lambda source: Link(link_parameters(source.head)) if has_link(source.head) else None,
    lambda source: _field(read_hex(source.head)),
    lambda source: (found := read_game_id(source.head)) and Field(*found),
    _grid,
)


def _read_position(text: str) -> Field | Sight:
    sight, marked = read_mine(text)
    mines = finished_mines(text, sight) if marked is None else marked
    if mines is None:
        return sight
    check_safe_cell(sight.grid, sight.mine_count, header_line(text))
    field = field_of(sight.grid, mines)
    game = field._replace(opened=sight.opened, flags=sight.flags)
    if not game.over:
        return Field(game)
    # A finished game that was won has no move left, so it is played from the start.
    return Field(field if marked is None else game._replace(flags=mines))
