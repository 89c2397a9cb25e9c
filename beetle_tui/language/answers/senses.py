"""Settles words that have several senses, such as "a", "on", "light" and "one", from their neighbours."""

from dataclasses import replace

from beetle_tui.language.answers.tags import (
    AFTER_IS,
    JOINS,
    LINKS,
    MODIFIERS,
    NOTIONS,
    PARTS,
    THING_HEADS,
    UNREAD,
    VERBS,
)
from beetle_tui.language.answers.words import Word


def ahead(words: list[Word], at: int, skipping: set[str]) -> Word:
    """The first word after this one that is not skipped, looking a phrase's length ahead."""
    return next((word for word in words[at + 1 : at + 6] if word.tag not in skipping), Word("", 0, 0, "stop"))


def _is_bulb_a(before: list[Word], after: Word) -> bool:
    if after.text in ("separate", "shared", "connected", "separated") and before and before[-1].tag in ("in", "have"):
        return False  # "in a separate path"
    if after.tag in VERBS | LINKS | JOINS - {"break"} | {"possessive", "name", "not", "off", "on", "comma"}:
        return after.tag != "break" and after.value != "give"
    if before and before[-1].tag == "bulb":
        return len(before) < 2 or before[-2].tag != "determiner" or after.tag not in MODIFIERS | NOTIONS
    return after.text in ("burns out", "lights", "works", "dies", "blows", "glows", "closes", "opens")


def _is_misheard_bulb(words: list[Word], at: int) -> bool:
    """Whether "both" stands before a single name, as when "bulb A is lit" is heard as "both a is lit"."""
    name, after = ahead(words, at, set()), ahead(words, at + 1, set())
    is_article = ahead(words, at + 1, MODIFIERS).tag in THING_HEADS | NOTIONS | UNREAD
    is_name = (name.tag == "name" and name.value < "S") or (name.text == "a" and not is_article)
    is_listed = after.tag in ("and", "comma", "name") and ahead(words, at + 2, set()).text != "both"
    return words[at].text == "both" and is_name and not is_listed


def _sense(words: list[Word], at: int, done: list[Word]) -> tuple[str, str]:
    """The tag and value of a word that has several, from its neighbours."""
    word, before, after = words[at], done[-1].tag if done else "stop", ahead(words, at, set())
    noun = ahead(words, at, MODIFIERS - {"determiner"} | {"separate"})
    if _is_misheard_bulb(words, at):
        return "bulb", ""
    if word.text == "a" and _is_bulb_a(done, after):
        return "name", "A"
    if word.text == "be" and before == "bulb" and (after.tag in ("be", "and") or done[-1].value == "plural"):
        return "name", "B"
    if word.text in ("to", "for") and before == "terminal" and after.tag in ("be", "and", "stop"):
        return "number", "2" if word.text == "to" else "4"
    if word.text == "s" and before in THING_HEADS - {"switch"}:
        return "be", ""
    if word.tag == "possessive" and after.tag in AFTER_IS:
        return "be", ""
    if word.tag == "volt" and before in ("battery", "determiner"):
        return "idle" if before == "battery" else "voltage", ""
    if word.text in ("light", "lights"):
        is_noun = before in MODIFIERS or after.tag in ("be", "name", "auxiliary")
        return ("bulb", word.value) if is_noun else ("lit", "")
    if word.tag == "on":
        is_link = after.tag in MODIFIERS | NOTIONS | THING_HEADS | {"separate"} or after.text in ("that", "what")
        return ("in", "") if is_link and before != "connect" else ("to", "") if is_link else ("lit", "")
    if word.tag == "off" and (after.tag == "of" or (after.tag == "determiner" and " " not in word.text)):
        return "without", ""
    if word.text == "separate" and (noun.tag in ("path", "state", "terminal") or before == "determiner"):
        return "different", ""
    if word.text in ("break", "breaks", "cut") and (before in ("determiner", "not") and after.tag != "determiner"):
        return "gap", ""
    if word.text == "opening" and before != "determiner":
        return "open", ""
    if word.text == "broken" and noun.tag == "path":
        return "open", "loose"
    if word.text == "flow" and before in ("determiner", "current"):
        return ("current", "") if before == "determiner" else ("flow", "")
    if word.text == "that" and noun.tag in PARTS | {"path", "terminal", "gap"} and before in LINKS | JOINS | {"have"}:
        return "determiner", "the"
    if (
        word.tag == "stop"
        and before == "number"
        and after.tag == "terminal"
        and not any(one.tag in VERBS for one in done[-8:])
    ):
        return "comma", ""
    if (
        word.text == "then"
        and before == "name"
        and after.tag in ("name", "bulb")
        and ahead(words, at, THING_HEADS).tag in JOINS
    ):
        return "and", ""
    if word.text in ("show", "shows") and after.tag == "number":
        return "measure", ""
    if word.tag == "number":
        return _number_sense(word, done, noun, after)
    return word.tag, word.value


def _number_sense(word: Word, done: list[Word], noun: Word, after: Word) -> tuple[str, str]:
    before = done[-1].tag if done else "stop"
    if before == "terminal" and word.value.isdigit() and word.value != "0":
        return "number", word.value
    if after.tag == "volt" or word.value == "0" or not word.value.isdigit():
        return "amount", word.value
    if before == "path":
        return "idle", ""
    is_listed = len(done) > 1 and before in ("and", "comma") and done[-2].tag == "number"
    counts = noun.value == "plural" or (word.value == "1" and noun.tag in PARTS | {"path", "terminal"})
    counts = counts or (word.value == "2" and after.tag in ("pole", "terminal") and before in ("be", "between"))
    if not is_listed and (counts or (word.text == "one" and after.tag == "of")):
        return "count", word.value
    if before in ("determiner", "other") or (
        word.text == "one" and before in JOINS | MODIFIERS | VERBS and not is_listed
    ):
        return ("pronoun", "one") if word.value == "1" else ("pronoun", "they")
    return "number", word.value


def disambiguated(words: list[Word]) -> list[Word]:
    words = [word for word in words if word.tag != "idle"]
    done: list[Word] = []
    for at, word in enumerate(words):
        tag, value = _sense(words, at, done)
        if word.text == "its" and ahead(words, at, set()).tag in AFTER_IS:
            done += [replace(word, tag="pronoun"), replace(word, tag="be", value="")]
        elif tag == "amount":
            done.append(Word(word.text, word.start, word.end, "voltage", value))
        elif tag == "volt" and (not done or done[-1].tag != "voltage"):
            done.append(replace(word, tag="voltage"))
        elif tag not in ("idle", "volt"):
            done.append(Word(word.text, word.start, word.end, tag, value))
    return done
