"""What the coach is showing on the position in front of the player."""

from collections.abc import Iterator, Mapping
from itertools import count

from game.app.coach.explanation import Explaining, Explanation, fits_one_picture, one_picture
from game.app.coach.showing import Showing
from game.app.jobs import Jobs
from game.app.view.nodes import Node, element
from game.app.view.speech import marked_places
from game.app.view.values import NO_MARKS, Action, Board, Frame, Mark, Marks, Panel, Tone
from game.app.view.widgets import links
from game.app.wording import Phrase, say
from game.engine.grid import Bits, indices
from game.engine.sight import Sight

_STALE_PAUSES = 50  # about as many milliseconds
_MINES: tuple[Mark, ...] = ("mine", "known", "target-mine")
_SUPPOSED: tuple[Mark, ...] = ("if-mine", "if-safe", "supposed-mine", "supposed-safe")


class Coach:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._sight: Sight | None = None  # what the explanation is about
        self._explanation: Explanation | None = None
        self.is_hinting = False
        self._active = 0
        self._unfolded = False
        self._counted: Sight | None = None  # what the chances are about
        self.chances_note: Phrase | None = None
        self._has_counted = False
        self.chances: Mapping[int, str] = {}
        self.chances_on = False

    @property
    def helping(self) -> bool:
        return bool(self._explanation or (self._counted and self._has_counted))

    @property
    def is_open(self) -> bool:
        """Whether an explanation is on show, or on its way."""
        return self._sight is not None

    @property
    def explaining(self) -> bool:
        return self._explanation is not None

    @property
    def is_answering(self) -> bool:
        """Whether an explanation other than a hint is on show, or on its way."""
        return self._sight is not None and not self.is_hinting

    @property
    def marks(self) -> Marks:
        return shown.marks if (shown := self._shown) else NO_MARKS

    def drawn_on(self, board: Board) -> Board:
        """The scene's own marks give way to the coach's, but the player's move keeps its ring."""
        own: Marks = board.marks if board.move is None else {**board.marks, board.move: "move"}
        board = board._replace(marks=own, chances=self.chances)
        return shown.drawn_on(board) if (shown := self._shown) else board

    def supposes(self, cells: Bits) -> bool:
        """Whether any of the cells is drawn as it would be, and so is not to be played."""
        return any(mark in _SUPPOSED and cells >> at & 1 for at, mark in self.marks.items())

    @property
    def has_more(self) -> bool:
        """Whether a further press of the hint button has anything new to show."""
        given = self._explanation if self.is_hinting else None
        return given is None or bool(given.teaser) or len(self._frames) > 1

    def hint(self, sight: Sight, work: Explaining | None = None) -> None:
        """The first press gives the teaser, the second the proof, and later ones its next frame.

        `work` is a scene's own hint, in place of the usual one.
        """
        if not self.is_hinting:
            self.explain(sight, work or _hint(sight))
            self.is_hinting = True
        elif self._explanation and self._explanation.teaser:
            self._show(self._explanation._replace(teaser=None))
        else:
            self.light(self._active + 1)

    def explain(self, sight: Sight, work: Explaining) -> None:
        self.clear()
        self._work_out(sight, work)

    def tell(self, sight: Sight, text: Phrase) -> None:
        self.clear()
        self._sight = sight
        self._show(Explanation(text))

    def light(self, number: int) -> None:
        """Show a frame, going round past either end."""
        if self._frames:
            self._active = number % len(self._frames)

    def toggle_fold(self) -> None:
        self._unfolded, self._active = not self._unfolded, 0

    def reset(self) -> None:
        """For another field."""
        self.clear()
        self.chances_on, self.chances, self._counted = False, {}, None
        self._has_counted = False
        self._jobs.cancel("chances")

    def clear(self) -> None:
        self._jobs.cancel("explain")
        self._sight = self._explanation = None
        self.is_hinting = False

    def keep_up_with(self, sight: Sight | None, countable: bool) -> None:
        """Drop whatever a move has made stale. `countable` is false while the chances are moot."""
        if self._sight and sight != self._sight:
            self._adapt_to(sight)
        counted = sight._replace(flags=0) if sight and countable and self.chances_on else None
        if counted != self._counted:
            is_same_grid = counted and self._counted and counted.grid == self._counted.grid
            self._counted, old, self.chances = counted, self.chances if is_same_grid else {}, {}
            self._jobs.cancel("chances")
            if counted:
                # The next few slices replace them: blanking first would draw the field twice.
                opened = counted.grid.membership(counted.opened)
                self.chances = {at: label for at, label in old.items() if not opened[at]}
                self.chances_note = self.chances_note if old else None
                self._jobs.start("chances", self._count(counted))
        if not counted:
            self.chances_note = say("chances.first") if sight and self.chances_on else None

    def panel(
        self,
        title: Phrase | None = None,
        aside: Phrase | None = None,
        tone: Tone = "plain",
        *,
        lead: Node = None,
        note: Node = None,
        actions: tuple[Action, ...] = (),
        names_technique: bool = True,
    ) -> Panel:
        """The explanation under the scene's heading. A small panel drops the `lead` in a proof."""
        shown = self._shown
        assert shown
        assert self._sight
        told, proof = shown.explanation, shown.proof(names_technique)
        text: list[Node] = []
        fold: list[Node] = []
        is_teaser = told is not self._explanation
        has_next_step = proof and not proof.is_at_end
        if is_teaser or (has_next_step and tone != "right"):  # which is then the main action
            actions = tuple(action._replace(is_main=False) for action in actions)
        if is_teaser:
            actions = (Action("hint", say("action.proof"), is_main=True), *actions)
        elif any(frame.folded for frame in told.frames):
            is_count = any(frame.topic == "counter" for frame in told.frames)
            unfold = "action.unfold-count" if is_count else "action.unfold"
            fold = links(Action("fold", say("action.fold" if self._unfolded else unfold)))
        if shown.is_supposing:
            note = None if self.chances_note else note  # no chances are drawn meanwhile
            if tone in ("right", "wrong"):  # the reply to an answer stays in sight
                aside = say("hint.supposing")
            else:
                title, aside = say("hint.supposing-title"), say("hint.supposing-only")
                tone = "supposing"
        else:
            if not title and any(frame.supposing for frame in shown.frames):
                title = say("hint.certain-title")  # which also keeps the panel's height
            note = self.chances_note or note
            text = [element("span", lead, " ", class_="lead") if lead else None]
        spoken: list[Node] = [title, aside, *text] if not self._active else []
        if proof:
            conclusion = proof.conclusion if proof.shows_conclusion else None
            answer_alone = marked_places(self._sight.grid, {proof.answer: "safe"})
            is_repeat = conclusion and proof.frame.unseen == answer_alone
            told_now = [proof.frame.text, None if is_repeat else proof.frame.unseen]
            spoken += [*told_now, conclusion] if proof.is_at_end else [conclusion, *told_now]
            spoken.append(note)
        else:
            text.append(told.while_flagged or told.claim)
            spoken += [text[-1], marked_places(self._sight.grid, told.marks), note]
        return Panel(text, title, tone, aside, [note, *fold], proof, actions=actions, spoken=spoken)

    @property
    def _shown(self) -> Showing | None:
        told = self._explanation
        return told and Showing(told.teaser or told, self._active, self._unfolded)

    @property
    def _frames(self) -> tuple[Frame, ...]:
        return shown.frames if (shown := self._shown) else ()

    def _adapt_to(self, sight: Sight | None) -> None:
        """Advice stays while the player follows it: flags its mines, or unflags its cell."""
        about, told = self._sight, self._explanation
        if not (sight and about and told and sight._replace(flags=about.flags) == about):
            self.clear()
            return
        lit = (told.marks, *(frame.marks for frame in told.frames))
        mines = {at for marks in lit for at, mark in marks.items() if mark in _MINES}
        put_on, taken_off = indices(sight.flags & ~about.flags), indices(about.flags & ~sight.flags)
        if told.while_flagged and taken_off == [*told.marks]:
            self._sight = sight
            self._explanation = told._replace(while_flagged=None, teaser=None)
        elif mines.issuperset(put_on) and not taken_off:
            self._sight = sight
            if told.teaser:  # its question is answered, so the next one takes its place
                self._work_out(sight, _hint(sight))
        else:
            self.clear()

    def _work_out(self, sight: Sight, work: Explaining) -> None:
        def job() -> Iterator[None]:
            self._show((yield from work))

        self._sight = sight
        self._jobs.start("explain", job())

    def _show(self, explanation: Explanation) -> None:
        in_sight = Showing(explanation).frames
        if fits_one_picture(in_sight):
            folded = explanation.frames[: -len(in_sight)]
            explanation = explanation._replace(frames=(*folded, one_picture(in_sight)))
        self._explanation, self._active, self._unfolded = explanation, 0, False
        self.chances_on |= explanation.with_chances

    def _count(self, sight: Sight) -> Iterator[None]:
        from game.app.coach.advice import chance_labels

        counting = chance_labels(sight)
        try:
            for pause in count():
                yield
                if pause == _STALE_PAUSES:
                    self.chances = {}
                next(counting)
        except StopIteration as done:
            self.chances, self.chances_note = done.value or ({}, say("chances.too-hard"))
            self._has_counted = done.value is not None


def _hint(sight: Sight) -> Explaining:
    from game.app.coach.advice import hint_for  # with the solver, which the start does not need

    return (yield from hint_for(sight))
