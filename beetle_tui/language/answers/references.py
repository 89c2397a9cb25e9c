"""Checks that a question's reference answers can be used."""

from collections.abc import Iterator

from beetle_tui.course.schema import Reference, Step
from beetle_tui.language.answers.diagnoser import comparison_of
from beetle_tui.language.answers.wording import clause


def _faults(reference: Reference, step: Step) -> Iterator[str]:
    comparison = comparison_of(reference.text, step)
    if not comparison.parsed.claims:
        yield "no claim in it could be read (docs/grading.md lists the kinds of sentence that can)"
    for claim in comparison.false[:1]:
        yield f"it is not true here that {clause(claim.fact)}"
    if (comparison.label == "correct") == (reference.category == "minimal"):
        yield "it says all that a whole answer does" if comparison.label == "correct" else "it is not accepted"


def reference_faults(step: Step) -> list[tuple[int, str]]:
    """The first fault of each reference that has one, by its place among the step's references."""
    faults = ((index, next(_faults(reference, step), "")) for index, reference in enumerate(step.references))
    return [(index, fault) for index, fault in faults if fault]
