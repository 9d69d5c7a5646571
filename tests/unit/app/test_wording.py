import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from game.app.session.days import OUTCOMES
from game.app.store.json_store import Trouble
from game.app.store.lessons import LESSONS
from game.app.store.tally import DEALINGS
from game.app.view.faces import NAMES
from game.app.view.values import Mark
from game.app.wording import Words, say
from game.engine.levels import LEVELS
from game.features import messages
from game.features.statistics.cards import CAUSES as LOSS_CAUSES
from game.host.page import render_page
from game.solver.dealing.grades import GRADES
from game.solver.time_split import CAUSES as SPENT_ON
from tests.unit.app.message_keys import patterns
from tests.unit.engine.formats.causes import CAUSES

ROOT = Path(__file__).parents[3]
RU, EN = messages("ru"), messages("en")


def facts_in(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_neither_catalogue_lacks_a_message():
    assert RU.keys() == EN.keys()
    in_russian = [key for key, text in EN.items() if re.search("[а-яё]", text, re.IGNORECASE)]
    assert in_russian == ["page.settings.lang.ru"]


def test_english_asks_for_no_fact_that_russian_is_not_given():
    assert [key for key in EN if facts_in(EN[key]) - facts_in(RU[key])] == []


def family(template, values):
    return [template.format(value) for value in values]


KINDS = ["proven", "forced-guess", "needless-guess", "mistake", "unknown"]
# Keys that f-strings make from a list of values, each of which needs its message.
BUILT = [
    *family("lesson.{}", LESSONS),
    *family("lesson.rule.{}", LESSONS),
    *family("lesson.stage.{}", range(3)),
    *family("lesson.on-from.{}", range(2)),
    *family("verdict.by.{}", LESSONS),
    *family("mistake.find-mine.{}", ["mouse", "touch", "keyboard"]),
    *family("number.{}", range(1, 11)),
    *family("nth.{}", range(2, 8)),
    *family("side.{}", [0, 1, 2, 3, 5, 6, 7, 8]),
    *family("cell.{}", NAMES[9:]),
    *family("mark.{}", get_args(Mark)),
    *family("if.{}", ["mine", "safe", "count-over", "count-under", "count-never"]),
    *family("ask.if-{}", ["mine", "safe"]),
    *family("doubt.{}", ["mine", "safe", "mine-layout", "safe-layout"]),
    *family("count.{}", ["zero", "all", "rest", "whole", "disjoint", "cover", "least", "most"]),
    *family("review.{}", KINDS),
    *family("legend.{}", [*KINDS, "pause"]),
    *family("spent.{}", ["steady", *SPENT_ON]),
    *(
        f"spent.{kind}.{cause}"
        for kind in ("count", "change", "why")
        for cause in (*SPENT_ON["searching"], *SPENT_ON["wasted"], *SPENT_ON["guessing"])
    ),
    *family("review.flag.{}", ["mine", "safe", "unproven"]),
    *family("review.unflag.{}", ["mine", "safe", "unproven"]),
    *family("figure.{}", ["time", "bbbv", "speed", "efficiency"]),
    *family("stats.{}", ["games", "wins", "assisted", "rate", "streak", "best-streak"]),
    *family(
        "badge.{}",
        [
            "practice",
            "no-guess",
            "assisted",
            *late.SCENES.keys() - {"first-field", "sprint-ending"},
        ],
    ),
    "badge.replay",
    *family("replay.{}", ["won", "lost", "playing"]),
    *family("play.how-to-flag.{}", ["mouse", "touch", "keyboard"]),
    *family("action.why.{}", ["wrong-flag", "provable-mine", "needless-guess", "forced-guess"]),
    *family("editor.how.{}", ["mouse", "touch", "keyboard"]),
    *family("editor.sign.{}", "HF0"),
    *family("page.brush.{}", "012345678HF"),
    *family("page.level.{}", LEVELS),
    *family("page.loading.{}", ["link", "saved", "taken"]),
    *family("page.failed.{}", ["file", "wasm", "browser", "policy", "network", "damaged"]),
    *family("page.failed.{}", ["stalled", "crash", "fatal", "sandbox"]),
    *family("notice.{}", get_args(Trouble)),
    *family("notice.flag-mode.{}", ["mouse", "touch", "keyboard"]),
    *family("backup.{}", ["too-big", "foreign", "cut-short", "damaged", "newer", "unsaved"]),
    *family("format.{}", CAUSES),
    *family("play.{}", ["none-of-grade", "none-found", "dealing-failed"]),
    *family("page.{}", ["tasks"]),
    *family("month.{}", range(1, 13)),
    *family("day.today.{}", [*OUTCOMES, *GRADES]),
    *family("day.label.{}", [*OUTCOMES, "unplayed"]),
    *family("day.line.{}", OUTCOMES),
    *family("result.rival.{}", ["ahead", "behind", "level"]),
    *family("badge.{}", GRADES),
    *family("stats.title.{}", DEALINGS),
    *family("stats.chart.{}", ["time", "speed"]),
    *family("stats.trend.{}", ["time-up", "time-down", "speed-up", "speed-down"]),
    *family("cause.{}", LOSS_CAUSES),
    *family("tasks.{}", ["mastered", "passed", "new"]),
]


def test_every_message_that_the_source_names_or_builds_exists():
    asked = patterns({key.partition(".")[0] for key in RU if "." in key})
    assert {r"hint\.first", r"page\.share\.copied", r"number\..+", r"page\.failed\..+"} <= asked
    code = "".join(path.read_text("utf-8") for path in (ROOT / "game/app").rglob("*.py"))
    offered = re.findall(r'"([a-z-]+)"', "".join(re.findall(r'offers\(("[^)]*)\)', code)))
    built = [*BUILT, *family("action.{}", offered)]
    assert set(built) - RU.keys() == set()
    assert [each for each in asked if not any(re.fullmatch(each, key) for key in RU)] == []


def test_every_cause_of_a_refusal_is_worded_with_its_own_facts():
    for cause, facts in CAUSES.items():
        assert set(facts_in(RU[f"format.{cause}"])) <= facts


@pytest.mark.parametrize(
    "expected", ["1 мина", "2 мины", "5 мин", "11 мин", "12 мин", "21 мина", "104 мины", "111 мин"]
)
def test_russian_plurals(expected):
    phrase = say("lesson.tip.counter", n=int(expected.split()[0]))
    assert Words("ru", messages)(phrase).endswith(f" {expected}.")


def test_english_plurals():
    texts = [Words("en", messages)(say("spoken.opened", n=n)) for n in (1, 2, 21)]
    assert texts == ["Opened 1 cell.", "Opened 2 cells.", "Opened 21 cells."]


def test_decimal_marks_and_rounding():
    ru, en = Words("ru", messages), Words("en", messages)
    assert (ru.time(61_290), en.time(61_290)) == ("1:01,2", "1:01.2")
    chances = (0, 1e-9, 0.125, 0.5, 1 - 1e-9, 1)
    assert list(map(ru.percent, chances)) == ["0%", "<0,1%", "12,5%", "50%", ">99,9%", "100%"]


def test_text_from_a_file_is_never_a_template():
    assert "«{0}»" in Words("ru", messages)(say("format.link-character", character="{0}"))


def test_the_built_page_has_the_help_in_both_languages_and_no_blank_text():
    page = render_page(ROOT)
    articles = re.findall(r"<article.*?</article>", page, re.DOTALL)
    assert [article.count("<h3>") for article in articles] == [5, 5]
    linked = [re.findall(r'data-arg="(.*?)"', article) for article in articles]
    assert linked == [["first-steps", *LESSONS]] * 2
    assert not re.search(r'data-text="[^"]+"><|data-diagram|<!-- include|id="unbuilt"', page)
