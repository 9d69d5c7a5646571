"""A year of fields of the day, frozen. It needs only the game, so it runs in the page too."""

from game.solver.dealing.daily import day_field
from game.solver.work import finish

DAYS_OF_2027 = range(20_819, 21_184)
# Players have these fields. If the hash differs, mend the code and never the hash.
SHA256_OF_2027 = "79f7ceb17a92d6636f90288faeee8c7885a7e26c2bf13fdee71e4b1138b1559d"


def fields_of_2027() -> str:
    fields = (finish(day_field(day)) for day in DAYS_OF_2027)
    return "".join(f"{grid.text(mines)} {start} {grade}\n" for grid, mines, start, grade in fields)
