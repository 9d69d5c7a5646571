"""Takes the player's commands to the right part, and keeps the parts in step."""

from collections.abc import Iterator, Mapping

from game.app.context import Context
from game.app.input.address import read_address
from game.app.input.gestures import Name
from game.app.platform import Effect, Platform
from game.app.scenes.play import Play
from game.app.scenes.scene import Scene
from game.app.session.arrival import arrive
from game.app.store import settings
from game.app.store.lessons import LESSONS, forget_lessons
from game.app.view.speech import neighbours
from game.app.wording import say
from game.engine.grid import Bits
from game.engine.levels import CUSTOM, Level
from game.engine.record import Act

_SCENE_JOBS = ("deal", "verdict", "review", "open")


class App:
    """After any call that changes something, call `settle` and draw the view."""

    def __init__(self, platform: Platform, parameters: Mapping[str, str], returning: bool) -> None:
        self.context = context = Context(platform, read_address(parameters))
        self._visible = True
        self._asked_level = context.address.choices.get("level")
        if returning and self._asked_level == context.session.games.overruled_level():
            self._asked_level = None
        level = context.settings.level_named(self._asked_level or context.settings.level)
        arrive(context.session, context.address, level, context.settings.no_guess, returning)
        self.scene: Scene = Play(context)
        self._shown_id = context.session.match.id

    @property
    def coach_shown(self) -> bool:
        helped = self.scene.helped_game() if self.context.assist_off else None
        return not (helped and helped.scored)

    @property
    def paused(self) -> bool:
        return isinstance(self.scene, Play) and self.context.session.paused

    @property
    def level_on_show(self) -> str:
        """The level to highlight, which is the one that a new game gets."""
        match = self.context.session.match
        borrowed = match.practice and match.level_name == CUSTOM
        if borrowed or self.scene.badge not in ("", "review"):
            return ""
        return self._next_level().name

    @property
    def has_finished_game(self) -> bool:
        return self.context.session.match.game.over and self.scene.badge in ("", "review")

    def take_early(self, level: str, painted: tuple[int, int, int], cell: int) -> None:
        """Carry out what was asked while Python loaded, but only on the fresh field painted."""
        match = self.context.session.match
        if match.practice or match.record.log:
            return
        if level:
            self.command("level", level)
        if cell >= 0 and self.context.session.match.level[1:] == painted:
            self.scene.act("open", cell)

    def gesture(self, name: Name, cell: int) -> None:
        self.move(self._act_for(name, cell), cell)

    def pressed(self, name: Name, cell: int) -> Bits:
        return self.scene.targets(self._act_for(name, cell), cell)

    def can_hold(self, cell: int) -> bool:
        """Whether a long press here would do something that a tap does not."""
        sight = self.scene.sight()
        return sight is not None and not (self.paused or sight.opened >> cell & 1)

    def move(self, act: Act, cell: int) -> None:
        # A move aimed at a field that another tab has since changed is not the move meant.
        if not self._follow():
            self.context.notices.clear()
            if self.context.coach.supposes(1 << cell | self.scene.targets(act, cell)):
                self.context.notices.append(say("notice.supposed"))
            else:
                self.scene.act(act, cell)

    def read_neighbours(self, cell: int) -> None:
        self.context.speak(neighbours(self.context.words, self.scene.board(), cell))

    def command(self, name: str, argument: str = "") -> None:
        self._follow()
        context = self.context
        context.notices.clear()
        context.warnings.clear()
        if name in ("hint", "chances", "fold", "light", "dismiss"):
            self._coach(name, argument)
        elif name in ("new", "level", "back", "retry"):
            self._change_game(name, argument)
        elif name in ("export", "save-position", "save-field", "share"):
            from game.app.exchange import send_out

            send_out(context, self.scene, name)
        elif name == "flag-mode":
            self.choose("flag_mode", not context.settings.flag_mode)
            if context.settings.flag_mode:
                context.notices.append(say(f"notice.flag-mode.{context.platform.input_device()}"))
        elif name == "leave":
            self._enter(Play(context))
        elif name == "lesson" and argument in LESSONS:
            from game.app.scenes.lesson import Lesson

            self._enter(Lesson(context, argument))
        elif name == "reset":
            context.scores.ledger.reset()
            context.scores.reload()
            forget_lessons(context.store)
            context.notices.append(say("stats.erased"))
        elif scene := self.scene.command(name, argument):
            self._enter(scene)

    def choose(self, name: str, value: object) -> None:
        context = self.context
        settings.choose(context.store, name, value)
        context.reload_settings()
        if name == "no_guess" and context.session.match.no_guess != value:
            context.notices[:] = [say("notice.next-game")]

    def open(self, data: bytes) -> None:
        def job() -> Iterator[None]:
            from game.app.exchange import opening

            self._follow()
            if scene := (yield from opening(self.context, data)):
                self._enter(scene)
                self.context.effects.append(Effect("opened"))

        self.context.notices.clear()
        self.context.jobs.start("open", job())

    def restore(self, data: bytes) -> None:
        from game.app.exchange import restore

        self.context.notices.clear()
        restore(self.context, data)

    def set_visible(self, visible: bool) -> None:
        self._visible = visible
        self.catch_up()
        self.context.session.set_seen(visible and isinstance(self.scene, Play))

    def catch_up(self) -> None:
        """Take in what other tabs have stored."""
        self.context.scores.reload()
        self.context.reload_settings()
        self.context.session.check_waiting()
        self._follow()

    def settle(self) -> None:
        context = self.context
        if context.coach.helping:
            self._follow()  # the mark of assistance must not go on a stale copy
        scene = self.scene
        scene.refresh()
        context.coach.follow(scene.sight(), countable=not scene.first_click_is_safe())
        helped = context.coach.helping and not scene.first_click_is_safe() and scene.helped_game()
        if helped and not helped.assisted:
            context.session.assist(helped)
        context.warnings += [say(f"notice.{trouble}") for trouble in context.store.take_troubles()]

    def recover(self) -> None:
        """Something has raised an error. Drop the work that it may have left half done."""
        self.context.coach.reset()
        self.context.notices[:] = [say("notice.failed")]
        if scene := self.scene.recover():
            self._enter(scene)

    def wake_in(self) -> float | None:
        """In how many milliseconds to run a slice of the jobs and settle; None if never."""
        return 0 if self.context.jobs else self.scene.wake_in()

    def _act_for(self, name: Name, cell: int) -> Act:
        if name in ("flag", "chord"):
            return "flag" if name == "flag" else "chord"
        sight = self.scene.sight()
        if sight and sight.opened >> cell & 1:
            return "chord"
        flag_mode = self.context.settings.flag_mode
        if (
            flag_mode
            and self.scene.first_click_is_safe()
            and not (sight and sight.flags >> cell & 1)
        ):
            return "open"  # there is nothing to flag yet, and no risk in opening
        return "flag" if (name == "tap") == flag_mode else "open"

    def _follow(self) -> bool:
        session = self.context.session
        moved = session.follow()
        if session.ended_elsewhere():
            self._begin(self._next_level())
            self.context.notices.append(say("notice.finished-elsewhere"))
            return True
        return moved

    def _coach(self, name: str, argument: str) -> None:
        coach, sight = self.context.coach, self.scene.sight()
        if sight is None or self.paused or not self.coach_shown:
            return
        if name == "chances":
            coach.chances_on = self.scene.allows_chances and not coach.chances_on
        elif name == "fold":
            coach.toggle_fold()
        elif name == "light":
            self.context.speak(coach.light(int(argument)))
        elif name == "dismiss":
            coach.clear()
        elif not self.scene.can_hint():
            return
        elif self.scene.first_click_is_safe():
            coach.tell(sight, say("hint.first"))
        else:
            if not coach.has_more:
                self.context.notices.append(say("notice.whole-hint"))
            self.context.speak(coach.hint(sight))

    def _change_game(self, name: str, argument: str) -> None:
        context, session = self.context, self.context.session
        if name == "level":
            self.choose("level", argument)
        if name in ("level", "back") and self._asked_level:
            session.games.overrule_level(self._asked_level)
            self._asked_level = None
        if name in ("new", "level"):
            self._begin(context.settings.level_named(argument) if argument else self._next_level())
            return
        if name == "retry" and session.match.game.over:
            session.practise(session.match.record.first, session.match.first_click)
        elif name == "back" and not session.go_back():
            context.notices.append(say("notice.finished-elsewhere"))
        self._enter(Play(context))

    def _next_level(self) -> Level:
        match, chosen = self.context.session.match, self.context.settings
        if self._asked_level:
            return chosen.level_named(self._asked_level)
        if match.practice and match.level_name == CUSTOM:
            return chosen.level_named(chosen.level)
        return match.level

    def _begin(self, level: Level) -> None:
        self.context.session.begin(level, self.context.settings.no_guess)
        self._enter(Play(self.context))

    def _enter(self, scene: Scene) -> None:
        context = self.context
        for name in _SCENE_JOBS:
            context.jobs.cancel(name)
        context.coach.reset()
        self.scene = scene
        context.session.set_seen(self._visible and isinstance(scene, Play))
        if context.session.match.id != self._shown_id:
            self._shown_id = context.session.match.id
            context.effects.append(Effect("unlink"))
        scene.enter()
