"""The English catalogue. It has the same entries as the Russian one."""

from game.app.wording.en import (
    coach,
    days,
    files,
    page,
    play,
    proofs,
    sheets,
)

MESSAGES = {
    "decimal-mark": ".",
    "seconds": "{}\u00a0s",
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
