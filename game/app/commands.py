"""The commands that work in every scene. A button names one in `data-do`, and gives it `data-arg`.

A scene has a table of its own for the rest. A name that is in neither raises KeyError.
"""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from game.app import late
from game.app.scenes.scene import Scene
from game.app.session.days import attempt_on
from game.app.view.sheets import CONFIRMED, Confirmation
from game.app.view.values import Action
from game.app.wording import say
from game.engine.dates import write_day
from game.engine.formats.link import write_link

Command: TypeAlias = Callable[[Scene, str], None]


def _when_loaded(
    command: Callable[[Scene, str], Iterator[None] | None], lasting: bool = False
) -> Command:
    """For a command from game.app.late, which may be a job itself."""

    def job(scene: Scene, argument: str) -> Iterator[None]:
        yield from (yield from late.load(command))(scene, argument) or ()

    return lambda scene, argument: scene.context.jobs.start(
        str(command), job(scene, argument), lasting=lasting
    )


def _level(scene: Scene, name: str) -> None:
    preferences = scene.context.preferences
    preferences.choose("level", name)
    preferences.overrule("level")
    scene.context.begin(preferences.chosen_level())


def _back(scene: Scene, _argument: str) -> None:
    context = scene.context
    if context.session.go_back():
        context.preferences.overrule("level")
    else:
        context.outbox.tell(say("notice.finished-elsewhere"))
    context.show_another_game()


def _retry(scene: Scene, argument: str) -> None:
    context, match = scene.context, scene.match()
    session = context.session
    if not match:
        context.outbox.tell(say("notice.leave-first"))
    elif not match.game.laid:
        context.outbox.tell(say("notice.no-field-yet"))
    elif match.origin == "day" and not match.has_ended:
        context.outbox.tell(say("notice.day-first"))
    elif match.scored and not match.has_ended and argument != CONFIRMED:
        consent = Action("retry", say("confirm.retry"), CONFIRMED)
        context.confirm(Confirmation(say("confirm.costs-the-point"), (consent,)))
    else:
        if not (match.has_ended or match.practice):
            session.make_practice()  # it can be gone back to, and by then its mines may be known
        if match.day is not None and match.start is not None and not match.record.first.opened:
            session.begin_day(match.record.first, match.day, match.start, "retry")
        else:
            session.practise(match.record.first, "retry", match.first_click, day=match.day)
        context.show_game()


def _back_to_review(scene: Scene, _argument: str) -> None:
    session = scene.context.session
    if session.bookmarks:
        (match, move), session.bookmarks = session.bookmarks[-1], session.bookmarks[:-1]
        if match.origin != "replay":  # which is only ever looked at
            session.revisit(match)
        scene.context.go_to(late.review.Review, match, move)


def _pause(scene: Scene, _argument: str) -> None:
    if scene.is_timed and scene.context.session.match.game.state == "playing":
        scene.context.session.toggle_pause()


def _flag_mode(scene: Scene, _argument: str) -> None:
    context = scene.context
    context.preferences.choose("flag_mode", not context.settings.flag_mode)
    if context.settings.flag_mode:
        context.outbox.tell(say(f"notice.flag-mode.{context.platform.input_device()}"))


def _hint(scene: Scene, _argument: str) -> None:
    context, coach, sight = scene.context, scene.context.coach, scene.sight()
    if not (sight and _can_advise(scene) and scene.can_hint()):
        return
    if scene.first_click_is_safe():
        match = scene.match()
        coach.tell(sight, say("day.start" if match and match.day is not None else "hint.first"))
        return
    if not coach.has_more:
        context.outbox.tell(say("notice.whole-hint"))
    context.speak(coach.hint(sight))


def _chances(scene: Scene, _argument: str) -> None:
    if scene.sight() and _can_advise(scene) and "chances" in scene.header().parts:
        scene.context.coach.chances_on = not scene.context.coach.chances_on


def _can_advise(scene: Scene) -> bool:
    return scene.allows_coach() and not scene.is_paused()


def _escape(scene: Scene, _argument: str) -> None:
    if scene.context.coach.explaining:
        scene.context.coach.clear()
    else:
        scene.escape()


def _share(scene: Scene, with_time: str) -> None:
    """Not a late feature: a browser lets a page share only straight after a press."""
    context = scene.context
    if not ((match := scene.match()) and match.has_ended):
        return
    if match.day is None:
        query = write_link(match.game, match.first_click)
        ms = match.ms if with_time and match.game.state == "won" else None
        line = None if ms is None else say("result.challenge-line", ms=ms)
    else:  # the day's result, however practice on its field has gone
        query, attempt = f"day={write_day(match.day)}", attempt_on(context.store, match.day)
        outcome, spent = (attempt.outcome, attempt.ms) if attempt else ("begun", 0)
        ms = spent if outcome == "won" else None
        line = say(f"day.line.{outcome}", date=match.day, ms=spent)
    if ms is not None:
        query += f"&time={max(ms // 100, 1) / 10}"
    context.outbox.ask("share", query, line=context.words(line))


COMMANDS: dict[str, Command] = {
    "new": lambda scene, _: scene.context.begin(),
    "level": _level,
    "back": _back,
    "retry": _retry,
    "leave": lambda scene, _: scene.context.leave(),
    "back-to-review": _back_to_review,
    "pause": _pause,
    "flag-mode": _flag_mode,
    "hint": _hint,
    "chances": _chances,
    "light": lambda scene, number: scene.context.speak(scene.context.coach.light(int(number))),
    "fold": lambda scene, _: scene.context.coach.toggle_fold(),
    "escape": _escape,
    "share": _share,
    "copied": lambda scene, _: scene.context.outbox.tell(say("page.share.copied")),
    "calendar": lambda scene, _: scene.context.outbox.ask("dialog", "days"),
    "tasks": lambda scene, _: scene.context.outbox.ask("dialog", "tasks"),
    "day": _when_loaded(late.opening.choose_day),
    "lesson": _when_loaded(late.lesson.open_lesson),
    "puzzle": _when_loaded(late.puzzle.open_puzzle),
    "mistake": _when_loaded(late.own_puzzle.open_mistake),
    "practise": _when_loaded(late.own_puzzle.practise),
    "sprint": _when_loaded(late.running.open_sprint),
    "past": _when_loaded(late.judging.review_past_game),
    "edit": _when_loaded(late.editor.open_editor),
    "export": _when_loaded(late.results.export_results, lasting=True),
    "reset": _when_loaded(late.results.reset_results, lasting=True),
    "save-position": _when_loaded(late.files.save_position, lasting=True),
    "save-field": _when_loaded(late.files.save_field, lasting=True),
}
