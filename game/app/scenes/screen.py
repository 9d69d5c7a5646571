"""Puts the view together from the scene, the coach and the score."""

from game.app.scenes.scene import Scene
from game.app.view.sheets import Dialog
from game.app.view.values import Controls
from game.app.view.view import View
from game.app.wording import say
from game.engine.dates import date_of


def view_of(scene: Scene, dialog: Dialog | None) -> View:
    context, coach = scene.context, scene.context.coach
    board, status = scene.board(), scene.status()
    if not scene.is_paused():
        status, board = coach.added_to(status, scene.names_technique), coach.drawn_on(board)
        status = status._replace(closable=status.closable and scene.can_close_explanation())
    return View(
        context.words,
        context.settings,
        board,
        scene.time(),
        scene.header(),
        _controls(scene, board.state),
        status,
        context.outbox.warnings + context.outbox.notice,
        scene.timeline(),
        dialog,
    )


def _controls(scene: Scene, state: str) -> Controls:
    context, match, paused = scene.context, scene.match(), scene.is_paused()
    advisable = not paused and scene.sight() is not None
    title = say(f"page.level.{match.level.name}") if match else say("page.choose")
    level = (
        context.preferences.rules_of_a_new_game().level.name
        if match and match.is_of_a_level
        else ""
    )
    if match and match.day is not None:
        this_year = date_of(match.day).year == date_of(context.platform.today()).year
        title, level = say("day.short" if this_year else "day.short-year", date=match.day), "day"
    helped = scene.unfinished_game()
    return Controls(
        level=level,
        dealing=context.preferences.dealing,
        title=title,
        day=title if level == "day" else None,
        is_fresh=bool(
            scene.is_timed and match and match.origin == "dealt" and not match.record.log
        ),
        is_game=scene.is_timed,
        badges=scene.badges(),
        score=context.session.scores.score,
        coach_shown=scene.allows_coach(),
        help_costs_a_record=helped is not None and helped.scored and not helped.assisted,
        can_hint=advisable and scene.can_hint(),
        can_chances=advisable,
        chances_on=context.coach.chances_on,
        can_pause=scene.is_timed and state in ("playing", "paused"),
        paused=paused,
        flag_mode=context.settings.flag_mode,
    )
