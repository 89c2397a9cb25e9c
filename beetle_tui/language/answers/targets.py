"""What each reference answer requires of a student, beyond what the question has already said."""

from dataclasses import dataclass
from functools import lru_cache

from beetle_tui.course.schema import Reference
from beetle_tui.language.answers.anaphora import Topic
from beetle_tui.language.answers.logic import closure, fit
from beetle_tui.language.answers.parser import Parse, parse
from beetle_tui.language.answers.tags import JOINS, LINKS
from beetle_tui.language.answers.things import kind, name
from beetle_tui.language.answers.words import Word
from beetle_tui.language.meaning import Fact

FUNCTION_TAGS = JOINS | LINKS | {"determiner", "be", "auxiliary", "have", "pronoun", "owner", "there", "idle", "not"}
SETTINGS = ("damaged", "open")
STEM = 5


@dataclass(frozen=True)
class Target:
    reference: Reference
    required: tuple[Fact, ...]
    asserted: tuple[Fact, ...]  # all that it says, with what follows
    parsed: Parse

    @property
    def is_whole(self) -> bool:
        return self.reference.category != "minimal"


@dataclass(frozen=True)
class Expectation:
    targets: tuple[Target, ...]
    topic: Topic
    setting: tuple[Fact, ...]  # what the question itself states
    vocabulary: frozenset[str]  # the stems in the question and its references


def stems(words: tuple[Word, ...]) -> frozenset[str]:
    """The content words, with synonyms that the lexicon knows made one."""
    return frozenset(
        word.text[:STEM] if word.tag in ("plain", "unknown", "name", "number", "pole", "more") else word.tag
        for word in words
        if word.tag not in FUNCTION_TAGS
    )


def is_denied(words: tuple[Word, ...]) -> bool:
    return sum(word.tag in ("not", "without") for word in words) % 2 == 1


def _required(parsed: Parse, asked: Parse) -> tuple[Fact, ...]:
    firm = [claim for claim in parsed.claims if claim.firm] or list(parsed.claims)
    stated = [claim.fact for claim in asked.claims]
    news = [
        claim.fact
        for claim in firm
        if not (claim.supposed and claim.fact.predicate in SETTINGS)
        and not any(fit(claim.fact, fact) == 1 for fact in stated)
    ]
    facts = list(dict.fromkeys(news or [claim.fact for claim in firm]))
    # "A is in a path" adds nothing to "A is in a path with B".
    facts = [
        fact
        for fact in facts
        if fact not in closure(other for other in facts if other != fact) or fact.predicate != "in_path"
    ]
    for quote, words in parsed.unread:
        if len(stems(words) - stems(asked.words)) > (2 if facts else 0):
            facts.append(Fact("says", (quote,)))
    return tuple(facts)


def _topic(asked: Parse, references: list[Parse]) -> Topic:
    """Pronouns stand for what the answer is about, which a question such as "Why?" does not say."""
    first = next((parsed.topic for parsed in references if parsed.topic != Topic()), asked.topic)
    one = first.one
    if not one and first.many and (kind(first.many[0]) == "terminal" or not name(first.many[0])):
        one = first.many[:1]
    groups = (
        parsed.topic.many
        for parsed in ([asked] if any(map(name, one)) else [*references, asked])
        if "meter" not in parsed.topic.many
    )
    tags = (word.tag for parsed in references[:1] for word in parsed.words)
    quantity = next((tag for tag in tags if tag in ("current", "voltage")), "")
    return Topic(one, first.many or next(filter(None, groups), ()), quantity)


@lru_cache(maxsize=512)
def expectation(question: str, references: tuple[Reference, ...]) -> Expectation:
    asked = parse(question)
    ranked = sorted(references, key=lambda reference: ("best", "good", "minimal").index(reference.category))
    topic = _topic(asked, [parse(reference.text, asked.topic) for reference in ranked])
    targets = []
    for reference in ranked:
        parsed = parse(reference.text, topic)
        required = _required(parsed, asked)
        asserted = closure([*required, *(claim.fact for claim in parsed.claims if claim.firm and not claim.supposed)])
        targets.append(Target(reference, required, tuple(asserted), parsed))
    vocabulary = stems(asked.words).union(*(stems(target.parsed.words) for target in targets))
    return Expectation(tuple(targets), topic, tuple(claim.fact for claim in asked.claims if claim.firm), vocabulary)
