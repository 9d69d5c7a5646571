"""The sheets for files, and for carrying away or erasing the results."""

from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.sheets.confirm import Confirm
from game.app.sheets.sheet import Sheet, body
from game.app.view.nodes import Node, element
from game.app.view.values import Action
from game.app.view.widgets import button, text_box
from game.app.wording import Phrase, say
from game.features.exchange.backup import export_backup
from game.features.exchange.files import open_anything
from game.features.exchange.results import records_of


class _Pasting(Sheet):
    def _paste_box(self, name: str, label: Phrase) -> Node:
        return text_box(name, label, rows=2, spellcheck="false", autocapitalize="off")

    def _open_pasted(self, name: str) -> None:
        self.context.jobs.start(
            "open", open_anything(self.context, self.typed.get(name, ""), False)
        )

    commands = {"open-pasted": _open_pasted}


class Files(_Pasting):
    name = "files"

    def __init__(self, context: Context, scene: Scene) -> None:
        super().__init__(context)
        self._scene = scene

    def content(self) -> Node:
        match = self._scene.match()
        can_save = {
            "save-position": not self._scene.is_paused(),
            "save-field": bool(match and match.has_ended),
        }
        saving = [
            button(Action(name, say(f"files.{name}")), id=name, disabled=not can)
            for name, can in can_save.items()
        ]
        results = [
            button(Action("export", say("files.export")), id="export"),
            button(Action("pick", say("files.import"), "import-file")),
            button(Action("as-text", say("files.as-text")), id="export-text"),
            button(Action("ask-reset", say("files.reset")), id="reset"),
        ]
        return body(
            element("h3", say("files.results")),
            element("div", results, class_="actions"),
            element("h3", say("files.opening")),
            button(Action("pick", say("files.pick"), "open-file")),
            element("p", say("files.about"), class_="quiet"),
            self._paste_box("pasted", say("files.paste")),
            button(Action("open-pasted", say("files.open"), "pasted"), id="open-pasted"),
            element("h3", say("files.saving")),
            element("div", saving, class_="actions"),
            element("p", say("files.save-note"), class_="quiet"),
        )


class AsText(_Pasting):
    """For the browsers inside chat apps, which drop a download in silence."""

    name = "as-text"

    def content(self) -> Node:
        context = self.context
        text = export_backup(context.store, records_of(context)) if self.is_painted else ""
        load = Action("open-pasted", say("as-text.import"), "pasted-backup")
        return body(
            text_box("backup-text", say("as-text.copy"), text, rows=2, readonly=True),
            button(Action("copy", say("share.copy"), "backup-text")),
            self._paste_box("pasted-backup", say("as-text.paste")),
            button(load, id="import-text"),
        )


class AskReset(Confirm):
    name = "ask-reset"
    refusal = say("action.cancel")

    def __init__(self, context: Context) -> None:
        super().__init__(context, say("reset.cost"), Action("reset", say("reset.yes")))


def open_files(scene: Scene, _argument: str) -> None:
    scene.context.stack.open(Files(scene.context, scene))
