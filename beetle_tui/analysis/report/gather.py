"""Reads each student's turns once, and adds them to the class's totals."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import get_args

from beetle_tui.analysis.metrics import mean
from beetle_tui.analysis.report import figures
from beetle_tui.analysis.report.figures import Report, Share, StudentFigures
from beetle_tui.analysis.report.tallies import SpeechTally, UnreadTally
from beetle_tui.analysis.report.turns import Glance, glances
from beetle_tui.course.schema import Course, Lesson
from beetle_tui.language.meaning import Label
from beetle_tui.session.resume import saved_state
from beetle_tui.store.records import Student
from beetle_tui.store.store import Store
from beetle_tui.tutor.mastery import scaled
from beetle_tui.tutor.state import Progress, State, mark
from beetle_tui.tutor.view import lesson_menu

PAUSE = 300  # seconds between turns, beyond which the student was not working
LEAST_FOR_INTERVAL = 5
_GRADES = get_args(Label)


def gather(store: Store, students: Iterable[Student], top: int = 10) -> Report:
    """`top` is the length of each ranking."""
    totals = _Class(store)
    for student in students:
        totals.add(student)
    return totals.report(top)


class _Work:
    """What one student's turns show that the tutor's state does not."""

    def __init__(self) -> None:
        self.turns = self.spoken = 0
        self.seconds = self.last_at = 0.0
        self.turns_on: Counter[str] = Counter()
        self.told: set[str] = set()
        self.misconceptions: set[str] = set()
        self.overruled: dict[str, bool | None] = {}  # first attempts regraded by a labeller, or None if disputed
        self._last_graded: Glance | None = None

    def add(self, turn: Glance) -> None:
        self.turns += 1
        self.seconds += pause if 0 < (pause := turn.at - self.last_at) < PAUSE else 0
        self.last_at = turn.at
        self.turns_on[turn.question] += 1
        if turn.told:
            self.told.add(turn.question)
        if turn.first_attempt and turn.gold in _GRADES and turn.gold != turn.label:
            self.overruled.setdefault(turn.question, turn.gold == "correct")
        if turn.disputes and (disputed := self._last_graded) and disputed.first_attempt and not disputed.gold:
            self.overruled.setdefault(disputed.question, None)
        if turn.label:
            self._last_graded = turn

    def first_attempts(self, lesson: Lesson, progress: Progress) -> dict[str, bool]:
        """For each question met, whether it was answered rightly at once and unaided."""
        met = (step for step in lesson.questions if progress.has_met(step))
        results = {step.id: self.overruled.get(step.id, mark(step) in progress.right) for step in met}
        return {question: right for question, right in results.items() if right is not None}


class _Class:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.courses: dict[str, Course] = {}  # those in use, by title
        self.students: list[StudentFigures] = []
        self.counts: Counter[str] = Counter()
        self.lessons: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.questions: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self.misconceptions: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.examples: dict[str, Glance] = {}
        self.unread = UnreadTally()
        self.speech = SpeechTally()

    def add(self, student: Student) -> None:
        if not (sessions := self.store.sessions.ids(student.id)):
            return
        last = self.store.sessions.get(sessions[-1])
        course = self.store.sessions.course(last.course)
        self.courses[course.title] = course
        state = saved_state(self.store, student.id) or State()
        work = _Work()
        for turn in glances(self.store, sessions):
            self._add_turn(turn, work)
        for misconception in work.misconceptions:
            self.misconceptions[misconception]["students"] += 1
        right, scores = self._add_lessons(course, state, work)
        menu = lesson_menu(course, state)
        self.students.append(
            StudentFigures(
                name=student.name,
                sessions=len(sessions),
                turns=work.turns,
                minutes=round(work.seconds / 60),
                last_seen=max(work.last_at, last.at),
                lesson=next((entry.title for entry in menu if entry.current and state.step), ""),
                progress=Share(sum(entry.done for entry in menu), sum(entry.total for entry in menu)),
                right=right,
                mastery={course.skills.get(skill, skill): scaled(known) for skill, known in state.mastery.items()},
                pre_test=scores.get("pre"),
                post_test=scores.get("post"),
            )
        )

    def _add_turn(self, turn: Glance, work: _Work) -> None:
        if turn.source == "spoken":
            work.spoken += 1
            self.speech.add(turn, work.spoken)
        if turn.superseded:
            return
        work.add(turn)
        self.counts["said"] += turn.source != "bench" and bool(turn.text)
        self.counts["disputes"] += turn.disputes
        if turn.not_understood:
            self.counts["not_understood"] += 1
            if not turn.gold:
                self.unread.add(turn)
        if turn.misconception and turn.gold in (None, turn.label):
            work.misconceptions.add(turn.misconception)
            self.misconceptions[turn.misconception]["turns"] += 1
            # The longest wording shows the idea best: "B" shows nothing without its question.
            if len(turn.quote) > len(self.examples.setdefault(turn.misconception, turn).quote):
                self.examples[turn.misconception] = turn

    def _add_lessons(self, course: Course, state: State, work: _Work) -> tuple[Share, dict[str, float]]:
        """Gives the student's share of right first attempts, and their score in each finished test."""
        right = met = 0
        tests: defaultdict[str, list[bool]] = defaultdict(list)
        for lesson in course.lessons:
            progress = state.progress.get(lesson.id, Progress())
            results = work.first_attempts(lesson, progress)
            totals = self.lessons[lesson.title]
            totals.update(started=int(bool(results)), finished=int(progress.finished))
            totals.update(right=sum(results.values()), met=len(results))
            if lesson.test:
                if progress.finished:
                    tests[lesson.test] += [results.get(step.id, False) for step in lesson.questions]
                continue
            right, met = right + sum(results.values()), met + len(results)
            for step in lesson.questions:
                if step.id in results:
                    counts = self.questions[step.id, step.text]
                    counts.update(met=1, right=int(results[step.id]), turns=work.turns_on[step.id])
                    counts["told"] += step.id in work.told
        return Share(right, met), {test: fmean(results) for test, results in tests.items() if results}

    def report(self, top: int) -> Report:
        names = {key: idea.name for course in self.courses.values() for key, idea in course.misconceptions.items()}
        questions = [
            figures.QuestionFigures(question, text, Share(n["right"], n["met"]), n["turns"] / n["met"], n["told"])
            for (question, text), n in self.questions.items()
            if n["right"] < n["met"]
        ]
        # Two imagined students, one right and one wrong, keep a lone slip from topping the list.
        questions.sort(key=lambda question: ((question.right.count + 1) / (question.right.total + 2), -question.turns))
        misconceptions = [
            figures.MisconceptionFigures(names.get(key, key), n["students"], n["turns"], said.quote, said.question)
            for key, n in self.misconceptions.items()
            for said in [self.examples[key]]
        ]
        return Report(
            course=", ".join(self.courses),
            students=sorted(self.students, key=lambda student: student.name.casefold()),
            lessons=[
                figures.LessonFigures(title, n["started"], n["finished"], Share(n["right"], n["met"]))
                for title, n in self.lessons.items()
            ],
            skills=self._skills(),
            tests=_tests(self.students),
            hardest=questions[:top],
            misconceptions=sorted(misconceptions, key=lambda idea: (-idea.students, -idea.turns))[:top],
            not_understood=Share(self.counts["not_understood"], self.counts["said"]),
            unread=self.unread.commonest(top),
            disputes=self.counts["disputes"],
            speech=self.speech.figures(),
        )

    def _skills(self) -> list[figures.SkillFigures]:
        levels: dict[str, list[float]] = {name: [] for each in self.courses.values() for name in each.skills.values()}
        for student in self.students:
            for name, level in student.mastery.items():
                levels.setdefault(name, []).append(level)
        return [figures.SkillFigures(name, fmean(at), Share(at.count(1), len(at))) for name, at in levels.items() if at]


def _tests(students: Sequence[StudentFigures]) -> figures.TestFigures | None:
    pairs = [
        (one.pre_test, one.post_test) for one in students if one.pre_test is not None and one.post_test is not None
    ]
    if not pairs:
        return None
    before, after = zip(*pairs, strict=True)
    change = mean([post - pre for pre, post in pairs])
    interval = (change.low, change.high) if len(pairs) >= LEAST_FOR_INTERVAL else None
    return figures.TestFigures(len(pairs), fmean(before), fmean(after), interval)
