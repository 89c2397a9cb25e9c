from itertools import combinations
from textwrap import wrap

from rapidfuzz import fuzz

from beetle_tui.circuit.diagram import View, draw
from beetle_tui.course.loader import OWN_COURSE, load_course, load_situations
from beetle_tui.language.course_check import check_course

COURSE = load_course()
QUESTIONS = [step for lesson in COURSE.lessons for step in lesson.questions]
TAUGHT = [step for lesson in COURSE.lessons if not lesson.test for step in lesson.questions]


def test_it_passes_its_own_check():
    assert [str(fault) for fault in check_course(OWN_COURSE)[1]] == []


def test_it_is_a_whole_course():
    assert len(TAUGHT) >= 200
    assert sum(step.kind == "explain" for step in TAUGHT) >= 60
    assert set(load_situations()) <= {step.id for step in TAUGHT}
    assert {idea for step in TAUGHT for idea in step.traps.values()} == set(COURSE.misconceptions)
    assert {step.skill for step in TAUGHT if step.practice} == set(COURSE.skills)


def test_both_tests_cover_every_skill():
    for lesson in COURSE.lessons[0], COURSE.lessons[-1]:
        assert lesson.test
        assert sorted(step.skill for step in lesson.questions) == sorted(COURSE.skills)


def test_every_taught_question_has_a_skill_a_reading_and_two_hints():
    assert [step.id for step in TAUGHT if not (step.skill and step.reading and len(step.hints) >= 2)] == []


def test_no_two_questions_are_worded_alike():
    situations = load_situations()
    pairs = (pair for pair in combinations(QUESTIONS, 2) if not all(step.id in situations for step in pair))
    assert [(first.id, second.id) for first, second in pairs if fuzz.ratio(first.text, second.text) > 85] == []


def test_readings_and_diagrams_fit_a_small_screen():
    assert [step.id for step in COURSE.steps() if len(wrap(step.text, 36)) > 6] == []
    for step in COURSE.steps():
        if step.circuit:
            lines = draw(step.circuit, View(), width=38, height=10).text.splitlines()
            assert len(lines) <= 10 and max(map(len, lines)) <= 38, step.id
