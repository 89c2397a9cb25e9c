"""The figures in a report."""

from statistics import fmean

from msgspec import Struct


class Share(Struct, frozen=True):
    count: int = 0
    total: int = 0

    @property
    def rate(self) -> float | None:
        return self.count / self.total if self.total else None


class StudentFigures(Struct, frozen=True):
    name: str
    sessions: int
    turns: int
    minutes: int  # spent working, long pauses left out
    last_seen: float | None
    lesson: str  # the title of the one that they are on
    progress: Share  # questions behind them, tests included
    right: Share  # at the first unaided attempt, tests left out
    mastery: dict[str, float]  # from 0 to 1, for each skill that they have met, by its name
    pre_test: float | None  # None until the test is finished
    post_test: float | None

    @property
    def overall_mastery(self) -> float | None:
        return fmean(self.mastery.values()) if self.mastery else None


class LessonFigures(Struct, frozen=True):
    title: str
    started: int
    finished: int
    right: Share


class SkillFigures(Struct, frozen=True):
    name: str
    mastery: float  # the mean over the students who have met it
    mastered: Share


class TestFigures(Struct, frozen=True):
    """Over the students who finished both tests."""

    students: int
    pre_test: float
    post_test: float
    interval: tuple[float, float] | None  # 95%, for the change; None for too few students


class QuestionFigures(Struct, frozen=True):
    id: str
    text: str
    right: Share
    turns: float  # for each student who met it
    told: int  # students who were given the answer


class MisconceptionFigures(Struct, frozen=True):
    name: str
    students: int
    turns: int
    example: str
    question: str  # that the example answered


class Unread(Struct, frozen=True):
    """Words that the tutor had to ask about, and that no labeller has seen to."""

    text: str
    question: str  # the latest
    times: int
    turn: str  # the latest, for `beetle explain`


class SpeechFigures(Struct, frozen=True):
    """Spoken turns at one stage of adaptation. A turn that no one corrected counts as rightly heard."""

    stage: str  # such as "6–10", of each student's spoken turns
    turns: int
    corrected: int
    first_pass: Share  # word errors
    final: Share
    median_latency: float | None  # seconds from the end of speech to the text
    slow_latency: float | None  # the 95th percentile


class Report(Struct, frozen=True):
    course: str
    students: list[StudentFigures]
    lessons: list[LessonFigures]
    skills: list[SkillFigures]
    tests: TestFigures | None
    hardest: list[QuestionFigures]
    misconceptions: list[MisconceptionFigures]
    not_understood: Share  # of typed and spoken turns
    unread: list[Unread]
    disputes: int
    speech: list[SpeechFigures]
