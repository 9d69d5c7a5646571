"""What the open dialog shows."""

from collections.abc import Callable, Iterator, Mapping

from game.app.context import Context
from game.app.features import load
from game.app.scenes.scene import Scene
from game.app.store.lessons import passed_lessons
from game.app.store.tally import Tally, category_of
from game.app.view.values import Card, Dialog
from game.app.wording import Phrase, say
from game.engine.levels import CUSTOM, LEVELS

_LONG_READS = ("help", "stats")  # time spent in these is not time played


class Dialogs:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._name = ""
        self._cards_of: Callable[[Mapping[str, Tally]], tuple[Card, ...]] | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._name)

    @property
    def hides_the_field(self) -> bool:
        return self._name in _LONG_READS

    def set_open(self, name: str) -> None:
        self._name = name
        if name == "stats":
            self._context.jobs.start("dialog", self._load_statistics())

    def view(self, scene: Scene) -> Dialog | None:
        context, name = self._context, self._name
        if name == "help":
            return Dialog(name, passed_lessons=tuple(passed_lessons(context.store)))
        if name == "stats" and self._cards_of:
            return Dialog(name, cards=self._cards_of(context.scores.totals))
        if name == "chooser":
            return Dialog(name, levels=tuple(map(self._about_level, (*LEVELS, CUSTOM))))
        if name == "files":
            match = scene.match()
            finished = match is not None and match.game.over
            return Dialog(name, can_save_position=not scene.is_paused(), can_save_field=finished)
        return Dialog(name) if name else None

    def _about_level(self, name: str) -> Phrase:
        context = self._context
        if name == CUSTOM:
            return say("level.custom")
        _, width, height, mines = LEVELS[name]
        best = context.scores.totals[category_of(name, context.settings.no_guess)].best
        if best:
            return say("level.record", width=width, height=height, ms=best[0].ms)
        return say("level.size", width=width, height=height, mines=mines)

    def _load_statistics(self) -> Iterator[None]:
        self._cards_of = yield from load("statistics")
