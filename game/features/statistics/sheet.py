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
    shows_judged_games = True

    def __init__(self, context: Context, state: _State | None = None) -> None:
        super().__init__(context)
        self._state = state if state and state.tab in _PANELS else _State()

    def saved(self) -> _State:
        return self._state

    def content(self) -> Node:
        tabs = element(
            "div",
            *map(self._tab, _PANELS),
            id="stats-tabs",
            role="tablist",
            aria_labelledby="stats-title",
        )
        export = button(Action("export", say("stats.export")), "link", id="export")
        foot = element("p", export, class_="quiet")
        # With another id it is made anew, and so each tab opens at its top.
        return [tabs, body(*map(self._panel, _PANELS), foot, id=f"stats-{self._state.tab}")]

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

    def _chosen_content(self) -> Node:
        context, (tab, reviewed) = self.context, self._state
        if tab == "progress":
            return overview(context, past_games(context.store) if self.is_painted else None)
        if tab == "records":
            return cards(context, past_games(context.store), self.is_painted)
        return past_games_list(past_games(context.store), reviewed, self.is_painted)

    def _panel(self, name: str) -> Element:
        return element(
            "div",
            self._chosen_content() if name == self._state.tab else None,
            id=_PANELS[name],
            role="tabpanel",
            aria_labelledby=f"to-{name}",
            tabindex=0 if name == "records" else None,
            hidden=name != self._state.tab,
        )

    def _turn_to(self, tab: str) -> None:
        self._state, self.is_painted = _State(one_of(tab, _PANELS)), False
        self.context.outbox.ask("focus", f"to-{tab}")  # the button pressed may now be hidden

    def _review(self, key: str) -> None:
        self._state = self._state._replace(reviewed=key)
        self.context.outbox.run("past", key)

    commands = {"tab": _turn_to, "review-game": _review}
