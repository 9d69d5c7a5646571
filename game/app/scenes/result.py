"""The card that tells how a game has ended, and what can be done next."""

from game.app.coach.explanation import Verdict
from game.app.context import Context
from game.app.session.match import Match
from game.app.session.past_games import is_flawless
from game.app.session.race import time_to_beat
from game.app.session.scores import category_for
from game.app.standing import longer_run, standing_of
from game.app.store.tally import Tally
from game.app.view.nodes import Node, element
from game.app.view.pace import pace_of
from game.app.view.values import Action, Panel, leads_to, offers
from game.app.view.widgets import diagram, figures, links
from game.app.wording import Phrase, say, sentences

_NEW_GAME = Action("new", say("page.new-game"), is_main=True)
_REVIEW = leads_to("review", say("action.review"))
_PRACTISE = leads_to("practise", say("action.practise"))
CALENDAR = leads_to("days", say("action.calendar"))


def won_card(context: Context, match: Match) -> Panel:
    tally = context.session.scores.totals[category_for(match)] if match.scored else Tally()
    is_record = context.session.scores.is_record(match)
    run = longer_run(context, match)
    event = say("result.record") if is_record else say("day.run", n=run) if run else None
    is_latest = tally.last_at == match.played_at
    streak = say("result.streak", n=tally.streak) if is_latest and tally.streak > 1 else None
    # A file can hold a field that is already cleared, with no moves to go through.
    onward = (_REVIEW, *offers("retry")) if match.record.log else ()
    first = _challenge(context, match)
    note = sentences(_against_the_rival(match), _standing(context, match, tally, is_record), streak)
    return Panel(
        [say("result.cleared"), " ", element("b", say("value.span", ms=match.ms))],
        _title_of_a_win(match),
        "record" if event else "won",
        aside=event,
        note=[note, *links(CALENDAR)] if match.day is not None else note,
        actions=(_NEW_GAME, *first, *ways_back(context), *onward),
        is_result=True,
    )


def finished(context: Context, match: Match, card: Panel) -> Panel:
    """What a win's card and a loss's share: true praise, today's score, and a new day's field."""
    standing, is_won = standing_of(context), match.game.state == "won"
    won, lost = standing.today
    flawless = is_flawless(context.store, match)
    praise = say("result.flawless" if is_won else "result.flawless-loss") if flawless else None
    today = say("result.today", won=won, lost=lost) if match.scored and won + lost > 1 else None
    actions = card.actions
    if match.day is not None and match.day < context.platform.today() and standing.is_day_untried:
        new_day = leads_to("day", say("action.new-day"))._replace(is_main=True)
        rest = sorted(actions, key=lambda action: action.command != "challenge")  # kept in sight
        actions = (new_day, *(action._replace(is_main=False) for action in rest))
    note = [
        praise and element("span", praise, " ", class_="praise"),
        card.note,
        today and element("span", " ", today, class_="today"),
    ]
    if context.settings.speed_figures and match.record.log:
        card = card._replace(figures=figures(pace_of(match.record, match.ms), id="pace"))
    return card._replace(note=note, actions=actions, is_flawless=flawless)


def _challenge(context: Context, match: Match) -> tuple[Action, ...]:
    """A win's one way to share. With no time to beat, it sends the field alone."""
    if not context.platform.has_address:
        return passing_on(context)
    label = "action.challenge-back" if match.rival_ms else "action.challenge"
    is_timed = time_to_beat(context.store, match) is not None
    return (Action("challenge", say(label if is_timed else "action.share")),)


def _title_of_a_win(match: Match) -> Phrase:
    is_race = match.rival_pace and not match.assisted
    return say(f"race.end.{_lead(match)[0]}" if is_race else "result.won")


def _against_the_rival(match: Match) -> Phrase | None:
    way, ms = _lead(match)
    return say(f"result.rival.{way}", ms=ms, rival=match.rival_ms) if match.rival_ms else None


def _lead(match: Match) -> tuple[str, int]:
    lead = _tenths(match.rival_ms) - _tenths(match.ms)
    return "ahead" if lead > 0 else "behind" if lead else "level", abs(lead)


def _standing(context: Context, match: Match, tally: Tally, is_record: bool) -> Phrase | None:
    if match.origin == "day":
        today = context.platform.today()
        if match.day != today:
            return say("day.cleared-early" if (match.day or 0) > today else "day.cleared")
        return say("day.tomorrow")
    if match.day is not None:
        return say("day.practice")
    if match.rival_pace:  # the race is the news, and its lanes need the room
        return None
    if not match.scored:
        return say("result.practice" if match.practice else "result.custom")
    if is_record and len(tally.best) > 1:
        return say("result.faster", ms=max(_tenths(tally.best[1].ms) - _tenths(match.ms), 100))
    best = say("result.best", ms=tally.best[0].ms) if tally.best and not is_record else None
    return sentences(say("result.assisted") if match.assisted else None, best)


def _tenths(ms: int) -> int:
    """Times are shown cut to tenths, and their difference has to agree with what is shown."""
    return ms - ms % 100


def lost_card(context: Context, match: Match, verdict: Verdict | None) -> Panel:
    play_on = Action("play-on", say("action.play-on" if not match.practice else "action.take-back"))
    lessons, drill = [], None
    if verdict and verdict.lesson:
        label = say("action.lesson", name=say(f"lesson.{verdict.lesson}"))
        lessons.append(leads_to("lesson", label, verdict.lesson))
    if verdict and verdict.is_slip:
        drill = element("p", links(_PRACTISE), class_="note afterthought")
    days = (CALENDAR,) if match.day is not None else ()
    onward = (_REVIEW, *days, *lessons, *offers("retry"), *passing_on(context))
    beaten = "race.end.lost" if match.rival_pace else "result.rival.lost"
    rival = say(beaten, rival=match.rival_ms) if match.rival_ms else None
    detail = verdict.detail if verdict else None
    return Panel(
        verdict and _told(context, match, verdict),
        say("result.lost"),
        "lost",
        verdict=verdict.kind if verdict else "",
        aside=say("result.share", n=match.percent_cleared),
        note=sentences(detail, rival) if detail or rival else None,
        tools=drill,
        actions=(_NEW_GAME, play_on, *ways_back(context), *onward),
        is_result=True,
    )


def _told(context: Context, match: Match, verdict: Verdict) -> Node:
    """The sentence, the picture of the place, and the links that lead into it."""
    ways = [leads_to("why", say(f"action.why.{verdict.kind}"))] if verdict.kind else []
    if verdict.kind == "forced-guess" and match.rules.dealing == "random":
        ways += offers("no-guess")
    if verdict.lesson and not verdict.is_slip:
        ways.append(_PRACTISE)
    rows = zip(*verdict.picture, strict=True) if context.words.turned else verdict.picture
    return element(
        "span",
        element("span", verdict.text, class_="sentence"),
        diagram(rows),
        element("span", links(*ways), class_="ways"),
        class_="verdict",
    )


def passing_on(context: Context) -> tuple[Action, ...]:
    return offers("share" if context.platform.has_address else "save-field")


def ways_back(context: Context) -> tuple[Action, ...]:
    return offers("back") if context.session.waiting else ()
