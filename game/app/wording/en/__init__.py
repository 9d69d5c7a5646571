"""The English catalogue. It has the same entries as the Russian one."""

from game.app.wording.en import coach, files, page, play, stats

MESSAGES = {
    "decimal-mark": ".",
    "seconds": "{}\u00a0s",
    "sentences": "{parts}",
    **page.MESSAGES,
    **play.MESSAGES,
    **coach.MESSAGES,
    **stats.MESSAGES,
    **files.MESSAGES,
}
