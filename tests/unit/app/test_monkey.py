"""Seeded nonsense in up to three tabs, with what must hold after every step."""

from collections import Counter
from random import Random
from urllib.parse import parse_qsl

import pytest

from game.app.api import Key, Pointer
from game.app.scenes.play import Play
from game.app.session.saved_games import KEPT_GAMES
from game.app.store.lessons import ALL_LESSONS
from game.app.view.regions import parts_of
from game.app.view.speech import CellNames, marked_places
from game.app.wording import Words
from game.engine.formats.link import write_link
from game.engine.grid import indices
from game.features import messages
from tests.fields import COIN, ENDING, WALL, YARD, as_text
from tests.replays import as_rawvf, events_of, invented_game
from tests.unit.app.device import MINE_MARKS, SAFE_MARKS, WEB_COMMANDS, Device
from tests.unit.app.fakes import MemoryStorage
from tests.unit.app.trees import Tree

SEEDS, STEPS = 6, 250
STORAGES = {"roomy": {}, "denied": {"denied": True}, "full": {"quota": 900}}
LANGUAGES = Words("ru", messages), Words("en", messages)
ADDRESSES = [
    {},
    {},
    {"level": "intermediate"},
    {"assist": "off"},
    {"day": "today", "time": "5", "pace": "0000306090c0i0o0u0"},
    {"no-guess": "medium"},
    {"lesson": "first-steps"},
    {"b": "1", "m": "cut"},
    {"position": "3x2-HHH121"},
    dict(parse_qsl(write_link(YARD))),
    dict(parse_qsl(write_link(YARD, 24))),
]
FILES = [
    *map(as_text, (YARD, WALL, COIN, ENDING)),
    "4x3x2\n01HH\n01HH\n001F",
    "2x1x1\nHH",
    "2x1x0\n00",
    "2x1x1\n1m",
    "3x1x2\n1HH",
    "junk",
    as_rawvf(*invented_game(1)).decode(),
    as_rawvf(YARD, events_of(YARD, "rc1 rr1 lc24 lr24 lc0 lr0")).decode(),
    "x x x\n1 2 F",
]
COMMANDS = [
    *((name, "") for name in ("hint", "hint", "hint", "chances", "pause", "flag-mode", "new")),
    *((name, "") for name in ("export", "save-position", "save-field", "edit")),
    *(("level", name) for name in ("beginner", "custom")),
    ("day", ""),
    ("retry", ""),
    ("retry", "confirmed"),
    ("edit", "confirmed"),
    ("mistake", ""),
]
REVIEW_COMMANDS = [
    ("step", "1"),
    ("step", "-1"),
    ("seek", "2"),
    ("watch", ""),
    ("speed", ""),
    ("notable", "1"),
    ("notable", "-1"),
    ("escape", ""),
    ("next-of-kind", "proven"),
    ("show-spent", "wasted"),
    ("show-spent", "guessing 1"),
    ("leave", ""),
]
EDITOR_COMMANDS = [
    *(("brush", letter) for letter in "H02"),
    ("undo", ""),
    ("leave", ""),
]
SHEETS = [
    "menu",
    "chooser",
    "help",
    "settings",
    "custom",
    "files",
    "stats",
    "days",
    "tasks",
    "more",
]
TYPED = ["", "0", "2", "5", "9", "x", FILES[0]]
SETTINGS = [
    {"questions": True},
    {"no_guess": True},
    {"no_guess": False},
    {"grade": "easy"},
    {"stopwatch": False},
    {"custom": (5, 6, 4)},
    {"lang": "en"},
]


class Monkey:
    def __init__(self, seed, storage):
        self.rng = Random(seed)
        self.device = Device(MemoryStorage(**STORAGES[storage]), seed)
        self.roomy = storage == "roomy"
        self.tabs = [self.device.tab().choose(custom=(6, 6, 6))]
        self.tab = self.tabs[0]
        self.reports = Counter()
        self.logs = {}  # the longest seen of each game
        self.ended_unscored = set()

    @property
    def has_sheet(self):
        return self.tab.context.stack.live[-1].is_sheet

    def step(self):
        weights = {
            self.sound_move: 10,
            self.any_move: 3,
            self.press_offered: 6,
            self.press_any: 6,
            self.press_key: 3,
            self.open_sheet: 1.5,
            self.use_sheet: 40 * self.has_sheet,
            self.go_back: 1,
            self.work: 5,
            self.open_file: 1,
            self.take_lesson: 0.3,
            self.take_first_steps: 0.3,
            self.run_sprint: 0.3,
            self.look_back: 0.5,
            self.change_setting: 0.5,
            self.switch_tab: 2,
            self.new_tab: 0.5,
            self.reload: 1,
        }
        self.device.ms += self.rng.randrange(2000)
        self.rng.choices(list(weights), list(weights.values()))[0]()
        self.check_view()
        self.check_games()

    def sound_move(self):
        game = self.tab.game
        safe = indices(game.grid.full & ~game.mines & ~game.opened)
        if safe and isinstance(self.tab.scene, Play):
            self.tab.app.move("open", self.rng.choice(safe))

    def any_move(self):
        app, cell = self.tab.app, self.rng.randrange(self.tab.board.grid.size)
        name = self.rng.choice(("tap", "hold", "flag", "chord"))
        app.pointer(Pointer("down", cell, buttons=self.rng.choice((1, 4))))
        app.pointer(Pointer("cancel"))
        app.key(Key("r", cell=cell))
        self.tab.gesture(name, cell)

    def press_offered(self):
        view = self.tab.view
        offered = [(action.command, action.argument) for action in self.tab.offered]
        offered += [("light", str(line)) for line in range(len(self.tab.frames))]
        offered += REVIEW_COMMANDS if self.tab.panel.find(id="player") else []
        offered += EDITOR_COMMANDS if self.tab.panel.find(id="palette") else []
        offered += [("pause", "")] * view.controls.paused
        if offered:
            self.tab.app.command(*self.rng.choice(offered))

    def open_sheet(self):
        self.tab.show(self.rng.choice(SHEETS))

    def use_sheet(self):
        """Type into its boxes, and press one of its buttons. index.html has a fixed sheet's."""
        tab, rng = self.tab, self.rng
        if not (sheet := tab.open_sheet):
            self.rng.choice((self.go_back, self.press_any))()
            return
        for box in sheet.find_all(data_input="type"):
            options = [option["value"] for option in box.find_all("option")]
            tab.app.command("type", f"{box['data-arg']} {rng.choice(options or TYPED)}")
        buttons = [each for each in sheet.find_all(data_do=True) if not each["disabled"]]
        # Not "ask-reset": the score is checked against every game that has been reported.
        name = rng.choice(
            sorted({each["data-do"] for each in buttons} - {*WEB_COMMANDS, "ask-reset"})
        )
        button = rng.choice([each for each in buttons if each["data-do"] == name])
        tab.app.command(name, button["data-arg"] or "")

    def go_back(self):
        depth = self.tab.view.state.depth
        self.tab.app.command("escape")
        assert self.tab.view.state.depth <= max(depth - 1, 0), "Back closed nothing"

    def press_key(self):
        """It may change only the cell with the ring, and none behind a dialog."""
        tab, rng = self.tab, self.rng
        had_sheet = self.has_sheet
        before, ring = tab.match, rng.choice((None, rng.randrange(tab.board.grid.size)))
        tab.app.key(Key(rng.choice(("Enter", " ", "f")), cell=ring))
        if tab.match.id == before.id and tab.match.record.log != before.record.log:
            assert (had_sheet, tab.match.record.moves()[-1].at) == (False, ring)

    def press_any(self):
        self.tab.app.command(*self.rng.choice(COMMANDS))

    def work(self):
        """A slice in any tab, hidden or not, on a clock that runs fast enough to cut it short."""
        tab = self.rng.choice((self.tab, *self.tabs))
        jobs, pace = tab.context.jobs, self.rng.choice((0.01, 0.01, 1, 4))
        clock, ticks = jobs._now, iter(range(10**6))
        jobs._now = lambda: pace * next(ticks)
        tab.app.work()
        jobs._now = clock

    def open_file(self):
        self.tab.app.open(self.rng.choice(FILES).encode())

    def take_lesson(self):
        self.tab.app.command("lesson", self.rng.choice(ALL_LESSONS))

    def take_first_steps(self):
        """Chance alone would seldom get past the first of them."""
        self.tab.settle().do("lesson", "first-steps")
        for number in map(str, range(self.rng.choice((1, 2, 3, 4, 5, 5)))):
            self.tab.do("do-step", number).do("next-step", number)
        for _ in range(4):
            self.any_move()
            self.check_view()

    def run_sprint(self):
        """Often to its end, which a few mistakes bring."""
        self.tab.settle().do("sprint", self.rng.choice(("", "simple", "subset")))
        for _ in range(self.rng.choice((2, 8))):
            self.device.ms += 4000
            self.tab.open(self.rng.randrange(self.tab.board.grid.size))
            self.check_view()
            self.press_offered()

    def look_back(self):
        self.tab.sheet(self.rng.choice(("days", "tasks")))
        for row in (
            self.tab.show("stats").do("tab", "history").open_sheet.find_all(data_game=True)[:1]
        ):
            self.tab.app.command(row["data-do"], row["data-arg"])

    def change_setting(self):
        self.tab.choose(**self.rng.choice(SETTINGS))

    def switch_tab(self):
        self.tab.app.set_visible(False)
        self.tab = self.rng.choice(self.tabs)
        self.tab.app.set_visible(True)

    def new_tab(self):
        self.tab.app.set_visible(False)
        self.tab = self.device.tab(**self.rng.choice(ADDRESSES))
        self.tabs = [*self.tabs[-2:], self.tab]

    def reload(self):
        before, at = self.tab.match, self.tabs.index(self.tab)
        self.tab = self.tabs[at] = self.tab.reload()
        if self.roomy and before.worth_keeping:
            assert self.tab.game == before.game, "a reload lost the game"

    def check_view(self):
        tab, view = self.tab, self.tab.view
        board, status, match = view.board, view.panel, tab.match
        trees = [draw(*arguments) for draw, arguments in parts_of(view).items()]
        for words in LANGUAGES:
            tree = Tree.of(trees, words, tab.faces)
            labels = [str(each["aria-label"]) for each in tree.find_all(aria_label=True)]
            assert set("".join([tree.text, *labels])).isdisjoint("{|}")
            for button in tree.find_all(data_do=True):
                assert tab.handles(button["data-do"]), button["data-do"]
            for line in tab.frames:
                assert set(words(marked_places(board.grid, line.marks))).isdisjoint("{|}")
            names = board.marks and CellNames(words, board.grid)
            for cell, mark in board.marks.items():
                assert names.state(board.faces[cell], mark, "")
        assert all(cell < board.grid.size for cell in board.chances)
        assert status.tone != "busy" or tab.context.jobs, "busy with nothing to do"

        playing = isinstance(tab.scene, Play)
        is_hidden = any(each.hides_the_field for each in tab.context.stack.live[1:])
        going = playing and not is_hidden and match.worth_keeping and not match.paused
        assert tab.context.session.running == going
        if board.state == "paused":
            assert (set(tab.faces), board.marks, board.chances) == ({"closed"}, {}, {})
        if playing and not match.game.exploded and (board.marks or board.chances):
            assert match.assisted or match.awaits_start
            assert view.controls.coach_shown or match.awaits_start
            for cell, mark in board.marks.items():
                if mark in SAFE_MARKS | MINE_MARKS:
                    assert tab.game.mines >> cell & 1 == (mark in MINE_MARKS)

    def check_games(self):
        for tab in self.tabs:
            self.reports.update(report["id"] for report in tab.reports)
            effects = tab.context.outbox.effects
            effects[:] = {effect for effect in effects if effect.name.startswith("unlink")}
        stored = self.device.storage.data
        assert not any(":damaged:" in key for key in stored)
        if not self.roomy:  # what cannot be stored cannot be shared between tabs
            return
        kept = {key.removeprefix("saper:game:") for key in stored if ":game:" in key}
        assert len(kept) <= KEPT_GAMES + len(self.tabs)
        if len(kept) >= KEPT_GAMES - 1:  # a game that was pruned for room cannot be followed
            self.logs = {name: log for name, log in self.logs.items() if name in kept}
        for name in self.ended_unscored - kept:  # nor one whose pruned ending left no result
            self.logs.pop(name, None)
        assert set(self.reports.values()) <= {1}, "a game was reported twice"
        assert sum(self.tab.view.controls.score) == len(self.reports)
        match = self.tab.match
        if match.scored and match.game.over:
            assert match.id in self.reports
        elif match.game.over:
            self.ended_unscored.add(match.id)
        if match.worth_keeping:
            assert match.record.log.startswith(self.logs.get(match.id, "")), "a game forked"
        self.logs[match.id] = max(match.record.log, self.logs.get(match.id, ""), key=len)


@pytest.mark.parametrize("storage", STORAGES)
@pytest.mark.parametrize("seed", range(SEEDS))
def test_nothing_a_player_does_breaks_the_game(seed, storage):
    monkey = Monkey(seed, storage)
    for _ in range(STEPS):
        monkey.step()
