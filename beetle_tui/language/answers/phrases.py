"""From tagged words to phrases: each noun takes in its name, determiner and adjectives."""

from dataclasses import dataclass, replace

from beetle_tui.language.answers.things import BATTERY, Things
from beetle_tui.language.answers.words import Word

PARTS = {"bulb", "switch", "battery", "wire", "meter", "lead", "part"}
THING_HEADS = PARTS | {"terminal", "pole", "name", "number", "pronoun"}
NOTIONS = {"path", "gap", "state", "voltage", "current", "resistance", "brightness", "short", "reaction", "order"}
NOTIONS |= {"drawing", "difference", "connection"}
CONDITIONS = {"closed", "open", "damaged", "working", "lit"}
MODIFIERS = CONDITIONS | {
    "determiner",
    "each",
    "only",
    "same",
    "different",
    "own",
    "other",
    "count",
    "owner",
    "parallel",
}
MODIFIERS |= {"series"}
VERBS = {"be", "auxiliary", "need", "have", "get", "share", "make", "give", "keep", "break", "prevent", "let"}
VERBS |= {"connect", "separate", "affect", "depend", "matter", "flow", "bypass", "use", "spent", "split", "add"}
VERBS |= {"measure", "find", "change"}
LINKS = {"in", "through", "with", "to", "from", "of", "for", "by", "between", "across", "than", "without", "before"}
JOINS = {"and", "comma", "stop", "but", "so", "because", "if", "that"}
UNREAD = {"plain", "unknown"}
AFTER_IS = {"determiner", "not", "connect", "separate", "in", "on", "have", "get", "off", "lit", "before", "because"}


@dataclass(frozen=True, slots=True)
class Phrase:
    tag: str
    value: str = ""
    start: int = 0
    end: int = 0
    things: Things = ()
    marks: frozenset[str] = frozenset()  # the tags of its modifiers, and "plural", "the", "a", "all", "both", "2"


def _ahead(words: list[Word], at: int, skipping: set[str]) -> Word:
    """The first word after this one that is not skipped, looking a phrase's length ahead."""
    return next((word for word in words[at + 1 : at + 6] if word.tag not in skipping), Word("", 0, 0, "stop"))


def _is_bulb_a(before: list[Word], after: Word) -> bool:
    if after.tag in VERBS | LINKS | JOINS - {"break"} | {"possessive", "name", "not", "off", "on", "comma"}:
        return after.tag != "break" and after.value != "give"
    if before and before[-1].tag == "bulb":
        return len(before) < 2 or before[-2].tag != "determiner" or after.tag not in MODIFIERS | NOTIONS
    return after.text in ("burns out", "lights", "works", "dies", "blows", "glows", "closes", "opens")


def _sense(words: list[Word], at: int, done: list[Word]) -> tuple[str, str]:
    """The tag and value of a word that has several, from its neighbours."""
    word, before, after = words[at], done[-1].tag if done else "stop", _ahead(words, at, set())
    noun = _ahead(words, at, MODIFIERS - {"determiner"} | {"separate"})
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
    if word.tag == "off" and (after.tag == "of" or (after.tag == "determiner" and noun.tag == "determiner")):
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
    if not is_listed and (counts or (word.text == "one" and after.tag == "of")):
        return "count", word.value
    if before in ("determiner", "other") or (
        word.text == "one" and before in JOINS | MODIFIERS | VERBS and not is_listed
    ):
        return ("pronoun", "one") if word.value == "1" else ("pronoun", "they")
    return "number", word.value


def _disambiguated(words: list[Word]) -> list[Word]:
    words = [word for word in words if word.tag != "idle"]
    done: list[Word] = []
    for at, word in enumerate(words):
        tag, value = _sense(words, at, done)
        if word.text == "its" and _ahead(words, at, set()).tag in AFTER_IS:
            done += [replace(word, tag="pronoun"), replace(word, tag="be", value="")]
        elif tag == "amount":
            done.append(Word(word.text, word.start, word.end, "voltage", value))
        elif tag == "volt" and (not done or done[-1].tag != "voltage"):
            done.append(replace(word, tag="voltage"))
        elif tag not in ("idle", "volt"):
            done.append(Word(word.text, word.start, word.end, tag, value))
    return done


def _terminal(run: list[Word]) -> str:
    tags = {word.tag: word.value for word in run}
    if "number" in tags and "pole" not in tags:
        return f"terminal {tags['number']}"
    if "bulb" in tags:
        return "bulb terminal"
    return tags.get("pole") or ("battery terminal" if "battery" in tags else "terminal")


def _owner_length(words: list[Word], at: int) -> int:
    """How many words from here say whose terminal it is, as "of the battery" does."""
    if at < len(words) and words[at].tag in ("of", "in"):
        owner = _ahead(words, at, MODIFIERS)
        if owner.tag in ("battery", "bulb"):
            end = words.index(owner, at) + 1
            return end - at + (end < len(words) and words[end].tag == "name")
    return 0


def _thing(words: list[Word], at: int) -> tuple[str, int]:
    """The thing named from this word on, and where its name ends."""
    word, tags = words[at], [word.tag for word in words[at : at + 6]] + [""] * 6
    if word.tag == "pronoun":
        return word.value, at + 1
    size = 0
    for allowed in ({"pole"}, {"battery", "bulb"}, {"possessive"}, {"pole"}, {"terminal", "state", "lead"}, {"number"}):
        size += tags[size] in allowed and (tags[size] != "state" or "pole" in tags[:size])
    if "lead" in tags[:size]:
        return "meter", at + size
    if {"pole", "terminal"} & set(tags[:size]) or word.tag == "number":
        size += word.tag == "terminal" and size == 1 and tags[1] == "pole"
        end = at + size + _owner_length(words, at + size)
        return _terminal(words[at:end]), end
    if word.tag == "name":
        return f"{'bulb' if word.value < 'S' else 'switch'} {word.value}", at + 1 + (tags[1] in ("bulb", "switch"))
    if tags[1] in ("name", "number") and word.tag in PARTS:
        return BATTERY if word.tag == "battery" else f"{word.tag} {words[at + 1].value}", at + 2
    return word.tag, at + 1


def _noun_phrase(words: list[Word], start: int, before: str) -> tuple[Phrase, int] | None:
    at = start
    while at < len(words) and at - start < 6:
        is_counted_of = at > start and words[at].tag == "of" and words[at - 1].tag in ("count", "each")
        is_inner = at > start and words[at].tag in UNREAD and _ahead(words, at, set()).tag in NOTIONS | PARTS
        if words[at].tag not in MODIFIERS and not is_counted_of and not is_inner:
            break
        at += 1
    if at == len(words) or words[at].tag not in THING_HEADS | NOTIONS:
        return None
    head, modifiers = words[at], words[start:at]
    # In "X is open bulb A is off" and "it opens the path", the first word does not describe the noun after it.
    if modifiers and modifiers[0].tag in CONDITIONS | {"parallel", "series", "different"}:
        is_verb = any(word.tag in ("determiner", "owner") for word in modifiers) or head.tag == "pronoun"
        if is_verb or (head.tag in THING_HEADS and before in ("be", "thing")):
            return None
    marks = {word.tag for word in modifiers} | {word.value for word in modifiers if word.tag != "owner"}
    if head.tag in NOTIONS:
        marks |= {"circuit", "plural"} if head.value == "circuits" else set()
        marks |= {head.value} | {f"owner:{word.value}" for word in modifiers if word.tag == "owner"}
        is_compound = head.tag == "path" and _ahead(words, at, set()).tag == "path"
        return Phrase(head.tag, head.value, words[start].start, head.end, (), frozenset(marks)), at + 1 + is_compound
    thing, end = _thing(words, at)
    marks |= {word.value for word in words[at:end] if word.value == "plural"}
    return Phrase("thing", "", words[start].start, words[end - 1].end, (thing,), frozenset(marks)), end


def read_phrases(words: list[Word]) -> list[Phrase]:
    words = _disambiguated(words)
    phrases: list[Phrase] = []
    at = 0
    while at < len(words):
        word = words[at]
        if found := _noun_phrase(words, at, phrases[-1].tag if phrases else ""):
            phrase, at = found
        else:
            phrase, at = Phrase(word.tag, word.value, word.start, word.end), at + 1
            if word.tag == "each":
                phrase = replace(
                    phrase,
                    tag="idle" if phrases and phrases[-1].tag not in JOINS else "thing",
                    things=("they",),
                    marks=frozenset({"each"}),
                )
            elif word.text in ("other", "another") or (
                word.text in ("this", "that") and _is_subject(words, at, phrases)
            ):
                phrase = replace(phrase, tag="thing", things=("one" if word.tag == "other" else "that",))
        if phrase.tag != "idle":
            phrases.append(phrase)
    return phrases


def _is_subject(words: list[Word], after: int, phrases: list[Phrase]) -> bool:
    return after < len(words) and words[after].tag in VERBS and (not phrases or phrases[-1].tag in JOINS)
