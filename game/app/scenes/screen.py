"""Puts the view together from the scene, the coach and the score."""

from game.app.scenes.scene import Scene
from game.app.session.race import race_in
from game.app.standing import standing_of
from game.app.view.header import Header
from game.app.view.nodes import Element
from game.app.view.values import Controls, Frame, Proof
from game.app.view.view import ScriptState, View
from game.app.wording import say
from game.engine.dates import date_of


def view_of(scene: Scene, sheet: list[Element]) -> View:
    context, coach = scene.context, scene.context.coach
    board, header, panel, match = scene.board(), scene.header(), scene.panel(), scene.match()
    board = board if scene.is_paused() else coach.drawn_on(board)
    is_explanation_a_level = coach.is_open and scene.can_close_explanation()
    if coach.explaining and not scene.is_paused():
        panel = panel._replace(closable=is_explanation_a_level)
    is_unplayed = scene.is_main_game and match and match.origin == "dealt" and not match.record.log
    is_unplayed = is_unplayed and not any(context.session.scores.score)
    proof = panel.proof
    # A drill's field is small, so the player's own answer can stay in sight with the proof.
    own = [board.move] if scene.is_drill and board.move is not None else []
    state = ScriptState(
        field=board.state,
        mines_left=board.mines_left,
        time=scene.time(),
        is_main_game=scene.is_main_game,
        is_drill=scene.is_drill,
        is_fresh=bool(is_unplayed or (header.steps and header.steps[0] == 1)),
        has_title=header.title is not None,
        may_turn=header.may_turn,
        is_flag_mode=scene.context.settings.flag_mode,
        takes_arrows="ArrowLeft" in scene.keys,
        panel="line" if panel.tone == "quiet" else "full",
        verdict=panel.verdict,
        proof=proof.layout if proof else "",
        proof_place=_place(proof, proof.frames, own) if proof else "",
        frame_place=_place(proof, (proof.frame,), []) if proof else "",
        lit_cell=board.lit,
        answer_cell=proof.answer if proof else None,
        depth=context.stack.depth + is_explanation_a_level,
    )
    return View(
        context.words,
        context.settings,
        scene.name,
        board,
        header,
        _controls(scene, header, board.state),
        panel,
        context.outbox.warnings + context.outbox.notice,
        sheet,
        state,
        race_in(match, context.session.ms) if match and scene.is_main_game else None,
    )


def _controls(scene: Scene, header: Header, state: str) -> Controls:
    context, match, paused = scene.context, scene.match(), scene.is_paused()
    advisable = not paused and scene.sight() is not None
    title = say(f"page.level.{match.level.name}") if match else say("play.choose")
    level = (
        context.preferences.rules_of_a_new_game().level.name
        if match and match.is_of_a_level
        else ""
    )
    if match and match.day is not None:
        this_year = date_of(match.day).year == date_of(context.platform.today()).year
        title, level = say("day.short" if this_year else "day.short-year", date=match.day), "day"
    return Controls(
        level=level,
        dealing=context.preferences.dealing,
        title=title,
        day=title if level == "day" else None,
        score=context.session.scores.score,
        coach_shown=scene.allows_coach(),
        standing=standing_of(context),
        can_hint=advisable and "hint" in header.parts,
        can_chances=advisable,
        chances_on=context.coach.chances_on,
        can_pause=scene.is_main_game and state in ("playing", "paused"),
        paused=paused,
        flag_mode=context.settings.flag_mode,
        sound=context.settings.sound,
    )


def _place(proof: Proof, frames: tuple[Frame, ...], also: list[int]) -> str:
    cells = [at for frame in frames for at in frame.place]
    return ",".join(map(str, dict.fromkeys([*cells, proof.answer, *also])))
