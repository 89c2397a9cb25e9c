"""From an answer's words to the facts that it claims."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from beetle_tui.language.answers.clauses import PREDICATES, Clause, Topic, complete, split_clauses
from beetle_tui.language.answers.frames import clause_facts
from beetle_tui.language.answers.lexicon import lexicon
from beetle_tui.language.answers.logic import Said, said
from beetle_tui.language.answers.phrases import JOINS, LINKS, NOTIONS, UNREAD, VERBS, Phrase, read_phrases
from beetle_tui.language.answers.things import Things, is_generic
from beetle_tui.language.answers.words import Word, read_words, tidy
from beetle_tui.language.meaning import Fact

NOUNS = NOTIONS | {"thing"}
MOST_CLAIMS = 80


@dataclass(frozen=True, slots=True)
class Claim:
    fact: Fact
    quote: str = ""
    firm: bool = True
    supposed: bool = False  # it is the "if" of a sentence, and is not asserted
    given: tuple[Fact, ...] = ()  # the "if" under which it is asserted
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


def _is_jumbled(phrases: list[Phrase]) -> bool:
    tags = [phrase.tag for phrase in phrases if phrase.tag not in UNREAD]
    content = [tag for tag in tags if tag in NOUNS | PREDICATES | {"same", "different"}]
    has_object = any(first.tag in PREDICATES and "determiner" in second.marks for first, second in pairwise(phrases))
    if not has_object and not set(tags) & (VERBS - {"connect", "separate"} | LINKS | {"if", "so"}):
        nouns = (
            sum(tag in NOUNS for tag in tags) + sum(len(phrase.marks & {"closed", "open"}) for phrase in phrases) / 2
        )
        return len(content) > 2 and (nouns > 2 or tags[0] != "thing")
    clashes = sum(
        (first in NOUNS and second in NOUNS and not first == second == "thing")
        or first == "determiner"
        or (first in LINKS and second in {"be", *JOINS} - {"that"})
        for first, second in pairwise([*tags, "stop"])
    )
    return clashes >= 3 and clashes > len(tags) / 4


def _terms(words: list[Word]) -> tuple[tuple[str, str], ...]:
    text = " ".join(word.text for word in words)
    found = ((re.search(rf"\b(?:{pattern})\b", text), term) for pattern, term in lexicon().terms.items())
    return tuple((match.group(), term) for match, term in found if match)


def _is_supposed(clauses: list[Clause], at: int) -> bool:
    clause, following = clauses[at], clauses[at + 1 : at + 2]
    if clause.opener == "and" and at and clauses[at - 1].opener == "if":
        return bool(following) and following[0].sentence == clause.sentence
    if not any(other.opener != "if" for other in clauses if other.sentence == clause.sentence):
        return False  # with no "then", the "if" is the whole answer
    return clause.opener == "if" or any(
        other.sense == "means" and other.sentence == clause.sentence for other in following
    )


def _claims(clauses: list[Clause], facts: list[list[Said]], quotes: list[str]) -> list[Claim]:
    supposed = [_is_supposed(clauses, at) for at in range(len(clauses))]
    claims = []
    for at, clause in enumerate(clauses):
        ifs = [other for other in range(len(clauses)) if supposed[other] and clauses[other].sentence == clause.sentence]
        nearest = (
            [other for other in ifs if other < at][-1:]
            if ifs
            and not any(not supposed[other] and clauses[other].sentence == clause.sentence for other in range(ifs[0]))
            else [other for other in ifs if other > at][:1]
        )
        nearest += [other - 1 for other in nearest if other - 1 in ifs and clauses[other].opener == "and"]
        given = () if supposed[at] else tuple(fact for other in nearest for fact, firm in facts[other] if firm)
        for fact, firm in facts[at]:
            if clause.sense == "unless":
                fact = Fact(fact.predicate, fact.args, not fact.holds)
            is_sure = (
                firm and clause.sense != "whether" and not any(phrase.value == "maybe" for phrase in clause.phrases)
            )
            if len(fact.args) != 2 or fact.args[0] != fact.args[1] or is_generic(fact.args[0]):
                is_general = clause.has("need") or (bool(nearest) and not supposed[at] and not given)
                claims.append(Claim(fact, quotes[at], is_sure, supposed[at], given, is_general))
    return claims[:MOST_CLAIMS]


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
    if place is None or not fragment or len(fragment) > 3 or any(phrase.tag in VERBS for phrase in fragment):
        return phrases
    spanned = [replace(phrase, start=fragment[0].start, end=fragment[-1].end) for phrase in asked]
    rest = [phrase for phrase in spanned[place + 1 :] if phrase.tag != "stop"]
    if rest and rest[0].tag in NOTIONS:
        noun, rest = rest[0], rest[1:]
        described = next((phrase for phrase in fragment if phrase.tag == noun.tag), noun)
        marks = described.marks | {phrase.tag for phrase in fragment}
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
    for clause, following in pairwise(clauses):
        if following.sense == "means" and not clause.has("measure"):
            clause.sense = "subject"
    jumbled = _is_jumbled(phrases)
    facts = [[] if jumbled else clause_facts(clause) for clause in clauses]
    for at, clause in enumerate(clauses[1:], 1):
        # "The meter shows where there is a gap."
        is_sought = clause.opener == "if" and clause.has("gap") and not facts[at - 1] and not jumbled
        if is_sought and clauses[at - 1].has("find", "measure", "voltage"):
            facts[at - 1] = [said("finds_gap")]
    spans = [(min(p.start for p in clause.phrases), max(p.end for p in clause.phrases)) for clause in clauses]
    quotes = [text[start:end] for start, end in spans]
    unread = tuple(
        (quote, tuple(word for word in words if start <= word.start < end))
        for quote, (start, end), found in zip(quotes, spans, facts, strict=True)
        if not found
    )
    return Parse(
        text=text,
        words=tuple(words),
        claims=tuple(_claims(clauses, facts, quotes)),
        unread=unread,
        mentioned=tuple(dict.fromkeys(thing for clause in clauses for thing in clause.things)),
        topic=_topic(clauses, facts),
        jumbled=jumbled,
        elliptical=any(clause.elliptical for clause in clauses),
        is_naming=all(phrase.tag in JOINS | LINKS | {"thing", "be", "need"} for phrase in phrases),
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
