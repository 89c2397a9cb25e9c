"""Judges an explanation: which facts it has, which it lacks and which it gets wrong."""

from collections import Counter
from typing import cast, get_args

from msgspec.structs import replace

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.parts import Circuit
from beetle_tui.course.schema import Step
from beetle_tui.language.answers.citing import cite
from beetle_tui.language.answers.combiner import chances
from beetle_tui.language.answers.comparison import Comparison, compare
from beetle_tui.language.answers.tags import CONDITIONS, NOTIONS, THING_HEADS, UNREAD, VERBS
from beetle_tui.language.answers.targets import expectation, is_denied, stems
from beetle_tui.language.answers.truth import with_good_bulbs
from beetle_tui.language.answers.word_order import is_salad
from beetle_tui.language.answers.wording import findings
from beetle_tui.language.answers.words import LONGEST_ANSWER, Word
from beetle_tui.language.meaning import Diagnosis, Fact, Finding, Label, Neighbour

DENIABLE = VERBS | CONDITIONS | {"in", "on", "determiner"}
FAULTING = {"wrong", "wrongly", "incorrectly", "badly", "barely", "almost", "nearly", "partly", "partially", "formerly"}
LONGEST_QUOTE = 80
DOUBTFUL = 0.35  # an answer that meets a reference is asked about if its chance of being correct is under this
NEAR = 0.75  # the similarity at which a labelled answer can stand in for one that could not be read


def scene(step: Step) -> Circuit | None:
    """The circuit that the question talks about."""
    return apply_edits(step.circuit, step.change) if step.circuit else None


def _former(step: Step) -> Circuit | None:
    """What "brighter" compares with: the circuit before the question's change, or before its bulb burned out."""
    if step.change or not step.circuit:
        return step.circuit
    is_burned = any(bulb.gap for bulb in step.circuit.of_kind("bulb"))
    return with_good_bulbs(step.circuit) if is_burned else None


def comparison_of(text: str, step: Step, earlier: tuple[Fact, ...] = (), prompt: str = "") -> Comparison:
    return compare(text, expectation(step.text, step.references), scene(step), earlier, prompt, _former(step))


def expected(step: Step) -> tuple[Finding, ...]:
    """The facts of the best reference."""
    targets = expectation(step.text, step.references).targets
    return findings((fact, "") for target in targets[:1] for fact in target.required)


def _unread_claims(comparison: Comparison) -> list[str]:
    """The clauses that seem to say something new about the circuit, and could not be read."""
    if any(claim.fact.predicate == "says" for claim in comparison.fresh):
        return []
    quotes = []
    for quote, words in comparison.parsed.unread:
        tags = {word.tag for word in words}
        is_claim = len(words) > 2 and tags & (NOTIONS | THING_HEADS - {"pronoun"}) and (tags & VERBS or len(words) > 3)
        is_retraction = len(words) < 4 and any(word.tag == "not" and not word.value for word in words)
        is_denial = is_denied(words) and not comparison.parsed.is_naming
        is_new = is_denial or not stems(words) <= comparison.expectation.vocabulary
        if is_retraction or (is_claim and is_new):
            quotes.append(quote)
    return quotes


def _strange_words(comparison: Comparison, is_doubtful: bool) -> list[str]:
    """The unread words, if they are many or might be a denial, as in "is bot connected" or "is almost closed"."""
    words, known = comparison.parsed.words, comparison.expectation.vocabulary
    places = [at for at, word in enumerate(words) if word.tag in UNREAD and not stems((word,)) <= known]
    may_deny = any(words[at].text in FAULTING for at in places) or any(
        0 < at < len(words) - 1 and words[at - 1].tag in ("be", "auxiliary") and words[at + 1].tag in DENIABLE
        for at in places
    )
    return [words[at].text for at in places] if is_doubtful or may_deny or len(places) > max(len(words) / 8, 1) else []


def _hedges(comparison: Comparison) -> list[str]:
    """The answer, if it leaves open which thing it means, as "B or C is in a closed path" does."""
    words = [word for word in comparison.parsed.words if word.tag not in ("bulb", "switch", "terminal")]
    is_choice = any(
        middle.text == "or" and first.tag == last.tag and first.tag in ("name", "number", "pole")
        for first, middle, last in zip(words, words[1:], words[2:], strict=False)
    )
    is_hedged = is_choice and not any(word.tag in ("not", "without", "if", "separate", "different") for word in words)
    return [comparison.parsed.text] if is_hedged else []


def _spelt(words: tuple[Word, ...]) -> list[str]:
    return [word.text for word in words if word.tag not in ("stop", "comma")]


def _doubts(comparison: Comparison, correct: float, text: str) -> list[str]:
    """What to ask about, if the answer should not be judged as it stands."""
    parsed = comparison.parsed
    unread = [quote for quote, _ in parsed.unread]
    if len(text.rstrip()) > LONGEST_ANSWER and comparison.label != "non_domain":
        return [text[LONGEST_ANSWER:]]
    if comparison.label == "non_domain":
        return [] if len(_spelt(parsed.words)) < 5 or not any(word.tag in VERBS for word in parsed.words) else [text]
    if not comparison.fresh and not comparison.false:
        return [text] if parsed.jumbled else unread or [text]
    is_reference = any(_spelt(target.parsed.words) == _spelt(parsed.words) for target in comparison.expectation.targets)
    if is_salad(parsed.words) and not is_reference:
        return [text]
    if comparison.label == "contradictory":
        # A student is called wrong only on the strength of a clause that was read whole.
        is_sure = not all(claim.tangled for claim in comparison.false)
        return [] if is_sure else list(dict.fromkeys(claim.quote for claim in comparison.false))
    if comparison.label == "correct" and not is_reference:
        is_doubtful = correct < DOUBTFUL and _is_first(comparison)
        return _unread_claims(comparison) or _hedges(comparison) or _strange_words(comparison, is_doubtful)
    return _unread_claims(comparison) if comparison.label == "irrelevant" else []


def _is_first(comparison: Comparison) -> bool:
    """The combiner was fitted on whole answers, so it has no view on one that adds to an earlier one."""
    return set(comparison.standing) <= {claim.fact for claim in comparison.fresh}


def _taught(neighbours: tuple[Neighbour, ...], is_unsure: bool) -> Label | None:
    """The grade that labellers gave these very words or, if they could not be read, two or more near answers."""
    graded = [one for one in neighbours if one.source == "labeller" and one.label in get_args(Label)]
    same = Counter(one.label for one in graded if one.similarity == 1).most_common(2)
    if same:
        return cast(Label, same[0][0]) if len(same) == 1 or same[0][1] > same[1][1] else None
    near = [one.label for one in graded if one.similarity >= NEAR]
    return cast(Label, near[0]) if is_unsure and len(near) > 1 and len(set(near)) == 1 else None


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
    text: str, step: Step, earlier: tuple[Fact, ...] = (), prompt: str = "", neighbours: tuple[Neighbour, ...] = ()
) -> Diagnosis:
    """`earlier` is the last diagnosis's claims for this question, and `prompt` the tutor's last words."""
    comparison = comparison_of(text, step, tuple(earlier), prompt)
    likely = chances(comparison)
    doubts = tuple(quote.strip()[:LONGEST_QUOTE] for quote in _doubts(comparison, likely["correct"], text)[:3])
    confidence = round(min(likely[comparison.label], DOUBTFUL if doubts else 1), 3)
    diagnosis = replace(cite(comparison), confidence=confidence, unsure=bool(doubts), not_understood=doubts)
    label = _taught(neighbours, diagnosis.unsure)
    # A grade was given to one answer on its own, so it cannot take away what several turns have added up to.
    if label is None or (earlier and label != "correct" and not diagnosis.unsure) or (earlier and not comparison.fresh):
        return diagnosis
    return replace(regrade(diagnosis, label, step), trace=(*diagnosis.trace, f"labellers: {label}"))
