"""Bayesian knowledge tracing. The parameters are conventional values, not fitted to students."""

from collections.abc import Mapping
from statistics import fmean

from beetle_tui.course.schema import Lesson
from beetle_tui.tutor.policy import Form

PRIOR = 0.15
MASTERED = 0.95
_LEARN = 0.08
_SLIP = 0.12
_CEILING = 0.99  # so that a run of wrong answers always shows
_GUESS: dict[Form, float] = {"either_or": 0.5, "explain": 0.2, "table": 0.2, "build": 0.25}


def traced(known: float, credit: float, form: Form) -> float:
    """The chance that a skill is known, after a first unaided attempt that earned a credit from 0 to 1."""
    guess = _GUESS.get(form, 0.35)
    if_right = known * (1 - _SLIP) / (known * (1 - _SLIP) + (1 - known) * guess)
    if_wrong = known * _SLIP / (known * _SLIP + (1 - known) * (1 - guess))
    believed = credit * if_right + (1 - credit) * if_wrong
    learnt = believed + (1 - believed) * _LEARN
    return round(min(learnt, _CEILING if credit else known), 3)


def scaled(known: float) -> float:
    """From 0 for a newcomer to 1 for a skill that is mastered."""
    return min(max((known - PRIOR) / (MASTERED - PRIOR), 0), 1)


def lesson_mastery(lesson: Lesson, mastery: Mapping[str, float]) -> float | None:
    """Scaled, with each skill weighing as much as its questions. A test gives nothing away."""
    known = [mastery.get(step.skill, PRIOR) for step in lesson.questions if step.skill]
    if lesson.test or not known:
        return None
    return fmean(map(scaled, known))
