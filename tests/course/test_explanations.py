from pathlib import Path

from beetle_tui.course.loader import load_course
from beetle_tui.language.judge import judge
from beetle_tui.yaml_files import read_yaml

ANSWERS = read_yaml(Path(__file__).with_name("student_answers.yaml"), dict[str, dict[str, list[str]]])


def is_accepted(text, step):
    diagnosis = judge(text, step)
    return diagnosis.label == "correct" and not diagnosis.unsure


def verdicts(kind):
    course = load_course()
    return {(name, text): is_accepted(text, course.find(name)[1]) for name in ANSWERS for text in ANSWERS[name][kind]}


def test_no_wrong_answer_is_accepted():
    assert [answer for answer, accepted in verdicts("wrong").items() if accepted] == []


def test_four_in_five_right_answers_are_accepted_at_once():
    accepted = list(verdicts("right").values())
    assert sum(accepted) >= 0.8 * len(accepted)


def test_no_question_is_its_own_answer():
    explanations = [load_course().find(name)[1] for name in ANSWERS]
    assert [step.id for step in explanations if is_accepted(step.text, step)] == []
