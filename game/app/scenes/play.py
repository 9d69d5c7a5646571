"""The game itself."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.app.coach.loading import loading_solver
from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.session.match import Match
from game.app.view.faces import board_of, covered_faces
from game.app.view.speech import outcome
from game.app.view.values import Action, Board, Status, offers
from game.app.wording import Phrase, clock_text, say
from game.engine.dealing import deal
from game.engine.grid import Bits
from game.engine.record import Act, Move, Record, aim
from game.engine.sight import Sight, sight_of

if TYPE_CHECKING:
    from game.app.coach.verdict import Verdict

_AFTER_GAME = offers("review", "retry", "share")


class Play(Scene):
    def __init__(self, context: Context, reviewed: tuple[Match, int] | None = None) -> None:
        """`reviewed` is the finished game, and the move in it, that this one goes on from."""
        super().__init__(context)
        self._reviewed = reviewed
        self._session = context.session
        self._first_click: int | None = None  # while a no-guess field is sought, or was not found
        self._progress = 0.0
        self._too_dense = False
        self._judged: Record | None = None
        self._verdict: Verdict | None = None

    def board(self) -> Board:
        game = self._session.match.game
        if self._session.paused:
            return Board(game.grid, "paused", covered_faces(game.grid), game.mines_left)
        pressed = 0 if self._first_click is None else 1 << self._first_click
        return board_of(game)._replace(pressed=pressed)

    def sight(self) -> Sight | None:
        game = self._session.match.game
        return None if game.over else sight_of(game)

    def first_click_is_safe(self) -> bool:
        return not self._session.match.game.laid

    def helped_game(self) -> Match | None:
        return None if self._session.match.game.over else self._session.match

    def time(self) -> str:
        ms = self._session.ms
        return self.context.words.time(ms) if self._session.match.game.over else clock_text(ms)

    def wake_in(self) -> float | None:
        ticking = self._session.running and self.context.settings.stopwatch
        return 1000 - self._session.ms % 1000 if ticking else None

    def targets(self, act: Act, cell: int) -> Bits:
        game = self._session.match.game
        if game.over or self._session.paused or act == "flag":
            return 0
        if act == "open" and not game.opened >> cell & 1:
            return 1 << cell & ~game.flags
        return game.grid.spread(1 << cell) & ~game.opened & ~game.flags

    def act(self, act: Act, cell: int) -> None:
        match = self._session.match
        game = match.game
        if game.over or self._session.paused or "deal" in self.context.jobs:
            return
        self._first_click = None
        if game.laid or not aim(game, Move(act, cell, 0)):
            self._play(act, cell)
        elif match.no_guess:
            self._first_click, self._progress, self._too_dense = cell, 0.0, False
            self.context.jobs.start("deal", self._deal_no_guess(cell))
        else:
            self._play(act, cell, deal(game.grid, game.mine_count, cell, self.context.platform.rng))

    def command(self, name: str, argument: str) -> Scene | None:
        session, cell = self._session, self._first_click
        if name == "pause" and session.match.game.state == "playing":
            session.amend(paused=not session.match.paused)
        elif name in ("cancel", "ordinary", "search-again") and cell is not None:
            self._stop_dealing()
            if name == "ordinary":
                session.amend(no_guess=False)
            if name != "cancel":
                self.act("open", cell)
        elif name in ("review", "why") and session.match.game.over:
            from game.app.scenes.review import FATAL_MOVE, Review

            return Review(self.context, FATAL_MOVE if name == "why" else None)
        elif name == "back-to-review" and self._reviewed:
            from game.app.scenes.review import Review

            session.revisit(self._reviewed[0])
            return Review(self.context, self._reviewed[1])
        return None

    def refresh(self) -> None:
        match = self._session.match
        if self._first_click is not None and (match.game.laid or not match.no_guess):
            self._stop_dealing()
        if match.game.exploded and match.record != self._judged:
            self._judged, self._verdict = match.record, None
            self.context.jobs.start("verdict", self._judge(match.record))

    def status(self) -> Status:
        session = self._session
        match, state = session.match, session.match.game.state
        ways_back = {"back-to-review": self._reviewed, "back": session.waiting}
        back = offers(*(name for name, there in ways_back.items() if there))
        if self._first_click is not None:
            return self._dealing_status()
        if session.paused:
            return Status(say("play.paused"), tone="plain", actions=back)
        if state == "won":
            tone = "record" if self.context.scores.record_holder == match.id else "won"
            text = say("play.time-assisted" if match.assisted else "play.time", ms=match.ms)
            return Status(text, say(f"play.{tone}"), tone, actions=self._after_game() + back)
        if state == "lost":
            return self._lost_status(back)
        return Status(self._prompt(), actions=back)

    def _prompt(self) -> Phrase | None:
        match = self._session.match
        if match.game.opened:
            return None if match.record.log else say("play.begun-practice")
        if match.practice:
            return say("play.ready-practice")
        return say("play.ready")

    def _after_game(self) -> tuple[Action, ...]:
        # A file can hold a field that is already cleared, with no moves to go through.
        return _AFTER_GAME if self._session.match.record.log else _AFTER_GAME[-1:]

    def _lost_status(self, back: tuple[Action, ...]) -> Status:
        status = Status(title=say("play.lost"), tone="lost")
        if self._verdict is None:
            waiting = "verdict" in self.context.jobs  # otherwise it has failed
            return status if waiting else status._replace(actions=(*_AFTER_GAME, *back))
        kind, text, lesson = self._verdict
        actions = [Action("why", say("action.why"))]
        if lesson:
            label = say("action.lesson", name=say(f"lesson.{lesson}"))
            actions.append(Action("lesson", label, lesson))
        return status._replace(text=text, verdict=kind, actions=(*actions, *_AFTER_GAME, *back))

    def _dealing_status(self) -> Status:
        cancel = Action("cancel", say("page.cancel"))
        if "deal" in self.context.jobs:
            actions = (cancel, *offers("ordinary"))
            return Status(
                say("play.dealing"), None, "busy", actions=actions, progress=self._progress
            )
        actions = (*offers("ordinary", "search-again"), cancel)
        return Status(
            say("play.none-found" if self._too_dense else "play.dealing-failed"),
            tone="plain",
            actions=actions,
        )

    def _play(self, act: Act, cell: int, mines: Bits | None = None) -> None:
        before = self._session.match.game
        self._session.play(act, cell, mines)
        self.context.speak(outcome(self.context.words, before, self._session.match.game, cell))

    def _stop_dealing(self) -> None:
        self.context.jobs.cancel("deal")
        self._first_click = None

    def _deal_no_guess(self, cell: int) -> Iterator[None]:
        yield from loading_solver()
        from game.solver.no_guess import dealing
        from game.solver.work import TooHard

        game = self._session.match.game
        search = dealing(game.grid, game.mine_count, cell, self.context.platform.rng)
        try:
            while True:
                yield
                self._progress = next(search)
        except TooHard:
            self._too_dense = True
        except StopIteration as found:
            self._first_click = None
            self._session.follow()  # another tab may have laid the mines meanwhile
            if not self._session.match.game.laid:
                self._play("open", cell, found.value)

    def _judge(self, record: Record) -> Iterator[None]:
        yield from loading_solver()
        from game.app.coach.verdict import verdict_on

        self._verdict = yield from verdict_on(*record.last_move())
