import pytest

from beetle_tui.course.loader import load_course
from beetle_tui.session.live import LiveSession
from beetle_tui.session.resume import saved_state
from beetle_tui.session.study import load_settings
from beetle_tui.store.store import Store


@pytest.fixture
def record(tmp_path):
    with Store(tmp_path / "resume.db") as store:
        yield store


def start(record, name, lesson=""):
    return LiveSession(record, load_course(), load_settings(), name, lesson=lesson)


def take(session, turns):
    for text in ["yes", "A", "tell me the answer", "I think I was right", "skip"] * turns:
        session.say(text)
        session.settle()
    return session.state


def test_one_session_after_another_resumes_from_the_last_state(record):
    for lesson in ("switches", "series", "switches", ""):
        session = start(record, "Ada", lesson)
        assert take(session, 2) == saved_state(record, session.student.id)


@pytest.mark.parametrize("lesson", ["switches", "series"])
def test_a_console_left_open_does_not_undo_the_work_done_in_another(record, lesson):
    left_open = start(record, "Ada", lesson)
    done = take(start(record, "Ada", "switches"), 4)
    left_open.say("repeat")
    left_open.settle()
    resumed = start(record, "Ada").state
    assert resumed.step == left_open.state.step
    assert resumed.mastery == done.mastery != {}
    kept, made = resumed.progress["switches"], done.progress["switches"]
    assert (kept.right, kept.other, kept.excused) == (made.right, made.other, made.excused) != ("", "", "")


def test_merged_students_keep_the_progress_of_both(record):
    first, second = start(record, "Ada", "switches"), start(record, "Ada L", "series")
    both = take(first, 2).progress | take(second, 2).progress
    record.students.merge(first.student.id, second.student.id)
    assert saved_state(record, second.student.id).progress == both
