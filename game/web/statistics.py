"""Draws the statistics."""

from game.app.api import (
    BestTime,
    Card,
    Chart,
    HistoryRow,
    Progress,
    SkillRow,
    Statistics,
    Words,
    say,
)
from game.web.dom import Element, by_id, definitions, element, fill, saper
from game.web.panel import action_button
from game.web.sheets import draw_calendar

# The chart's box, and the edges of the part that holds its points.
_WIDTH, _HEIGHT = 280, 100
_RIGHT, _TOP, _BOTTOM = 272, 10, 76
_LABEL_LETTER = 6  # the width of one, in the labels to the left


class StatisticsPainter:
    """A tab that has not changed is left alone: a finger or a screen reader may be on it."""

    def __init__(self) -> None:
        self._drawn: dict[str, object] = {}

    def draw(self, sheet: Progress | Statistics, words: Words) -> None:
        progress = sheet if isinstance(sheet, Progress) else sheet.progress
        if self._has_changed("progress", progress, words):
            fill(by_id("overview"), *_progress(progress, words))
        if isinstance(sheet, Progress):
            return
        if self._has_changed("cards", sheet.cards, words):
            fill(by_id("cards"), *(_card(card, words) for card in sheet.cards))
        if self._has_changed("history", sheet.history, words):
            fill(by_id("history"), *(_history_row(row, words) for row in sheet.history))
            by_id("history-note").hidden = not sheet.history
            by_id("no-games").hidden = bool(sheet.history)
        draw_calendar(sheet.calendar, words)  # always, as a dialog of its own draws it too

    def _has_changed(self, name: str, value: object, words: Words) -> bool:
        old, self._drawn[name] = self._drawn.get(name), (value, words.lang)
        return old != self._drawn[name]


def _progress(progress: Progress, words: Words) -> list[Element]:
    headline = element("b", words(progress.headline))
    parts = [element("p", headline, " ", words(progress.text), class_="opening")]
    if progress.practice:
        buttons = (action_button(action, words) for action in progress.practice)
        parts.append(
            element("div", element("p", words(progress.advice)), *buttons, class_="advice")
        )
    if progress.chart:
        parts.append(_chart(progress.chart, words))
    if progress.skills:
        rows = (_skill(row, words) for row in progress.skills)
        parts.append(element("ul", *rows, class_="skills"))
    return parts


def _skill(row: SkillRow, words: Words) -> Element:
    title, state = element("span", words(row.title)), element("b", words(row.state))
    evidence, kind = element("small", words(row.evidence)), "mastered" if row.is_mastered else None
    return element("li", title, " ", state, " ", evidence, class_=kind)


def _card(card: Card, words: Words) -> Element:
    parts = [element("h3", words(card.title))]
    if card.figures:
        pairs = ((words(name), words(value)) for name, value in card.figures)
        parts.append(element("dl", *definitions(pairs), class_="figures"))
    else:
        parts.append(element("p", words.plain("stats.empty"), class_="quiet"))
    parts += [_chart(chart, words) for chart in card.charts]
    if card.best:
        times = element("ol", *(_best_time(best, words) for best in card.best))
        parts.append(element("div", element("h4", words.plain("stats.best")), times))
    if card.losses:
        most = max(count for _, count in card.losses)
        bars = (_loss(words(cause), count, most) for cause, count in card.losses)
        title = element("h4", words.plain("stats.losses"))
        parts.append(element("div", title, element("dl", *bars, class_="losses")))
    return element("section", *parts, class_="card")


def _best_time(best: BestTime, words: Words) -> Element:
    time = element("b", words(best.time))
    if best.game:
        time = element("button", time, class_="link", data_do="past", data_arg=best.game)
    note, date = words(best.note), saper.dateText(float(best.at), "year")
    return element("li", time, " ", element("small", note), " ", element("span", date))


def _loss(cause: str, count: int, most: int) -> Element:
    figure = element("dd", str(count), style=f"--share:{count / most:.2f}")
    return element("div", element("dt", cause), figure)


def _history_row(row: HistoryRow, words: Words) -> Element:
    when = element("small", saper.dateText(float(row.at), "minute"))
    outcome = element("span", words(row.outcome), class_="won" if row.won else "lost")
    parts = element("b", words(row.title)), " ", outcome, " ", when
    return element("button", *parts, data_game=row.id, data_do="past", data_arg=row.key)


def _chart(chart: Chart, words: Words) -> Element:
    def y_of(height: float) -> float:
        return round(_BOTTOM - height * (_BOTTOM - _TOP), 1)

    def rule(height: float, kind: str) -> Element:
        y = y_of(height)
        return element("line", x1=left - 4, x2=_RIGHT + 4, y1=y, y2=y, class_=kind)

    left = 12 + _LABEL_LETTER * max(len(words(label)) for label in (chart.lowest, chart.highest))
    gaps = len(chart.points) - 1
    xs = [left + (_RIGHT - left) * (at / gaps if gaps else 0.5) for at in range(gaps + 1)]
    places = [(round(x, 1), y_of(point.height)) for x, point in zip(xs, chart.points, strict=True)]
    heights = (
        {0.5: chart.highest}
        if chart.lowest == chart.highest
        else {0: chart.lowest, 1: chart.highest}
    )
    parts = [rule(height, "rule") for height in heights]
    parts += [
        element("text", words(label), x=left - 8, y=y_of(height) + 4, text_anchor="end")
        for height, label in heights.items()
    ]
    # Not by `dateText`: its first call is slow, and would delay the first tab.
    first, last = (words(say("stats.day", date=day)) for day in (chart.first_day, chart.last_day))
    parts.append(element("text", first, x=left - 4, y=_HEIGHT - 4))
    if last != first:
        parts.append(element("text", last, x=_RIGHT + 4, y=_HEIGHT - 4, text_anchor="end"))
    if chart.average is not None:
        parts.append(rule(chart.average, "average"))
    parts.append(element("polyline", points=" ".join(f"{x},{y}" for x, y in places)))
    for (x, y), point in zip(places, chart.points, strict=True):
        kind = "assisted" if point.assisted else ""
        parts.append(
            element("circle", element("title", words(point.label)), cx=x, cy=y, r=3, class_=kind)
        )
    spoken = words(say("stats.times", times=[point.label for point in chart.points]))
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    drawing = element("svg", *parts, viewBox=box, class_="chart", role="img", aria_label=spoken)
    summary = words(chart.summary)
    if any(point.assisted for point in chart.points):
        summary += " " + words.plain("stats.hollow")
    title = element("h4", words(chart.title))
    return element("div", title, drawing, element("p", summary, class_="quiet"))
