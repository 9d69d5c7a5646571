import pytest

from game.engine.formats.detect import read_any
from game.engine.formats.errors import FormatError


def refusal(data):
    """The cause, line and facts with which text or bytes are refused."""
    with pytest.raises(FormatError) as caught:
        read_any(data.encode() if isinstance(data, str) else data)
    return caught.value.cause, caught.value.line, caught.value.facts
