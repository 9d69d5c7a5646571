"""The Russian catalogue."""

from game.app.wording.ru import coach, files, page, play, stats

MESSAGES = {
    "decimal-mark": ",",
    "seconds": "{}\u00a0с",
    "sentences": "{parts}",
    **page.MESSAGES,
    **play.MESSAGES,
    **coach.MESSAGES,
    **stats.MESSAGES,
    **files.MESSAGES,
}
