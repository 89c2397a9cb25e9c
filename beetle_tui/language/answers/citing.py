"""From a comparison to the facts that the tutor can cite."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from beetle_tui.language.answers.comparison import Comparison
from beetle_tui.language.answers.truth import MISCONCEPTIONS
from beetle_tui.language.answers.wording import clause, findings
from beetle_tui.language.meaning import Diagnosis, Fact, Finding

LONGEST_TRACE = 100


def _trace(comparison: Comparison) -> Iterator[str]:
    parsed = comparison.parsed
    yield from (f"spelling: {repair}" for repair in dict.fromkeys(parsed.repairs))
    yield from (f"pronoun: {pronoun}" for pronoun in dict.fromkeys(parsed.pronouns))
    if parsed.jumbled:
        yield "parse: a list of words, with no claim"
    for claim in (*comparison.fresh, *comparison.false):
        standing = "supposed" if claim.supposed else "stated" if claim.firm else "implied"
        yield f"claim: {clause(claim.fact)} ({'false' if claim in comparison.false else standing})"
    if comparison.best and comparison.best.coverage:
        yield f"reference: {comparison.best.target.reference.text} ({comparison.best.coverage:.0%} covered)"


def _matched(comparison: Comparison) -> Iterator[tuple[Fact, str]]:
    """The reference's facts that are met, in its words, then the claims that go part of the way, in the student's."""
    best, quotes = comparison.best, {claim.fact: claim.quote for claim in comparison.fresh}
    if best is None:
        return
    met = {
        wanted: source for wanted, (score, source) in zip(best.target.required, best.fits, strict=True) if score == 1
    }
    yield from ((wanted, quotes.get(source, "")) for wanted, source in met.items() if source)
    if best.coverage < 1:
        partway = [fact for fact in comparison.standing if fact in comparison.credited and fact not in met.values()]
        yield from ((fact, quotes.get(fact, "")) for fact in partway)


def _narrowed(missing: Finding, comparison: Comparison) -> Finding:
    """Once the student has said that there is a closed path, or a gap, what is left to ask is whose."""
    fact = missing.fact
    if fact.predicate == "closed" and fact.holds and fact.args and Fact("closed") in comparison.standing:
        return replace(missing, fact=Fact("in_path", fact.args))
    if fact.predicate in ("closed", "connected") and not fact.holds and Fact("gap") in comparison.standing:
        return replace(missing, fact=Fact("gap_placed"))
    return missing


def cite(comparison: Comparison) -> Diagnosis:
    missing = comparison.best.missing if comparison.best else []
    stated = [
        claim for claim in comparison.fresh if claim.firm and not (claim.supposed or claim.given or claim.general)
    ]
    stated = [claim for claim in stated if not {"part", "terminal"} & set(claim.fact.args)]  # too vague to say back
    predicates = [claim.fact.predicate for claim in comparison.false]
    return Diagnosis(
        label=comparison.label,
        matched=findings(_matched(comparison)),
        missing=tuple(_narrowed(finding, comparison) for finding in findings((fact, "") for fact in missing)),
        contradicted=findings((claim.fact, claim.quote) for claim in comparison.false),
        beside=findings((claim.fact, claim.quote) for claim in stated if claim.fact not in comparison.credited),
        claims=comparison.standing,
        terms=comparison.parsed.terms,
        misconception=next((MISCONCEPTIONS[predicate] for predicate in predicates if predicate in MISCONCEPTIONS), ""),
        trace=tuple(islice(_trace(comparison), LONGEST_TRACE)),
    )
