"""The game with no page: input goes in, and a view and effects come out.

After any input the page draws `view()`, carries out `take_effects()`, and calls `work()` when
`wake_in()` says.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from game.app.commands import COMMANDS
from game.app.context import Context
from game.app.day import open_day
from game.app.feature import Features
from game.app.input.address import NO_RIVAL, TODAY, Address, Rival, read_address
from game.app.input.gestures import Pointer
from game.app.input.keys import Key, cell_command, game_command, moved_cursor
from game.app.outbox import Effect
from game.app.platform import Platform
from game.app.scenes.moves import Presses, act_for, make_move
from game.app.scenes.screen import view_of
from game.app.session.arrival import arrive, day_still_to_open, without_a_day_left
from game.app.session.keeping import join_the_days_attempt
from game.app.sheets.sheet import Sheet
from game.app.stage import Stage
from game.app.store.json_store import TOLD, Mark
from game.app.view.speech import neighbours
from game.app.view.values import PressView
from game.app.view.view import View
from game.app.wording import say
from game.engine.grid import Grid
from game.engine.record import Act
from game.solver.work import finish


class App:
    def __init__(
        self, platform: Platform, parameters: Mapping[str, str], returning: bool, features: Features
    ) -> None:
        """`parameters` are the address's. `returning` is a reload, or the Back button."""
        address = read_address(parameters)
        self._context = context = Context(platform, address, features.messages, features.records)
        self._features = features
        self._stage = Stage(context, features)
        self._presses = Presses()
        self._grid_on_screen: Grid | None = None
        self._visible = True
        self._has_offline_news = False
        self._arrive(address, returning)
        self._follow_position(address)
        self._follow_lesson(address, is_visit=address.is_anew or not returning)
        self._last_ended = context.session.last_ended
        self._settle()

    # Input

    def pointer(self, event: Pointer) -> PressView | None:
        """How the press now looks, or None if as before. The view changes only if it `made` any."""
        scene = self._stage.scene
        press, gesture = self._presses.take(scene, self._grid_on_screen, event)
        if gesture:
            self.move(act_for(scene, gesture), gesture.cell)
        return press

    def move(self, act: Act, cell: int) -> None:
        with self._input() as field_changed:
            # A move aimed at a field that another tab has since changed is not the move meant.
            if not field_changed:
                make_move(self._stage.scene, act, cell)

    def key(self, key: Key) -> bool:
        """False for a key that means nothing here, and is left to the browser."""
        if self._stage.sheet:
            return False
        if asked := self._stage.scene.command_for(key):
            self.command(*asked)
            return True
        if self._key_on_field(key):
            return True
        scene_keys = self._stage.scene.keys
        if key.key in scene_keys and not (key.ctrl or key.alt):
            if not key.repeat or key.key.startswith("Arrow"):
                self.command(*scene_keys[key.key])
            return True
        name = game_command(key)
        if name and not key.repeat:
            self.command(name)
        return name is not None

    def command(self, name: str, argument: str = "") -> None:
        """The open sheet's, the scene's, one of game.app.commands, or a feature's."""
        scene = self._stage.scene
        with self._input():
            self._context.outbox.notice = self._context.outbox.warnings = ()
            if scene is self._stage.scene or name not in scene.commands:  # another tab may end it
                self._run(name, argument)

    def open(self, data: bytes | str | None, as_results: bool = False) -> None:
        """A file or pasted text of any kind. None for a file that could not be read."""
        context = self._context
        with self._input():
            context.outbox.tell(*[say("notice.unreadable")] * (data is None))
            if data is not None and (read := self._features.parts_with("files").reader):
                context.jobs.start("open", read(context, data, as_results), lasting=as_results)

    def follow_address(self, parameters: Mapping[str, str]) -> None:
        """The part of the address after the # has changed, with no reload."""
        address, known = read_address(parameters), self._context.preferences.address
        with self._input():
            link = self._context.session.seat.link
            if address.field or address.day != link or (address.day and address != known):
                self._arrive(address, returning=True)
            elif address.faults != known.faults:
                self._context.outbox.tell(*address.faults)
            self._follow_position(address)
            self._follow_lesson(address, is_visit=True)

    def take_early(self, level: str, painted: tuple[int, int, int], cell: int) -> None:
        """Carry out what was asked while Python loaded, but only on the fresh field painted."""
        session = self._context.session
        if (
            session.match.origin != "dealt"
            or session.match.record.log
            or not self._stage.scene.is_main_game
        ):
            return
        if level:
            self.command("level", level)
        if cell >= 0 and session.match.level[1:] == painted:
            self.move("open", cell)

    def note_sheet_on_screen(self) -> None:
        with self._input():
            if (sheet := self._stage.sheet) and not sheet.is_painted:
                sheet.is_painted = True
                self._context.is_judging_due |= sheet.shows_judged_games
                self._stage.forget_content()

    def preload_features(self) -> None:
        self._context.jobs.start("preload", self._features.preload(), urgent=False, lasting=True)

    def set_turned(self, turned: bool) -> None:
        """Whether the page draws the field's rows as columns. Arrows and words follow that."""
        self._context.preferences.set_turned(turned)

    def tell_of_offline_play(self) -> None:
        """The game has been stored for offline play. The player hears of it once."""
        with self._input():
            self._has_offline_news = self._context.store.read(TOLD, "offline") is None

    def set_visible(self, visible: bool) -> None:
        with self._input(thorough=True):
            self._visible = visible
            self._context.session.scores.ledger.save()  # the page may be about to close

    def sync_from_storage(self) -> None:
        """Another tab has stored something."""
        with self._input(thorough=True):
            pass

    def work(self) -> None:
        """The time named by `wake_in` has come."""
        with self._input():
            self._context.jobs.run_slice()

    def recover(self) -> None:
        """A call has raised an error. Drop the work that it may have left half done."""
        self._context.coach.reset()
        self._context.outbox.tell(say("notice.failed"))
        self._stage.scene.recover()
        self._settle()

    # Output

    def view(self) -> View:
        view = view_of(self._stage.scene, self._stage.sheet_regions())
        self._grid_on_screen = view.board.grid
        return view

    def take_effects(self) -> list[Effect]:
        effects, self._context.outbox.effects = self._context.outbox.effects, []
        return effects

    def stopwatch_alone(self) -> str | None:
        """Its reading, if nothing else changes with the time. Then `work` and `view` can wait."""
        session = self._context.session
        is_alone = session.running and not (self._context.jobs or session.match.rival_pace)
        return self._stage.scene.time() if is_alone else None

    def wake_in(self) -> float | None:
        """In how many milliseconds to call `work`; None if never."""
        return 0 if self._context.jobs else self._stage.scene.wake_in()

    def _run(self, name: str, argument: str = "") -> None:
        context, scene, sheet = self._context, self._stage.scene, self._stage.sheet
        self._stage.forget_content()
        if sheet and name in sheet.commands:
            sheet.commands[name](sheet, argument)
            return
        if sheet and sheet.closes_on_choice and name not in ("escape", "choose"):
            context.stack.close()
        if name in scene.commands:
            scene.commands[name](scene, argument)
            return
        command = COMMANDS.get(name) or self._features.parts_with(name).commands[name]
        if job := command(scene, argument):
            context.jobs.start(name, job)

    def _judge_when_idle(self) -> None:
        """The job is dropped when the stopwatch starts, and begun anew when it stops."""
        context, session, jobs = self._context, self._context.session, self._context.jobs
        context.is_judging_due |= session.last_ended != self._last_ended
        self._last_ended = session.last_ended
        if session.running:
            context.is_judging_due |= "judging" in jobs
            jobs.cancel("judging")
        elif context.is_judging_due:
            context.is_judging_due = False
            jobs.start("judging", self._judge_past_games(), urgent=False, lasting=True)

    def _judge_past_games(self) -> Iterator[None]:
        yield  # the result is drawn first
        yield from self._features.parts_with("judge").commands["judge"](self._stage.scene, "") or ()

    def _arrive(self, address: Address, returning: bool) -> None:
        context = self._context
        address = without_a_day_left(context.session, address, returning)
        arrive(context.session, context.preferences, address, returning)
        context.outbox.tell(*address.faults)
        asked = day_still_to_open(context.session, address, context.platform.today(), returning)
        if asked.day:
            self._open_day(asked.day, asked.rival)
        self._stage.restore(returning)
        self._move_on_to_today()

    def _follow_position(self, address: Address) -> None:
        """It stays in the address until the player changes it or leaves."""
        if address.position:
            self._context.preferences.address = address
            self._run("edit-linked")
            self._stage.settle()

    def _follow_lesson(self, address: Address, is_visit: bool) -> None:
        """A frame's address comes back with its host page, and must not open the lesson again."""
        context, seat = self._context, self._context.session.seat
        if not (lesson := address.choices.get("lesson")):
            return
        context.outbox.ask("unlink-lesson")
        if is_visit or not seat.overruled("lesson"):
            seat.overrule("lesson", lesson)
            context.stack.return_to_game()  # a link closes to the game, not to an earlier link
            self._stage.settle()
            self._run("lesson", lesson)
            self._stage.settle()

    def _move_on_to_today(self) -> bool:
        """Whether yesterday's untouched field has given way."""
        match, today = self._context.session.match, self._context.platform.today()
        if outdated := self._stage.scene.is_main_game and match.is_outdated(today):
            self._open_day(TODAY)
        return outdated

    def _open_day(self, date: str, rival: Rival = NO_RIVAL) -> None:
        finish(open_day(self._context, date, rival))
        self._stage.settle()

    def _key_on_field(self, key: Key) -> bool:
        context, scene = self._context, self._stage.scene
        board, name, cell = scene.board(), cell_command(key), key.cell
        if cell is None or cell >= board.grid.size:
            return False
        cursor = moved_cursor(board.grid, cell, key, context.words.turned)
        if cursor is not None:
            context.outbox.ask("cursor", cell=cursor)
            return True
        if key.key in scene.keys:
            return False
        if name == "around":
            context.speak(neighbours(context.words, board, cell))
        elif name and not key.repeat and not (key.double and scene.ignores_double_press):
            self.move("flag" if name == "flag" else "open", cell)
        return name is not None

    @contextmanager
    def _input(self, thorough: bool = False) -> Iterator[bool]:
        """Every input starts from what other tabs have stored, and leaves the parts in step.

        It yields whether the field has changed since the player saw it.
        """
        context, session = self._context, self._context.session
        changed = session.sync_from_storage() | join_the_days_attempt(context.store, session)
        if thorough:
            context.session.scores.sync_from_storage()
            context.preferences.sync_from_storage()
            context.store.note_changed_elsewhere()
            session.sync_waiting()
        if session.ended_elsewhere(thorough):
            context.begin()
            context.outbox.tell(say("notice.finished-elsewhere"))
            self._stage.settle()
            changed = True
        yield self._move_on_to_today() or changed
        self._settle()

    def _settle(self) -> None:
        context = self._context
        self._stage.settle()
        while context.outbox.commands:
            self._run(*context.outbox.commands.pop(0))
            self._stage.settle()
        scene, sheet, coach = self._stage.scene, self._stage.sheet, context.coach
        is_hidden = any(
            isinstance(each, Sheet) and each.hides_the_field for each in context.stack.live
        )
        context.session.set_seen(self._visible and scene.is_main_game and not is_hidden)
        context.is_field_in_sight = self._visible and not sheet
        scene.refresh()
        if context.stack.live[:1] != [scene]:  # it has given way to another
            self._settle()
            return
        moot = scene.first_click_is_safe()
        coach.keep_up_with(scene.sight(), countable=not moot)
        if coach.helping and not moot and scene.unfinished_game():
            context.session.mark_assisted()
        self._stage.remember()
        # Only on a fresh field: in mid-game the news would take the place of live cells.
        if self._has_offline_news and moot and scene.is_main_game and not sheet:
            self._has_offline_news = False
            context.store.write(TOLD, "offline", Mark())
            context.outbox.tell(*context.outbox.notice, say("notice.offline"))
        self._judge_when_idle()
        for trouble in context.store.take_troubles():
            context.outbox.warn(say(f"notice.{trouble}"))
