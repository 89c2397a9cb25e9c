"""Menus within the dialogue: which act was meant, which word was said, which lesson to take."""

from msgspec import Struct

from beetle_tui.language.number_words import TO_NINETEEN
from beetle_tui.tutor.phrases import plain_words
from beetle_tui.tutor.state import Pending, State

_ORDINALS = ("zeroth", "first", "second", "third", "fourth", "fifth")
_PADDING = {"number", "option", "lesson", "the", "please", "i", "said", "meant", "mean", "um", "uh"}
_YES = {"yes", "y", "yeah", "yep", "yup", "right", "correct", "thats right", "yes did", "did"}
_YES |= {"ya", "yh", "yea", "yes do", "exactly", "thats it", "yes thats it", "yes thats what", "thats what"}
_NO = {"no", "n", "nope", "no didnt", "didnt"}
_NEITHER = {"neither", "none", "none of these", "none of them", "cancel", "never mind", "nevermind"}


class Pick(Struct, frozen=True):
    """Words to interpret again, now that their act is known."""

    text: str
    act: str
    learn: bool = False


def read_pick(state: State, text: str) -> Pick | None:
    """What an utterance means given the menu on screen, or None if it should be interpreted as usual."""
    if not text.strip():
        return Pick("", "done")
    pending = state.pending
    value = picked(pending, text) if pending else None
    if pending is None or value is None:
        return None
    if not value:
        return Pick(text, "no")
    if pending.kind == "act":
        return Pick(pending.text, value, learn=True)
    return Pick(value, "answer") if pending.kind == "word" else Pick(text, "navigate")


def picked(pending: Pending, text: str) -> str | None:
    """The value picked, "" for none of them, or None if the words are no pick."""
    whole = plain_words(text[:200])
    words = " ".join(word for word in whole.split() if word not in _PADDING)
    for index, value in enumerate(pending.values):
        option = plain_words(pending.options[index])
        if option in (whole, words) or (pending.kind == "word" and words in (f"yes {option}", f"no {option}")):
            return value
    for number, value in enumerate(pending.values, pending.first):
        ordinals = _ORDINALS[number : number + 1]
        # A yes-or-no question shows no numbers, so a number is a fresh answer.
        is_listed = pending.options != ("yes", "no")
        if is_listed and words in (
            str(number),
            *TO_NINETEEN[number : number + 1],
            *ordinals,
            *(f"{word} one" for word in ordinals),
        ):
            return value
    if pending.kind == "lesson":
        titles = (f" {plain_words(option)}" for option in pending.options)
        close = [
            value
            for value, title in zip(pending.values, titles, strict=True)
            if len(words) > 3 and f" {words}" in title
        ]
        # A pick that names no one lesson must not be graded as an answer.
        if close or words.isdecimal():
            return close[0] if len(close) == 1 else ""
    if pending.kind != "lesson" and words in _YES:
        return pending.values[0]
    if words in _NO:
        return pending.values[1] if pending.kind == "word" else ""
    return "" if words in _NEITHER else None
