"""A device with a clock that moves only when told, and the tabs open on it."""

import json
from random import Random

from game.app.app import App
from game.app.commands import COMMANDS
from game.app.input.gestures import LEFT, Gesture, Pointer
from game.app.platform import Platform
from game.app.scenes.moves import act_for
from game.app.view.faces import DIMMED, NAMES
from game.app.view.panel import panel_regions
from game.engine.grid import indices
from game.features import FEATURES
from tests.fields import as_text
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.trees import Tree

HOUR = 3_600_000
DAY = 24 * HOUR
WEB_COMMANDS = ("copy", "pick")  # game/web/events.py carries them out itself
SAFE_MARKS = {"safe", "target", "known-safe"}
MINE_MARKS = {"mine", "known", "target-mine"}


def pictured(phrase, words, faces):
    """The text with "[2]" for the picture of a digit, and "[mine]" for that of a marked cell."""

    def picture(ref):
        return f"[{faces[ref.at] if ref.mark in ('lit', 'clue') else ref.mark}]"

    parts = (part if isinstance(part, str) else picture(part) for part in words.parts(phrase))
    return " ".join("".join(parts).split())


class Device:
    """Its clock starts on Monday 2026-09-21, at 14:13:20 UTC."""

    def __init__(self, storage=None, seed=0):
        self.storage = storage or MemoryStorage()
        self.ms = 0
        self.input = "mouse"
        self.utc_offset = 0
        self.rng = Random(seed)

    def tab(self, **parameters):
        return Tab(self, MemoryStorage(denied=self.storage.denied), parameters, returning=False)

    def frame(self, seat, tab_storage=None, **parameters):
        """A frame cannot tell a reload from a visit."""
        return Tab(self, tab_storage or MemoryStorage(), parameters, True, seat)


class Tab:
    def __init__(self, device, tab_storage, parameters, returning, seat="top"):
        self.seat = seat
        self.device, self.tab_storage, self.parameters = device, tab_storage, parameters
        platform = Platform(
            lambda: device.ms,
            lambda: 1_790_000_000_000 + device.ms,
            device.rng,
            device.storage,
            tab_storage,
            seat,
            lambda: device.input,
            utc_offset=lambda: device.utc_offset,
        )
        self.app = App(platform, parameters, returning, FEATURES)
        self.context = self.app._context

    def visit(self, **parameters):
        """Go to another address in the same tab."""
        return Tab(self.device, self.tab_storage, parameters, False, self.seat)

    def back_to(self, **parameters):
        return Tab(self.device, self.tab_storage, parameters, True, self.seat)

    def reload(self):
        """With no warning, as when a phone kills the page."""
        unlinked = self.effects("unlink")
        gone = ("b", "m", "start", "day", "time", "pace", "position") if unlinked else ()
        gone += ("lesson", "anew") if self.effects("unlink-lesson") else ()
        parameters = {name: value for name, value in self.parameters.items() if name not in gone}
        return self.back_to(**parameters)

    def settle(self):
        self.app.work()
        while self.context.jobs:
            self.app.work()
        return self

    def gesture(self, name, cell):
        self.app.move(act_for(self.scene, Gesture(name, cell)), cell)
        return self

    def click(self, cell, double=False):
        """Through the gesture machine. The page says which press is the second of a double one."""
        self.app.pointer(Pointer("down", cell, buttons=LEFT, double=double))
        self.app.pointer(Pointer("up", cell))
        return self.settle()

    @property
    def scene(self):
        return self.app._stage.scene

    def do(self, name, argument=""):
        self.app.command(name, argument)
        return self.settle()

    def confirm(self, choice=0):
        """Press a button of the question that the last command asked."""
        assert self.open_sheet["id"] == "confirm"
        return self.press(self.open_sheet.find(class_="body").buttons[choice])

    def press(self, button):
        return self.do(button.command, button.argument)

    def type(self, **texts):
        for name, text in texts.items():
            self.do("type", f"{name.replace('_', '-')} {text}")
        return self

    def open(self, cell):
        self.app.move("open", cell)
        return self.settle()

    def flag(self, cell):
        self.app.move("flag", cell)
        return self.settle()

    def load(self, data):
        text = data if isinstance(data, str | bytes) else as_text(data)
        self.app.open(text)
        return self.settle()

    def choose(self, **settings):
        for name, value in settings.items():
            self.app.command(
                "choose", f"{name} {value if isinstance(value, str) else json.dumps(value)}"
            )
        return self.settle()

    def show(self, sheet):
        """Open a sheet, and leave it open for a while."""
        self.do(sheet).app.note_sheet_on_screen()
        return self.settle()

    def sheet(self, name):
        """What the sheet shows. It is closed again."""
        tree = self.show(name).open_sheet
        self.do("escape")
        return tree

    @property
    def open_sheet(self):
        return Tree.of(self.view.sheet, self.context.words).find("dialog")

    @property
    def levels(self):
        stack = self.context.stack
        return [level.name for level in (*stack.covered, *stack.live)]

    def begin(self):
        """The first click of a scored game, which on `beginner` can also be the last."""
        assert self.open(40).board.state == "playing"
        return self

    def open_safe_cell(self):
        return self.open(indices(self.game.grid.full & ~self.game.mines & ~self.game.opened)[0])

    def win(self):
        while not self.game.over:
            self.open_safe_cell()
        return self

    def lose(self):
        return self.open(indices(self.game.mines & ~self.game.flags)[0])

    @property
    def match(self):
        return self.context.session.match

    @property
    def game(self):
        return self.match.game

    @property
    def view(self):
        return self.app.view()

    @property
    def panel(self):
        view = self.view
        return Tree.of(panel_regions(view.panel, view.notices), view.words, self.faces)

    @property
    def board(self):
        return self.view.board

    @property
    def faces(self):
        return [NAMES[face % DIMMED] for face in self.board.faces]

    @property
    def text(self):
        """What the panel says, less its buttons and the steps of a proof."""
        panel = self.panel
        for each in (panel, *panel.find_all()):
            each.children = [one for one in each.children if getattr(one, "tag", "") != "button"]
        parts = (panel.find(id=name) for name in ("notice", "title", "headline", "ending", "note"))
        return " ".join(part.text for part in parts if part and part.text)

    @property
    def frames(self):
        proof = self.view.panel.proof
        return proof.frames if proof else ()

    @property
    def proof(self):
        return [pictured(each.text, self.context.words, self.faces) for each in self.frames]

    @property
    def actions(self):
        return [action.command for action in self.offered]

    @property
    def offered(self):
        """The panel's actions, and then the links in its words. Each has to lead somewhere."""
        rows = (self.panel.find(id=name) for name in ("actions", "headline", "note"))
        buttons = [button for row in rows for button in row.buttons]
        assert [button for button in buttons if not self.handles(button.command)] == []
        return buttons

    def handles(self, command):
        tables = [WEB_COMMANDS, COMMANDS, *(level.commands for level in self.context.stack.live)]
        if any(command in table for table in tables):
            return True
        return command in FEATURES.parts_with(command).commands

    @property
    def reports(self):
        return [json.loads(effect.text) for effect in self.effects("report")]

    def effects(self, name):
        return [effect for effect in self.context.outbox.effects if effect.name == name]
