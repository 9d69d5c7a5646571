"""The solver's input: what a player sees, and nothing more."""

from game.engine.formats.errors import FormatError
from game.engine.formats.mine import line_of_row, read_mine
from game.engine.sight import Sight
from game.solver.counting.survey import survey
from game.solver.work import TooHard, Work, finish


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
        finish(check_written(position, text))
        return position


def check_written(sight: Sight, text: str) -> Work[None]:
    """Raise FormatError, with a line of the position's text, if no layout fits.

    The error's fact `row` is the row, from 1, of a digit involved, or 0 for the mine total.
    """
    try:
        yield from survey(sight)
    except TooHard:
        pass  # too hard to tell, so it is taken on trust
    except FormatError as error:
        row = int(error.facts["row"])
        raise FormatError("impossible", line_of_row(text, row), row=row) from None
