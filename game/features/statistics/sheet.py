"""The sheet of the statistics, with its tabs."""

from typing import NamedTuple

from game.app.context import Context
from game.app.sheets.sheet import Sheet, body
from game.app.store.history import past_games
from game.app.store.validate import one_of
from game.app.view.nodes import Element, Node, element
from game.app.view.values import Action
from game.app.view.widgets import button
from game.app.wording import say
from game.features.learning.progress.rows import counted_games
from game.features.statistics.cards import cards, past_games_list
from game.features.statistics.overview import overview

_PANELS = {"progress": "overview", "records": "cards", "history": "past-games"}


class _State(NamedTuple):
    tab: str = "progress"
    reviewed: str = ""  # the key of the past game that was opened last


class Statistics(Sheet):
    name = "stats"
    saved_as = _State
    kind = "wide"
    stays = True
    hides_the_field = True

    def __init__(self, context: Context, state: _State | None = None) -> None:
        super().__init__(context)
        self._state = state if state and state.tab in _PANELS else _State()
        # Reading the kept games is slow, so the first tab is painted without them if it can be.
        self._has_all_tabs = state is not None or not counted_games(context.store)

    def saved(self) -> _State:
        return self._state

    def on_screen(self) -> None:
        self._has_all_tabs = self.context.is_judging_due = True

    def content(self) -> Node:
        context = self.context
        history = past_games(context.store) if self._has_all_tabs else None
        panels = {"progress": overview(context, history)}
        if history is not None:
            panels["records"] = cards(context, history)
            panels["history"] = past_games_list(history, self._state.reviewed)
        tabs = element(
            "div",
            *map(self._tab, _PANELS),
            id="stats-tabs",
            role="tablist",
            aria_labelledby="stats-title",
        )
        export = button(Action("export", say("stats.export")), "link", id="export")
        foot = element("p", export, class_="quiet")
        shown = (self._panel(name, panels.get(name)) for name in _PANELS)
        # With another id it is made anew, and so each tab opens at its top.
        return [tabs, body(*shown, foot, id=f"stats-{self._state.tab}")]

    def _tab(self, name: str) -> Element:
        is_chosen = name == self._state.tab
        return button(
            Action("tab", say(f"stats.tab.{name}"), name),
            id=f"to-{name}",
            role="tab",
            aria_controls=_PANELS[name],
            aria_selected=is_chosen,
            tabindex=0 if is_chosen else -1,
            data_focus=is_chosen and not (name == "history" and self._state.reviewed),
        )

    def _panel(self, name: str, content: Node) -> Element:
        return element(
            "div",
            content,
            id=_PANELS[name],
            role="tabpanel",
            aria_labelledby=f"to-{name}",
            tabindex=0 if name == "records" else None,
            hidden=name != self._state.tab,
        )

    def _turn_to(self, tab: str) -> None:
        self._state, self._has_all_tabs = _State(one_of(tab, _PANELS)), True
        self.context.outbox.ask("focus", f"to-{tab}")  # the button pressed may now be hidden

    def _review(self, key: str) -> None:
        self._state = self._state._replace(reviewed=key)
        self.context.outbox.run("past", key)

    commands = {"tab": _turn_to, "review-game": _review}
