"""Reads one short answer to one ask. Each reader gives None where it would have to guess."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from beetle_tui.course.asks import QUERIES, Answer, Scene, options
from beetle_tui.course.schema import Ask
from beetle_tui.language.closed.claims import ALL, BOTH, IT, REST, Claim, read_claims
from beetle_tui.language.closed.cues import CUES, DENIED, POLAR
from beetle_tui.language.closed.numbers import with_runs

Result = TypeVar("Result")
Members = dict[str, bool]

NUMBER = r"\d*\.?\d+"
_SECOND_THOUGHT = r"\b(?:i mean|i meant|no wait|wait no|wait|sorry|actually|scratch that|make that|or rather)\b"
_REASON = r"\b(?:because|cause|cos|cuz|bc|since|due to|which|even though|although|as (?=it|they|there|the [a-z]+ is))"
_EXCEPT = r"\b(?:except|apart from|other than)\b"
_SHARES = {"half of": 1 / 2, "third of": 1 / 3, "quarter of": 1 / 4, "doubles": 2, "twice": 2}
_UNIT = r" (?:volts?|v|milliamps?|ma|amps?|paths?)\b"
_PLACE = (
    rf"\b(?:terminals?|between|from|row) \d+(?!\.|{_UNIT})\b(?: (?:and|to|through) (?:terminal )?\d+(?!\.|{_UNIT})\b)?"
)
_NOTHING = r"\b(?:no (?:voltage|volts|current|reading|difference|(?:closed )?paths?)|nothing|none|nil|not any)\b"
_YES_OR_NO_FIRST = r"(yes|no)(?: [,.] | (?=(?:it|they|the|there|i) ))(?!yes|no$|no [,.])(.*)"
_WORKING = r"^.*(?: equals |\b(?:divided|minus|plus|times|third|half)\b.{0,20} (?:is|so|makes|gives) )"
_NO_CHANGE = r"^(?:nothing|neither)$|\b(?:not|neither)(?: get| be)? (?:brighter|dimmer|more|less) n?or \w+"
_FULL = r"\b(?:(?:full|whole|entire|all(?: of)? the) (?:battery (?:'s )?)?voltage|same as the battery)\b"
_FULL += r"|^the battery (?:'s )?voltage$"


def best_reading(text: str, read: Callable[[str], Result | None]) -> Result | None:
    """What `read` makes of the answer proper, leaving aside first thoughts and reasons."""
    return next((result for piece in _candidates(text) if (result := read(piece.strip(" ,."))) is not None), None)


def _candidates(text: str) -> Iterator[str]:
    for thought in reversed(re.split(_SECOND_THOUGHT, text)[-3:]):
        answer, *reasons = re.split(_REASON, thought, maxsplit=1)
        yield answer
        if reasons and not answer.strip(" ,."):
            yield reasons[0]


def read_members(text: str, ask: Ask, scene: Scene, last_held: bool = True) -> Members | None:
    """Which options the text puts in the set, and which it keeps out."""
    choices = {name.upper(): name for name in options(ask, scene)}
    of_terminals = QUERIES[ask.what].form == "terminals"
    text = _terminals_spelt_out(text, choices) if of_terminals else _parts_spelt_out(text, scene)
    if ask.what == "lit" and re.search(r"\b(?:brighter|dimmer) than (?:bulb )?[A-Z]", text):
        return None  # it does not say whether the dimmer of the two is lit
    burned = [bulb.name for bulb in scene.now.of_kind("bulb") if bulb.gap] if ask.what in ("lit", "dark") else []
    if burned:
        text = _conditions_spelt_out(text, burned)
    claims = read_claims(text, CUES[ask.what], choices)
    if re.search(_EXCEPT, text) and not any(excepted for claim in claims for _, excepted in claim.subjects):
        return None
    named = {subject for claim in claims for subject, _ in claim.subjects}
    if named == {REST}:  # the rest, beside the one that the question changes
        named = {key for key in choices if scene.before.find(key) != scene.now.find(key)}
        if not named:
            return None
    said: Members = {}
    for claim in claims:
        holds = (claim.value != "no") != claim.denied
        if claim.echoes and not claim.value and not said:
            holds = holds == last_held
        if claim.hedged or (BOTH in named and len(choices) != 2 and not named & set(choices)):
            return None
        for subject, excepted in claim.subjects:
            if subject in choices:
                said[choices[subject]] = holds != excepted
            elif subject == REST:
                said |= {name: holds != excepted for key, name in choices.items() if key not in named}
            elif _means_all(subject, claim, text, choices, named):
                said = dict.fromkeys(choices.values(), holds) | said
        if claim.only and said:
            said = dict.fromkeys(choices.values(), not holds) | said
    if said and set(choices.values()) - set(said) <= set(burned):  # that these are off goes without saying
        said = dict.fromkeys(burned, ask.what == "dark") | said
    return said or None


def _conditions_spelt_out(text: str, burned: list[str]) -> str:
    """Names the bulbs that are picked out as "the broken one" or "the good ones"."""
    text = re.sub(r"\b(?:all (?:of )?)?the (?:good|working|unbroken) (?:ones|bulbs)", "the others", text)
    broken = r"\bthe (?:broken|burn(?:ed|t)(?: out)?|blown|damaged) (?:1|ones?|bulbs?)\b(?! [A-Z])"
    return re.sub(broken, " and ".join(burned).upper(), text)


def _means_all(subject: str, claim: Claim, text: str, choices: dict[str, str], named: set[str]) -> bool:
    if subject == IT:
        return not named & set(choices) and (len(choices) == 1 or bool(re.search(r"\b(?:they|bulbs)\b", text)))
    if re.search(r"\bnot (?:all|both|every)\b", text):
        return False
    # In "A and B both light" the names say who is meant.
    return not any(name in choices and not excepted for name, excepted in claim.subjects) and (
        subject == ALL or len(choices) == 2
    )


def _parts_spelt_out(text: str, scene: Scene) -> str:
    text = re.sub(r"\b(?:all|both)(?: of)? the (?=others?\b|rest\b|remaining\b)|\bevery (?=other)", "the ", text)
    text = re.sub(r"^(?:0|non)$|\bnot any\b", "none", text)
    text = re.sub(r"\b([A-Z]) (?:equals )?yes\b", r"\1 .", text)
    text = re.sub(r"\b([A-Z]) (?:equals )?no\b(?! longer)", r"\1 not .", text)
    for kind in "bulb", "switch":
        if len(alone := scene.names(kind)) == 1:
            text = re.sub(rf"\bthe (?:open )?{kind}\b(?! [A-Z])", alone[0].upper(), text)
    return text


def _terminals_spelt_out(text: str, terminals: dict[str, str]) -> str:
    text = with_runs(text.replace(" to ", " through "))
    return re.sub(r"\b\d{2,9}\b", lambda found: found[0] if found[0] in terminals else " ".join(found[0]), text)


def completed(said: Members, choices: Answer) -> Answer:
    """The set that is meant. To name only what is out of it is to put the rest in."""
    return tuple(name for name in choices if said.get(name, not any(said.values())))


def read_word(text: str, ask: Ask, scene: Scene) -> str | None:
    text = re.sub(
        r"\bhalf as (?:bright|much)", "less", re.sub(r"\b(?:twice|\d times) as (?:bright|much)", "more", text)
    )
    text = re.sub(r"\bno problem\b", "", text.replace("less dim", "brighter")).strip(" ,")
    if ask.what in ("brighter", "more_current"):
        return _read_winner(text, ask)
    about = {name.upper() for name in ask.about}
    if ask.what == "arrangement":
        text = re.sub(r"\b(?:looks?|seems?|drawn)(?: like| in)? (?:series|parallel)", "", text)
        text = re.sub(r"\b(?:neither|not)(?: in)? \w+ n?or(?: in)? (?:series|parallel)\b", "neither", text)
    if ask.what in ("brightness", "current"):
        text = re.sub(_NO_CHANGE, "same", re.sub(r"\b(?:more|less) resistance\b", "", text))
    # Only a plain statement, as in "no, it stays lit", outweighs a yes or no that comes before it.
    if "yes" in options(ask, scene) and (opening := re.match(_YES_OR_NO_FIRST, text)):
        stated = re.fullmatch(r"(?:it|(?:bulb )?[A-Z])(?: (?!needs?|if|only|would)\w+){1,4}", opening[2])
        return (stated and read_word(opening[2], ask, scene)) or opening[1]
    if ask.what == "short":  # a bulb can be shorted out while the battery is safe
        for bulb in scene.names("bulb") if scene.names("bulb")[1:] else ():
            text = re.sub(rf"\b{re.escape(bulb.upper())} (?:is|gets|will be|would be) shorted(?: out)?", "", text)
    if ask.what in ("short", "current"):  # whichever part is named, it is the one thing asked about
        text = re.sub(r"\b[A-Z]\w*", "", text)
    claims = [claim for claim in read_claims(text, CUES[ask.what], about) if claim.value]
    words = {word_of(claim, ask) for claim in claims} - {None}
    if not words and "yes" in options(ask, scene):
        words = set(polar_words(text))
    return words.pop() if len(words) == 1 and not any(claim.hedged for claim in claims) else None


def word_of(claim: Claim, ask: Ask) -> str | None:
    denied = claim.denied != all(excepted for _, excepted in claim.subjects)
    word = DENIED.get(claim.value) if denied else claim.value
    return word if word in QUERIES[ask.what].words else None


def polar_words(text: str) -> list[str]:
    found = re.finditer("|".join(rf"\b(?P<{word}>{pattern})(?!\w)" for word, pattern in POLAR.items()), text)
    return [] if re.search(r"\bnot (?:sure|know)\b", text) else [match.lastgroup or "" for match in found]


def _read_winner(text: str, ask: Ask) -> str | None:
    pair = {name.upper(): name for name in ask.about}
    winners: set[str | None] = set()
    claims = read_claims(text, CUES[ask.what], pair)
    for claim in [claim for claim in claims if claim.value] or claims:
        named = [pair[subject] for subject, excepted in claim.subjects if subject in pair and not excepted]
        value = DENIED.get(claim.value) if claim.denied and claim.value == "change" else claim.value
        if claim.hedged or value == "change" or (value == "same" and claim.denied and claim.value != "change"):
            return None
        if value == "same" or (not named and claim.subjects[0][0] in (ALL, BOTH) and (claim.denied or not value)):
            winners.add("same")
        elif len(named) == 1 and not claim.denied:
            winners.add(named[0] if value != "less" else next(name for name in ask.about if name != named[0]))
    return winners.pop() if len(winners) == 1 else None


def with_amounts(text: str, ask: Ask, scene: Scene) -> str:
    """The text with amounts such as "no voltage" as numbers."""
    batteries = scene.now.of_kind("battery")
    if ask.what == "volts" and len(batteries) == 1:
        text = re.sub(_FULL, f"{batteries[0].volts:g}", text)
    return re.sub(_NOTHING, "0", text)


def read_number(text: str, ask: Ask, scene: Scene) -> str | None:
    text = re.sub(_PLACE, "", with_amounts(text, ask, scene))
    text = re.sub(r"\b1 (?:for each|for every|per|each)\b", "", re.sub(_WORKING, "", text))
    share = rf"(?:1 )?\b({'|'.join(_SHARES)}) (?:the )?({NUMBER})"
    text = re.sub(share, lambda found: f"{float(found[2][:20]) * _SHARES[found[1]]:g}", text)
    text = re.sub(rf"\b(?:not|than|instead of|of the) {NUMBER}|\b\d+ (?:bulbs|switches|batteries)", "", text)
    if re.search(rf"{NUMBER}(?:{_UNIT})? (?:or|through) {NUMBER}", text):
        return None
    found = re.findall(rf"(?<![\w.])({NUMBER})(?={_UNIT})", text) or re.findall(rf"(?<![\w.]){NUMBER}", text)
    amounts = {in_units(amount, ask, text) for amount in found}
    return amounts.pop() if len(amounts) == 1 else None


def in_units(amount: str, ask: Ask, text: str) -> str:
    value = float(amount[:20])
    if ask.what == "milliamps" and value < 1 and not re.search(r"\b(?:ma|milliamps?)\b", text):
        value *= 1000
    if ask.what == "volts" and re.search(r"\b(?:mv|millivolts?)\b", text):
        value /= 1000
    return f"{value:g}"


def read_answer(text: str, ask: Ask, scene: Scene) -> Answer | None:
    """The whole answer to an ask of any form."""
    form = QUERIES[ask.what].form
    if form in ("word", "number"):
        word = (read_word if form == "word" else read_number)(text, ask, scene)
        return None if word is None else (word,)
    said = read_members(text, ask, scene)
    return None if said is None else completed(said, options(ask, scene))
