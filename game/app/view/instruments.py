"""What stands round the field, as changes to index.html: the title, the buttons and the score."""

from game.app.view.header import Header
from game.app.view.nodes import Element, element, region
from game.app.view.values import Controls, Standing
from game.app.wording import say
from game.engine.levels import CUSTOM, LEVELS


def header_regions(scene: str, header: Header) -> list[Element]:
    has_gauges = header.gauges or "counter" in header.parts or "stopwatch" in header.parts
    at, count = header.steps or (0, 0)
    steps = [element("i", data_reached=step < at) for step in range(count)]
    gauges = [
        element(
            "div",
            element("span", name, class_="caption"),
            element("span", value, class_="figure"),
            class_="gauge",
        )
        for name, value in header.gauges
    ]
    badges = [element("span", say(f"badge.{name}")) for name in header.badges]
    return [
        region(
            "html",
            data_scene=scene,
            data_without=" ".join(header.unused_parts),
            data_no_gauges=not has_gauges,
        ),
        region("#scene", hidden=not header.title),
        region("#leave", hidden=not header.title),
        region("#scene-title", header.title),
        region(
            "#scene-steps",
            steps,
            hidden=not count,
            aria_label=say("header.step", n=at, total=count),
        ),
        region("#own-gauges", gauges),
        region("#badges", badges),
        region("#terms", data_labelled=bool(badges)),
    ]


def control_regions(controls: Controls) -> list[Element]:
    is_graded = controls.dealing not in ("random", "no-guess")
    choices = (*LEVELS, CUSTOM)
    return [
        *(region(f"[data-choice={name}]", aria_pressed=name == controls.level) for name in choices),
        region("#no-guess", checked=controls.dealing != "random"),
        region(
            "#grade",
            hidden=controls.dealing == "random",
            value=controls.dealing if is_graded else "any",
        ),
        region("#level-name", controls.title),
        region("#shown-day", hidden=not controls.day),
        region("#shown-day span", controls.day),
        region("#score-player", str(controls.score[0])),
        region("#score-computer", str(controls.score[1])),
        region("#coach", hidden=not controls.coach_shown),
        *_standing_regions(controls.standing, controls.level == "day"),
        region("#hint", disabled=not controls.can_hint),
        region("#chances", disabled=not controls.can_chances, aria_pressed=controls.chances_on),
        region("#frame", data_chances=controls.chances_on),
        region("#pause", disabled=not controls.can_pause, aria_pressed=controls.paused),
        region("#sound", aria_pressed=controls.sound),
        region("#paused", hidden=not controls.paused),
        region("#flag-mode", aria_pressed=controls.flag_mode),
    ]


def _standing_regions(standing: Standing, is_day_on_show: bool) -> list[Element]:
    ms, (won, lost), run, is_day_untried = standing
    best = None if ms is None else element("span", say("value.time", ms=ms), id="best")
    return [
        region("#record", best and [element("span", say("standing.best")), " ", best]),
        region("#today", hidden=not won + lost),
        region("#today-player", str(won)),
        region("#today-computer", str(lost)),
        region(
            "#open-day", data_run=str(run), data_fresh=is_day_untried, aria_pressed=is_day_on_show
        ),
        region("#day-run-count", str(run or ""), title=say("day.run", n=run) if run else False),
    ]
