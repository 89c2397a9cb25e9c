"""Judges an explanation: which facts it has, which it lacks and which it gets wrong."""

from collections.abc import Iterable

from msgspec.structs import replace

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.parts import Circuit
from beetle_tui.course.schema import Step
from beetle_tui.language.answers.comparison import Comparison, compare
from beetle_tui.language.answers.targets import expectation, stems
from beetle_tui.language.answers.truth import MISCONCEPTIONS
from beetle_tui.language.answers.wording import clause, findings
from beetle_tui.language.meaning import Diagnosis, Fact, Finding, Label, Neighbour

LONGEST_QUOTE = 80


def scene(step: Step) -> Circuit | None:
    """The circuit that the question talks about."""
    return apply_edits(step.circuit, step.change) if step.circuit else None


def comparison_of(text: str, step: Step, earlier: tuple[Fact, ...] = (), prompt: str = "") -> Comparison:
    return compare(text, expectation(step.text, step.references), scene(step), earlier, prompt)


def expected(step: Step) -> tuple[Finding, ...]:
    """The facts of the best reference."""
    targets = expectation(step.text, step.references).targets
    return findings((fact, "") for target in targets[:1] for fact in target.required)


def _not_understood(comparison: Comparison) -> tuple[str, ...]:
    """The clauses that were not read, unless they only echo the question or its references."""
    known = comparison.expectation.vocabulary
    return tuple(
        quote[:LONGEST_QUOTE]
        for quote, words in comparison.parsed.unread
        if not stems(words) <= known or not comparison.fresh
    )[:3]


def _trace(comparison: Comparison) -> Iterable[str]:
    parsed = comparison.parsed
    yield from (f"spelling: {repair}" for repair in parsed.repairs)
    yield from (f"pronoun: {pronoun}" for pronoun in parsed.pronouns)
    if parsed.jumbled:
        yield "parse: a list of words, with no claim"
    for claim in (*comparison.fresh, *comparison.false):
        status = (
            "false"
            if claim in comparison.false
            else "supposed"
            if claim.supposed
            else "stated"
            if claim.firm
            else "implied"
        )
        yield f"claim: {clause(claim.fact)} ({status})"
    if comparison.best and comparison.best.coverage:
        yield f"reference: {comparison.best.target.reference.text} ({comparison.best.coverage:.0%} covered)"


def _cited(comparison: Comparison) -> Diagnosis:
    quotes = {claim.fact: claim.quote for claim in comparison.fresh}
    best = comparison.best
    fits = list(zip(best.target.required, best.fits, strict=True)) if best else []
    matched = [(wanted, quotes.get(source, "")) for wanted, (score, source) in fits if score == 1 and source]
    used = {source for _, (score, source) in fits if score == 1}
    is_whole = bool(best and best.coverage == 1)
    if not is_whole:
        matched += [(fact, quotes.get(fact, "")) for fact in comparison.standing if fact in comparison.credited - used]
    stated = [claim for claim in comparison.fresh if claim.firm and not claim.supposed]
    beside = [(claim.fact, claim.quote) for claim in stated if claim.fact not in comparison.credited]
    false = [claim.fact for claim in comparison.false]
    return Diagnosis(
        label=comparison.label,
        matched=findings(matched),
        missing=findings((wanted, "") for wanted, (score, _) in fits if score < 1),
        contradicted=findings((claim.fact, claim.quote) for claim in comparison.false),
        beside=findings(beside),
        claims=comparison.standing,
        terms=comparison.parsed.terms,
        misconception=next((MISCONCEPTIONS[fact.predicate] for fact in false if fact.predicate in MISCONCEPTIONS), ""),
        trace=tuple(_trace(comparison)),
    )


def regrade(diagnosis: Diagnosis, label: Label, step: Step) -> Diagnosis:
    """The diagnosis with another label, citing only facts that agree with it."""
    sure = replace(diagnosis, label=label, confidence=1.0, unsure=False, not_understood=())
    if label == diagnosis.label:
        return sure
    wanted = diagnosis.matched + diagnosis.missing or expected(step)
    sure = replace(sure, contradicted=(), misconception="", beside=())
    if label == "correct":
        return replace(sure, matched=wanted, missing=())
    if diagnosis.label == "correct" or label != "partially_correct_incomplete":
        # What was taken for right is in doubt, so none of it is praised or carried forward.
        return replace(
            sure, matched=(), missing=expected(step), claims=(), beside=diagnosis.beside * (label == "irrelevant")
        )
    return replace(sure, missing=diagnosis.missing or expected(step))


def diagnose(
    text: str,
    step: Step,
    earlier: tuple[Fact, ...] = (),
    prompt: str = "",
    neighbours: tuple[Neighbour, ...] = (),
) -> Diagnosis:
    comparison = comparison_of(text, step, tuple(earlier), prompt)
    diagnosis = _cited(comparison)
    unsure = not comparison.fresh and not comparison.false
    return replace(diagnosis, unsure=unsure, not_understood=_not_understood(comparison) if unsure else ())
