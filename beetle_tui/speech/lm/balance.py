"""Minimal pairs. Text counts equally for each member of a pair, so the model has no view on which answer is right."""

from collections.abc import Sequence

from beetle_tui.speech.lm.kneser_ney import Slot


def _rivals(*groups: str) -> dict[tuple[str, ...], Slot]:
    table: dict[tuple[str, ...], Slot] = {}
    for group in groups:
        phrases = [tuple(phrase.split()) for phrase in group.split("|")]
        table |= dict.fromkeys(phrases, dict.fromkeys(phrases, 1 / len(phrases)))
    return table


def _polarities(*groups: str) -> dict[tuple[str, ...], Slot]:
    """The first phrase affirms and the second denies, with equal weight. The rest are other ways to deny."""
    table: dict[tuple[str, ...], Slot] = {}
    for group in groups:
        plain, denial, *others = (tuple(phrase.split()) for phrase in group.split("|"))
        slot = dict.fromkeys((plain, denial), 0.4 if others else 0.5) | {other: 0.2 / len(others) for other in others}
        table |= dict.fromkeys(slot, slot)
    return table


_ANYWHERE = _rivals(
    "open|closed",
    "an open|a closed",
    "opens|closes",
    "opening|closing",
    "positive|negative",
    "series|parallel",
    "complete|incomplete",
    "a complete|an incomplete",
    "brighter|dimmer",
    "more|less",
    "before|after",
    "the same path|a different path",
    "the same state|a different state",
    "the same electrical|a different electrical",
    "x|y|z",
    "a's|b's|c's",
) | _polarities(
    "is|is not|isn't",
    "are|are not|aren't",
    "was|was not|wasn't",
    "were|were not|weren't",
    "will|will not|won't",
    "would|would not|wouldn't",
    "does|does not|doesn't",
    "can|cannot|can't",
    "it's|it's not",
    "they're|they're not",
    "there is a|there is no|there is not a|there isn't a",
    "there was a|there was no|there was not a|there wasn't a",
    "there's a|there's no",
    "has a|has no|does not have a|doesn't have a",
)
_BULBS = _rivals("a|b|c")
_NUMBERS = _rivals("one|two|three|four|five|six")
_LIGHT = _rivals("on|off")
_BEFORE_NUMBER = {"terminal", "terminals", "row", "rows", "circuit", "circuits", "number", "between"}
_AFTER_BULB = {
    "",
    "and",
    "or",
    "is",
    "was",
    "are",
    "were",
    "will",
    "would",
    "has",
    "does",
    "stays",
    "goes",
    "burns",
    "b",
}
_AFTER_LIGHT = {"", "and", "or", "but", "because", "when", "if", "so", "while", "then", "too", "on", "off"}
_STATES = ("open", "closed", "complete", "incomplete")
_LONGEST = max(map(len, _ANYWHERE))


def balanced(words: Sequence[str]) -> list[str | Slot]:
    """The sentence, with each word that could change its grade replaced by a choice among its rivals."""
    slots: list[str | Slot] = []
    place = 0
    while place < len(words):
        phrase, slot = _slot_at(words, place, slots)
        slots.append(slot)
        place += len(phrase)
    return slots


def _slot_at(words: Sequence[str], place: int, earlier: Sequence[str | Slot]) -> tuple[Sequence[str], str | Slot]:
    for end in range(min(place + _LONGEST, len(words)), place, -1):
        phrase = tuple(words[place:end])
        # In "there is a closed path" the article goes with "closed", whose rival needs "an".
        if phrase in _ANYWHERE and not (phrase[-1] == "a" and end < len(words) and words[end] in _STATES):
            return phrase, _ANYWHERE[phrase]
    word, phrase = words[place], (words[place],)
    before, after = words[place - 1] if place else "", words[place + 1] if place + 1 < len(words) else ""
    if phrase in _BULBS and (word != "a" or after in _AFTER_BULB or (before in ("bulb", "bulbs") and after != "gap")):
        return phrase, _BULBS[phrase]
    numbers = _NUMBERS["one",]
    listed = numbers in earlier[-1:] or (before in ("and", "to") and numbers in earlier[-2:])
    if phrase in _NUMBERS and after != "point" and (before in _BEFORE_NUMBER or listed):
        return phrase, numbers
    if phrase in _LIGHT and after in _AFTER_LIGHT:
        return phrase, _LIGHT[phrase]
    return phrase, word
