from urllib.parse import parse_qsl, quote

import pytest

from game.app.input.address import Address, read_address
from game.app.wording import say
from game.engine.formats.detect import Field
from game.engine.formats.link import link_parameters
from tests.unit.engine.fields import drawn
from tests.unit.engine.formats.reading import read

FIELD = drawn("..*. .... ...*")
TAILS = [").", ",", "!?", "»", "”", '"', "'", ">", "]", "…", "—", "/", "~~", "||", "。", "). Try"]


def opened(query):
    return read_address(dict(parse_qsl(query)))


@pytest.mark.parametrize("escape", [str, lambda tail: quote(tail, safe="")], ids=["raw", "escaped"])
@pytest.mark.parametrize(
    "query", ["b=43&m=408&start=0,2", "b=43&start=8&m=408", "m=408&start=0%2C2&b=43"]
)
def test_punctuation_after_a_link_is_no_part_of_it(query, escape):
    for tail in TAILS:
        link = query + escape(tail)
        assert opened(link) == Address({}, FIELD, 8, [])
        assert read_address(link_parameters("#" + link)) == Address({}, FIELD, 8, [])
        assert read(f"(see https://example.org/?{link}".encode()) == Field(FIELD, 8)


@pytest.mark.parametrize("choice", ["lang=en", "theme=dark", "level=expert", "assist=off"])
def test_punctuation_after_a_choice_is_no_part_of_it(choice):
    assert opened(choice + ").") == Address(dict(parse_qsl(choice)), None, None, [])


def test_the_cell_is_blamed_only_when_start_names_one():
    assert opened("b=43&m=408&start=2,0).").faults == [say("notice.start")]
    assert opened("b=43&m=408&start=left").faults == [say("notice.parameter", name="start")]
