"""Claims that an answer makes only in company: with the references, the tutor's last prompt or earlier turns."""

from dataclasses import replace

from beetle_tui.language.answers.anaphora import Topic
from beetle_tui.language.answers.logic import make
from beetle_tui.language.answers.parser import Claim, Parse, parse
from beetle_tui.language.answers.targets import Expectation, is_denied, stems
from beetle_tui.language.answers.things import BATTERY, kind, name, of_kind
from beetle_tui.language.meaning import Fact

ENOUGH_WORDS = 0.66  # of a reference clause that the parser cannot read, for an answer to count as saying it
LONGEST_FRAGMENT = 12  # words


def _topic(topic: Topic, prompt: str) -> Topic:
    """The tutor's last question outranks the first, where it names one of the things that the answer is about."""
    asked = parse(prompt.rstrip().rpartition(". ")[2]).topic if prompt.rstrip().endswith("?") else Topic()
    is_named = len(asked.one) == 1 and name(asked.one[0]) and asked.one[0] in topic.one + topic.many
    return replace(topic, one=asked.one) if is_named else topic


def parse_reply(text: str, topic: Topic, prompt: str) -> Parse:
    """A reply that claims nothing of anything alone is read as filling the blank in the prompt."""
    topic = _topic(topic, prompt)
    parsed = parse(text, topic)
    if not prompt or any(claim.fact.args for claim in parsed.claims):
        return parsed
    prompted, echoes = parse(text, topic, prompt), {claim.fact for claim in parse(prompt, topic).claims}
    news = tuple(claim for claim in prompted.claims if claim.fact not in echoes)
    return replace(prompted, claims=news) if news else parsed


def worded_claims(parsed: Parse, expectation: Expectation) -> list[Claim]:
    """The reference clauses that the parser cannot read, where the answer has their words."""
    claims, said = [], stems(parsed.words)
    for target in expectation.targets:
        for quote, words in target.parsed.unread:
            wanted = stems(words)
            if Fact("says", (quote,)) in target.required and len(wanted & said) >= ENOUGH_WORDS * len(wanted):
                own = max((own for _, own in parsed.unread), key=lambda own: len(stems(own) & wanted), default=())
                agrees = is_denied(words) == is_denied(own if stems(own) & wanted else parsed.words)
                claims.append(Claim(Fact("says", (quote,), agrees), parsed.text.strip()))
    return [] if parsed.jumbled else claims


def _repeated_for(thing: str, earlier: tuple[Fact, ...]) -> list[Fact]:
    """What was last said of something of the same kind, for "and bulb C" to say again."""
    alike = [fact for fact in earlier if fact.args and kind(fact.args[0]) == kind(thing) and thing not in fact.args]
    models = [fact for fact in alike if fact.args[0] == alike[-1].args[0] and fact.predicate != "says"]
    if not models and kind(thing) != "terminal":
        models = [fact for fact in earlier if fact == Fact("closed")]
    return [make(fact.predicate, thing, *fact.args[1:], holds=fact.holds) for fact in models]


def _placed(parsed: Parse, earlier: tuple[Fact, ...]) -> list[Fact]:
    """After "there is a gap" or "the states differ", "between 1 and 2" says where."""
    ends = of_kind(parsed.mentioned, "terminal")
    ends = ends * 2 if ends == ("terminal",) else ends
    general = [fact for fact in earlier if fact.predicate in ("gap", "same_state") and not fact.args][-1:]
    if len(ends) != 2 or not general:
        return []
    if general[0].predicate == "gap":
        return [make("connected", *ends, holds=not general[0].holds)]
    return [make("same_state", *ends, holds=general[0].holds)]


def continuations(parsed: Parse, earlier: tuple[Fact, ...]) -> list[Claim]:
    """After "A is in a closed path", both "and the battery" and "the battery is in it too" put the battery there."""
    members = [fact.args[0] for fact in earlier if fact.predicate in ("closed", "in_path") and fact.holds and fact.args]
    is_adding = any(claim.fact == Fact("in_path", (BATTERY,)) for claim in parsed.claims)
    is_naming = parsed.is_naming and not parsed.jumbled and len(parsed.words) < LONGEST_FRAGMENT
    if not (is_adding or is_naming):
        return []
    if is_denied(parsed.words):
        pairs = [(thing, member) for thing in parsed.mentioned for member in members if thing != member]
        return [Claim(make("same_path", *pair, holds=False), parsed.text.strip()) for pair in pairs]
    facts = _placed(parsed, earlier)
    for thing in () if facts else parsed.mentioned:
        if thing == BATTERY and set(members) - {BATTERY}:
            facts += [make("same_path", member, BATTERY) for member in members if member != BATTERY]
        elif is_naming:
            facts += _repeated_for(thing, earlier)
    return [Claim(fact, parsed.text.strip()) for fact in facts]
