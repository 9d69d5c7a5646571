import json

import pytest

from game.app.store.validate import loads


@pytest.mark.parametrize("opening", ["[", '{"a":', '["]",', '["\\"]",'])
def test_deep_nesting_never_reaches_the_parser(opening):
    with pytest.raises(ValueError, match="nested too deeply"):
        loads(opening * 5000)


def test_many_brackets_side_by_side_or_in_text_are_fine():
    value = {"wins": [[1, 2]] * 500, "text": '"' + "[" * 500}
    assert loads(json.dumps(value)) == value


def test_a_megabyte_of_unclosed_text_is_refused():
    with pytest.raises(ValueError, match="Unterminated string"):
        loads("[" + "[]," * 200 + '"' + '\\"' * 500_000)
