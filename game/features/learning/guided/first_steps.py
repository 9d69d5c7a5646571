"""Five steps of one press or two, with a reply of its own to each kind of wrong press."""

from typing import Annotated, NamedTuple

from game.app.context import Context
from game.app.store.codec import Between
from game.app.view.faces import board_of
from game.app.view.header import Header, HeaderPart
from game.app.view.speech import cell_ref, digit_ref, marked_places
from game.app.view.values import Action, Board, Mark, Marks, Panel, marked
from game.app.view.widgets import links, unseen
from game.app.wording import Fact, Phrase, say, sentences
from game.engine.grid import Bits, indices
from game.engine.record import Act
from game.engine.rules import Game, click, toggle_flag
from game.engine.sight import Sight, sight_of
from game.features.learning.guided.first_field import FirstField
from game.features.learning.guided.scene import CORNER_MINE, STEPS, Guided


class _State(NamedTuple):
    step: Annotated[int, Between(0, len(STEPS) - 1)]
    pressed: Bits


class FirstSteps(Guided):
    name = "first-steps"
    saved_as = _State

    def __init__(self, context: Context, state: _State | None = None) -> None:
        super().__init__(context)
        self._number, pressed = state or (0, 0)
        self._step = STEPS[self._number]
        self._pressed = pressed & self._step.answers
        self._slip: Phrase | None = None  # what was wrong with the last press

    def saved(self) -> _State:
        return _State(self._number, self._pressed)

    def enter(self) -> None:
        super().enter()
        if self.context.platform.input_device() == "keyboard":
            self.context.outbox.ask("cursor", cell=self._step.digit)

    def header(self) -> Header:
        """Until flags have been taught there is no switch, and so no flag mode."""
        switch: tuple[HeaderPart, ...] = (
            () if self._step.name in ("count", "mine") else ("flag-mode",)
        )
        return self._header(self._number, *switch)

    def sight(self) -> Sight:
        return sight_of(self._game)

    def board(self) -> Board:
        step = self._step
        around = indices(step.game.grid.spread(1 << step.digit))
        marks: Marks = {**marked(around, "near"), step.digit: "lit", **self._mines_on_show()}
        in_focus = None if step.name == "count" else frozenset(marks)
        return board_of(self._game)._replace(marks=marks, lit=step.digit, in_focus=in_focus)

    def panel(self) -> Panel:
        name, number = self._step.name, str(self._number)
        if self._is_done:
            by_key = self.context.platform.input_device() == "keyboard"
            return Panel(
                self._say(f"first.{name}.done"),
                say("lesson.right"),
                "right",
                aside=say("first.enter") if by_key else None,
                actions=(Action("next-step", say("action.next"), number, is_main=True),),
            )
        task = self._say("first.count.more" if self._pressed else f"first.{name}.task")
        title, asked, how = say(f"first.{name}.title"), self._slip or task, self._what_to_press()
        places = marked_places(self._game.grid, self._mines_on_show())
        do_it = links(Action("do-step", say("first.do-it"), number)) if self._slip else None
        text = [sentences(asked, how), unseen(places), do_it]
        return Panel(text, title, "plain", spoken=[title, asked, how, places])

    def targets(self, act: Act, cell: int) -> Bits:
        game = self._game
        if self._is_done or act == "flag":
            return 0
        is_chord = self._step.name == "chord" and cell == self._step.digit
        return (game.grid.neighbours(cell) if is_chord else 1 << cell) & ~game.opened & ~game.flags

    def act(self, act: Act, cell: int) -> None:
        context = self.context
        if not self._is_done:
            self._slip = self._slip_of(act, cell)
            self._pressed |= 0 if self._slip else 1 << cell
        elif context.platform.input_device() == "keyboard":
            self._go_on(str(self._number))
        else:
            context.outbox.tell(say("first.press-next"))

    @property
    def _is_done(self) -> bool:
        return self._pressed == self._step.answers

    @property
    def _game(self) -> Game:
        name, game, _, answers = self._step
        if not self._is_done or name in ("count", "mine"):
            return game
        return (toggle_flag if name == "flag" else click)(game, indices(answers)[0])

    def _mines_on_show(self) -> dict[int, Mark]:
        name, game, *_ = self._step
        if name == "count":
            counted = marked(indices(self._pressed), "target-mine")
            return marked(indices(game.mines), "mine") | counted
        if name == "mine":
            return marked(indices(self._pressed), "target-mine")
        return {CORNER_MINE: "target-mine" if name == "flag" and not self._is_done else "known"}

    def _what_to_press(self) -> Phrase:
        name = self._step.name
        if name == "flag":
            return self._how_to("flag")
        if name == "safe" and self._is_in_flag_mode:
            return say("first.safe.press-after-switch")
        if name == "chord":
            return self._say(f"first.chord.press.{self.context.platform.input_device()}")
        if name == "count" and self._pressed:
            return say("first.count.press-second")
        return say(f"first.{name}.press.{self._keys_or_pointer}")

    @property
    def _keys_or_pointer(self) -> str:
        return "keys" if self.context.platform.input_device() == "keyboard" else "pointer"

    def _slip_of(self, act: Act, cell: int) -> Phrase | None:
        """None for the right press."""
        name, game, digit, answers = self._step
        is_near = game.grid.neighbours(digit) >> cell & 1
        if answers >> cell & 1:
            is_wrong_act = name not in ("count", "mine") and (act == "flag") != (name == "flag")
            slip = f"{name}.wrong-act" if is_wrong_act else None
        elif name == "flag":
            slip = "flag.elsewhere"
        elif game.flags >> cell & 1:
            slip = "flagged"
        elif name == "chord":
            slip = "chord.one-by-one" if is_near and not game.opened >> cell & 1 else "chord.other"
        elif cell == digit:
            slip = "digit"
        elif name == "count":
            slip = f"{name}.far" if game.mines >> cell & 1 else f"{name}.empty"
        else:
            slip = f"{name}.open" if game.opened >> cell & 1 else "far"
        return self._say(f"first.{slip}") if slip else None

    def _say(self, key: str) -> Phrase:
        step = self._step
        facts: dict[str, Fact] = {
            "clue": digit_ref(self.sight(), step.digit),
            "mine": cell_ref(step.game.grid, CORNER_MINE, "target-mine"),
            "flag": cell_ref(step.game.grid, CORNER_MINE, "known"),
        }
        return say(key, **facts)

    def _do_step(self, number: str) -> None:
        if number == str(self._number):
            self._pressed = self._step.answers

    def _go_on(self, number: str) -> None:
        """A button names the step that it ends, so that pressing it twice ends only that one."""
        if not (self._is_done and number == str(self._number)):
            return
        if self._number + 1 < len(STEPS):
            self.context.stack.open(FirstSteps(self.context, _State(self._number + 1, 0)))
        else:
            self.context.stack.replace(FirstField(self.context))

    def _switch_mode(self, _argument: str) -> None:
        """With no notice: the step's own words change with the mode."""
        self.context.preferences.choose("flag_mode", not self.context.settings.flag_mode)
        self._slip = None

    commands = {
        "next-step": _go_on,
        "do-step": _do_step,
        "flag-mode": _switch_mode,
    }
