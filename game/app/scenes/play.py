"""The game itself."""

from collections.abc import Iterator

from game.app.coach.explanation import Verdict
from game.app.context import Context
from game.app.scenes.cues import cue_move
from game.app.scenes.result import CALENDAR, finished, lost_card, ways_back, won_card
from game.app.scenes.scene import Scene
from game.app.scenes.setting_offer import SettingOffer
from game.app.session.keeping import is_days_result, note_move
from game.app.session.match import Match
from game.app.session.past_games import own_time_on
from game.app.view.faces import board_of, covered_faces, with_done_digits
from game.app.view.header import ALL_PARTS, Header
from game.app.view.lanes import race_news
from game.app.view.nodes import Node
from game.app.view.speech import outcome
from game.app.view.values import NO_MARKS, Action, Board, Marks, Panel, offers
from game.app.view.widgets import links, progress_bar
from game.app.wording import Phrase, say, sentences
from game.engine.dealing import deal
from game.engine.grid import Bits
from game.engine.record import Act, Move, Record, aim
from game.engine.rules import evident_mines
from game.engine.sight import Sight, sight_of
from game.solver.work import TooHard

_DATE_CHECK_MS = 60_000  # one timer until midnight would stand still while the device sleeps


class Play(Scene):
    name = "play"
    is_main_game = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._session = context.session
        self._first_click: int | None = None  # while a no-guess field is sought, or was not found
        self._progress = 0.0
        self._too_dense = False
        self._offer = SettingOffer(context)
        self._judged: Record | None = None
        self._verdict: Verdict | None = None
        self._could_set_record = False  # until the help that is now on show

    def enter(self) -> None:
        match = self._session.match
        if not match.record.log:
            self.context.introduce(match.game.grid, match.game.mines_left)

    def match(self) -> Match:
        return self._session.match

    def header(self) -> Header:
        match = self._session.match
        terms = {
            "practice": match.practice,
            match.rules.dealing: match.rules.dealing != "random",
            "assisted": match.assisted and not match.practice,
        }
        return Header(None, ALL_PARTS, badges=tuple(name for name in terms if terms[name]))

    def is_paused(self) -> bool:
        return self._session.paused

    def board(self) -> Board:
        game = self._session.match.game
        if self._session.paused:
            return Board(game.grid, "paused", covered_faces(game.grid), game.mines_left)
        pressed = 0 if self._first_click is None else 1 << self._first_click
        match = self._session.match
        start = match.start if match.awaits_start else None
        marks: Marks = NO_MARKS if start is None else {start: "target"}
        if game.exploded and self._verdict:
            marks = self._verdict.marks
        board = board_of(game, self._questions)._replace(pressed=pressed, marks=marks)
        dims = self.context.settings.dim_done and game.state == "playing"
        return with_done_digits(board, game) if dims else board

    @property
    def _questions(self) -> Bits:
        match = self._session.match
        covered = ~match.game.opened & ~match.game.flags
        return match.questions & covered if self.context.settings.questions else 0

    def sight(self) -> Sight | None:
        game = self._session.match.game
        return None if game.over else sight_of(game)

    def first_click_is_safe(self) -> bool:
        return not self._session.match.game.laid or self._session.match.awaits_start

    def unfinished_game(self) -> Match | None:
        return None if self._session.match.game.over else self._session.match

    def time(self) -> str:
        return self._on_stopwatch(self._session.ms, with_tenths=self._session.match.game.over)

    def wake_in(self) -> float | None:
        if not self._session.running:  # the day's button and today's score change at midnight
            return _DATE_CHECK_MS
        ticking = self.context.settings.stopwatch or self._session.match.rival_pace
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
        if match.awaits_start and (cell != match.start or act != "open"):
            self.context.outbox.tell(say("day.start"))
            return
        if match.awaits_start and not (match.practice or is_days_result(self.context.store, match)):
            self._session.make_practice()
        self._first_click = None
        if act == "flag":
            self._flag(cell)
        elif self.context.settings.flag_digits and (flags := evident_mines(game, cell)):
            self._play("chord", cell, flags=flags)
        elif game.laid or not aim(game, Move(act, cell, 0)):
            self._play(act, cell)
        elif match.rules.dealing != "random":
            self._first_click, self._progress, self._too_dense = cell, 0.0, False
            self.context.jobs.start("deal", self._deal_no_guess(match, cell))
        else:
            self._play(act, cell, deal(game.grid, game.mine_count, cell, self.context.platform.rng))

    def refresh(self) -> None:
        self._offer.refresh()
        match, coach = self._session.match, self.context.coach
        if not (match.assisted and (coach.is_open or coach.chances_on)):
            self._could_set_record = match.scored and not match.assisted
        if self._first_click is not None and (match.game.laid or match.rules.dealing == "random"):
            self._stop_dealing()
        if match.game.exploded and match.record != self._judged:
            self._judged, self._verdict = match.record, None
            self.context.jobs.start("verdict", self._judge(match))

    def panel(self) -> Panel:
        context, match = self.context, self._session.match
        if self._first_click is not None:
            return self._dealing_panel()
        if match.game.state == "won":
            return finished(context, match, won_card(context, match))
        if match.game.state == "lost":
            return finished(context, match, lost_card(context, match, self._verdict))
        coach = context.coach
        if self._session.paused:
            return Panel(say("play.paused"), actions=ways_back(context))
        cost = say("play.no-record") if self._could_set_record and match.assisted else None
        if coach.explaining:
            return coach.panel(note=cost)
        text: Node = None
        if coach.is_open:
            text = say("hint.thinking")
        elif not coach.chances_note:
            text = self._offer.line() or self._prompt()
        calendar = links(CALENDAR) if match.awaits_start else []
        note = coach.chances_note and sentences(coach.chances_note, cost)
        panel = Panel([text, *calendar], note=note, actions=ways_back(context))
        return panel._replace(spoken=[note]) if coach.is_open else panel

    def _prompt(self) -> Phrase | None:
        context, match = self.context, self._session.match
        game = match.game
        rival = say("play.rival", ms=match.rival_ms) if match.rival_ms else None
        if match.awaits_start:
            return sentences(self._about_the_day(), rival)
        if rival and not match.record.log:
            own = own_time_on(context.store, match)
            if own is None or own // 100 == match.rival_ms // 100:  # as in the player's own link
                return rival
            return say("play.rival.again", own=own, ms=match.rival_ms)
        if match.practice and not match.record.log:
            return say("play.begun-practice" if game.opened else "play.ready-practice")
        is_first_game = not (any(context.session.scores.score) or match.practice)
        if game.opened and is_first_game and not (game.flags or context.settings.flag_mode):
            return say(f"play.how-to-flag.{context.platform.input_device()}")
        return None if game.laid else say("play.ready")

    def _about_the_day(self) -> Phrase:
        context, match = self.context, self._session.match
        assert match.day is not None
        if not is_days_result(context.store, match):
            return say("day.ready-again")
        early = say("day.early", date=match.day) if match.day > context.platform.today() else None
        return sentences(early, say("day.ready"))

    def _dealing_panel(self) -> Panel:
        cancel = Action("cancel", say("action.cancel"))
        if "deal" in self.context.jobs:
            actions, bar = (cancel, *offers("ordinary")), progress_bar(self._progress)
            return Panel(say("play.dealing"), tone="busy", tools=bar, actions=actions)
        actions = (*offers("ordinary", "search-again"), cancel)
        none = "none-of-grade" if self._session.match.rules.grade else "none-found"
        cause = none if self._too_dense else "dealing-failed"
        return Panel(say(f"play.{cause}"), tone="plain", actions=actions)

    def _play(self, act: Act, cell: int, mines: Bits | None = None, flags: Bits = 0) -> None:
        before = self._session.match.game
        self._session.play(act, cell, mines, flags)
        context, after = self.context, self._session.match.game
        if after.over or self._session.match.day is not None:
            note_move(context.store, self._session.match, context.platform.today())
        news = race_news(self._session.match, self._session.ms, before)
        context.speak(sentences(outcome(context.words, before, after, cell), news))
        cue_move(context, before, cell)

    def _flag(self, cell: int) -> None:
        """With question marks on, a cell goes round: flag, question mark, nothing."""
        context, session, bit = self.context, self._session, 1 << cell
        had_question, had_flag = self._questions & bit, session.match.game.flags & bit
        session.set_questions(session.match.questions & ~bit)
        if had_question:
            context.speak(say("spoken.unquestion"))
            context.outbox.ask("cue", "unflag")
            return
        self._play("flag", cell)
        if had_flag and context.settings.questions:
            session.set_questions(session.match.questions | bit)
            context.speak(say("spoken.question", n=session.match.game.mines_left))

    def _stop_dealing(self, _argument: str = "") -> None:
        self.context.jobs.cancel("deal")
        self._first_click = None

    def _deal_again(self, _argument: str) -> None:
        if (cell := self._first_click) is not None:
            self._stop_dealing()
            self.act("open", cell)

    def _deal_ordinary(self, argument: str) -> None:
        self._session.set_dealing("random")
        self._deal_again(argument)

    def _deal_no_guess(self, match: Match, cell: int) -> Iterator[None]:
        """`match` is the one clicked on: a file may have replaced it before this job begins."""
        from game.solver.dealing.no_guess import dealing

        game, rng = match.game, self.context.platform.rng
        search = dealing(game.grid, game.mine_count, cell, rng, match.rules.grade)
        try:
            while True:
                yield
                self._progress = next(search)
        except TooHard:
            self._too_dense = True
        except StopIteration as found:
            if not self._session.match.game.laid:  # another tab may have laid the mines meanwhile
                self._first_click = None
                self._play("open", cell, found.value)

    def _judge(self, match: Match) -> Iterator[None]:
        from game.app.coach.verdict import verdict_on

        self._verdict = yield from verdict_on(*match.record.last_move())

    def _play_on(self, _argument: str) -> None:
        """As practice, from just before the fatal move. The loss stays counted."""
        match = self._session.match
        if match.game.exploded:
            before, _ = match.record.last_move()
            start = match.first_click if before.opened else None
            self._session.practise(before, "retry", start, match.ms, match.day)
            self._session.set_questions(match.questions)
            self.context.stack.return_to_game()

    def _go_without_guessing(self, _argument: str) -> None:
        self.context.preferences.choose("no_guess", True)
        self.context.begin()

    commands = {
        "cancel": _stop_dealing,
        "search-again": _deal_again,
        "ordinary": _deal_ordinary,
        "play-on": _play_on,
        "accept-offer": lambda play, name: play._offer.accept(name),
        "no-guess": _go_without_guessing,
    }
