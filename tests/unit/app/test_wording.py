import re
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from game.app.store.lessons import LESSONS
from game.app.wording import Words, catalogue, say
from game.features import messages
from game.host.page import render_page
from tests.unit.app.message_keys import asked_for
from tests.unit.engine.formats.causes import CAUSES

ROOT = Path(__file__).parents[3]
RU, EN = messages("ru"), messages("en")


def facts_in(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_neither_catalogue_lacks_a_message():
    assert RU.keys() == EN.keys()
    in_russian = [key for key, text in EN.items() if re.search("[а-яё]", text, re.IGNORECASE)]
    assert in_russian == ["settings.lang.ru"]


@pytest.mark.parametrize("lang", ["ru", "en"])
def test_no_feature_takes_anothers_key(lang):
    names = (path.parent.name for path in ROOT.glob(f"game/features/*/{lang}.py"))
    own = [import_module(f"game.features.{name}.{lang}").MESSAGES for name in names]
    assert sum(map(len, [catalogue(lang), *own])) == len(messages(lang))


def test_english_asks_for_no_fact_that_russian_is_not_given():
    assert [key for key in EN if facts_in(EN[key]) - facts_in(RU[key])] == []


def unused(catalogue):
    keys, templates = asked_for(catalogue)
    return [key for key in catalogue.keys() - keys if not any(t.builds(key) for t in templates)]


def missing(catalogue):
    keys, templates = asked_for(catalogue)
    empty = (each.text for each in templates if not any(map(each.builds, catalogue)))
    return [*(keys - catalogue.keys()), *empty]


def test_every_message_is_used():
    assert sorted(unused(RU)) == []


def test_every_message_that_the_source_asks_for_exists():
    assert sorted(missing(RU)) == []


def test_a_template_excuses_no_stray_key():
    strays = {"action.hint", "lesson.hint", "page.stray", "sheet.play", "badge.stray", "stray"}
    assert strays <= set(unused(RU | dict.fromkeys(strays, "")))


def test_a_key_is_missed_however_it_is_asked_for():
    lost = {"hint.first", "mark.guess", "action.retry", "sheet.custom", "editor.how.touch"}
    assert lost <= set(missing({key: text for key, text in RU.items() if key not in lost}))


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
