"""The review's slider with its marks, and the summary of the game."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.app.view.nodes import Element, Node, element
from game.app.view.values import Action, Figure
from game.app.view.widgets import button, figures, icon_button
from game.app.wording import say
from game.features.review.time_spent import TimeSpent, spent_button

_KINDS = ("proven", "forced-guess", "needless-guess", "mistake", "unknown", "pause")
_MOST_PLACES = 200  # on the track, where more marks would only lie on each other


class Timeline(NamedTuple):
    at: int
    kinds: tuple[str, ...]  # for each move; empty for a flag, and until it is judged
    pauses: tuple[int, ...]  # the moves that took the longest thought
    watching: bool
    speed: float
    figures: tuple[Figure, ...]
    spent: TimeSpent | None = None  # once every move is judged


def timeline_tools(timeline: Timeline) -> Node:
    at, kinds, pauses, watching, speed, rows, spent = timeline
    marks, legend = _marks_and_legend(kinds, pauses)
    summary = element(
        "div",
        legend,
        figures(rows, id="figures"),
        spent_button(spent),
        id="summary",
        class_="summary",
        data_at_end=at == len(kinds),
    )
    place = say("review.move", n=at + 1, total=len(kinds)) if at < len(kinds) else say("review.end")
    seek = element(
        "input",
        id="seek",
        type="range",
        min=0,
        max=len(kinds),
        value=at,
        data_input="seek",
        aria_label=say("review.control.move"),
        aria_valuetext=place,
    )

    def step(icon: str, command: str, way: str, name: str) -> Element:
        return icon_button(
            icon,
            Action(command, say(f"review.control.{name}"), way),
            id=f"review-{name}" if command == "step" else name,
        )

    times = "½" if speed < 1 else str(speed)
    watch = Action("watch", say("review.control.watch"))
    player = element(
        "div",
        element("div", marks, seek, class_="track"),
        step("first", "notable", "-1", "notable-back"),
        step("left", "step", "-1", "back"),
        icon_button("pause" if watching else "play", watch, id="watch", aria_pressed=watching),
        step("right", "step", "1", "forward"),
        step("last", "notable", "1", "notable-forward"),
        element(
            "button",
            f"{times}×",
            id="speed",
            class_="plain",
            data_do="speed",
            aria_label=say("review.speed", n=times),
        ),
        id="player",
        class_="player",
        role="group",
        aria_label=say("review.controls"),
    )
    return [summary, player]


@lru_cache(maxsize=1)
def _marks_and_legend(kinds: tuple[str, ...], pauses: tuple[int, ...]) -> tuple[Element, Element]:
    moves = [*((at, "pause") for at in pauses), *(each for each in enumerate(kinds) if each[1])]
    apart = {(kind, at * _MOST_PLACES // len(kinds)): (at, kind) for at, kind in moves}
    marks = [
        element(
            "span", data_kind=kind, data_do="seek", data_arg=at, style=f"left:{at / len(kinds):.2%}"
        )
        for at, kind in apart.values()
    ]
    counts = Counter(kind for _, kind in moves)
    legend = [
        button(
            Action("next-of-kind", say(f"legend.{kind}", n=counts[kind]), kind),
            key=kind,
            data_kind=kind,
        )
        for kind in _KINDS
        if counts[kind]
    ]
    return (
        element("div", marks, id="timeline", class_="timeline", aria_hidden=True),
        element("div", legend, id="legend", class_="legend"),
    )
