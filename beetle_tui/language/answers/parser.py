"""From an answer's words to the facts that it claims."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, pairwise

from beetle_tui.language.answers.anaphora import Topic, complete
from beetle_tui.language.answers.clauses import Clause, split_clauses
from beetle_tui.language.answers.frames import clause_facts
from beetle_tui.language.answers.jumble import is_jumbled
from beetle_tui.language.answers.lexicon import lexicon
from beetle_tui.language.answers.logic import Said, denial, hinted, said
from beetle_tui.language.answers.phrases import Phrase, read_phrases
from beetle_tui.language.answers.tags import JOINS, LINKS, MODIFIERS, NOTIONS
from beetle_tui.language.answers.things import POLES, Things, is_generic
from beetle_tui.language.answers.words import Word, read_words, tidy
from beetle_tui.language.meaning import Fact

FRAGMENTS = NOTIONS | MODIFIERS | LINKS | {"thing", "not"}


@dataclass(frozen=True, slots=True)
class Claim:
    fact: Fact
    quote: str = ""
    firm: bool = True
    supposed: bool = False  # it is the "if" of a sentence, and is not asserted
    given: tuple[Fact, ...] = ()  # the "if" under which it is asserted
    tangled: bool = False  # its clause may mean something else
    general: bool = False  # it says what must be so, or would be in some other case, and not that it is


@dataclass(frozen=True, slots=True)
class Parse:
    text: str
    words: tuple[Word, ...]
    claims: tuple[Claim, ...]
    unread: tuple[tuple[str, tuple[Word, ...]], ...]  # the clauses that claim nothing known, with their words
    mentioned: Things
    topic: Topic  # what its first claim is about
    jumbled: bool  # words of the domain in no order that makes a claim
    elliptical: bool
    is_naming: bool  # it names things, and says nothing of them
    terms: tuple[tuple[str, str], ...]
    repairs: tuple[str, ...]
    pronouns: tuple[str, ...]


def _terms(words: list[Word]) -> tuple[tuple[str, str], ...]:
    text = " ".join(word.text for word in words)
    found = ((re.search(rf"\b(?:{pattern})\b", text), term) for pattern, term in lexicon().terms.items())
    return tuple((match.group(), term) for match, term in found if match)


def _is_supposed(sentence: list[Clause], at: int) -> bool:
    clause, following = sentence[at], sentence[at + 1 : at + 2]
    if clause.opener == "and" and at and sentence[at - 1].opener == "if":
        return bool(following)
    return clause.opener == "if" or any(other.sense == "means" for other in following)


def _conditions(sentence: list[Clause], supposed: list[bool], at: int) -> list[int]:
    """The clauses under which this one is asserted: the "if" before it, or else the one after."""
    ifs = [] if supposed[at] else [other for other, is_if in enumerate(supposed) if is_if]
    before, after = [other for other in ifs if other < at][-1:], [other for other in ifs if other > at][:1]
    if before and sentence[at].opener == "but":
        before = []
    is_followed = bool(after) and (after[0] == len(sentence) - 1 or sentence[after[0] + 1].opener in ("and", "but"))
    nearest = after if is_followed and (after[0] == at + 1 or not before) else before
    return nearest + [other - 1 for other in nearest if other - 1 in ifs and sentence[other].opener == "and"]


def _claims(sentence: list[Clause], facts: list[list[Said]], text: str) -> Iterator[Claim]:
    # With no "then", or only "it is", the "if" is the whole answer.
    has_then = any(
        one.opener != "if" and not {phrase.tag for phrase in one.phrases} <= {"thing", "be"} for one in sentence
    )
    supposed = [has_then and _is_supposed(sentence, at) for at in range(len(sentence))]
    meant = [
        [Said(denial(fact), firm) for fact, firm in found] if clause.sense == "unless" else found
        for clause, found in zip(sentence, facts, strict=True)
    ]
    for at, clause in enumerate(sentence):
        conditions = _conditions(sentence, supposed, at)
        given = tuple(fact for other in conditions for fact, firm in meant[other] if firm)
        if instance := clause.instance:
            state = "open" if "damaged" not in instance.marks else "gap" if clause.has("current") else "damaged"
            given += (Fact(state, instance.things, "closed" not in instance.marks),)
        is_hedged = clause.sense == "whether" or any(phrase.value == "maybe" for phrase in clause.phrases)
        is_general = clause.has("need") or (bool(conditions) and not given)
        for fact, firm in meant[at]:
            if len(fact.args) != 2 or fact.args[0] != fact.args[1] or is_generic(fact.args[0]):
                is_firm = firm and not is_hedged
                is_tangled = clause.is_tangled or (clause.elliptical and any(map(is_generic, fact.args[1:])))
                yield Claim(fact, text[clause.span], is_firm, supposed[at], given, is_tangled, is_general)


def _facts(sentence: list[Clause]) -> list[list[Said]]:
    for clause, following in pairwise(sentence):
        if following.sense == "means" and not clause.has("measure"):
            clause.sense = "subject"
    facts = [clause_facts(clause) for clause in sentence]
    for at, (clause, following) in enumerate(pairwise(sentence)):
        is_seeking = not facts[at] and clause.has("find", "measure", "voltage")
        if is_seeking and following.opener == "if" and following.has("gap"):
            facts[at] = [said("finds_gap")]  # "the meter shows where there is a gap"
    poles = {thing for clause, found in zip(sentence, facts, strict=True) if not found for thing in clause.things}
    if set(POLES) <= poles and sentence[0].has("be", "make", "keep") and all(clause.affirms for clause in sentence):
        # "One end is positive and the other is negative."
        facts = [found or [hinted("same_state", *POLES, holds=False)] for found in facts]
    return facts


def _topic(clauses: list[Clause], facts: list[list[Said]]) -> Topic:
    ranked = sorted(
        range(len(clauses)), key=lambda at: (not facts[at], clauses[at].opener == "if" and not clauses[at].has("path"))
    )
    for clause in (clauses[at] for at in ranked):
        if first := clause.subject or clause.find("thing"):
            things = tuple(thing for thing in clause.things if thing != "battery")
            if len(first.things) > 1 or "plural" in first.marks:
                return Topic((), first.things)
            return Topic(first.things, things if len(things) > 1 else ())
    return Topic()


def _in_answer_to(phrases: list[Phrase], prompt: str) -> list[Phrase]:
    """A fragment, put in the place of the "what" in the tutor's last question."""
    asked = read_phrases(read_words(tidy(re.split(r"(?<=[.?!])\s+", prompt.strip())[-1]))[0])
    fragment = [phrase for phrase in phrases if phrase.tag not in JOINS]
    place = next((at for at, phrase in enumerate(asked) if phrase.tag == "what"), None)
    is_fragment = 0 < len(fragment) <= 3 and all(phrase.tag in FRAGMENTS for phrase in fragment)
    if place is None or not is_fragment:
        return phrases
    spanned = [replace(phrase, start=fragment[0].start, end=fragment[-1].end) for phrase in asked]
    rest = [phrase for phrase in spanned[place + 1 :] if phrase.tag != "stop"]
    if rest and rest[0].tag in NOTIONS:
        noun, rest = rest[0], rest[1:]
        described = next((phrase for phrase in fragment if phrase.tag == noun.tag), noun)
        marks = described.marks.union(*(phrase.marks | {phrase.tag} for phrase in fragment))
        fragment = [phrase for phrase in fragment if phrase.tag == "not"] + [replace(described, marks=marks)]
    if len(rest) > 1 and rest[0].tag in ("be", "auxiliary") and rest[1].tag in ("thing", "there"):
        return [rest[1], rest[0], *rest[2:], *fragment]
    return fragment + rest


@lru_cache(maxsize=4096)
def parse(text: str, topic: Topic = Topic(), prompt: str = "") -> Parse:  # noqa: B008
    text = tidy(text)
    words, repairs = read_words(text)
    phrases = read_phrases(words)
    clauses = split_clauses(_in_answer_to(phrases, prompt) if prompt else phrases)
    pronouns: list[str] = []
    complete(clauses, topic, pronouns, text)
    clauses = [clause for clause in clauses if clause.phrases]
    jumbled = is_jumbled(phrases)
    claims: list[Claim] = []
    facts: list[list[Said]] = []
    for _, group in groupby(clauses, key=lambda clause: clause.sentence):
        sentence = list(group)
        found = [[] for _ in sentence] if jumbled else _facts(sentence)
        claims += _claims(sentence, found, text)
        facts += found
    spans = [clause.span for clause, found in zip(clauses, facts, strict=True) if not found]
    unread = tuple(
        (text[span], tuple(word for word in words if span.start <= word.start < span.stop)) for span in spans
    )
    return Parse(
        text=text,
        words=tuple(words),
        claims=tuple(claims),
        unread=unread,
        mentioned=tuple(dict.fromkeys(thing for clause in clauses for thing in clause.things)),
        topic=_topic(clauses, facts),
        jumbled=jumbled,
        elliptical=any(clause.elliptical for clause in clauses),
        is_naming=all(phrase.tag in JOINS | LINKS | {"thing", "be", "need", "not"} for phrase in phrases),
        terms=_terms(words),
        repairs=tuple(repairs),
        pronouns=tuple(pronouns),
    )


def interpretability(text: str) -> float:
    """How much of the text can be read as claims, from 0 to 1. It is the same for a claim and for its opposite."""
    parsed = parse(text, Topic(("bulb",), ("bulb",)))
    words = [word for word in parsed.words if word.tag not in ("stop", "comma")]
    if not words:
        return 0.0
    unread = {word for _, clause in parsed.unread for word in clause}
    worth = sum(
        0.0 if word.tag == "unknown" else 0.5 if word in unread or word.tag == "plain" else 1.0 for word in words
    )
    return max(worth - len(parsed.repairs), 0.0) / len(words)
