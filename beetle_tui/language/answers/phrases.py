"""From tagged words to phrases: each noun takes in its name, determiner and adjectives."""

from dataclasses import dataclass, replace

from beetle_tui.language.answers.senses import ahead, disambiguated
from beetle_tui.language.answers.tags import CONDITIONS, JOINS, MODIFIERS, NOTIONS, PARTS, THING_HEADS, UNREAD, VERBS
from beetle_tui.language.answers.things import BATTERY, Things
from beetle_tui.language.answers.words import Word


@dataclass(frozen=True, slots=True)
class Phrase:
    tag: str
    value: str = ""
    start: int = 0
    end: int = 0
    things: Things = ()
    marks: frozenset[str] = frozenset()  # the tags of its modifiers, and "plural", "the", "a", "all", "both", "2"

    @property
    def is_supplied(self) -> bool:
        """Whether it is a subject that the student left unsaid."""
        return self.start == self.end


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
        owner = ahead(words, at, MODIFIERS)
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
        is_inner = at > start and words[at].tag in UNREAD and ahead(words, at, set()).tag in NOTIONS | PARTS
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
        is_compound = head.tag == "path" and ahead(words, at, set()).tag == "path"
        return Phrase(head.tag, head.value, words[start].start, head.end, (), frozenset(marks)), at + 1 + is_compound
    thing, end = _thing(words, at)
    marks |= {word.value for word in words[at:end] if word.value == "plural"}
    return Phrase("thing", "", words[start].start, words[end - 1].end, (thing,), frozenset(marks)), end


def _lone(words: list[Word], at: int, is_first: bool) -> Phrase:
    """A word outside any noun phrase. Some stand for a thing themselves, as "both" does in "both are lit"."""
    word = words[at]
    phrase = Phrase(word.tag, word.value, word.start, word.end)
    if word.tag == "each" and (is_first or (at and words[at - 1].tag in ("across", "through", "to"))):
        return replace(phrase, tag="thing", things=("they",), marks=frozenset({"each"}))
    if word.text in ("other", "another"):
        return replace(phrase, tag="thing", things=("one",))
    if word.text in ("this", "that") and is_first and ahead(words, at, set()).tag in VERBS:
        return replace(phrase, tag="thing", things=("that",))
    return phrase


def read_phrases(words: list[Word]) -> list[Phrase]:
    words = disambiguated(words)
    phrases: list[Phrase] = []
    at = 0
    while at < len(words):
        before = phrases[-1].tag if phrases else "stop"
        phrase, at = _noun_phrase(words, at, before) or (_lone(words, at, before in JOINS), at + 1)
        if (
            before == "thing"
            and phrase.things in (("it",), ("they",))
            and all(one.tag in JOINS | {"working"} for one in phrases[:-1])
        ):
            continue  # "bulb A, it's lit"
        if phrase.tag != "each":
            phrases.append(phrase)
        elif before == "thing" and not phrase.value:
            phrases[-1] = replace(phrases[-1], marks=phrases[-1].marks | {"each"})
    return phrases
