"""Simulated students on the shipped course."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from beetle_tui.analysis.simulated_runs import audit, take_course, take_question
from beetle_tui.analysis.simulated_students import STUDENTS, perfect
from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.solver import solve
from beetle_tui.course.loader import load_course
from beetle_tui.language.judge import judge
from beetle_tui.language.meaning import Diagnosis
from beetle_tui.tutor.mastery import PRIOR
from beetle_tui.tutor.policy import load_policy
from beetle_tui.tutor.view import view


@pytest.mark.parametrize(
    ("student", "policy"), [*((student, "adaptive") for student in STUDENTS), ("misconceived", "tell")]
)
def test_a_student_finishes_with_no_dead_end_repeat_or_false_statement(student, policy):
    course = load_course()
    exchanges = take_course(course, load_policy(policy), STUDENTS[student])
    last = exchanges[-1].outcome.state
    assert audit(course, exchanges) == []
    assert view(course, last).finished
    assert max(len(msgspec.json.encode(exchange.outcome.state)) for exchange in exchanges) < 8000
    if student == "perfect":
        assert min(last.mastery.values()) > 0.9
        assert any("skip_ahead" in exchange.outcome.moves for exchange in exchanges)
    if student in ("silent", "clueless"):
        assert all(known <= PRIOR for known in last.mastery.values())


def test_the_audit_notices_faults(course):
    first, *_ = take_course(course, load_policy(), perfect, lesson="branches")
    refused = replace(first, outcome=replace(first.outcome, label="contradictory"))
    assert {fault.kind for fault in audit(course, [first, refused])} == {"right answer refused", "repeat", "dead end"}


def test_a_question_is_asked_again_when_replayed_answers_outlast_it(course):
    exchanges = take_question(course, load_policy(), "predict", ["A", "B"])
    assert [exchange.outcome.label for exchange in exchanges] == ["correct", "contradictory"]
    assert audit(course, exchanges, to_the_end=False) == []


def test_each_reference_is_accepted_when_typed_back(chat):
    course = load_course()
    refused = [
        (step.id, reference.text)
        for step in course.steps()
        for reference in step.references
        if reference.category != "minimal" and chat(step.id, course).say(reference.text).label != "correct"
    ]
    assert refused == []


def test_no_hint_or_prompt_is_itself_a_right_answer(chat):
    course, leaks = load_course(), []
    for step in course.steps():
        if step.kind == "explain":
            talk = chat(step.id, course, policy="adaptive")
            talk.say("the moon is made of cheese")
            for words in (*step.hints, talk.state.task.follow_up):
                statements = " ".join(part for part in re.split(r"(?<=[.?]) ", words) if not part.endswith("?"))
                if statements and judge(statements, step).label == "correct":
                    leaks.append((step.id, words))
    assert leaks == []


def test_every_experiment_offered_can_be_typed_as_it_is_worded(chat):
    course, offered, misread = load_course(), 0, []
    for step in course.steps():
        if step.change and not course.find(step.id)[0].test:
            talk = chat(step.id, course)
            if order := re.search(r": (.*), or press Enter", talk.graded(Diagnosis("contradictory")).feedback):
                offered += 1
                talk.say(order[1])
                if (
                    solve(talk.view.circuit).lit != solve(apply_edits(step.circuit, step.change)).lit
                    or not talk.state.task.undo
                ):
                    misread.append(order[1])
    assert offered > 20
    assert misread == []
