"""The panel as a screen reader hears it: only what is new, in order, and as one text.

The panel itself is no live region, because Orca reads the changes within one in any order, runs
them together, and skips its pictures.
"""

from game.app.view.nodes import Node, plain_text
from game.app.view.values import Panel
from game.app.view.view import View


class Narrator:
    def __init__(self) -> None:
        self.introduction = ""  # of a new field, to be said before the next news
        self._shown: list[str] = []
        self._heard: set[str] = set()  # a part that leaves the panel is news when it comes back

    def follow(self, view: View) -> bool:
        """Whether there is news. Behind a dialog nothing is heard, so the news waits."""
        if view.sheet[-1].attributes["data_open"]:
            return False
        parts = (plain_text(part, view.words) for part in (*view.notices, *_parts_of(view.panel)))
        self._shown = [part for part in parts if part]
        self._heard.intersection_update(self._shown)
        return not self._heard.issuperset(self._shown)

    def take_news(self, said_by_focus: str = "") -> str:
        news = [part for part in self._shown if part not in self._heard and part != said_by_focus]
        news, self.introduction = [self.introduction, *news], ""
        self._heard.update(self._shown)
        # A title has no full stop, and would be read on into the next sentence without a pause.
        return " ".join(part + "." * (part[-1] not in ".!?…") for part in news if part)


def _parts_of(panel: Panel) -> list[Node]:
    if panel.spoken is not None:
        return panel.spoken
    notes = panel.note if isinstance(panel.note, list) else [panel.note]
    return [panel.title, panel.aside, panel.text, *notes, panel.figures]
