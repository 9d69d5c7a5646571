"""The Russian catalogue."""

from game.app.wording.ru import (
    coach,
    days,
    files,
    page,
    play,
    proofs,
    sheets,
)

MESSAGES = {
    "decimal-mark": ",",
    "seconds": "{}\u00a0с",
    "date": "{number}\u00a0{month}",
    "year": "{number} {month} {year}",
    "sentences": "{parts}",
    **page.MESSAGES,
    **sheets.MESSAGES,
    **play.MESSAGES,
    **coach.MESSAGES,
    **proofs.MESSAGES,
    **days.MESSAGES,
    **files.MESSAGES,
}
