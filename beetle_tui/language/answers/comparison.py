"""An answer's claims, set against the references and the circuit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from beetle_tui.circuit.parts import Circuit
from beetle_tui.language.answers.clauses import Topic
from beetle_tui.language.answers.logic import closure, denial, fit, lean, make, opposed, parallels
from beetle_tui.language.answers.parser import Claim, Parse, parse
from beetle_tui.language.answers.phrases import NOTIONS, PARTS
from beetle_tui.language.answers.targets import Expectation, Target, is_denied, stems
from beetle_tui.language.answers.things import BATTERY, BEFORE, is_generic, kind, name, of_kind
from beetle_tui.language.answers.truth import supposing, truth
from beetle_tui.language.meaning import Fact, Label

DOMAIN = NOTIONS | PARTS | {"terminal", "pole", "connect", "separate", "closed", "open", "volt", "series", "parallel"}
MOST_STANDING = 60
ENOUGH_WORDS = 0.66  # of a reference clause that the parser cannot read, for an answer to count as saying it


@dataclass(frozen=True)
class Match:
    """How well the standing claims cover one reference: for each fact that it requires, the fit and the claim."""

    target: Target
    fits: tuple[tuple[float, Fact | None], ...]

    @property
    def coverage(self) -> float:
        return sum(score for score, _ in self.fits) / max(len(self.fits), 1)

    @property
    def missing(self) -> list[Fact]:
        return [fact for fact, (score, _) in zip(self.target.required, self.fits, strict=True) if score < 1]


@dataclass(frozen=True)
class Comparison:
    parsed: Parse
    expectation: Expectation
    false: tuple[Claim, ...]
    fresh: tuple[Claim, ...]  # this turn's claims that stand
    standing: tuple[Fact, ...]  # with the earlier ones
    matches: tuple[Match, ...]

    @cached_property
    def best(self) -> Match | None:
        """The whole reference that the answer comes nearest to."""
        whole = [match for match in self.matches if match.target.is_whole] or self.matches
        return max(whole, key=lambda match: (match.coverage, -len(match.fits) * (0 < match.coverage < 1)), default=None)

    @cached_property
    def credited(self) -> frozenset[Fact]:
        return frozenset(source for match in self.matches for _, source in match.fits if source)

    @cached_property
    def label(self) -> Label:
        if self.false:
            return "contradictory"
        if self.fresh and self.best and self.best.coverage == 1:
            return "correct"
        if self.credited and (self.fresh or self.is_in_domain):
            return "partially_correct_incomplete"
        return "irrelevant" if self.fresh or self.is_in_domain else "non_domain"

    @cached_property
    def is_in_domain(self) -> bool:
        return any(word.tag in DOMAIN for word in self.parsed.words)


def _worded_claims(parsed: Parse, expectation: Expectation) -> list[Claim]:
    """The reference clauses that the parser cannot read, where the answer has their words."""
    claims, said = [], stems(parsed.words)
    for target in expectation.targets:
        for quote, words in target.parsed.unread:
            wanted = stems(words)
            if Fact("says", (quote,)) in target.required and len(wanted & said) >= ENOUGH_WORDS * len(wanted):
                agrees = is_denied(words) == is_denied(parsed.words) or words == parsed.words[: len(words)]
                agrees = agrees or any(
                    is_denied(own) == is_denied(words) and stems(own) >= wanted for _, own in parsed.unread
                )
                claims.append(Claim(Fact("says", (quote,), agrees)))
    return [] if parsed.jumbled else claims


def _continuations(parsed: Parse, earlier: tuple[Fact, ...]) -> list[Claim]:
    """After "A is in a closed path", both "and the battery" and "the battery is in it too" put the battery there."""
    paths = [fact for fact in earlier if fact.predicate in ("closed", "in_path") and fact.holds]
    is_adding = any(claim.fact == Fact("in_path", (BATTERY,)) for claim in parsed.claims)
    is_naming = parsed.is_naming and not parsed.jumbled and len(parsed.words) < 12
    if not (is_adding or is_naming):
        return []
    facts = []
    if is_naming and Fact("gap") in earlier and len(terminals := of_kind(parsed.mentioned, "terminal")) == 2:
        return [Claim(make("connected", *terminals, holds=False), parsed.text.strip())]
    for thing in parsed.mentioned:
        if thing == BATTERY and (members := [fact.args[0] for fact in paths if set(fact.args) - {BATTERY}]):
            facts += [make("same_path", member, BATTERY) for member in members]
        elif is_naming:
            facts += [
                make(fact.predicate, thing, *fact.args[1:], holds=fact.holds) for fact in _model_for(thing, earlier)
            ]
    return [Claim(fact, parsed.text.strip()) for fact in facts]


def _model_for(thing: str, earlier: tuple[Fact, ...]) -> list[Fact]:
    """What was last said of something of the same kind, for "and bulb C" to say again."""
    alike = [fact for fact in earlier if fact.args and kind(fact.args[0]) == kind(thing) and thing not in fact.args]
    if alike:
        return [fact for fact in alike if fact.args[0] == alike[-1].args[0] and fact.predicate != "says"]
    return [fact for fact in earlier if fact == Fact("closed") and kind(thing) != "terminal"]


def _breaks_rule(claim: Claim) -> bool:
    """Whether a general "if" leads to the opposite of what it should, as "a zero reading means a gap" does."""
    general = [fact for fact in claim.given if not any(map(name, fact.args))]
    if any(map(name, claim.fact.args)) or any(parallels(fact, claim.fact) for fact in general):
        return False
    if lean(claim.fact, "company") is None and any(lean(fact, "company") is not None for fact in general):
        return False  # "If they share a closed path the other goes out" is about sharing, not about being closed.
    return any(opposed(fact, claim.fact) for fact in general)


def _is_aside(claim: Claim, expectation: Expectation) -> bool:
    """Whether it is said of some other case than the one asked about."""
    known = [
        *expectation.setting,
        *(fact for target in expectation.targets for claim in target.parsed.claims for fact in claim.given),
    ]
    return any(not any(fit(fact, condition) for fact in known) for condition in claim.given)


def _denies_references(claim: Claim, expectation: Expectation) -> bool:
    asserted = [fact for target in expectation.targets for fact in target.asserted]
    first = expectation.targets[0].asserted if expectation.targets else ()
    is_vague = not claim.fact.args or all(map(is_generic, claim.fact.args))
    if any(fit(fact, claim.fact) for fact in (first if is_vague else asserted)) or claim.fact in expectation.setting:
        return False
    if is_vague:
        if any(fit(fact, claim.fact) == 1 for fact in asserted):
            return False
        wanted = [fact for fact in first if fact.args or not claim.fact.args]
        return any(
            fit(fact, denial(claim.fact)) or (not claim.fact.args and opposed(fact, claim.fact)) for fact in wanted
        )
    meant = [fact for fact in closure([claim.fact]) if fact.args]
    return any(fit(fact, denial(one)) == 1 for fact in asserted for one in meant if fact.args)


def _is_false(claim: Claim, expectation: Expectation, circuit: Circuit | None) -> bool:
    if claim.supposed:
        return False
    if _breaks_rule(claim):
        return True
    scene = supposing(circuit, claim.given) if circuit and not claim.general else None
    verdict = truth(claim.fact, scene)
    if verdict is not None:
        return not verdict
    is_aside = scene != circuit if circuit else _is_aside(claim, expectation)
    return not is_aside and _denies_references(claim, expectation)


def _rules_shown(claims: list[Claim]) -> Iterator[Claim]:
    """What an "if" shows that the student knows, beyond the case that it describes."""
    for claim in claims:
        fact = claim.fact
        for condition in claim.given:
            if fact.predicate == "affects" and not fact.holds and parallels(condition, fact):
                yield Claim(denial(condition), claim.quote, firm=False)
            elif fact.predicate == "lit" and condition.predicate in ("damaged", "lit", "open"):
                is_cut = condition.holds != (condition.predicate == "lit")
                if is_cut and (condition.args != fact.args or is_generic(fact.args[0])):
                    yield Claim(make("affects", *condition.args, *fact.args, holds=not fact.holds), claim.quote, False)


def _match(target: Target, meant: dict[Fact, Fact]) -> Match:
    fits = []
    for wanted in target.required:
        scored = [(_score(wanted, fact, source), source) for fact, source in meant.items()]
        score, source = max(scored, key=lambda pair: pair[0], default=(0.0, None))
        fits.append((score, source if score else None))
    return Match(target, tuple(fits))


def _score(wanted: Fact, fact: Fact, source: Fact) -> float:
    if BEFORE in fact.args and len(wanted.args) == 2 and fact == source:
        # "B gets less" leaves unsaid whether that is less than before or less than the other bulb.
        args = (other if thing == BEFORE else thing for thing, other in zip(fact.args, wanted.args, strict=True))
        return fit(wanted, Fact(fact.predicate, tuple(args), fact.holds))
    return fit(wanted, fact) or 0.25 * _is_near(wanted, fact, source)


def _is_near(wanted: Fact, fact: Fact, source: Fact) -> bool:
    """Whether a claim is on the way to what is wanted, as "there is no gap" is to "1 and 2 are connected"."""
    if fact != source or not (not fact.args or any(thing in wanted.args or is_generic(thing) for thing in fact.args)):
        return False
    is_looser = fact.predicate in ("in_path", "connected") and wanted.predicate in ("closed", "same_path")
    return parallels(wanted, fact) or (is_looser and fact.holds == wanted.holds)


def compare(
    text: str, expectation: Expectation, circuit: Circuit | None, earlier: tuple[Fact, ...], prompt: str
) -> Comparison:
    parsed = parse(text, _topic(expectation.topic, prompt))
    if not parsed.claims or (prompt and len(parsed.words) < 6 and not any(claim.fact.args for claim in parsed.claims)):
        prompted = parse(text, _topic(expectation.topic, prompt), prompt)
        echoes = {claim.fact for claim in parse(prompt, _topic(expectation.topic, prompt)).claims if claim.fact.args}
        news = tuple(claim for claim in prompted.claims if claim.fact not in echoes)
        parsed = replace(prompted, claims=news) if news else parsed
    claims = [*parsed.claims, *_continuations(parsed, earlier), *_worded_claims(parsed, expectation)]
    doubted = [claim for claim in claims if _is_false(claim, expectation, circuit)]
    false = tuple(dict.fromkeys(claim for claim in doubted if claim.firm))
    spoilt = {claim.quote for claim in false}  # what a false clause implies is not to be praised
    fresh = [claim for claim in claims if claim not in doubted and (claim.firm or claim.quote not in spoilt)]
    fresh = [claim for claim in fresh if not _is_elsewhere(claim, circuit)]
    fresh += [claim for claim in _rules_shown(fresh) if truth(claim.fact, circuit) is not False]
    denied = [
        denial(fact)
        for fact in closure(claim.fact for claim in claims if claim.firm and not claim.supposed)
        if fact.args
    ]
    denied += [denial(claim.fact) for claim in claims if claim.firm and not claim.supposed]
    kept = [fact for fact in earlier if fact not in denied]
    standing = tuple(dict.fromkeys([*kept, *(claim.fact for claim in fresh)]))[-MOST_STANDING:]
    # Restating the question earns nothing, and what the teacher calls half an answer is not made whole by inference.
    halves = [fact for target in expectation.targets if not target.is_whole for fact in target.required]
    meant = closure(
        standing, {fact for fact in (*expectation.setting, *halves) if fact.predicate in ("series", "parallel")}
    )
    matches = tuple(_match(target, meant) for target in expectation.targets if target.required)
    return Comparison(parsed, expectation, false, tuple(fresh), standing, matches)


def _is_elsewhere(claim: Claim, circuit: Circuit | None) -> bool:
    """Whether it is only supposed, or said of another case, and is untrue here."""
    is_conditional = claim.supposed or claim.general or bool(claim.given)
    return is_conditional and truth(claim.fact, circuit) is False


def _topic(topic: Topic, prompt: str) -> Topic:
    """The tutor's last question outranks the first, where it names something."""
    asked = parse(prompt.rstrip().rpartition(". ")[2]).topic if prompt.rstrip().endswith("?") else Topic()
    is_named = all(map(name, asked.one + asked.many)) and not set(asked.one + asked.many).isdisjoint(
        topic.one + topic.many
    )
    return replace(topic, one=asked.one or topic.one) if is_named else topic
