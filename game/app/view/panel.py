"""The panel beside the field, as a tree: notices, the headline, a proof, and what to do next."""

from game.app.view.nodes import Element, Node, element, region
from game.app.view.values import Action, Panel, Proof
from game.app.view.widgets import button, icon, icon_button, links
from game.app.wording import Phrase, say


def panel_regions(panel: Panel, notices: tuple[Phrase, ...]) -> list[Element]:
    proof, is_line = panel.proof, panel.tone == "quiet"
    title = panel.title and [element("strong", panel.title), " "]

    status = element(
        "div",
        _line("notice", *_spaced(notices)),
        _line("title", title, panel.aside and element("span", panel.aside, class_="aside")),
        _line("headline", panel.text),
        proof and _steps(proof),
        _line("note", panel.note),
        proof and proof.lesson and _technique(proof, proof.lesson),
        panel.figures,
        id="status",
        data_tone=panel.tone,
        data_verdict=panel.verdict or None,
    )
    cross = icon_button("close", Action("escape", say("page.close")), id="close-panel")
    has_main_action = any(action.is_main for action in panel.actions)
    message = region(
        ".message",
        status,
        cross if panel.closable else None,
        _stepper(proof, has_main_action) if proof and len(proof.frames) > 1 else None,
        panel.tools,
        _actions(panel.actions),
        id="result" if panel.is_result else None,
        data_flawless=panel.is_flawless,
        data_closable=panel.closable,
        data_proving=proof and proof.layout,
        data_supposing=proof and proof.frame.supposing,
        data_at_end=proof and proof.is_at_end,
    )
    return [
        region("#panel", data_size="line" if is_line else "full", data_result=panel.is_result),
        message,
    ]


def _line(name: str, *content: Node) -> Element:
    return element("p", content, id=name, class_=name)


def _spaced(notices: tuple[Phrase, ...]) -> list[Node]:
    return [[" " if place else None, notice] for place, notice in enumerate(notices)]


def _actions(actions: tuple[Action, ...]) -> Element:
    """static/page/actions.js hides those that do not fit, and shows «⋯» for them."""
    buttons = (button(each, key=each.command + each.argument) for each in actions)
    more = icon_button("dots", Action("more", say("sheet.more")), id="open-more", class_=None)
    row = element("div", *buttons, id="actions", class_="actions")
    return element("div", row, more, key="buttons", class_="buttons")


def _steps(proof: Proof) -> list[Node]:
    steps = (
        element(
            "li",
            frame.text,
            data_step=number,
            aria_current="step" if number == proof.active else None,
        )
        for number, frame in enumerate(proof.frames)
    )
    conclusion = element(
        "p",
        proof.conclusion,
        class_="conclusion",
        data_conclusion=True,
        data_aside=not proof.shows_conclusion,
    )
    reminder = None if proof.shows_conclusion else proof.frame.reminder
    return [
        element("ol", *steps, id="proof", class_="proof"),
        element("div", conclusion, reminder and element("p", reminder), id="ending"),
    ]


def _technique(proof: Proof, lesson: Action) -> Element:
    return element("p", proof.technique, " ·", links(lesson), id="technique", class_="note")


def _stepper(proof: Proof, has_main_action: bool) -> Element:
    back = Action("light", say("action.step-back"), str(proof.active - 1))
    count = say("value.part", n=proof.active + 1, whole=len(proof.frames))
    # After the last step the main thing to do is on the field.
    is_main = not (proof.is_at_end or has_main_action)
    label = say("action.again" if proof.is_at_end else "action.next")
    forward = button(Action("light", label, str(proof.active + 1), is_main), id="step-forward")
    return element(
        "div",
        icon_button("left", back, id="step-back", class_=None),
        element("span", count, id="step-count", aria_hidden=True),
        forward._replace(children=(element("span", label), icon("right"))),
        id="stepper",
        class_="stepper",
    )
