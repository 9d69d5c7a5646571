import pytest

from game.engine.formats.detect import Field, Link, read_any
from game.engine.formats.errors import FormatError
from game.engine.formats.link import read_link, read_start
from game.engine.formats.text import source_of


def read(given):
    """What text or bytes open as. A link is followed to its field."""
    found = read_any(source_of(given))
    if not isinstance(found, Link):
        return found
    field, start = read_link(found.parameters), found.parameters.get("start")
    return Field(field, None if start is None else read_start(start, field))


def refusal(given):
    """The cause, line and facts with which text or bytes are refused."""
    with pytest.raises(FormatError) as caught:
        read(given)
    return caught.value.cause, caught.value.line, caught.value.facts
