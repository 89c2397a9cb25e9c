"""Passes over the hints that a half-right answer has made pointless."""

from collections.abc import Iterable

from beetle_tui.course.schema import Step
from beetle_tui.language.answers.wording import prompt_for
from beetle_tui.language.meaning import Diagnosis
from beetle_tui.tutor.phrases import key_words
from beetle_tui.tutor.state import Task

_ASKING = {"what", "which", "where", "how", "you", "can", "doe", "do", "that", "it", "of", "be", "ha", "not", "about"}
_SYNONYMS = {"route": "path", "loop": "path", "flow": "current", "break": "gap"}


def hints_left(step: Step, task: Task) -> list[int]:
    return [number for number in range(len(step.hints)) if number not in task.spent_hints]


def pointless_hints(step: Step, task: Task, diagnosis: Diagnosis) -> list[int]:
    """Those about nothing but what has been said, and those before the first that bears on what is missing."""
    if not (diagnosis.matched and diagnosis.missing) or diagnosis.contradicted or step.kind in ("build", "table"):
        return []
    asking = [prompt_for(finding.fact) for finding in diagnosis.missing if step.kind == "explain"]
    said = _ideas(finding.clause for finding in diagnosis.matched)
    wanted = _ideas([*(finding.clause for finding in diagnosis.missing), *asking])
    about = {number: _ideas([step.hints[number]]) for number in hints_left(step, task)}
    useful = [number for number, ideas in about.items() if ideas & (wanted - said)]
    return [
        number
        for number, ideas in about.items()
        if number not in useful and (ideas & (said - wanted) or number < min(useful, default=0))
    ]


def _ideas(texts: Iterable[str]) -> set[str]:
    return {_SYNONYMS.get(word, word) for text in texts for word in key_words(text) - _ASKING}
