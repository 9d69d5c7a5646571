"""Puts the view together from the scene, the coach and the score."""

from game.app.app import App
from game.app.scenes.play import Play
from game.app.view.values import Controls, View


def view_of(app: App) -> View:
    context, scene, coach = app.context, app.scene, app.context.coach
    board, status = scene.board(), scene.status()
    if not app.paused:
        status = coach.added_to(status)
        marks = coach.marks if board.move is None else {board.move: "move", **coach.marks}
        board = board._replace(marks=marks, chances=coach.chances)
    controls = _controls(app, board.state)
    return View(
        board,
        scene.time(),
        controls,
        status,
        (*context.warnings, *context.notices),
        scene.timeline(),
    )


def _controls(app: App, state: str) -> Controls:
    context, scene, match = app.context, app.scene, app.context.session.match
    playing = isinstance(scene, Play)
    terms = {
        "practice": match.practice,
        "no-guess": match.no_guess,
        "assisted": match.assisted and not match.practice,
    }
    advisable = not app.paused and scene.sight() is not None
    return Controls(
        level=app.level_on_show,
        badges=tuple(name for name, on in terms.items() if on) if playing else (scene.badge,),
        score=context.scores.score,
        coach_shown=app.coach_shown,
        can_hint=advisable and scene.can_hint(),
        can_chances=advisable and scene.allows_chances,
        chances_on=context.coach.chances_on,
        can_pause=playing and state in ("playing", "paused"),
        paused=app.paused,
        flag_mode=context.settings.flag_mode,
    )
