"""Reads which of a question's written choices is meant, by its number or its words."""

import re
from collections.abc import Sequence

from beetle_tui.language.closed.cues import ORDINALS
from beetle_tui.language.closed.plain import plain
from beetle_tui.language.closed.reading import best_reading

_EMPTY = "a an the it its they them there is are be will would do does of to in that this i think and , . 's um uh er"
_PICKING = "number option choice answer one can go with pick choose say guess maybe probably must my equals so oh ok"
_ENDING = r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e|ly)$"
_DENIALS = {"not", "no", "never", "none", "nothing", "neither"}
_ALSO_NUMBERS = {"to": "2", "too": "2", "won": "1", "for": "4", "a": "1", "b": "2", "c": "3", "d": "4"}


def read_choice(text: str, choices: Sequence[str], question: str = "") -> int | None:
    spelt = [_stems(plain(choice)) for choice in choices]
    said = plain(text)
    if _stems(said) in spelt:
        return spelt.index(_stems(said))
    context = _stems(plain(question))
    return best_reading(said, lambda piece: _first(_by_number(piece, spelt), _by_words(piece, spelt, context)))


def _first(*readings: int | None) -> int | None:
    return next((reading for reading in readings if reading is not None), None)


def _stems(text: str) -> set[str]:
    words = set(text.split()) - set(_EMPTY.split())
    return {re.sub(_ENDING, "", word) for word in words - _DENIALS} | (words & _DENIALS)


def _by_number(text: str, choices: list[set[str]]) -> int | None:
    numbers = {word: index for index in range(min(len(choices), 9)) for word in (str(index + 1), ORDINALS[index])}
    numbers["last"] = len(choices) - 1
    words = _ALSO_NUMBERS.get(text, text).split()
    picked = {numbers[word] for word in words if word in numbers}
    if len(picked) != 1:
        return None
    index = picked.pop()
    rest = _stems(" ".join(word for word in words if word not in numbers)) - _stems(_PICKING)
    # "One wire" is no vote for the first choice, but "1, it needs a wire" is.
    return index if rest <= choices[index] or (words[0] in numbers and words[1] in ",.") else None


def _by_words(text: str, choices: list[set[str]], context: set[str]) -> int | None:
    said = _stems(text) - _stems(_PICKING)
    own = [words - _DENIALS - set().union(*(other for other in choices if other is not words)) for words in choices]
    hits = [index for index, words in enumerate(own) if words & said]
    if not hits and len(within := [index for index, words in enumerate(choices) if said and said <= words]) == 1:
        return within[0]
    if len(hits) != 1:
        return None
    chosen = choices[hits[0]]
    strange = said - chosen - context - _DENIALS
    denies_alike = bool(said & _DENIALS) == bool(chosen & _DENIALS)
    return hits[0] if denies_alike and len(strange) < len(said & chosen) else None
