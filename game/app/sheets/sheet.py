"""What every sheet answers. A sheet is a dialog over the field."""

from game.app.context import Context
from game.app.level import ContextLevel
from game.app.view.nodes import Element, Node, element, region
from game.app.view.values import Action
from game.app.view.widgets import icon_button
from game.app.wording import Phrase, say, sentences


class Sheet(ContextLevel):
    """Its `name` is the dialog's id, the command that opens it, and its title "sheet.<name>"."""

    is_sheet = True
    stays = False
    kind = ""  # the dialog's class, such as "wide" or "menu"
    role: str | None = None  # if it is more than a dialog
    closes_on_choice = False  # by any command but its own
    hides_the_field = False  # and so the time spent in it is not time played
    shows_judged_games = False  # so any that wait are judged while it is open
    is_painted = False  # until then `content` leaves out what is slow, to answer the press at once

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.typed: dict[str, str] = {}  # by the id of a text box

    def content(self) -> Node:
        """Asked for again only after a command or a change in the store."""
        raise NotImplementedError

    def regions(self, content: Node, notices: tuple[Phrase, ...]) -> list[Element]:
        title = element("h2", say(f"sheet.{self.name}"), id=f"{self.name}-title")
        cross = icon_button("close", Action("escape", say("page.close")), data_close=True)
        dialog = element(
            "dialog",
            element("div", title, cross, class_="head"),
            content,
            # Behind a modal dialog the panel is neither seen nor heard.
            element("p", sentences(*notices), class_="notice", role="status", data_notice=True),
            id=self.name,
            class_=self.kind,
            role=self.role,
            aria_labelledby=f"{self.name}-title",
        )
        return [region("#sheet", dialog, data_open=self.name, data_painted=self.is_painted)]


class FixedSheet(Sheet):
    """One that index.html holds, as it opens before Python has loaded. Its content is regions."""

    def regions(self, content: Node, notices: tuple[Phrase, ...]) -> list[Element]:
        assert isinstance(content, list)
        changes = [each for each in content if isinstance(each, Element)]
        notice = region(f"#{self.name} [data-notice]", sentences(*notices))
        return [*changes, notice, region("#sheet", [], data_open=self.name)]


NO_SHEET = [region("#sheet", [], data_open="")]


def body(*children: Node, id: str | None = None) -> Element:
    """The part of a sheet that scrolls."""
    return element("div", *children, id=id, class_="body", tabindex=-1)
