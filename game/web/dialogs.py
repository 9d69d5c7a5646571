"""Fills in the open dialog. The page's own script opens and closes it."""

from game.app.api import (
    FIELDS,
    UNCOUNTED,
    Calendar,
    Confirmation,
    CustomForm,
    Dialog,
    Progress,
    Settings,
    Statistics,
    Tasks,
    View,
    Words,
    read_custom,
    say,
)
from game.web.dom import by_id, document, fill, set_text
from game.web.panel import action_button
from game.web.sheets import draw_calendar, draw_tasks
from game.web.statistics import StatisticsPainter


class DialogPainter:
    def __init__(self) -> None:
        self._drawn: tuple[Dialog | None, Settings] | None = None
        self._statistics = StatisticsPainter()

    def draw(self, view: View) -> None:
        old, dialog = self._drawn, view.dialog
        self._drawn = dialog, view.settings
        if dialog is None or self._drawn == old:
            return
        just_opened = not (old and old[0] and old[0].name == dialog.name)
        if dialog.name == "help":
            for button in document.querySelectorAll("#help [data-do=lesson]"):
                button.toggleAttribute("data-passed", button.dataset.arg in dialog.passed_lessons)
        elif isinstance(dialog.sheet, Progress | Statistics):
            self._statistics.draw(dialog.sheet, view.words)
        elif isinstance(dialog.sheet, Calendar):
            draw_calendar(dialog.sheet, view.words)
        elif isinstance(dialog.sheet, Tasks):
            draw_tasks(dialog.sheet, view.words)
        elif isinstance(dialog.sheet, Confirmation):
            set_text(by_id("confirm-cost"), view.words(dialog.sheet.cost))
            buttons = (action_button(action, view.words) for action in dialog.sheet.actions)
            fill(by_id("confirm-actions"), *buttons)
        elif dialog.name == "settings":
            _fill_settings(view)
        elif dialog.name in ("chooser", "menu"):
            buttons = by_id("levels" if dialog.name == "chooser" else "pastimes").children
            for button, about in zip(buttons, dialog.choices, strict=True):
                button.lastChild.textContent = view.words(about)
        elif dialog.name == "files":
            by_id("save-position").disabled = not dialog.can_save_position
            by_id("save-field").disabled = not dialog.can_save_field
        elif dialog.name == "custom" and just_opened:
            _fill_size("custom", view.settings.custom)
            check_custom(view.words)
        elif dialog.name == "position-size" and just_opened and view.status.palette:
            _fill_size("position", view.status.palette.size)


def show_hold(words: Words) -> None:
    ms = int(by_id("settings-form").elements.hold.value)
    set_text(by_id("hold-value"), words(say("value.ms", n=ms)))


def check_custom(words: Words) -> CustomForm:
    form = read_custom({name: by_id(f"custom-{name}").value for name in FIELDS})
    for name in FIELDS:
        invalid = "true" if name in form.faults else "false"
        by_id(f"custom-{name}").setAttribute("aria-invalid", invalid)
        set_text(by_id(f"custom-{name}-fault"), words(form.faults.get(name)))
    set_text(by_id("density"), words(form.density))
    return form


def _fill_settings(view: View) -> None:
    for control in by_id("settings-form").querySelectorAll("[name]"):
        value = getattr(view.settings, control.name)
        setattr(control, "checked" if control.type == "checkbox" else "value", value)
    show_hold(view.words)


def _fill_size(form: str, size: tuple[int, int, int]) -> None:
    for name, value in zip(FIELDS, size, strict=True):
        by_id(f"{form}-{name}").value = "" if value == UNCOUNTED else str(value)
    by_id(f"{form}-width").focus()
    by_id(f"{form}-width").select()
