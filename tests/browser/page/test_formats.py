from game.engine.formats.link import write_link
from game.engine.rules import click
from tests.fields import WALL, YARD, as_text
from tests.unit.engine.formats.reading import read


def test_a_link_that_ends_a_sentence_and_then_a_masked_id(newcomer):
    """Unmasking takes SHA-1, which the build must leave in the page's library."""
    newcomer.visit(write_link(YARD, 24) + ").")
    assert newcomer.game() == click(YARD, 24)
    newcomer.open_and_wait("9x9:4,4,mb071b49fbd1cb6a0d5868")
    assert newcomer.game() == click(*read(b"9x9:4,4,004000007c00010022080"))


def test_the_pages_library_has_every_encoding_that_a_file_can_be_taken_for(desktop):
    for encoding in (
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "utf-32-be",
        "cp1251",
    ):
        desktop.practise(WALL)
        desktop.open_and_wait(as_text(YARD).replace("x", "х").encode(encoding))
        assert desktop.game() == YARD
