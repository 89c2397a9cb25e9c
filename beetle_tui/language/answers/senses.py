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
from beetle_tui.language.homophones import LETTER_SOUNDS, NUMBER_SOUNDS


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


def _is_spoken_letter(word: Word, before: list[Word], after: Word) -> bool:
    """Whether a word that sounds like a letter is a name, as in "bulb see" and "a and be are lit"."""
    tags = [one.tag for one in before[-2:]]
    if word.text == "be":
        is_named = tags[-1:] == ["bulb"] or tags == ["name", "and"]
        return is_named and (after.tag in ("be", "and", "stop") or before[-1].value == "plural")
    is_expected = not {"bulb", "switch", "through", "with", "of"}.isdisjoint(tags[-1:]) or tags == ["name", "and"]
    return word.tag in UNREAD or is_expected or (word.text == "see" and after.tag in ("be", "and"))


def _sense(words: list[Word], at: int, done: list[Word]) -> tuple[str, str]:
    """The tag and value of a word that has several, from its neighbours."""
    word, before, after = words[at], done[-1].tag if done else "stop", ahead(words, at, set())
    noun = ahead(words, at, MODIFIERS - {"determiner"} | {"separate"})
    if _is_misheard_bulb(words, at):
        return "bulb", ""
    if word.text == "a" and _is_bulb_a(done, after):
        return "name", "A"
    if word.text in LETTER_SOUNDS and _is_spoken_letter(word, done, after):
        return "name", LETTER_SOUNDS[word.text].upper()
    if word.text in NUMBER_SOUNDS and before == "terminal" and after.tag in ("be", "and", "stop"):
        return "number", NUMBER_SOUNDS[word.text]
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
    if word.text == "out" and before == "current":
        return "flow", ""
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
    is_between_names = before == "name" and after.tag in ("name", "bulb")
    if word.text == "then" and is_between_names and ahead(words, at, THING_HEADS).tag in JOINS:
        return "and", ""
    if word.text in ("show", "shows") and (after.tag == "number" or (before == "meter" and after.text == "a")):
        return "measure", ""
    if word.tag == "bypass" and word.text.endswith("round") and after.tag in JOINS:
        return "flow", ""
    if word.text == "push" and before in ("auxiliary", "not", "need", "to"):
        return "give", ""
    if word.text in ("more", "extra", "fewer", "less") and after.tag == "bulb":
        return "idle", ""
    if word.text.startswith(("add", "remov")) and ahead(words, at, {"determiner"}).tag == "resistance":
        return "more", "less" * word.text.startswith("remov")
    if word.tag == "number":
        # "One and two are joined", "one is positive and two is negative"
        rival = ahead(words, at, {"and", "be", "pole"})
        return _number_sense(word, done, noun, after, rival.text in ("2", "two"))
    return word.tag, word.value


def _number_sense(word: Word, done: list[Word], noun: Word, after: Word, is_listed: bool) -> tuple[str, str]:
    before = done[-1].tag if done else "stop"
    if before == "terminal" and word.value.isdigit() and word.value != "0":
        return "number", word.value
    if after.tag == "volt" or word.value == "0" or not word.value.isdigit():
        return "amount", word.value
    if before == "path":
        return "idle", ""
    is_listed = is_listed or (len(done) > 1 and before in ("and", "comma") and done[-2].tag == "number")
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
