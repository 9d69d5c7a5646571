"""Draws the status line: notices, the headline, a proof's steps, and what to do next."""

from game.app.api import Action, Line, Phrase, Status, View, Words, sentences
from game.web.dom import Js, by_id, document, element, open_dialog, set_attribute, set_text

# The most lines of a proof that is listed whole: on any screen, and on a tall one.
_SHORT, _MEDIUM = 3, 6


class PanelPainter:
    def __init__(self) -> None:
        self._words: Words | None = None
        self._status = Status()
        self._notices: tuple[Phrase, ...] = ()

    def draw(self, view: View) -> None:
        status, old, words = view.status, self._status, view.words
        anew, self._words, self._status = words is not self._words, words, status
        if anew or view.notices != self._notices:
            self._notices = view.notices
            _draw_notice(words(sentences(*view.notices)))
        if anew or (status.title, status.text, status.places) != (old.title, old.text, old.places):
            title = [element("strong", words(status.title)), " "] if status.title else []
            by_id("headline").replaceChildren(
                *title, words(status.text), _unseen(words(status.places))
            )
        if anew or (status.tone, status.verdict) != (old.tone, old.verdict):
            by_id("frame").dataset.tone = by_id("status").dataset.tone = status.tone
            set_attribute(by_id("status"), "data-verdict", status.verdict)
        if anew or status.lines != old.lines:
            _draw_proof(status.lines, words)
        if status.lines and (
            anew or (status.lines, status.active_line) != (old.lines, old.active_line)
        ):
            _light(status.active_line, len(status.lines))
        if anew or status.actions != old.actions:
            _draw_actions(status.actions, words)
        if anew or status.progress != old.progress:
            bar = by_id("progress")
            bar.hidden, bar.value = status.progress is None, status.progress or 0


def _draw_notice(text: str) -> None:
    set_text(by_id("notice"), text)
    # Behind a modal dialog the status line is neither seen nor heard.
    if (dialog := open_dialog()) and (echo := dialog.querySelector("[data-notice]")):
        set_text(echo, text)


def _draw_proof(lines: tuple[Line, ...], words: Words) -> None:
    def item(number: int, line: Line) -> Js:
        places = _unseen(words(line.places))
        return element("li", words(line.text), places, data_do="light", data_arg=str(number))

    proof = by_id("proof")
    proof.replaceChildren(*(item(number, line) for number, line in enumerate(lines)))
    proof.hidden = not lines
    proof.dataset.length = ("short", "medium", "long")[
        (len(lines) > _SHORT) + (len(lines) > _MEDIUM)
    ]
    by_id("stepper").hidden = len(lines) < 2


def _light(active: int, count: int) -> None:
    for number, item in enumerate(by_id("proof").children):
        set_attribute(item, "aria-current", "step" if number == active else "")
    by_id("step-count").textContent = f"{active + 1}/{count}"
    by_id("step-back").dataset.arg, by_id("step-forward").dataset.arg = active - 1, active + 1


def _unseen(text: str) -> Js:
    return element("span", f" {text}" if text else "", class_="unseen")


def _draw_actions(actions: tuple[Action, ...], words: Words) -> None:
    row, focus = by_id("actions"), document.activeElement
    focused = (focus.dataset.do, focus.dataset.arg) if row.contains(focus) else None
    buttons = {
        (command, argument): element("button", words(label), data_do=command, data_arg=argument)
        for command, label, argument in actions
    }
    row.replaceChildren(*buttons.values())
    if focused and focused in buttons:
        buttons[focused].focus()
