"""Draws the statistics."""

import js

from game.app.api import Bar, Card, Words, say
from game.web.dom import Js, by_id, definitions, element, options


def draw_cards(cards: tuple[Card, ...], words: Words) -> None:
    by_id("cards").replaceChildren(*(_card(card, words) for card in cards))


def _card(card: Card, words: Words) -> Js:
    parts = [element("h3", words(card.title))]
    if card.figures:
        pairs = ((words(name), words(value)) for name, value in card.figures)
        parts.append(element("dl", *definitions(pairs), class_="figures"))
    else:
        parts.append(element("p", words.plain("stats.empty"), class_="quiet"))
    if card.best:
        times = element("ol", *(_best_time(*win, words) for win in card.best))
        parts.append(element("div", element("h4", words.plain("stats.best")), times))
    if card.bars:
        label = words(say("stats.times", times=[bar.label for bar in card.bars]))
        bars = (_bar(bar, words) for bar in card.bars)
        chart = element("div", *bars, class_="chart", role="img", aria_label=label)
        note = element("p", words.plain("stats.hollow"), class_="quiet")
        note.hidden = not any(bar.assisted for bar in card.bars)
        parts.append(element("div", element("h4", words(card.chart_title)), chart, note))
    return element("section", *parts, class_="card")


def _best_time(at: int, ms: int, words: Words) -> Js:
    locale = "en-GB" if words.lang == "en" else words.lang
    date = js.Date.new(float(at)).toLocaleDateString(locale, options(dateStyle="medium"))
    return element("li", element("b", words.time(ms)), " ", element("span", date))


def _bar(bar: Bar, words: Words) -> Js:
    drawn = element("span", title=words(bar.label))
    drawn.toggleAttribute("data-assisted", bar.assisted)
    drawn.style.height = f"{100 * bar.share:.0f}%"
    return drawn
