"""Short messages that stand above the status line."""

from game.app.wording import Phrase


class Notices:
    def __init__(self) -> None:
        self.notice: tuple[Phrase, ...] = ()
        self._warnings: tuple[Phrase, ...] = ()

    @property
    def shown(self) -> tuple[Phrase, ...]:
        return self._warnings + self.notice

    def tell(self, *phrases: Phrase) -> None:
        """In place of the last notice, and until the next move. With no phrase it only clears."""
        self.notice = phrases

    def warn(self, phrase: Phrase) -> None:
        """A warning comes once, so a quick move does not clear it. A command does."""
        self._warnings += (phrase,)

    def clear(self) -> None:
        self.notice = self._warnings = ()
