"""Restores what an act's slots held."""

import re
from collections.abc import Sequence

from beetle_tui.language.acts.words import abstracted
from beetle_tui.language.number_words import ORDINALS, TO_NINETEEN

_ASKING_WORDS = """
    ? a about again an and are between by can could counts define definition describe difference do does exactly explain
    for forget forgot from give glossary have heard help here how i idea is it know look me mean meaning means meant
    never no not of ok please remind say show so sorry stand sure tell term that the this to understand up was what
    when word work would you am as actually even really some wait anyway though then
    they them these those use used thing
"""
_TRAVEL_WORDS = """
    ? a about an back begin can change choose could do go i jump lesson lessons let lets like me move now number on one
    open over part pick please section show skip start study switch take the this to topic try unit us want we would ok
    different another other new chapter teach learn
"""
_ASKING, _TRAVEL = frozenset(_ASKING_WORDS.split()), frozenset(_TRAVEL_WORDS.split())
_QUALIFIERS = {"open", "closed", "short", "burned", "burnt", "damaged", "mixed", "out", "red", "black"}
_NUMBERS = {word: str(number) for number, word in enumerate(TO_NINETEEN)}
_NUMBERS |= {word: str(number) for number, word in enumerate(ORDINALS, 1)}
_LESSON = "(?:lesson|topic|unit|chapter|section)"
_TARGETS = {
    "free_play": r"free ?play|sandbox|playground|workbench|play\b|experiment|my own circuit",
    "quit": r"quit|exit|gtg|leaving|finish|\bstop|\bend\b|\bleave(?! this| it| that)|log o"
    r"|break|pause|today|out of here|close|(?:have|got|need) to go(?: now)?$",
    "restart": r"restart|start(?: \w+){0,2} (?:over|again)|begin again|beginning"
    r"|redo|reset|lesson again|from the (?:top|start)",
    "reading": r"\b(?:re)?read|\btext|\bnotes",
    "menu": rf"menu|{_LESSON}s|contents|home|list|(?:change|choose|pick|different|another|other|new|switch) {_LESSON}$",
}
_STEPS = {
    "back": r"(?<!come )\bback\b|previous|last|before",
    "next": r"skip|next|pass|move|ahead|forward|question|problem|later|leave|else|(?:different|another|new) one",
}
_SOCIAL = {
    "thanks": r"thank|\bthx|\bty\b|cheers|appreciate|helpful|helped",
    "bye": r"bye|see (?:you|ya)|good ?night|take care|nice day",
    "sorry": r"sorry|apolog|my bad",
    "hello": r"\b(?:hello|hi|hiya|hey|howdy|yo|greetings|morning|afternoon|evening)\b|what is up|meet you",
}


def slots_of(act: str, words: Sequence[str]) -> dict[str, str]:
    if act == "define":
        return {"term": _term(words)}
    if act == "navigate":
        return _destination([word for word in words if word not in ("?", "please")])
    if act == "social":
        return {"kind": _first_match(_SOCIAL, " ".join(words)) or "other"}
    return {}


def _first_match(patterns: dict[str, str], text: str) -> str:
    return next((name for name, pattern in patterns.items() if re.search(pattern, text)), "")


def _term(words: Sequence[str]) -> str:
    """What lies between the words of asking, such as "closed path" in "what do you mean by a closed path"."""
    inside = [position for position, word in enumerate(words) if word not in _ASKING]
    known = [position for position in inside if abstracted(words[position]) == "<term>"]
    if known:
        inside = sorted(known + [position for position in inside if words[position] in _QUALIFIERS])
    return " ".join(words[inside[0] : inside[-1] + 1]) if inside else ""


def _destination(words: Sequence[str]) -> dict[str, str]:
    text = " ".join(words)
    if target := _first_match(_TARGETS, text):
        return {"target": target}
    if re.search(rf"(?:next|skip(?: this| the)?) {_LESSON}", text):
        return {"target": "lesson", "lesson": "next"}
    if re.search(rf"(?:previous|last|back a|back one) {_LESSON}", text):
        return {"target": "lesson", "lesson": "previous"}
    numbered = " ".join(_NUMBERS.get(word, word) for word in words)
    if found := re.search(rf"{_LESSON} (?:number )?(\d+)|(\d+) {_LESSON}", numbered):
        return {"target": "lesson", "lesson": found[1] or found[2]}
    title = [word for word in words if word not in _TRAVEL]
    names_a_topic = re.search(rf"{_LESSON}|\btest\b", text) or any(abstracted(word) == "<term>" for word in title)
    if title and names_a_topic and "question" not in words:
        return {"target": "lesson", "lesson": " ".join(title)}
    # The menu is the safe place to be sent by mistake.
    return {"target": _first_match(_STEPS, text) or "menu"}
