import re
from pathlib import Path
from string import Formatter

import pytest

from game.app.store.lessons import LESSONS
from game.app.wording import Words, catalogue, say
from game.engine.formats.errors import CAUSES
from game.host.page import render_page
from game.solver.steps import TECHNIQUES

ROOT = Path(__file__).parents[3]
RU, EN = catalogue("ru"), catalogue("en")


def facts_in(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_neither_catalogue_lacks_a_message():
    assert RU.keys() == EN.keys()
    assert not [key for key, text in EN.items() if re.search("[а-яё]", text, re.IGNORECASE)]


def test_english_asks_for_no_fact_that_russian_is_not_given():
    assert [key for key in EN if facts_in(EN[key]) - facts_in(RU[key])] == []


def test_every_message_that_the_source_names_exists():
    groups = "|".join({key.partition(".")[0] for key in RU if "." in key})
    sources = [*(ROOT / "game").glob("[aw]*/**/*.py"), *(ROOT / "static/page").iterdir()]
    text = "".join(path.read_text("utf-8") for path in [*sources, ROOT / "index.html"])
    named = set(re.findall(rf'"((?:{groups})\.[a-z0-9.-]+)"', text))
    named |= {f"technique.{name}" for name in TECHNIQUES}
    named |= {f"lesson.{part}{name}" for name in LESSONS for part in ("", "tip.")}
    assert named - RU.keys() == set()


def test_every_cause_of_a_refusal_is_worded_with_its_own_facts():
    for cause, template in CAUSES.items():
        assert facts_in(RU[f"format.{cause}"]) == facts_in(template)


@pytest.mark.parametrize(
    "expected", ["1 мина", "2 мины", "5 мин", "11 мин", "12 мин", "21 мина", "104 мины", "111 мин"]
)
def test_russian_plurals(expected):
    phrase = say("proof.count", left=int(expected.split()[0]))
    assert Words("ru")(phrase) == f"Всего на поле {expected}."


def test_english_plurals():
    texts = [Words("en")(say("spoken.opened", n=n)) for n in (1, 2, 21)]
    assert texts == ["Opened 1 cell.", "Opened 2 cells.", "Opened 21 cells."]


def test_decimal_marks_and_rounding():
    ru, en = Words("ru"), Words("en")
    assert (ru.time(61_290), en.time(61_290)) == ("1:01,2", "1:01.2")
    chances = (0, 1e-9, 0.125, 0.5, 1 - 1e-9, 1)
    assert list(map(ru.percent, chances)) == ["0%", "<0,1%", "12,5%", "50%", ">99,9%", "100%"]


def test_text_from_a_file_is_never_a_template():
    assert "«{0}»" in Words("ru")(say("format.link-character", character="{0}"))


def test_the_built_page_has_the_help_in_both_languages_and_no_blank_text():
    page = render_page(ROOT)
    articles = re.findall(r"<article.*?</article>", page, re.DOTALL)
    assert [article.count("<h3>") for article in articles] == [5, 5]
    assert [re.findall(r'data-arg="(.*?)"', article) for article in articles] == [list(LESSONS)] * 2
    assert not re.search(r'data-text="[^"]+"><|data-diagram|<!-- include|id="unbuilt"', page)
