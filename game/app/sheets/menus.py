"""The small sheets: the menu, the choice of a game, the help, more actions, and a link."""

from game.app.context import Context
from game.app.session.days import attempt_on
from game.app.sheets.sheet import FixedSheet, Sheet, body
from game.app.standing import standing_of
from game.app.store.lessons import ALL_LESSONS, passed_lessons
from game.app.store.tally import category_of
from game.app.view.nodes import Node, region
from game.app.view.values import Action
from game.app.view.widgets import button, text_box
from game.app.wording import Phrase, say, sentences
from game.engine.levels import CUSTOM, LEVELS
from game.solver.dealing.grades import grade_of_day


class Menu(FixedSheet):
    name = "menu"
    kind = "menu"
    closes_on_choice = True

    def content(self) -> Node:
        store, today = self.context.store, self.context.platform.today()
        attempt, run = attempt_on(store, today), standing_of(self.context).run
        if attempt:
            state = say(f"day.today.{attempt.outcome}", ms=attempt.ms)
        else:
            state = say(f"day.today.{grade_of_day(today)}")
        return [
            region("#open-day small", sentences(state, say("day.run", n=run) if run > 1 else None)),
            region("#open-tasks small", say("tasks.about")),
        ]


class Chooser(FixedSheet):
    name = "chooser"
    kind = "menu"
    closes_on_choice = True

    def content(self) -> Node:
        names = (*LEVELS, CUSTOM)
        return [region(f"[data-choice={name}] small", self._about(name)) for name in names]

    def _about(self, name: str) -> Phrase:
        context = self.context
        if name == CUSTOM:
            return say("level.custom")
        _, width, height, mines = LEVELS[name]
        best = context.session.scores.totals[category_of(name, context.preferences.dealing)].best
        if best:
            return say("level.record", width=width, height=height, ms=best[0].ms)
        return say("level.size", width=width, height=height, mines=mines)


class Help(FixedSheet):
    name = "help"
    stays = True
    hides_the_field = True

    def content(self) -> Node:
        passed = passed_lessons(self.context.store)
        return [
            region(f"#help [data-arg={name}]", data_passed=name in passed) for name in ALL_LESSONS
        ]


class More(Sheet):
    name = "more"
    kind = "menu"
    closes_on_choice = True

    def __init__(self, context: Context, actions: tuple[Action, ...]) -> None:
        super().__init__(context)
        self._actions = actions

    def content(self) -> Node:
        return body(*(button(each, id=None) for each in self._actions))


class Share(Sheet):
    """To copy by hand, where the page may neither share a link nor reach the clipboard."""

    name = "share"

    def __init__(self, context: Context, message: str) -> None:
        super().__init__(context)
        self._message = message

    def content(self) -> Node:
        label = say("share.about")
        copy = Action("copy", say("share.copy"), "share-link", is_main=True)
        box = text_box("share-link", label, self._message, rows=3, readonly=True, data_focus=True)
        return body(box, button(copy, id="share-copy"))
