"""Reads which of a question's written choices is meant, by its number or its words."""

import re

from beetle_tui.course.schema import Step
from beetle_tui.language.closed.plain import plain
from beetle_tui.language.closed.reading import best_reading
from beetle_tui.language.homophones import NUMBER_SOUNDS
from beetle_tui.language.number_words import ORDINALS

Wordings = list[set[str]]  # the stems of a choice as shown, then of the other ways to say it

_EMPTY = "a an the it its they them there is are be will would do does of to in that this i think and , . 's um uh er"
_EMPTY += " has have get gets got just you on by something"
_PICKING = "number option choice answer one can go with pick choose say guess maybe probably must my equals so oh ok"
_ORDER = r"\b(?:put|place|wire|connect|fit) (?=it|them)"
_ENDING = r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e|ly)$"
_SYNONYMS = {"loop": "path", "route": "path", "lamp": "bulb", "around": "round", "electricity": "current"}
_DENIALS = {"not", "no", "never", "none", "nothing", "neither"}
_ALSO_NUMBERS = NUMBER_SOUNDS | {"a": "1", "b": "2", "c": "3", "d": "4"}


def read_choice(text: str, step: Step) -> int | None:
    choices, said = _wordings(step), plain(text)
    if len(same := [index for index, wordings in enumerate(choices) if _stems(said) in wordings]) == 1:
        return same[0]
    context = _stems(plain(step.text))
    return best_reading(said, lambda piece: _first(_by_number(piece, choices), _by_words(piece, choices, context)))


def nearest_choice(text: str, step: Step) -> int | None:
    """A guess that is good enough to ask about, but not to grade."""
    said, choices = _stems(plain(text)), _wordings(step)
    hits = [len(said & own) for own in _own_words(choices)]
    best = hits.index(max(hits))
    denies_alike = any(_denies(said) == _denies(wording) for wording in choices[best] if wording & said - _DENIALS)
    return best if hits.count(hits[best]) == 1 and denies_alike else None


def _wordings(step: Step) -> list[Wordings]:
    return [[_stems(plain(text)) for text in (choice, *step.also.get(choice, ()))] for choice in step.choices]


def _first(*readings: int | None) -> int | None:
    return next((reading for reading in readings if reading is not None), None)


def _stems(text: str) -> set[str]:
    words = {_SYNONYMS.get(word.removesuffix("s"), word) for word in set(text.split()) - set(_EMPTY.split())}
    return {re.sub(_ENDING, "", word) for word in words - _DENIALS} | (words & _DENIALS)


def _denies(words: set[str]) -> bool:
    return bool(words & _DENIALS)


def _own_words(choices: list[Wordings]) -> list[set[str]]:
    """For each choice, the words that no other has."""
    every = [set().union(*wordings) for wordings in choices]
    return [words - _DENIALS - set().union(*(other for other in every if other is not words)) for words in every]


def _by_number(text: str, choices: list[Wordings]) -> int | None:
    numbers = {word: index for index in range(min(len(choices), 9)) for word in (str(index + 1), ORDINALS[index])}
    numbers["last"] = len(choices) - 1
    words = _ALSO_NUMBERS.get(text, text).split()
    picked = {numbers[word] for word in words if word in numbers}
    if len(picked) != 1:
        return None
    index = picked.pop()
    rest = _stems(" ".join(word for word in words if word not in numbers)) - _stems(_PICKING)
    # "One wire" is no vote for the first choice, but "1, it needs a wire" is.
    return index if rest <= choices[index][0] or (words[0] in numbers and words[1] in ",.") else None


def _by_words(text: str, choices: list[Wordings], context: set[str]) -> int | None:
    """One word from outside the choice and the question may change everything, as in "the chemicals run out"."""
    said = _stems(re.sub(_ORDER, "", text)) - _stems(_PICKING)
    hits = [index for index, own in enumerate(_own_words(choices)) if own & said]
    if not hits:
        within = [index for index, wordings in enumerate(choices) if said and said <= wordings[0]]
        return within[0] if len(within) == 1 else None
    wordings = choices[hits[0]]
    closest = max(wordings, key=lambda wording: len(wording & said - _DENIALS))
    is_covered = said - _DENIALS <= context.union(*wordings)
    return hits[0] if len(hits) == 1 and is_covered and _denies(said) == _denies(closest) else None
