"""What the open dialog shows."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from game.app import late
from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.session.days import attempt_on, run_of_days
from game.app.store.lessons import passed_lessons
from game.app.store.tally import category_of
from game.app.view.sheets import Dialog, Sheet
from game.app.wording import Phrase, say, sentences
from game.engine.levels import CUSTOM, LEVELS
from game.solver.dealing.grades import grade_of_day

# These hide the field, and time spent in them is not time played.
_LONG_READS = ("help", "stats", "as-text", "days", "tasks")
# From the context and the part that the dialog is turned to, such as a month; "" at first.
_MakeSheet: TypeAlias = Callable[[Context, str], Sheet]
_SHEETS: dict[str, _MakeSheet] = {
    "stats": late.overview.first_tab_of,
    "days": late.calendar.calendar_of,
    "tasks": late.tasks.tasks_of,
}


class Dialogs:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._name = ""
        self._part = ""
        self._make_sheet: _MakeSheet | None = None
        self._sheet: tuple[object, Sheet] | None = None  # with what it was made from

    @property
    def is_open(self) -> bool:
        return bool(self._name)

    @property
    def hides_the_field(self) -> bool:
        return self._name in _LONG_READS

    def set_open(self, name: str) -> None:
        context = self._context
        if name == self._name:
            return
        self._name, self._part, self._make_sheet, self._sheet = name, "", None, None
        context.jobs.cancel("dialog")
        if name in _SHEETS:
            context.jobs.start("dialog", self._load(_SHEETS[name]), lasting=True)

    def fill_other_tabs(self) -> None:
        if self._name == "stats":
            self._context.jobs.start(
                "dialog", self._load(late.statistics.statistics_of), lasting=True
            )

    def turn_to(self, part: str) -> None:
        self._part = part or self._part

    def view(self, scene: Scene) -> Dialog | None:
        context, name = self._context, self._name
        if name == "help":
            return Dialog(name, passed_lessons=tuple(passed_lessons(context.store)))
        if self._make_sheet:
            source = self._part, context.store.revision, context.platform.today()
            if not self._sheet or self._sheet[0] != source:
                self._sheet = source, self._make_sheet(context, self._part)
            return Dialog(name, sheet=self._sheet[1])
        if name == "confirm":
            return Dialog(name, sheet=context.confirmation)
        if name == "chooser":
            return Dialog(name, choices=tuple(map(self._about_level, (*LEVELS, CUSTOM))))
        if name == "menu":
            return Dialog(name, choices=(self._about_today(), say("tasks.about")))
        if name == "files":
            match = scene.match()
            finished = match is not None and match.has_ended
            return Dialog(name, can_save_position=not scene.is_paused(), can_save_field=finished)
        return Dialog(name) if name else None

    def _about_level(self, name: str) -> Phrase:
        context = self._context
        if name == CUSTOM:
            return say("level.custom")
        _, width, height, mines = LEVELS[name]
        best = context.session.scores.totals[category_of(name, context.preferences.dealing)].best
        if best:
            return say("level.record", width=width, height=height, ms=best[0].ms)
        return say("level.size", width=width, height=height, mines=mines)

    def _about_today(self) -> Phrase:
        store, today = self._context.store, self._context.platform.today()
        attempt, run = attempt_on(store, today), run_of_days(store, today)
        if attempt:
            state = say(f"day.today.{attempt.outcome}", ms=attempt.ms)
        else:
            state = say(f"day.today.{grade_of_day(today)}")
        return sentences(state, say("day.run", n=run) if run > 1 else None)

    def _load(self, make_sheet: _MakeSheet) -> Iterator[None]:
        self._make_sheet = yield from late.load(make_sheet)
        self._sheet = None
