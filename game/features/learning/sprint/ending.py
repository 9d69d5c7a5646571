"""After a sprint: the score and the record, and then the missed and the slowest tasks."""

from game.app.context import Context
from game.app.scenes.scene import Scene
from game.app.store import validate
from game.app.view.faces import board_of
from game.app.view.header import Header, HeaderPart
from game.app.view.nodes import element
from game.app.view.values import Action, Board, Figure, Panel, marked, offers
from game.app.view.widgets import links
from game.app.wording import Phrase, say, sentences
from game.engine.grid import indices
from game.engine.record import Act
from game.features.learning.exercise import Exercise
from game.features.learning.sprint.positions import COVERED
from game.features.learning.sprint.rounds import MIXED, Round, best_sprint
from game.features.learning.task import EXAMPLE


class SprintEnding(Scene):
    name = "sprint-ending"
    saved_as = Round
    is_drill = True
    can_explode = False

    def __init__(self, context: Context, round: Round) -> None:
        super().__init__(context)
        self.round = round

    def saved(self) -> Round:
        return self.round

    def header(self) -> Header:
        score = Figure(say("sprint.solved"), say("value.whole", n=self.round.score))
        return Header(say("badge.sprint"), ("menu",), gauges=(score,))

    def board(self) -> Board:
        if not (task := self.round.last):
            return COVERED
        own = marked([] if task.answer is None else [task.answer], "move")
        return board_of(task.field)._replace(marks=own | marked(indices(task.sought), "safe"))

    def sight(self) -> None:
        return None

    def panel(self) -> Panel:
        topic, best_before, score, notable, *_ = self.round
        best = best_sprint(self.context.store, topic)
        is_record = score > best_before and score >= best
        standing: Phrase | None = say("sprint.best", n=best) if best else None
        if is_record:
            standing = say("sprint.best-before", n=best_before) if best_before else None
        look = links(Action("sprint-page", say("action.review"), "1")) if notable else None
        again = Action("sprint", say("sprint.again"), topic, True)
        share = offers("share") if score and self.context.platform.has_address else ()
        return Panel(
            [say("sprint.score"), " ", element("b", say("value.whole", n=score))],
            say("sprint.record" if is_record else "sprint.over"),
            "record" if is_record else "plain",
            note=[sentences(say("sprint.mistakes", n=self.round.mistakes), standing), look],
            actions=(again, *share, *offers("tasks")),
        )

    def _share(self, _argument: str) -> None:
        """With a link to the game itself: one to the sprint would start its clock unasked."""
        topic = self.round.topic
        name = say("sprint.line-all" if topic == MIXED else f"lesson.{topic}")
        line = say("sprint.line", name=name, n=self.round.score)
        self.context.outbox.ask("share", line=self.context.words(line))

    commands = {
        "new": lambda ending, _: ending.context.outbox.run("sprint", ending.round.topic),
        "sprint-page": lambda ending, page: _turn_to(ending, page),
        "share": _share,
    }


class SprintReview(Exercise):
    """Each notable task as a worked example. Any number of its cells may be asked about."""

    name = "sprint-review"
    saved_as = Round
    is_solved = False

    def __init__(self, context: Context, round: Round) -> None:
        self.round = round
        self._played = played = round.notable[round.page]
        # A right answer gets its own proof, and any other the easiest one.
        sought = 1 << (played.answer or 0) if played.is_found else played.sought
        super().__init__(context, played._replace(sought=sought, stage=EXAMPLE, answer=None))

    def saved(self) -> Round:
        return self.round

    def enter(self) -> None:
        """The focus stays on the button that turns the pages."""

    def header(self) -> Header:
        steps = self.round.page + 1, len(self.round.notable)
        # With no menu a phone has no lower bar, and the field gets its room.
        parts: tuple[HeaderPart, ...] = ("counter",) if self.task.topic == "counter" else ()
        return Header(say("badge.sprint"), parts, steps)

    def board(self) -> Board:
        return super().board()._replace(move=self._played.answer)

    def can_close_explanation(self) -> bool:
        return False

    def act(self, act: Act, cell: int) -> None:
        super().act("open", cell)

    def course_panel(self) -> Panel:
        played, number = self._played, self.round.page + 1
        score = Action("leave", say("sprint.to-score"))
        actions = [score._replace(is_main=True)]
        if number < len(self.round.notable):
            actions = [Action("sprint-page", say("sprint.next"), str(number + 1), True), score]
        if self.task.answer is not None:
            actions.insert(1, Action("sprint-page", say("sprint.right-move"), str(number)))
        elif played.is_missed:
            actions.insert(1, Action("sprint-why", say("sprint.why")))
        if played.is_missed:
            title = say("sprint.mistake")
        else:
            title = say("sprint.slow" if played.is_found else "sprint.unanswered", ms=played.ms)
        return Panel(None, title, "right" if played.is_found else "wrong", actions=tuple(actions))

    def _start_again(self, _argument: str) -> None:
        self.context.stack.close_scene()
        self.context.outbox.run("sprint", self.round.topic)

    commands = {
        "sprint-page": lambda review, page: _turn_to(review, page),
        "new": _start_again,
        "sprint-why": lambda review, _: review.act("open", review._played.answer),
    }


def _turn_to(scene: SprintEnding | SprintReview, number: str) -> None:
    page = validate.whole_number(int(number), 1, len(scene.round.notable)) - 1
    scene.context.stack.open(SprintReview(scene.context, scene.round._replace(page=page)))
