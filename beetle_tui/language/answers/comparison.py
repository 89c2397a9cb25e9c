"""An answer's claims, set against the references and the circuit."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from beetle_tui.circuit.parts import Circuit
from beetle_tui.language.answers.context import continuations, parse_reply, worded_claims
from beetle_tui.language.answers.logic import closure, denial, fit, lean, make, opposed, parallels
from beetle_tui.language.answers.parser import Claim, Parse
from beetle_tui.language.answers.tags import NOTIONS, PARTS
from beetle_tui.language.answers.targets import Expectation, Target
from beetle_tui.language.answers.things import BEFORE, is_generic, name
from beetle_tui.language.answers.truth import is_false_change, supposing, truth
from beetle_tui.language.meaning import Fact, Label

DOMAIN = NOTIONS | PARTS | {"terminal", "pole", "connect", "separate", "closed", "open", "volt", "series", "parallel"}
DOMAIN |= {"undecided", "damaged"}
MOST_STANDING = 60
NO_PATH = Fact("closed", holds=False)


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
        if self.credited and self.best and self.best.missing and (self.fresh or self.is_in_domain):
            return "partially_correct_incomplete"
        return "irrelevant" if self.fresh or self.is_in_domain else "non_domain"

    @cached_property
    def is_in_domain(self) -> bool:
        return any(word.tag in DOMAIN for word in self.parsed.words)


def _breaks_rule(claim: Claim) -> bool:
    """Whether a general "if" leads to the opposite of what it should, as "a zero reading means a gap" does."""
    if claim.fact.predicate == "more_current" and Fact("more_resistance", claim.fact.args) in claim.given:
        return claim.fact.holds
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
    if claim.general and not any(one.general for target in expectation.targets for one in target.parsed.claims):
        return True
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
        if any(denial(claim.fact) in target.required for target in expectation.targets if target.is_whole):
            return True
        wanted = [fact for fact in first if fact.args or not claim.fact.args]
        return any(
            fit(fact, denial(claim.fact)) or (not claim.fact.args and opposed(fact, claim.fact)) for fact in wanted
        )
    meant = [claim.fact] if BEFORE in claim.fact.args else [fact for fact in closure([claim.fact]) if fact.args]
    return any(fit(fact, denial(one)) == 1 for fact in asserted for one in meant if fact.args)


def _is_false(claim: Claim, expectation: Expectation, circuit: Circuit | None, former: Circuit | None) -> bool:
    if claim.supposed:
        return False
    if _breaks_rule(claim):
        return True
    scene = supposing(circuit, claim.given) if circuit and not claim.general else None
    verdict = truth(claim.fact, scene)
    if verdict is not None:
        return not verdict
    if circuit and former and scene == circuit and is_false_change(claim.fact, circuit, former):
        return not any(fit(fact, claim.fact) for target in expectation.targets for fact in target.asserted)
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


def _cut_off(circuit: Circuit) -> list[Fact]:
    """Where no bulb has a closed path, it goes without saying whose path the gap is in."""
    facts = [Fact("closed", (f"bulb {bulb.name}",), False) for bulb in circuit.of_kind("bulb")]
    return facts if all(truth(fact, circuit) for fact in facts) else []


def compare(
    text: str,
    expectation: Expectation,
    circuit: Circuit | None,
    earlier: tuple[Fact, ...],
    prompt: str,
    former: Circuit | None,
) -> Comparison:
    parsed = parse_reply(text, expectation.topic, prompt)
    claims = [*parsed.claims, *continuations(parsed, earlier), *worded_claims(parsed, expectation)]
    doubted = [claim for claim in claims if _is_false(claim, expectation, circuit, former)]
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
    if circuit and (source := meant.get(NO_PATH)) and NO_PATH not in closure(halves):
        meant = dict.fromkeys(_cut_off(circuit), source) | meant
    matches = tuple(_match(target, meant) for target in expectation.targets if target.required)
    return Comparison(parsed, expectation, false, tuple(fresh), standing, matches)


def _is_elsewhere(claim: Claim, circuit: Circuit | None) -> bool:
    """Whether it is only supposed, or said of another case, and is untrue here."""
    is_conditional = claim.supposed or claim.general or bool(claim.given)
    return is_conditional and truth(claim.fact, circuit) is False
