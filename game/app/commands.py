"""The commands that work in every scene. A button names one in `data-do`, and gives it `data-arg`.

Scenes, sheets and features have tables of their own. A name that is in none raises KeyError.
"""

import json

from game.app.feature import Command, opens
from game.app.scenes.scene import Scene
from game.app.session.days import attempt_on
from game.app.session.race import pace_to_beat, time_to_beat
from game.app.sheets.confirm import CONFIRMED, Confirm
from game.app.sheets.custom import CustomField
from game.app.sheets.menus import Chooser, Help, Menu, More, Share
from game.app.sheets.settings import SettingsSheet
from game.app.sheets.sheet import Sheet
from game.app.store.settings import SETTINGS, Choice
from game.app.view.values import Action
from game.app.wording import say
from game.engine.dates import write_day
from game.engine.formats.link import write_link


def _back(scene: Scene, _argument: str) -> None:
    context = scene.context
    if context.session.go_back():
        context.preferences.overrule("level")
    else:
        context.outbox.tell(say("notice.finished-elsewhere"))
    context.stack.clear()


def _retry(scene: Scene, argument: str) -> None:
    context, match = scene.context, scene.match()
    session = context.session
    if not match:
        context.outbox.tell(say("notice.leave-first"))
    elif not match.game.laid:
        context.outbox.tell(say("notice.no-field-yet"))
    elif match.origin == "day" and not match.has_ended:
        context.outbox.tell(say("notice.day-first"))
    elif match.scored and not match.has_ended and argument != CONFIRMED:
        consent = Action("retry", say("confirm.retry"), CONFIRMED)
        context.stack.open(Confirm(context, say("confirm.costs-the-point"), consent))
    else:
        if not (match.has_ended or match.practice):
            session.make_practice()  # it can be gone back to, and by then its mines may be known
        if match.day is not None and match.start is not None and not match.record.first.opened:
            session.begin_day(match.record.first, match.day, match.start, "retry")
        else:
            session.practise(match.record.first, "retry", match.first_click, day=match.day)
        context.stack.return_to_game()


def _pause(scene: Scene, _argument: str) -> None:
    if scene.is_main_game and scene.context.session.match.game.state == "playing":
        scene.context.session.toggle_pause()


def _flag_mode(scene: Scene, _argument: str) -> None:
    context = scene.context
    context.preferences.choose("flag_mode", not context.settings.flag_mode)
    if context.settings.flag_mode:
        context.outbox.tell(say(f"notice.flag-mode.{context.platform.input_device()}"))


def _sound(scene: Scene, _argument: str) -> None:
    context = scene.context
    context.preferences.choose("sound", not context.settings.sound)
    context.outbox.ask("cue", "flag")  # a sample, heard only if the sound is now on


def _hint(scene: Scene, _argument: str) -> None:
    context, coach, sight = scene.context, scene.context.coach, scene.sight()
    if not (sight and _can_advise(scene) and "hint" in scene.header().parts):
        return
    if scene.first_click_is_safe():
        match = scene.match()
        coach.tell(sight, say("day.start" if match and match.day is not None else "hint.first"))
        return
    if not coach.has_more:
        context.outbox.tell(say("notice.whole-hint"))
    coach.hint(sight)


def _chances(scene: Scene, _argument: str) -> None:
    if scene.sight() and _can_advise(scene) and "chances" in scene.header().parts:
        coach = scene.context.coach
        coach.chances_on = not coach.chances_on
        scene.context.speak(None if coach.chances_on else say("spoken.no-chances"))


def _can_advise(scene: Scene) -> bool:
    return scene.allows_coach() and not scene.is_paused()


def _go_up(scene: Scene, _argument: str) -> None:
    """One level, for a cross, Escape and Back alike."""
    coach, stack = scene.context.coach, scene.context.stack
    if stack.live[-1] is scene and coach.is_open and scene.can_close_explanation():
        coach.clear()
    else:
        stack.close()


def _choose(scene: Scene, name_and_text: str) -> None:
    context = scene.context
    name, _, text = name_and_text.partition(" ")
    value = text if isinstance(SETTINGS[name], Choice) else json.loads(text)
    context.preferences.choose(name, value)
    if (
        name in ("no_guess", "grade")
        and context.session.match.rules.dealing != context.preferences.dealing
    ):
        context.outbox.tell(say("notice.next-game"))


def _type(scene: Scene, name_and_text: str) -> None:
    name, _, text = name_and_text.partition(" ")
    if isinstance(sheet := scene.context.stack.live[-1], Sheet):
        sheet.typed[name] = text


def _more(scene: Scene, in_sight: str) -> None:
    scene.context.stack.open(More(scene.context, scene.panel().actions[int(in_sight or 0) :]))


def _share(scene: Scene, _argument: str) -> None:
    """Not a feature, which would have to load: a browser shares only straight after a press."""
    context = scene.context
    if not ((match := scene.match()) and match.has_ended):
        return
    ms = time_to_beat(context.store, match)
    if match.day is None:
        query = write_link(match.game, match.first_click)
        line = None if ms is None else say("result.challenge-line", ms=ms)
    else:  # the day's result, however practice on its field has gone
        query, attempt = f"day={write_day(match.day)}", attempt_on(context.store, match.day)
        outcome, spent = (attempt.outcome, attempt.ms) if attempt else ("begun", 0)
        line = say(f"day.line.{outcome}", date=match.day, ms=spent)
    if ms is not None:
        query += f"&time={max(ms // 100, 1) / 10}"
        if pace := pace_to_beat(context.store, match, ms):
            query += f"&pace={pace}"
    context.outbox.ask("share", query, line=context.words(line))


COMMANDS: dict[str, Command] = {
    "new": lambda scene, _: scene.context.begin(),
    "level": lambda scene, name: scene.context.begin_level(name),
    "back": _back,
    "retry": _retry,
    "escape": _go_up,
    "leave": lambda scene, _: scene.context.stack.close_scene(),
    "to-game": lambda scene, _: scene.context.stack.return_to_game(),
    "pause": _pause,
    "flag-mode": _flag_mode,
    "sound": _sound,
    "hint": _hint,
    "chances": _chances,
    "light": lambda scene, number: scene.context.coach.light(int(number)),
    "fold": lambda scene, _: scene.context.coach.toggle_fold(),
    "share": _share,
    "challenge": _share,  # a win's button, which has an id
    "tell": lambda scene, key: scene.context.outbox.tell(say(key)),
    "show-link": lambda scene, message: scene.context.stack.open(Share(scene.context, message)),
    "choose": _choose,
    "type": _type,
    "more": _more,
    **{sheet.name: opens(sheet) for sheet in (Menu, Chooser, Help, SettingsSheet, CustomField)},
}
