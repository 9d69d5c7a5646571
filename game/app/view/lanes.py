"""A race as it is seen and heard: a lane for the player and one for the friend."""

from game.app.session.match import Match
from game.app.session.race import Race, race_in
from game.app.view.nodes import Element, element, region
from game.app.wording import Phrase, say, sentences
from game.engine.formats.pace import tenths_cleared
from game.engine.rules import Game


def lane_regions(race: Race | None) -> list[Element]:
    """They are no part of the panel, or a screen reader would hear them every second."""
    lanes = race and element(
        "div",
        _lane("own", race.own),
        _lane("friend", race.friend),
        element("p", _gap(race), class_="gap"),
        id="race",
        role="group",
        aria_label=say("race.name"),
    )
    return [region("#lanes", lanes)]


def race_news(match: Match, ms: int, before: Game) -> Phrase | None:
    """For a screen reader, after a move that completes a tenth of the field."""
    is_news = not match.game.over and tenths_cleared(match.game) > tenths_cleared(before)
    race = race_in(match, ms) if is_news else None
    return race and sentences(say("race.spoken", own=race.own, friend=race.friend), _gap(race))


def _lane(who: str, percent: int) -> list[Element]:
    name = say(f"race.{who}")
    track = element(
        "div",
        element("i", style=f"transform:translateX({percent - 100}%)"),
        role="meter",  # Orca reads out every change of a progress bar
        aria_label=name,
        aria_valuenow=percent,
        data_lane=who,
    )
    return [element("span", name, aria_hidden=True), track]


def _gap(race: Race) -> Phrase | None:
    if race.lead is None:
        return None
    if race.friend == 100:
        return say("race.finished")
    way = "ahead" if race.lead > 0 else "behind" if race.lead else "level"
    return say(f"race.{way}", n=abs(race.lead))
