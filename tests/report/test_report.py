import json
from html.parser import HTMLParser

import pytest

from beetle_tui.analysis.report import tallies
from beetle_tui.analysis.report.gather import gather
from beetle_tui.analysis.report.page import render
from beetle_tui.course.loader import load_course
from beetle_tui.language.closed.wording import answer_text
from beetle_tui.session.live import LiveSession
from beetle_tui.session.study import load_settings
from beetle_tui.store.store import Store

HOSTILE = "<script>x</script> [/b] {{7*7}} \x1b[2J"


@pytest.fixture
def store(db_path):
    with Store(db_path) as store:
        yield store


def start(store, name, **place):
    return LiveSession(store, load_course(), load_settings(), name, **place)


def say(session, text, **spoken):
    said = session.say(text, **spoken)
    session.settle()
    return said


def take_test(store, name, test, right):
    lesson = next(lesson for lesson in load_course().lessons if lesson.test == test)
    session = start(store, name, lesson=lesson.id)
    for number, step in enumerate(lesson.questions):
        while session.context.step is None:
            say(session, "")
        say(session, answer_text(step) if number < right else "I don't know")
    return right / len(lesson.questions)


def trap():
    """A lesson's question, and a wrong answer to it that shows a misconception."""
    steps = (step for lesson in load_course().lessons if not lesson.test for step in lesson.questions)
    step = next(step for step in steps if step.traps and step.kind != "table")
    return step, next(iter(step.traps))


def report_on(store):
    return gather(store, store.students.all())


def test_only_students_who_finished_both_tests_are_compared(store):
    before, after = take_test(store, "Ana", "pre", 1), take_test(store, "Ana", "post", 3)
    take_test(store, "Ben", "pre", 0)
    report = report_on(store)
    assert (report.tests.students, report.tests.pre_test, report.tests.post_test) == (1, before, after)
    assert report.tests.interval is None and report.hardest == []
    assert [(one.name, one.pre_test, one.post_test) for one in report.students][1] == ("Ben", 0, None)


def test_hard_questions_and_misconceptions_count_first_attempts_and_students(store):
    step, wrong = trap()
    say(start(store, "Ana", question=step.id), answer_text(step))
    say(start(store, "Ben", question=step.id), wrong)
    say(start(store, "Ben", question=step.id), answer_text(step))
    report = report_on(store)
    [hardest], [idea] = report.hardest, report.misconceptions
    assert (hardest.id, hardest.right.count, hardest.right.total) == (step.id, 1, 2)
    assert (idea.name, idea.students) == (load_course().misconceptions[step.traps[wrong]].name, 1)
    assert report.students[0].overall_mastery > report.students[1].overall_mastery


def test_being_told_the_answer_is_counted(store):
    say(start(store, "Ana", question=trap()[0].id), "hint")
    assert report_on(store).hardest[0].told == 0
    session = start(store, "Ben", question=trap()[0].id)
    while session.context.question == trap()[0].id:
        say(session, "just tell me")
    assert report_on(store).hardest[0].told == 1


def test_a_labeller_overrules_the_tutor(store):
    step, wrong = trap()
    said = say(start(store, "Ana", question=step.id), wrong)
    store.labels.add([said.id], "Lee", "correct")
    report = report_on(store)
    assert report.students[0].right.rate == 1 and report.hardest == report.misconceptions == []


def test_a_disputed_answer_does_not_count_until_it_is_labelled(store):
    step, wrong = trap()
    session = start(store, "Ana", question=step.id)
    said = say(session, wrong)
    say(session, "my answer was right")
    assert (report_on(store).disputes, report_on(store).students[0].right.total) == (1, 0)
    store.labels.add([said.id], "Lee", "contradictory")
    assert report_on(store).students[0].right.rate == 0


def test_turns_not_understood_are_grouped_until_labelled(store):
    step, _ = trap()
    said = [say(start(store, name, question=step.id), "throw me a bone").id for name in ("Ana", "Ben")]
    assert [(unread.text, unread.times) for unread in report_on(store).unread] == [("throw me a bone", 2)]
    store.labels.add(said, "Lee", "hint")
    assert report_on(store).unread == []


def test_the_list_of_unread_phrases_stays_small(store, monkeypatch):
    monkeypatch.setattr(tallies, "MOST_PHRASES", 2)
    step, _ = trap()
    for text in ["wibble"] * 3 + [f"zork{letter}q" for letter in "bcdfg"]:
        say(start(store, "Ana", question=step.id), text)
    unread = report_on(store).unread
    assert len(unread) <= 4 and (unread[0].text, unread[0].times) == ("wibble", 3)


def test_word_errors_are_counted_against_corrections(store):
    session = start(store, "Ana", question=trap()[0].id)
    say(session, "say that a gain", source="spoken", first_pass="pay hat a gain", timings={"latency": 0.4})
    session.correct("say that again")
    session.settle()
    for _ in range(5):
        say(session, "repeat", source="spoken", first_pass="repeat", timings={"latency": 0.2})
    early, later = report_on(store).speech
    assert (early.stage, early.turns, early.corrected, later.turns, later.final.rate) == ("1–5", 5, 1, 1, 0)
    assert (early.final.count, early.first_pass.count, early.final.total) == (2, 4, 7)
    assert (early.median_latency, early.slow_latency) == (0.2, 0.4)
    assert "Word error rate" in render(report_on(store))


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_users_text_stays_text_and_nothing_is_overwritten(store, beetle, tmp_path):
    say(start(store, "<b>Ana</b> [/", question=trap()[0].id), HOSTILE)
    shown = beetle("report").stdout
    assert "<b>Ana</b> [/" in shown and "[/b] {{7*7}}" in shown and "\x1b" not in shown

    path = tmp_path / "class.html"
    done = beetle("report", "--html", path, "--json")
    page = Page(path.read_text(encoding="utf-8"))
    assert "script" not in page.tags and all(link.startswith("#") for link in page.links)
    assert "<script>x</script> [/b] {{7*7}}" in page.text and "<b>Ana</b>" in page.text
    assert json.loads(done.stdout)["not_understood"] == {"count": 1, "total": 1}
    assert "already exists" in beetle("report", "--html", path).stderr


def test_an_empty_store_has_a_report(store):
    assert "No turn has been spoken" in render(report_on(store))
