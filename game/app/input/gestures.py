"""Pointer events to gestures: a state machine over plain values.

`click` events play no part, and `contextmenu` only a small one, because those two are where
browsers differ most.
"""

from typing import Literal, NamedTuple, TypeAlias

LEFT, RIGHT, MIDDLE = 1, 2, 4
TREMOR_PX = 10

Kind: TypeAlias = Literal["down", "move", "up", "cancel", "menu", "hold"]
Name: TypeAlias = Literal["tap", "hold", "flag", "chord"]


class Pointer(NamedTuple):
    """One event. `hold` is the long-press timer; `menu` is the browser's `contextmenu`.

    The timer is set for a finger, and in flag mode for the mouse too.
    """

    kind: Kind
    cell: int | None = None  # found by coordinates; None off the field
    touch: bool = False
    id: int = 0
    buttons: int = 0
    modified: bool = False  # Ctrl or Cmd
    x: float = 0
    y: float = 0
    primary: bool = False  # `isPrimary`: no other finger was down when this one landed
    stray: bool = False  # it stops a glide, or is the second half of a double click on a button
    double: bool = False  # it is the second half of a double press on the field


class Gesture(NamedTuple):
    name: Name
    cell: int


class Press(NamedTuple):
    """A press under way. Its release makes the gesture that `intent` names, or none if spent."""

    intent: Literal["tap", "hold", "chord", "spent"]
    cell: int | None
    fingers: frozenset[int] = frozenset()  # empty for a mouse
    x: float = 0
    y: float = 0


Outcome: TypeAlias = tuple[Press | None, Gesture | None]


def step(press: Press | None, event: Pointer) -> Outcome:
    if event.kind == "hold" and press and press.intent == "tap":
        return press._replace(intent="hold"), None
    if event.kind in ("hold", "menu"):
        # Android sends its menu at about 400 ms, whatever the player has set: it is no hold.
        # Firefox on a Mac may send no pointerdown for Ctrl+click, only this, with the button
        # still down. Windows sends its menu after the release, with no button down.
        if not press and event.kind == "menu" and event.modified and event.buttons:
            return None, _at("flag", event.cell)
        return press, None
    if press and bool(press.fingers) != event.touch:
        if event.kind not in ("down", "cancel"):
            return press, None
        press = None
    return _touch(press, event) if event.touch else _mouse(press, event)


def _at(name: Name, cell: int | None) -> Gesture | None:
    return None if cell is None else Gesture(name, cell)


def _touch(press: Press | None, event: Pointer) -> Outcome:
    if event.kind == "down":
        # Fingers whose release was lost are forgotten, or every later touch would be a second one.
        if press and not event.primary and press.fingers != {event.id}:
            return press._replace(intent="spent", fingers=press.fingers | {event.id}), None
        intent: Literal["tap", "spent"] = "spent" if event.cell is None or event.stray else "tap"
        return Press(intent, event.cell, frozenset({event.id}), event.x, event.y), None
    if not press or event.id not in press.fingers:
        return press, None
    if event.kind == "cancel" or abs(complex(event.x - press.x, event.y - press.y)) > TREMOR_PX:
        press = press._replace(intent="spent")
    if event.kind == "move":
        return press, None
    fingers = press.fingers - {event.id}
    gesture = None if press.intent == "spent" else _at(press.intent, press.cell)
    return (press._replace(fingers=fingers) if fingers else None), gesture


def _mouse(press: Press | None, event: Pointer) -> Outcome:
    both = event.buttons & (LEFT | RIGHT) == LEFT | RIGHT
    chording = both or bool(event.buttons & MIDDLE)
    if event.kind == "down":
        if event.cell is None:
            return None, None
        if event.stray:
            return Press("spent", event.cell), None
        if chording:
            return Press("chord", event.cell), None
        if event.buttons & RIGHT or (event.buttons & LEFT and event.modified):
            return Press("spent", event.cell), Gesture("flag", event.cell)
        return (Press("tap", event.cell) if event.buttons & LEFT else None), None
    if not press or event.kind == "cancel":
        return None, None
    if event.kind == "up":
        return None, None if press.intent == "spent" else _at(press.intent, event.cell)
    if not event.buttons:  # the release was lost, to a menu or another window
        return None, None
    if chording:
        return Press("chord", event.cell), None
    if press.intent == "chord":  # one of the two buttons came up
        return Press("spent", event.cell), _at("chord", event.cell)
    return press._replace(cell=event.cell), None
