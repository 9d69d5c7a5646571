"""A figure over the latest games, as a small line chart."""

from typing import NamedTuple

from game.app.view.nodes import Element, element
from game.app.wording import Phrase, Words, say, sentences

# The chart's box, and the edges of the part that holds its points.
_WIDTH, _HEIGHT = 280, 100
_RIGHT, _TOP, _BOTTOM = 272, 10, 76
_LABEL_LETTER = 6  # the width of one, in the labels to the left


class Point(NamedTuple):
    height: float  # from 0 at the chart's lower label to 1 at its upper
    label: Phrase
    assisted: bool


class Chart(NamedTuple):
    title: Phrase
    summary: Phrase
    points: list[Point]  # the oldest first
    average: float | None  # as a height
    lowest: Phrase
    highest: Phrase
    first_day: int
    last_day: int


def drawn_chart(chart: Chart, words: Words) -> Element:
    def y_of(height: float) -> float:
        return round(_BOTTOM - height * (_BOTTOM - _TOP), 1)

    def rule(height: float, kind: str) -> Element:
        y = y_of(height)
        return element("line", x1=left - 4, x2=_RIGHT + 4, y1=y, y2=y, class_=kind)

    left = 12 + _LABEL_LETTER * max(len(words(label)) for label in (chart.lowest, chart.highest))
    gaps = len(chart.points) - 1
    xs = [left + (_RIGHT - left) * (at / gaps if gaps else 0.5) for at in range(gaps + 1)]
    places = [(round(x, 1), y_of(point.height)) for x, point in zip(xs, chart.points, strict=True)]
    is_level = chart.lowest == chart.highest
    heights = {0.5: chart.highest} if is_level else {0: chart.lowest, 1: chart.highest}
    parts = [rule(height, "rule") for height in heights]
    parts += [
        element("text", label, x=left - 8, y=y_of(height) + 4, text_anchor="end")
        for height, label in heights.items()
    ]
    first, last = (say("day.short", date=day) for day in (chart.first_day, chart.last_day))
    parts.append(element("text", first, x=left - 4, y=_HEIGHT - 4))
    if last != first:
        parts.append(element("text", last, x=_RIGHT + 4, y=_HEIGHT - 4, text_anchor="end"))
    if chart.average is not None:
        parts.append(rule(chart.average, "average"))
    parts.append(element("polyline", points=" ".join(f"{x},{y}" for x, y in places)))
    for (x, y), point in zip(places, chart.points, strict=True):
        kind = "assisted" if point.assisted else None
        parts.append(element("circle", element("title", point.label), cx=x, cy=y, r=3, class_=kind))
    spoken = say("stats.times", times=[point.label for point in chart.points])
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    drawing = element("svg", parts, viewBox=box, class_="chart", role="img", aria_label=spoken)
    hollow = say("stats.hollow") if any(point.assisted for point in chart.points) else None
    summary = element("p", sentences(chart.summary, hollow), class_="quiet")
    return element("div", element("h4", chart.title), drawing, summary)
