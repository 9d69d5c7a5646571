"""Fills the dialogs in, and listens to their forms. The page's own script opens and closes them."""

from game.app.input.custom_form import FIELDS, CustomForm, read_custom
from game.app.store.lessons import passed_lessons
from game.app.wording import say
from game.web.cards import draw_cards
from game.web.dom import Js, by_id, document, listen, saper, set_text
from game.web.page import Page
from game.web.receiving import open_text


class Dialogs:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._context = page.app.context
        listen(by_id("settings-form"), "change", self._on_setting)
        listen(by_id("settings-form"), "input", lambda _: self._show_hold())
        listen(by_id("custom-form"), "input", lambda _: self._check_custom())
        listen(by_id("custom-form"), "submit", self._on_custom)
        listen(by_id("paste-form"), "submit", self._on_pasted)
        listen(by_id("reset"), "click", lambda _: self._ask_reset(True))
        listen(by_id("reset-no"), "click", lambda _: self._ask_reset(False))
        listen(by_id("reset-yes"), "click", self._on_reset)
        page.on_totals = self._fill_stats

    def open(self, name: str, opener: Js) -> None:
        fill = {
            "help": self._fill_help,
            "stats": self._fill_stats,
            "settings": self._fill_settings,
            "custom": self._fill_custom,
            "files": self._fill_files,
        }
        self._context.notices.clear()
        self._page.update()
        if notice := by_id(name).querySelector("[data-notice]"):
            notice.textContent = ""
        by_id("reset-check").hidden = True
        by_id("reset").setAttribute("aria-expanded", "false")
        saper.openDialog(name, opener)
        fill[name]()

    def _fill_help(self) -> None:
        passed = passed_lessons(self._context.store)
        for button in document.querySelectorAll("#help [data-do=lesson]"):
            button.toggleAttribute("data-passed", button.dataset.arg in passed)

    def _fill_stats(self) -> None:
        if by_id("stats").open:
            draw_cards(self._context.scores.totals, self._context.words)

    def _ask_reset(self, asking: bool) -> None:
        by_id("reset-check").hidden = not asking
        by_id("reset").setAttribute("aria-expanded", "true" if asking else "false")
        by_id("reset-no" if asking else "reset").focus()

    def _on_reset(self, _event: Js) -> None:
        self._ask_reset(False)
        self._page.command("reset")

    def _fill_settings(self) -> None:
        for control in by_id("settings-form").elements:
            value = getattr(self._context.settings, control.name)
            setattr(control, "checked" if control.type == "checkbox" else "value", value)
        self._show_hold()

    def _on_setting(self, event: Js) -> None:
        control = event.target
        value = control.checked if control.type == "checkbox" else control.value
        self._page.app.choose(control.name, int(value) if control.type == "range" else value)
        self._page.update()
        self._show_hold()

    def _show_hold(self) -> None:
        ms = int(by_id("settings-form").elements.hold.value)
        set_text(by_id("hold-value"), self._context.words(say("value.ms", n=ms)))

    def _fill_custom(self) -> None:
        for name, value in zip(FIELDS, self._context.settings.custom, strict=True):
            by_id(f"custom-{name}").value = str(value)
        by_id("custom-width").focus()
        by_id("custom-width").select()
        self._check_custom()

    def _check_custom(self) -> CustomForm:
        words = self._context.words
        form = read_custom({name: by_id(f"custom-{name}").value for name in FIELDS})
        for name in FIELDS:
            invalid = "true" if name in form.faults else "false"
            by_id(f"custom-{name}").setAttribute("aria-invalid", invalid)
            set_text(by_id(f"custom-{name}-fault"), words(form.faults.get(name)))
        set_text(by_id("density"), words(form.density))
        return form

    def _on_custom(self, event: Js) -> None:
        event.preventDefault()
        form = self._check_custom()
        if form.faults:
            by_id(f"custom-{next(iter(form.faults))}").focus()
            return
        by_id("custom").close()
        self._page.app.choose("custom", form.size)
        self._page.command("level", "custom")

    def _fill_files(self) -> None:
        app = self._page.app
        by_id("save-position").disabled = app.paused
        by_id("save-field").disabled = not app.has_finished_game

    def _on_pasted(self, event: Js) -> None:
        event.preventDefault()
        open_text(self._page, by_id("pasted").value)
