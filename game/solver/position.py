"""The solver's input: what a player sees, and nothing more."""

from game.engine.formats.errors import FormatError
from game.engine.formats.mine import has_header, read_mine
from game.engine.sight import Sight
from game.solver.chances import check_possible
from game.solver.work import finish


class Position(Sight):
    """The grid, the mine total, the open digits and the flags. Flags are never evidence."""

    __slots__ = ()

    @classmethod
    def of(cls, sight: Sight) -> "Position":
        return cls(*sight)

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read `.mine` text. A ValueError names the line and the cause."""
        position = cls.of(read_mine(text).sight)
        try:
            finish(check_possible(position))
        except FormatError as error:
            row = int(error.facts["row"])
            raise FormatError("impossible", _line_of(text, row), row=row) from None
        return position


def _line_of(text: str, row: int) -> int:
    """The line that holds a row of a readable text. Row 0 is the header, with the mine total."""
    lines = text.replace("\r\r\n", "\n").splitlines()
    header = next(place for place, line in enumerate(lines) if has_header(line))
    filled = (
        number
        for number, line in enumerate(lines[header:], header + 1)
        if any(character.isalnum() or character == "?" for character in line)
    )
    return next(number for place, number in enumerate(filled) if place == row)
