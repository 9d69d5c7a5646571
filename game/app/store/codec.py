"""Values to JSON and back, by their type annotations. What does not fit its type raises ValueError.

    class Sprint(NamedTuple):
        topic: Literal["simple", "subset"]
        lives: Annotated[int, Between(1, 3)] = 3
        fields: tuple[Game, ...] = ()

    to_json(Sprint("simple", lives=2)) == {"topic": "simple", "lives": 2}
    from_json(Sprint, {"topic": "simple", "lives": 2}) == Sprint("simple", 2, ())

A field that has its default is left out. So stored values gain a new field with no migration, but
changing a default changes what they mean. A rule across fields goes in a method `check`, which
raises ValueError, and is called on each value that is read.

It knows NamedTuples, tuples, lists, dicts with text keys, `X | None`, Literal, bool, str, int
(never negative unless it says `Between`), Any, Game and Record. For the rest there is `Codec`.
"""

import re
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from game.app.store import validate
from game.app.store.validate import Json
from game.engine.formats.errors import checked_grid
from game.engine.grid import Bits
from game.engine.levels import FIRST_CLICK_CELLS
from game.engine.record import Record
from game.engine.rules import Game, lay

T = TypeVar("T")


class Codec(NamedTuple):
    """`Annotated[X, Codec(write, read)]` stores an X in a way of its own."""

    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


class Between(NamedTuple):
    """`Annotated[int, Between(1, 6)]`, with both ends."""

    least: int
    most: int


class Matching(NamedTuple):
    """`Annotated[str, Matching("[a-z]+")]`, from end to end."""

    pattern: str


AS_ROW = "row"  # `Annotated[SomeNamedTuple, AS_ROW]` is a list with no names, to save room

Identifier: TypeAlias = Annotated[str, Matching("[0-9a-z]{1,32}")]
# In hex, as JavaScript would round so long a number.
Cells: TypeAlias = Annotated[Bits, Codec("{:x}".format, lambda value: _read_cells(value))]


def to_json(value: object) -> Json:
    """For a NamedTuple, or a dict that is JSON already."""
    return cast(Json, _codec(cast(Any, type(value))).write(value))


def from_json(shape: type[T], data: object) -> T:
    return cast(T, _codec(cast(Any, shape)).read(data))


@cache
def _codec(shape: Any) -> Codec:
    origin, parts = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return _annotated(parts[0], parts[-1])
    if origin is Literal:
        return Codec(_as_it_is, lambda value: _one_of(value, parts))
    if origin in (Union, UnionType):
        return _optional(parts)
    if origin is dict:
        return _dict(_codec(parts[1]))
    if origin is list or (origin is tuple and parts[-1] is ...):
        return _sequence(origin, _codec(parts[0]))
    if origin is tuple:
        return _fixed_tuple(list(map(_codec, parts)))
    if shape in _BASIC:
        return _BASIC[shape]
    if hasattr(shape, "_fields"):
        return _named_tuple(shape)
    raise TypeError(f"{shape} cannot be stored")


def _annotated(shape: Any, note: object) -> Codec:
    match note:
        case Codec():
            return note
        case Between(least, most):
            return Codec(_as_it_is, lambda value: validate.whole_number(value, least, most))
        case Matching(pattern):
            return _matching(re.compile(pattern))
    if note == AS_ROW:
        return _row(shape)
    raise TypeError(f"{note} says nothing of how to store a {shape}")


def _as_it_is(value: T) -> T:
    return value


def _one_of(value: object, choices: tuple[object, ...]) -> object:
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        raise ValueError(f"expected one of {choices}")
    return value


def _matching(pattern: re.Pattern[str]) -> Codec:
    def read(value: object) -> object:
        if not pattern.fullmatch(validate.text(value)):
            raise ValueError(f"expected text like {pattern.pattern}")
        return value

    return Codec(_as_it_is, read)


def _optional(parts: tuple[Any, ...]) -> Codec:
    if len(parts) != 2 or parts[1] is not NoneType:
        raise TypeError(f"of unions only `X | None` can be stored, and not {parts}")
    write, read = _codec(parts[0])
    return Codec(
        lambda value: None if value is None else write(value),
        lambda value: None if value is None else read(value),
    )


def _dict(each: Codec) -> Codec:
    return Codec(
        lambda values: {name: each.write(value) for name, value in values.items()},
        lambda data: {name: each.read(value) for name, value in validate.mapping(data).items()},
    )


def _sequence(container: type, each: Codec) -> Codec:
    return Codec(
        lambda values: list(map(each.write, values)),
        lambda data: container(map(each.read, validate.items(data))),
    )


def _fixed_tuple(parts: list[Codec]) -> Codec:
    return Codec(
        lambda values: [part.write(value) for part, value in zip(parts, values, strict=True)],
        lambda data: tuple(
            part.read(value) for part, value in zip(parts, validate.items(data), strict=True)
        ),
    )


def _named_tuple(shape: Any) -> Codec:
    fields, defaults = _fields_of(shape), shape._field_defaults
    required, check = fields.keys() - defaults.keys(), getattr(shape, "check", _as_it_is)

    def write(values: Any) -> Json:
        return {
            name: field.write(value)
            for (name, field), value in zip(fields.items(), values, strict=True)
            if name in required or value != defaults[name]
        }

    def read(value: object) -> object:
        data = validate.mapping(value)
        if not required <= data.keys():
            raise ValueError(f"expected {sorted(required)}")
        made = shape(**{name: fields[name].read(data[name]) for name in data if name in fields})
        check(made)
        return made

    return Codec(write, read)


def _row(shape: Any) -> Codec:
    named, fields = _codec(shape), _fields_of(shape)

    def read(value: object) -> object:
        return named.read(dict(zip(fields, validate.items(value, len(fields)), strict=False)))

    return Codec(_fixed_tuple(list(fields.values())).write, read)


def _fields_of(shape: Any) -> dict[str, Codec]:
    hints = get_type_hints(shape, include_extras=True)
    return {name: _codec(hints[name]) for name in shape._fields}


def _read_cells(value: object) -> Bits:
    if (cells := int(validate.text(value), 16)) < 0:
        raise ValueError("expected cells in hex")
    return cells


class _StoredGame(NamedTuple):
    width: int
    height: int
    count: int  # type: ignore[assignment]  # of mines; it hides a method that tuples have
    mines: Cells | None  # None until they are laid
    opened: Cells = 0
    flags: Cells = 0
    exploded: Cells = 0
    floods_take_flags: bool = False


def _write_game(game: Game) -> Json:
    grid, mines = game.grid, game.mines if game.laid else None
    state = game.opened, game.flags, game.exploded, game.floods_take_flags
    return to_json(_StoredGame(grid.width, grid.height, game.mine_count, mines, *state))


def _read_game(data: object) -> Game:
    width, height, count, mines, opened, flags, exploded, sweeps = from_json(_StoredGame, data)
    game = Game(checked_grid(width, height), count, 0, b"", opened, flags, exploded, sweeps)
    validate.whole_number(count, 0, game.grid.size - (FIRST_CLICK_CELLS if mines is None else 1))
    if mines is not None:
        game = lay(game, mines)
    may_be_open = game.grid.full & ~game.mines & ~flags if game.laid else 0
    if opened & ~may_be_open or flags & ~game.grid.full or exploded & ~game.mines:
        raise ValueError("the cells do not fit the field")
    return game


def spaced(moves: str) -> str:
    """A record's log, from "o4@0f7@50": the spaces would not outlast a letter's wrapped lines."""
    return moves.replace("o", " o").replace("c", " c").replace("f", " f").lstrip()


class _StoredRecord(NamedTuple):
    first: Game
    moves: str = ""
    unlogged: int = 0


class _Replayer:
    """Reading a record plays its moves. A tab that follows another's game reads it after each
    move, and so goes on from the record that it read last."""

    _last: Record | None = None

    def read(self, data: object) -> Record:
        first, moves, unlogged = from_json(_StoredRecord, data)
        self._last = Record.replay(first, spaced(moves), self._last)
        return self._last._replace(unlogged=unlogged)


def _write_record(record: Record) -> Json:
    return to_json(_StoredRecord(record.first, record.log.replace(" ", ""), record.unlogged))


_BASIC: dict[object, Codec] = {
    Any: Codec(_as_it_is, _as_it_is),
    bool: Codec(_as_it_is, validate.boolean),
    int: Codec(_as_it_is, validate.whole_number),
    str: Codec(_as_it_is, validate.text),
    dict: Codec(_as_it_is, validate.mapping),
    Game: Codec(_write_game, _read_game),
    Record: Codec(_write_record, _Replayer().read),
}
