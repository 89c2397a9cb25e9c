"""Text as spoken words, and word error rates."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from rapidfuzz.distance import Levenshtein

from beetle_tui.intervals import bootstrap

_SMALL = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_SMALL += ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_SCALES = ((10**6, "million"), (1000, "thousand"), (100, "hundred"))
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_ORDINALS |= {"nine": "ninth", "twelve": "twelfth"}
_SPELLINGS = {"mr": "mister", "mrs": "missus", "dr": "doctor", "ok": "okay", "uhm": "um", "umm": "um", "erm": "um"}
_SPELLINGS |= {"zed": "z", "+": "plus", "=": "equals", "&": "and", "%": "percent"}
_SPELLINGS |= {f"{verb}nt": f"{verb}n't" for verb in ("is", "are", "was", "do", "does", "did", "would", "could")}
_TOKEN = re.compile(r"\d+(?:st|nd|rd|th)\b|\d*\.\d+|\d+|[a-z]+(?:'[a-z]+)*|[+=&%]", re.IGNORECASE | re.ASCII)
_VOLTS = re.compile(r"(?<=[\d.]\d)\s?[vV]\b|(?<=\d)[vV]\b|(?<=\b\d) V\b")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_APOSTROPHE = re.compile(r'(?<=\w)["’‘`´^;](?=(?:[tsmd]|re|ve|ll)\b)|’')
_RUN_ON = re.compile(r"(?<=[A-Za-z])\.(?=\d)")


class Errors(Struct, frozen=True):
    errors: int
    words: int


class Rate(Struct, frozen=True):
    """A percentage with its 95% interval."""

    percent: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.percent:.1f} ({self.low:.1f}–{self.high:.1f})"


def normalise(text: str) -> list[str]:
    """The words that one would say, in lower case."""
    return [word for token in _tokens(text) for word in readings(token)[0]]


def word_errors(reference: str, hypothesis: str) -> Errors:
    """A recogniser that writes "175" or "ABC" has not said how it was read, so it gets the reading that fits best."""
    wanted = normalise(reference)
    choices = [readings(token) for token in _tokens(hypothesis)]
    chosen = [ways[0] for ways in choices]

    def distance() -> int:
        return Levenshtein.distance(wanted, [word for reading in chosen for word in reading])

    least = distance()
    for place, ways in enumerate(choices):
        for reading in ways[1:]:
            before, chosen[place] = chosen[place], reading
            if (errors := distance()) < least:
                least = errors
            else:
                chosen[place] = before
    return Errors(least, len(wanted))


def error_rate(utterances: Sequence[Errors]) -> Rate:
    """The interval is a bootstrap over utterances."""
    if not utterances:
        return Rate(0.0, 0.0, 0.0)
    counts = np.array([(utterance.errors, utterance.words) for utterance in utterances])
    errors, words = counts.T
    rate = bootstrap(lambda drawn: float(100 * (drawn @ errors) / max(drawn @ words, 1)), len(counts))
    return Rate(rate.value, rate.low, rate.high)


def _tokens(text: str) -> list[str]:
    text = _APOSTROPHE.sub("'", text)
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return _TOKEN.findall(_VOLTS.sub(" volts", _THOUSANDS.sub("", _RUN_ON.sub(" ", text))))


def readings(token: str) -> list[list[str]]:
    """The ways of saying a token, the likeliest first."""
    word = token.lower()
    if word[0] not in ".0123456789":
        usual = [_SPELLINGS.get(word, word)]
        return [usual, list(word)] if token.isupper() and token.isalpha() and len(token) > 1 else [usual]
    if word[-1].isalpha():
        *head, last = readings(word[:-2])[0]
        return [[*head, _ORDINALS.get(last, re.sub("y$", "ie", last) + "th")]]
    whole, _, fraction = word.partition(".")
    if fraction:
        return [[*(readings(whole)[0] if whole else []), "point", *_digits(fraction)]]
    digits = _digits(word)
    with_oh = ["oh" if digit == "zero" else digit for digit in digits]
    if word[0] == "0" or len(word) > 9:
        return [digits, with_oh]
    number = _cardinal(int(word))
    if len(word) <= 2:
        return [number, digits]
    pairs = [*readings(word[:-2])[0], *readings(word[-2:])[0]]
    return [number, digits, with_oh, pairs] if word.endswith("00") else [digits, with_oh, pairs, number]


def _digits(numeral: str) -> list[str]:
    return [_SMALL[int(digit)] for digit in numeral]


def _cardinal(number: int) -> list[str]:
    if number < 20:
        return [_SMALL[number]]
    for scale, name in _SCALES:
        if number >= scale:
            return [*_cardinal(number // scale), name, *(_cardinal(number % scale) if number % scale else [])]
    return [_TENS[number // 10 - 2], *(_cardinal(number % 10) if number % 10 else [])]
