"""From a comparison to the facts that the tutor can cite."""

from collections.abc import Iterator

from beetle_tui.language.answers.comparison import Comparison
from beetle_tui.language.answers.truth import MISCONCEPTIONS
from beetle_tui.language.answers.wording import clause, findings
from beetle_tui.language.meaning import Diagnosis, Fact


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


def cite(comparison: Comparison) -> Diagnosis:
    best = comparison.best
    stated = [claim for claim in comparison.fresh if claim.firm and not claim.supposed and not claim.given]
    predicates = [claim.fact.predicate for claim in comparison.false]
    return Diagnosis(
        label=comparison.label,
        matched=findings(_matched(comparison)),
        missing=findings((fact, "") for fact in (best.missing if best else ())),
        contradicted=findings((claim.fact, claim.quote) for claim in comparison.false),
        beside=findings((claim.fact, claim.quote) for claim in stated if claim.fact not in comparison.credited),
        claims=comparison.standing,
        terms=comparison.parsed.terms,
        misconception=next((MISCONCEPTIONS[predicate] for predicate in predicates if predicate in MISCONCEPTIONS), ""),
        trace=tuple(_trace(comparison)),
    )
