"""Messages as values, and their wording in the player's language.

A catalogue entry is a `str.format` template. After the colon may stand:

    {n:мина|мины|мин}  the form that goes with a number; with two forms, one against several
    {risk:%}           a chance, as a percentage
    {ms:time}          a time, with tenths
    {ms:span}          the same, but under a minute in seconds: 2.9 s
    {day:date}         a day's number as a date with no year; {day:year} with it
    {n:word}           a small number in words; also {n:Word}, and {n:word-gen} for the genitive
    {month:gen}        a case of an entry that lists its cases: nom|gen
    {text:Cap}         any message with a capital; {text:low} without one

A fact that is a `Ref` is drawn as a small picture of its cell.
"""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from itertools import zip_longest
from typing import NamedTuple, TypeAlias

from game.engine.dates import date_of

_PARTS = ("page", "sheets", "play", "coach", "proofs", "days", "files")  # in ru/ and en/
_CASES = ("nom", "gen")
_MOST_IN_WORDS = 10
_PICTURE = "\0"
_TURNED = (
    ("side.1", "side.3"),
    ("side.2", "side.6"),
    ("side.5", "side.7"),
    ("cell.place", "cell.place-turned"),
)

Catalogue: TypeAlias = Callable[[str], Mapping[str, str]]  # the messages in a language
Fact: TypeAlias = "int | float | str | Phrase | Ref | Sequence[Phrase | Ref]"


class Phrase(NamedTuple):
    key: str
    facts: Mapping[str, Fact]


class Ref(NamedTuple):
    """A cell that a sentence points at."""

    at: int
    spoken: Phrase  # stands for the picture in plain text, and for a screen reader
    mark: str


def say(key: str, /, **facts: Fact) -> Phrase:
    return Phrase(key, facts)


def sentences(*parts: Phrase | None) -> Phrase:
    return say("sentences", parts=[part for part in parts if part])


def catalogue(lang: str) -> Mapping[str, str]:
    """The classic game's own messages. Each feature adds its own."""
    messages = {"sentences": "{parts}"}
    for part in _PARTS:
        messages |= import_module(f"game.app.wording.{lang}.{part}").MESSAGES
    return messages


def clock_text(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


class Words:
    def __init__(self, lang: str, messages_in: Catalogue, turned: bool = False) -> None:
        """`turned`: the field's rows are drawn as columns, and words say what is seen."""
        self.lang, self.messages_in, self.turned = lang, messages_in, turned
        self._messages = messages = messages_in(lang)
        self._refs: list[Ref] | None = None  # while `parts` collects them
        if turned:
            swapped = {
                one: messages[other] for pair in _TURNED for one, other in (pair, pair[::-1])
            }
            self._messages = {**messages, **swapped}

    def __call__(self, phrase: Phrase | None, case: str = "") -> str:
        if phrase is None:
            return ""
        facts = {name: _Fact(self, value) for name, value in phrase.facts.items()}
        text = self._messages[phrase.key].format_map(facts)
        if case in _CASES and "|" in text:
            return text.split("|")[_CASES.index(case)]
        return text

    def parts(self, phrase: Phrase | None) -> list[str | Ref]:
        """The text, cut at its pictures: ["У ", Ref(12), " одна мина."]."""
        refs: list[Ref] = []
        self._refs = refs
        try:
            texts = self(phrase).split(_PICTURE)
        finally:
            self._refs = None
        return [part for pair in zip_longest(texts, refs) for part in pair if part]

    def picture(self, ref: Ref) -> str:
        if self._refs is None:
            return self(ref.spoken)
        self._refs.append(ref)
        return _PICTURE

    def has(self, key: str) -> bool:
        return key in self._messages

    def plain(self, key: str) -> str:
        """An entry as it stands, for code that words thousands of cells."""
        return self._messages[key]

    def decimal(self, text: str) -> str:
        return text.replace(".", self._messages["decimal-mark"])

    def time(self, ms: int) -> str:
        return self.decimal(f"{clock_text(ms)}.{ms // 100 % 10}")

    def span(self, ms: int) -> str:
        if ms >= 60_000:
            return self.time(ms)
        return self._messages["seconds"].format(self.decimal(f"{ms // 1000}.{ms // 100 % 10}"))

    def percent(self, chance: float) -> str:
        """Only a certainty reads as 0% or 100%."""
        if 0 < chance < 0.001:
            return self.decimal("<0.1%")
        if 0.999 < chance < 1:
            return self.decimal(">99.9%")
        return self.decimal(f"{100 * chance:.1f}".removesuffix(".0") + "%")


class _Fact:
    """A value that `str.format` can decline, count and round."""

    def __init__(self, words: Words, value: Fact) -> None:
        self._words = words
        self._value = value

    def __format__(self, spec: str) -> str:
        words, value = self._words, self._value
        if isinstance(value, Ref):
            return words.picture(value)
        if isinstance(value, Phrase):
            text = words(value, spec.lower())
            if spec == "low":
                return text[:1].lower() + text[1:]
            return text[:1].upper() + text[1:] if spec[:1].isupper() else text
        if isinstance(value, str):
            return value
        if not isinstance(value, int | float):
            return (spec + " ").join(format(_Fact(words, each)) for each in value)
        if spec.lower().startswith("word"):
            if not 0 < value <= _MOST_IN_WORDS:
                return str(value)
            word = words(say(f"number.{value}"), spec.partition("-")[2] or "nom")
            return word.capitalize() if spec[0] == "W" else word
        if "|" in spec:
            return _plural(int(value), spec.split("|"))
        if spec == "%":
            return words.percent(value)
        if spec in ("date", "year"):
            date = date_of(int(value))
            month = words(say(f"month.{date.month}"), "gen")
            return words.plain(spec).format(number=date.day, month=month, year=date.year)
        if spec == "span":
            return words.span(int(value))
        return words.time(int(value)) if spec == "time" else words.decimal(format(value, spec))


def _plural(count: int, forms: list[str]) -> str:
    count = abs(count)
    if len(forms) == 2:
        return forms[count != 1]
    if 11 <= count % 100 <= 14:
        return forms[2]
    return forms[0 if count % 10 == 1 else 1 if 2 <= count % 10 <= 4 else 2]
