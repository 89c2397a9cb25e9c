"""A report as headed tables. The terminal and the web page show the same ones, each in its own way."""

from collections.abc import Sequence
from datetime import datetime

from msgspec import Struct

from beetle_tui.analysis.report.figures import Report, Share

NOTHING = "–"


class Bar(Struct, frozen=True):
    """A cell that is drawn as a share of its width."""

    share: float
    text: str


Cell = str | int | Bar


class Section(Struct, frozen=True):
    id: str
    title: str
    note: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    when_empty: str = ""


def percent(share: float | None, places: int = 0) -> str:
    return NOTHING if share is None else f"{share:.{places}%}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def day(time: float | None) -> str:
    return datetime.fromtimestamp(time).date().isoformat() if time else NOTHING


def sections(report: Report) -> list[Section]:
    return [
        make(report) for make in (_students, _skills, _lessons, _tests, _hardest, _misconceptions, _unread, _speech)
    ]


def _bar(share: float | None) -> Cell:
    return NOTHING if share is None else Bar(share, percent(share))


def _out_of(share: Share) -> Cell:
    return NOTHING if share.rate is None else Bar(share.rate, f"{share.count:,}/{share.total:,}")


def _students(report: Report) -> Section:
    rows = [
        (s.name, _out_of(s.progress), percent(s.right.rate), _bar(s.overall_mastery), s.minutes, day(s.last_seen))
        for s in report.students
    ]
    note = "Right means at the first attempt, with no hint. Mastery is the mean over the skills met so far."
    return Section(
        "students", "Students", note, ("Name", "Questions", "Right", "Mastery", "Minutes", "Last seen"), rows
    )


def _skills(report: Report) -> Section:
    rows = [(skill.name, _bar(skill.mastery), _out_of(skill.mastered)) for skill in report.skills]
    note = "The tutor's estimate from first attempts, among the students who have met each skill."
    return Section("skills", "Mastery", note, ("Skill", "Mean", "Mastered by"), rows, "No skill has been tried yet.")


def _lessons(report: Report) -> Section:
    size = len(report.students)
    rows = [(at.title, at.started, _out_of(Share(at.finished, size)), _bar(at.right.rate)) for at in report.lessons]
    return Section("lessons", "Lessons", "", ("Lesson", "Started", "Finished", "Right"), rows)


def _tests(report: Report) -> Section:
    rows = [
        (s.name, _bar(s.pre_test), _bar(s.post_test), _change(s.pre_test, s.post_test))
        for s in report.students
        if s.pre_test is not None or s.post_test is not None
    ]
    note = "No one has finished both yet."
    if tests := report.tests:
        spread = (
            " (95% interval {:+.0f} to {:+.0f})".format(*(100 * end for end in tests.interval))
            if tests.interval
            else ""
        )
        note = (
            f"{counted(tests.students, 'student')} finished both, scoring {percent(tests.pre_test)} before and "
            f"{percent(tests.post_test)} after: {_change(tests.pre_test, tests.post_test)} points{spread}. "
            "With no control group, this does not show what caused the change."
        )
    headings = ("Name", "Pre-test", "Post-test", "Change")
    return Section("tests", "Pre-test and post-test", note, headings, rows, "No one has finished a test yet.")


def _change(before: float | None, after: float | None) -> str:
    return NOTHING if before is None or after is None else f"{round(100 * after) - round(100 * before):+d}"


def _hardest(report: Report) -> Section:
    rows = [(f"{q.text} ({q.id})", _out_of(q.right), f"{q.turns:.1f}", q.told) for q in report.hardest]
    note = "Turns are for each student. Told counts the students who were given the answer."
    headings = ("Question", "Right", "Turns", "Told")
    return Section("hardest", "Hardest questions", note, headings, rows, "No question has been missed.")


def _misconceptions(report: Report) -> Section:
    size = len(report.students)
    rows = [
        (m.name, _out_of(Share(m.students, size)), m.turns, f"“{m.example}” ({m.question})")
        for m in report.misconceptions
    ]
    headings = ("Idea", "Students", "Turns", "For example")
    return Section("misconceptions", "Common misconceptions", "", headings, rows, "None has come up.")


def _unread(report: Report) -> Section:
    share = report.not_understood
    summary = (
        f"The tutor was unsure of {share.count:,} of {counted(share.total, 'turn')} ({percent(share.rate, 1)}), "
        f"and students disputed {counted(report.disputes, 'grade')}."
    )
    note = f"{summary} These are not yet labelled: `beetle label` teaches them, and `beetle explain TURN` shows why."
    rows = [(unread.text, unread.times, unread.question, unread.turn[:12]) for unread in report.unread]
    return Section("unread", "Turns not understood", note, ("Said", "Times", "Latest question", "Turn"), rows, summary)


def _speech(report: Report) -> Section:
    rows: list[Sequence[Cell]] = [
        (
            stage.stage,
            stage.turns,
            stage.corrected,
            percent(stage.first_pass.rate, 1),
            percent(stage.final.rate, 1),
            *(NOTHING if wait is None else f"{wait:.2f} s" for wait in (stage.median_latency, stage.slow_latency)),
        )
        for stage in report.speech
    ]
    note = (
        "Word error rates, and the wait after speaking (median and 95th percentile), by how many turns each student "
        "had spoken. A turn that no one corrected counts as rightly heard, so the final rate is a lower bound."
    )
    headings = ("Stage", "Turns", "Corrected", "First pass", "Final", "Wait", "Slow wait")
    return Section("speech", "Speech recognition", note, headings, rows, "No turn has been spoken.")
