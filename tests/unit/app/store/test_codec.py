import json
from typing import Annotated, Literal, NamedTuple

import pytest

from game.app.store.codec import AS_ROW, Between, Cells, Codec, Identifier, from_json, to_json
from game.engine.record import Record
from game.engine.rules import Game, click
from tests.unit.engine.fields import drawn

FIELD = drawn("*.. ... .*. ...")


class Span(NamedTuple):
    start: int
    end: int = 9

    def check(self):
        if self.start > self.end:
            raise ValueError("it ends before it starts")


class Everything(NamedTuple):
    id: Identifier
    topic: Literal["simple", "subset", 1] = "simple"
    lives: Annotated[int, Between(-1, 3)] = 3
    done: bool = False
    span: Span | None = None
    rows: tuple[Annotated[Span, AS_ROW], ...] = ()
    pair: tuple[str, int] = ("", 0)
    by_name: dict[str, list[int]] | None = None
    cells: Cells = 0
    data: Annotated[bytes, Codec(bytes.hex, bytes.fromhex)] = b""
    game: Game | None = None
    record: Record | None = None


FULL = Everything(
    "a1",
    "subset",
    -1,
    True,
    Span(2),
    (Span(1, 2), Span(3)),
    ("x", 4),
    {"a": [1, 2]},
    1 << 99,
    b"\0",
    click(click(FIELD, 4), 0),
    Record.replay(FIELD, "o4@0 f0@700")._replace(unlogged=2),
)


def test_every_kind_of_field_comes_back_through_text():
    data = json.loads(json.dumps(to_json(FULL)))
    assert from_json(Everything, data) == FULL
    assert (data["span"], data["rows"]) == ({"start": 2}, [[1, 2], [3, 9]])


def test_defaults_are_left_out_and_filled_in():
    assert to_json(Everything("a")) == {"id": "a"}
    assert from_json(Everything, {"id": "a", "rows": [[1]]}) == Everything("a", rows=(Span(1, 9),))


@pytest.mark.parametrize(
    "change",
    [
        {"id": "<b>"},
        {"id": None},
        {"topic": "other"},
        {"topic": True},
        {"topic": []},
        {"lives": 4},
        {"lives": 1.0},
        {"done": 1},
        {"span": {}},
        {"span": {"start": -1}},
        {"span": {"start": 10}},
        {"span": [1, 2]},
        {"rows": [[1, 2, 3]]},
        {"rows": [[2, 1]]},
        {"rows": "12"},
        {"pair": ["x"]},
        {"by_name": {"a": [True]}},
        {"cells": "-1"},
        {"cells": 1},
        {"game": to_json(FIELD) | {"opened": "1"}},
        {"game": to_json(FIELD) | {"flags": "1000"}},
        {"game": to_json(FIELD) | {"exploded": "2"}},
        {"game": to_json(FIELD) | {"count": 3}},
        {"game": to_json(FIELD) | {"width": 10**6}},
        {"record": {"first": to_json(FIELD), "moves": "o99@0"}},
    ],
    ids=str,
)
def test_what_does_not_fit_its_type_is_refused(change):
    with pytest.raises(ValueError, match=r"\w"):
        from_json(Everything, to_json(FULL) | change)


def test_a_record_is_read_alike_whichever_was_read_before():
    logs = ["o4@0", "o4@0 f0@1", "o4@0 f0@12", "o4@0", ""]
    records = [Record.replay(FIELD, log) for log in logs]
    assert [from_json(Record, to_json(record)) for record in records] == records


def test_a_type_that_cannot_be_stored_is_named():
    class Odd(NamedTuple):
        share: float

    with pytest.raises(TypeError, match="float"):
        to_json(Odd(0.5))
