import pytest
from msgspec.structs import replace

from beetle_tui.errors import BeetleError
from beetle_tui.tutor.state import State
from beetle_tui.tutor.view import lesson_menu


def edited(course, change):
    lessons = (replace(lesson, steps=tuple(filter(None, map(change, lesson.steps)))) for lesson in course.lessons)
    return replace(course, lessons=tuple(lessons))


def test_a_reading_runs_on_into_its_question_unless_it_has_its_own_circuit(chat):
    assert [line.kind for line in chat(lesson="branches").opening.lines] == ["heading", "reading", "question"]
    talk = chat(lesson="Faults")
    assert talk.view.expects == "continue"
    talk.say("")
    assert talk.view.question_id == "find"


def test_a_question_is_found_by_alias_and_unknown_names_are_refused(chat):
    assert (chat("why_a").view.question_id, chat("why_a").view.number) == ("why", 2)
    with pytest.raises(BeetleError, match="Did you mean 'predict'"):
        chat("predcit")
    with pytest.raises(BeetleError, match=r"0 \(before\), 1 \(branches\) or 2 \(faults\)"):
        chat(lesson="magnets")


def test_skip_and_back(chat):
    talk = chat("why")
    assert talk.say("skip this question").task == "abandoned"
    assert talk.state.step == "table"
    talk.say("go back")
    assert talk.state.step == "why"
    assert not talk.state.task.aided
    talk.say("undo")
    assert talk.state.step == "table"


@pytest.mark.parametrize(("pick", "lesson"), [("fault", "faults"), ("lesson two", "faults"), ("9", "branches")])
def test_a_pick_from_the_lesson_menu_is_never_graded(chat, pick, lesson):
    talk = chat("why")
    assert talk.say("lessons", pick).label is None
    assert talk.state.lesson == lesson


def test_the_lesson_menu_keeps_each_lessons_place(chat, course):
    talk = chat("predict")
    assert "1. Branches (1 of 5, you are here)" in talk.say("A", "lessons").feedback
    talk.say("2")
    assert talk.state.lesson == "faults"
    talk.act("navigate", target="lesson", lesson="branches")
    assert talk.state.step == "why"
    assert [entry.done for entry in lesson_menu(course, talk.state)] == [0, 1, 0]


@pytest.mark.parametrize(("mastery", "choice", "step"), [(0.5, "practise", "extra"), (0.95, "skip_ahead", "")])
def test_mastery_chooses_extra_practice_or_skips_ahead(chat, mastery, choice, step):
    talk = chat("build", state=State(mastery={"switches": mastery}))
    assert [made.chosen for made in talk.say("skip this question").choices] == [choice]
    assert talk.state.step == step


def test_a_lesson_ends_with_a_summary(chat, course):
    talk = chat("extra")
    summary = next(line.text for line in talk.say("Y").lines if line.kind == "summary")
    assert course.lessons[1].summary in summary
    assert "1 of 1" in summary
    talk.say("")
    assert talk.state.lesson == "faults"


def test_resuming_keeps_the_work_in_hand(chat):
    talk = chat("why")
    talk.say("it is in a closed path")
    assert chat(state=talk.state).state.task == talk.state.task


def test_a_state_survives_edits_to_the_course(chat, course):
    talk = chat("predict")
    talk.say("A", "it is in a closed path")
    reworded = edited(course, lambda step: replace(step, text=step.text + " Think."))
    resumed = chat(course=reworded, state=talk.state).state
    assert (resumed.step, resumed.task.claims, resumed.mastery) == ("why", (), talk.state.mastery)
    deleted = edited(course, lambda step: None if step.id == "why" else step)
    assert chat(course=deleted, state=talk.state).state.step == "table"
    renamed = replace(course, lessons=(replace(course.lessons[1], id="new"),))
    assert chat(course=renamed, state=talk.state).state.step == "why"
    gone = replace(course, lessons=course.lessons[2:])
    assert chat(course=gone, state=talk.state).state.lesson == "faults"


def test_a_turn_on_a_deleted_question_goes_on_to_the_next(chat, course):
    talk = chat("predict")
    talk.say("A")
    talk.course = edited(course, lambda step: None if step.id == "why" else step)
    assert talk.say("it is in a closed path").label is None
    assert talk.state.step == "table"


def test_a_finished_course_offers_its_lessons(chat):
    talk = chat("find")
    talk.say("B", "")
    assert talk.view.finished
    assert chat(state=talk.state).view.finished
    talk.say("", "1")
    assert talk.state.step == "predict"
