"""Quantities as people say them: "one point five", "three quarters of a volt", "a hundred and fifty"."""

import re

from beetle_tui.language.number_words import TO_NINETEEN

_VALUES = {word: value for value, word in enumerate(TO_NINETEEN)} | {"nought": 0, "naught": 0, "single": 1}
_VALUES |= dict(
    zip(("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"), range(20, 99, 10), strict=True)
)
NUMBER_WORDS = frozenset({*_VALUES, "hundred", "point", "half", "quarter", "quarters", "over"})

LONGEST_RUN = 12

# "One" is a pronoun in "the first one" and "no one".
_PRONOUN_ONE = r"\b(the|that|this|which|no|each|every|first|second|third|fourth|last|other|neither) 1\b(?! point|\.)"


def with_digits(text: str) -> str:
    text = " ".join(str(_VALUES.get(word, word)) for word in text.split())
    text = re.sub(r"\b(just|only) the 1$", r"\1 1", text)
    text = re.sub(r"(?<!\d)\.(?=\d)", "0.", re.sub(_PRONOUN_ONE, r"\1 one", text))
    text = re.sub(r"\b([2-9])0 ([1-9])\b(?!\.| point)", r"\1\2", text)
    text = re.sub(
        r"\b(?:(\d) |[aA] )?hundred(?: and)?(?: ([1-9]\d)\b)?",
        lambda found: str(100 * int(found[1] or 1) + int(found[2] or 0)),
        text,
    )
    text = re.sub(r"^([1-9]) ([1-9]\d)\b(?!\.)", r"\1\2", text)  # "one fifty"
    # Digits run on after the point only up to a 5, so that "one point five zero" can be two cells of a table.
    text = re.sub(
        r"\b(?:(\d+) |oh )?(?:point|dot) ((?:[0-46-9] ){0,2}5\b|\d+)",
        lambda found: f"{found[1] or 0}.{found[2].replace(' ', '')}",
        text,
    )
    text = re.sub(
        r"\b(\d+|[aA](?= volt))( volts?)? and [aA] half\b",
        lambda found: f"{found[1].lower().replace('a', '1')}.5 volts",
        text,
    )
    text = re.sub(r"\b(\d{1,3}) over ([1-9]\d?)\b", lambda found: f"{int(found[1]) / int(found[2]):g}", text)
    text = {"o": "0", "half": "0.5", "a half": "0.5"}.get(text, text)
    text = re.sub(r"\b3 quarters\b(?: of [aA])?", "0.75", text)
    return re.sub(r"\b(?:[aA] |1 )?half(?: of)?(?: [aA])? volts?\b", "0.5 volts", text)


def with_runs(text: str) -> str:
    """The text with "1 through 3" as "1 2 3"."""

    def run(found: re.Match[str]) -> str:
        numbers = range(int(found[1]), int(found[2]) + 1)
        return " ".join(map(str, numbers)) if 0 < len(numbers) <= LONGEST_RUN else found[0]

    return re.sub(r"(?<![\d.])(\d\d?) (?:through|thru) (?:terminal )?(\d\d?)\b(?!\.)", run, text)
