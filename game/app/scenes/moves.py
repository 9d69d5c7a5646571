"""What a gesture on the field means in the scene at hand, and making that move."""

from game.app.input.gestures import Gesture, Pointer, Press, step
from game.app.scenes.scene import Scene
from game.app.view.values import PressView
from game.app.wording import say
from game.engine.grid import Grid
from game.engine.record import Act


class Presses:
    """Runs the gesture machine, and says how the press under way is to look."""

    def __init__(self) -> None:
        self._press: Press | None = None
        self._grid: Grid | None = None

    def take(
        self, scene: Scene, grid: Grid | None, event: Pointer
    ) -> tuple[PressView | None, Gesture | None]:
        """No view if nothing has changed. `grid` is that of the field on the screen."""
        before = self._press
        if before and grid is not self._grid:  # the cell that was pressed is gone
            event = Pointer("cancel")
        self._grid = grid
        if event.double and scene.ignores_double_press:
            event = event._replace(stray=True)
        press, gesture = step(before, event)
        if press and press.intent == "hold" and press.cell is not None:
            # A flag comes at once. Opening waits for the release, as a resting finger may yet pan.
            held = Gesture("hold", press.cell)
            if act_for(scene, held) == "flag":
                press, gesture = press._replace(intent="spent"), held
        self._press = press
        if event.kind == "down" or not (press or gesture):
            scene.press_start = press.cell if press else None
        if press == before and not gesture:
            return None, None
        if press is None or press.intent == "spent" or press.cell is None:
            return PressView(press is not None, made=gesture.name if gesture else ""), gesture
        settings = scene.context.settings
        timed = press.intent == "tap" and (bool(press.fingers) or _is_in_flag_mode(scene))
        return PressView(
            is_down=True,
            cells=scene.targets(act_for(scene, Gesture(press.intent, press.cell)), press.cell),
            hold_ms=settings.hold if timed else 0,
            hold_matters=timed and _hold_matters(scene, press.cell),
        ), gesture


def act_for(scene: Scene, gesture: Gesture) -> Act:
    name, cell = gesture
    if name in ("flag", "chord"):
        return "flag" if name == "flag" else "chord"
    sight = scene.sight()
    if sight and sight.opened >> cell & 1:
        return "chord"
    flag_mode, flagged = _is_in_flag_mode(scene), sight and sight.flags >> cell & 1
    if flag_mode and scene.first_click_is_safe() and not flagged:
        return "open"  # there is nothing to flag yet, and no risk in opening
    return "flag" if (name == "tap") == flag_mode else "open"


def make_move(scene: Scene, act: Act, cell: int) -> None:
    context = scene.context
    if scene.can_explode and context.coach.supposes(1 << cell | scene.targets(act, cell)):
        context.outbox.tell(say("notice.supposed"))
    else:
        context.outbox.tell()
        scene.act(act, cell)


def _is_in_flag_mode(scene: Scene) -> bool:
    return scene.context.settings.flag_mode and "flag-mode" in scene.header().parts


def _hold_matters(scene: Scene, cell: int) -> bool:
    """Whether a long press here would do something that a tap does not."""
    sight = scene.sight()
    return sight is not None and not (scene.is_paused() or sight.opened >> cell & 1)
