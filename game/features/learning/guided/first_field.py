"""The first real field. Nothing explodes on it: a mine explains itself and gets a flag."""

from collections.abc import Iterator

from game.app.coach.advice import proof_of
from game.app.coach.explanation import Explaining, Explanation
from game.app.context import Context
from game.app.store.lessons import FIRST_STEPS, pass_lesson
from game.app.view.faces import board_of
from game.app.view.header import Header
from game.app.view.speech import cell_ref, outcome
from game.app.view.values import Action, Board, Panel
from game.app.view.widgets import links
from game.app.wording import Phrase, say, sentences
from game.engine.grid import Bits, indices
from game.engine.record import Act
from game.engine.rules import Game, open_cells, targets, toggle_flag
from game.engine.sight import Sight, sight_of
from game.features.learning.guided.scene import FIELD, STEPS, Guided
from game.solver.hints import certain_among


class FirstField(Guided):
    name = "first-field"
    saved_as = Game

    def __init__(self, context: Context, game: Game = FIELD) -> None:
        if (game.grid, game.mines) != (FIELD.grid, FIELD.mines):
            raise ValueError("this is not the first field")
        super().__init__(context)
        self._game = game
        self._remark: Phrase | None = None  # on the last move

    def saved(self) -> Game:
        return self._game

    def header(self) -> Header:
        if self._game.over:
            return self._header(len(STEPS))
        return self._header(len(STEPS), "flag-mode", "hint")

    def board(self) -> Board:
        return board_of(self._game)

    def sight(self) -> Sight | None:
        return None if self._game.over else sight_of(self._game)

    def panel(self) -> Panel:
        coach = self.context.coach
        if self._game.over:
            title, aside = say("first.won-title"), say("tasks.passed")
            return Panel(say("first.won"), title, "won", aside, actions=self._ways_on())
        if coach.explaining and coach.is_hinting:
            return coach.panel(names_technique=False)
        if coach.explaining:
            title, aside = say("first.mine-title"), say("first.flagged-for-you")
            return coach.panel(title, aside, "wrong", names_technique=False)
        game = self._game
        left = (game.grid.full & ~game.mines & ~game.opened).bit_count()
        return Panel(
            [self._remark or self._advice(), links(Action("hint", say("first.help")))],
            say("first.field-title"),
            "plain",
            aside=say("first.left", n=left),
        )

    def targets(self, act: Act, cell: int) -> Bits:
        return 0 if act == "flag" or self._game.over else targets(self._game, cell)

    def act(self, act: Act, cell: int) -> None:
        game = self._game
        if game.over:
            return
        self._remark = None
        self.context.jobs.cancel("luck")
        cells = targets(game, cell)
        if act == "flag":
            self._play(toggle_flag(game, cell), cell)
        elif act == "chord" and not game.opened >> cell & 1:
            return
        elif not cells:
            self._remark = self._why_nothing_opens(cell)
        elif not cells & game.mines:
            self._play(open_cells(game, cells), cell)
            self.context.jobs.start("luck", self._own_up_to_luck(game, cells))
        elif game.opened >> cell & 1:
            wrong = game.grid.neighbours(cell) & game.flags & ~game.mines
            self._game = game._replace(flags=game.flags & ~wrong)
            self._remark = say("first.wrong-flag", n=wrong.bit_count())
        else:
            self._game = toggle_flag(game, cell)
            self.context.coach.explain(sight_of(self._game), self._why_a_mine(cell))

    def _play(self, after: Game, cell: int) -> None:
        context, before, self._game = self.context, self._game, after
        context.speak(outcome(context.words, before, after, cell))
        if after.over:
            pass_lesson(context.store, FIRST_STEPS)
            context.outbox.ask("cue", "won", cell)

    def _advice(self) -> Phrase:
        """The one of the two rules that the player's flags have made ready for use."""
        game = self._game
        is_satisfied = any(targets(game, digit) for digit in indices(game.opened))
        if not is_satisfied:
            return say("first.seek-mine" if game.flags else "first.begin")
        switch = say("first.switch-to-open") if self._is_in_flag_mode else None
        return sentences(say("first.seek-safe"), switch)

    def _why_nothing_opens(self, cell: int) -> Phrase | None:
        game = self._game
        if game.flags >> cell & 1:
            return sentences(say("first.under-flag"), self._how_to("unflag"))
        lacking = game.digits[cell] - (game.grid.neighbours(cell) & game.flags).bit_count()
        if lacking < 0:
            return sentences(say("first.many-flags"), self._how_to("unflag"))
        return sentences(say("first.few-flags"), self._how_to("flag")) if lacking else None

    def _own_up_to_luck(self, before: Game, cells: Bits) -> Iterator[None]:
        if (yield from certain_among(sight_of(before), cells, mine=False)) != cells:
            self._remark = say("first.lucky")

    def _why_a_mine(self, cell: int) -> Explaining:
        """A proof is shown only if it needs no more than the steps have taught."""
        proof = yield from proof_of(sight_of(self._game), 1 << cell)
        if proof and proof.topic == "simple" and sum(not each.folded for each in proof.frames) < 4:
            return proof
        mine = cell_ref(self._game.grid, cell, "known")
        return Explanation(say("first.mine-unseen", mine=mine), {cell: "known"})

    def _ways_on(self) -> tuple[Action, ...]:
        play = Action("no-guess", say("action.no-guess"))
        if self.context.session.match.worth_keeping:
            return (Action("to-game", say("action.to-game"), is_main=True), play)
        return (play._replace(is_main=True),)

    def _play_without_guessing(self, _argument: str) -> None:
        """An easy field needs only the two rules."""
        self.context.preferences.choose("no_guess", True)
        self.context.preferences.choose("grade", "easy")
        self.context.begin_level("beginner")

    commands = {"no-guess": _play_without_guessing}
