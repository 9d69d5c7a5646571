"""Days as numbers from 1970-01-01, which is day 0. `datetime` would be a large download."""

import re
from time import gmtime

LAST_DAY = 2_932_896  # 9999-12-31
_ISO = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")


def date_of(day: int) -> tuple[int, int, int]:
    """The year, the month and the day of the month."""
    return gmtime(day * 86_400)[:3]


def weekday_of(day: int) -> int:
    """0 for a Monday."""
    return (day + 3) % 7


def first_of_month(year: int, month: int) -> int:
    """`month` may run past either end of the year: month 13 is the next January."""
    # Counted from March, a year ends with its leap day, and five months always make 153 days.
    year, month = divmod(12 * year + month - 3, 12)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 - 719_468


def write_day(day: int) -> str:
    return "{:04}-{:02}-{:02}".format(*date_of(day))


def read_day(text: str) -> int | None:
    """From YYYY-MM-DD. None for anything else, and for a date before 1970."""
    if not (parts := _ISO.fullmatch(text)):
        return None
    year, month, number = map(int, parts.groups())
    day = first_of_month(year, month) + number - 1
    return day if 0 <= day <= LAST_DAY and write_day(day) == text else None
