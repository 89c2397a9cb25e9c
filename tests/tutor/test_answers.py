import pytest

from beetle_tui.circuit.solver import solve
from beetle_tui.language.meaning import Diagnosis, Fact, Finding
from beetle_tui.tutor.mastery import PRIOR
from beetle_tui.tutor.phrases import joined, merged

ANSWER = "Bulb A is still in a closed path with the battery."
UNREAD = Diagnosis("irrelevant", unsure=True, not_understood=("zorbles",))


def test_partial_answers_add_up(chat):
    talk = chat("why")
    first = talk.say("because it has a closed path")
    assert first.label == "partially_correct_incomplete"
    assert "bulb A is in a closed path" in first.feedback
    assert "battery" not in first.feedback
    second = talk.say("and the battery")
    assert (second.label, second.task, second.question) == ("correct", "completed", "why")
    assert first.assessed.first_attempt
    assert not second.assessed.first_attempt


def test_only_what_is_new_is_restated_and_no_follow_up_is_asked_twice(chat):
    gap, cut = Finding(Fact("gap"), "there is a gap"), Finding(Fact("lit", ("bulb B",), False), "bulb B is off")
    missing = (Finding(Fact("closed", ("A",)), "bulb A is in a closed path"),)
    talk = chat("why")
    first = talk.graded(Diagnosis("partially_correct_incomplete", matched=(gap,), missing=missing))
    second = talk.graded(Diagnosis("partially_correct_incomplete", matched=(gap, cut), missing=missing))
    assert (first.tactic, second.tactic) == ("prompt", "specific_hint")
    assert "bulb B is off" in second.feedback
    assert "gap" not in second.feedback


@pytest.mark.parametrize(
    ("clauses", "fluent"),
    [
        (["bulb A is lit", "bulb A has its own path"], "bulb A is lit and has its own path"),
        (["bulb A is lit", "bulb B is off"], "bulb A is lit and bulb B is off"),
        (["X affects bulb A", "X affects bulb C"], "X affects bulbs A and C"),
        (["1 is not joined to terminal 4", "1 is not joined to terminal 5"], "1 is not joined to terminal 4 or 5"),
    ],
)
def test_clauses_are_joined_fluently(clauses, fluent):
    assert joined(merged(clauses)) == fluent


def test_a_false_claim_is_named_and_highlighted(chat):
    outcome = chat("why").say("switch Y is closed")
    assert "point_out" in outcome.moves
    assert "switch Y is closed" in outcome.feedback
    assert "Y" in outcome.highlight


def test_a_claim_that_is_true_of_the_circuit_is_never_denied(chat):
    supposed = Finding(Fact("lit", ("bulb A",)), "bulb A is lit")
    assert "bulb A is lit" not in chat("why").graded(Diagnosis("contradictory", contradicted=(supposed,))).feedback


def test_feedback_uses_the_students_name_for_a_part(chat):
    assert "lamp A is in a closed path" in chat("why").say("the lamp is in a closed path").feedback


def test_a_term_is_pointed_out_once(chat):
    found = Finding(Fact("in_closed_path", ("A",)), "bulb A is in a closed path")
    diagnosis = Diagnosis("correct", matched=(found,), terms=(("full loop", "closed path"),))
    talk = chat("why")
    assert "“full loop”" in talk.graded(diagnosis).feedback
    assert "full loop" not in chat("why", state=talk.state).graded(diagnosis).feedback


def test_a_misconception_is_addressed_by_name(chat, course):
    outcome = chat("predict").say("B")
    assert outcome.misconception == "downstream_only"
    assert course.misconceptions["downstream_only"].name in outcome.feedback


def test_hints_go_from_vague_to_specific_and_never_become_the_answer_unasked(chat):
    talk = chat("why")
    tactics = [talk.say("hint").tactic for _ in range(5)]
    assert tactics == ["vague_hint", "specific_hint", "reading", "offer_answer", "give_answer"]


@pytest.mark.parametrize("question", ["predict", "why", "table", "build", "find"])
@pytest.mark.parametrize(
    "text", ["switch Y is closed", "I don't know", "", "qwerty", "this is stupid", "hello", "help"]
)
def test_every_question_ends_and_no_reply_comes_twice_running(chat, question, text):
    talk = chat(question)
    replies = []
    while talk.state.step == question and not talk.state.task.closed:
        replies.append(talk.say(text).reply)
        assert len(replies) <= 12
        assert replies[-1:] != replies[-2:-1]
    assert talk.view.mastery == 0


def test_not_understanding_names_the_words_and_costs_nothing(chat):
    talk = chat("why")
    outcome = talk.graded(UNREAD)
    assert "“zorbles”" in outcome.feedback
    assert outcome.assessed is None
    assert talk.say(ANSWER).assessed.first_attempt


def test_only_a_first_unaided_attempt_earns_mastery(chat):
    alone, helped = chat("why"), chat("why")
    alone.say(ANSWER)
    helped.say("hint", ANSWER)
    assert alone.state.mastery["switches"] > PRIOR
    assert helped.state.mastery == {}
    again = chat("why", state=alone.state)
    again.say(ANSWER)
    assert again.state.mastery == alone.state.mastery


def test_the_answer_typed_back_is_accepted_and_earns_nothing(chat):
    talk = chat("why")
    assert ANSWER in talk.say("just tell me the answer").feedback
    echo = talk.say(ANSWER.lower())
    assert (echo.question, echo.label, echo.assessed) == ("why", "correct", None)
    assert (talk.state.step, talk.state.task.attempts) == ("table", 0)
    assert not chat("why", state=talk.state).say(ANSWER).assessed.first_attempt


def test_a_wrong_prediction_is_tried_in_the_simulator(chat):
    talk = chat("predict")
    assert talk.view.hidden
    assert talk.say("both").tactic == "try_it"
    assert not talk.view.hidden
    assert "Bulb B is off" in talk.say("").feedback
    assert talk.say("only A").label == "correct"


def test_a_right_prediction_is_carried_out_and_needs_no_extra_key(chat):
    talk = chat("predict")
    outcome = talk.say("A")
    assert [edit.verb for edit in outcome.edits] == ["open"]
    assert talk.view.question_id == "why"
    assert solve(talk.view.circuit).lit == {"A": True, "B": False}


def test_a_table_filled_row_by_row_is_one_unaided_attempt(chat):
    talk = chat("table")
    assert talk.say("A").assessed is None
    assert talk.view.question.count("?") == 3
    outcome = talk.say("A and B", "B")
    assert outcome.assessed.correct
    assert outcome.assessed.first_attempt


def test_a_test_gives_no_feedback(chat):
    right, wrong = chat(), chat()
    assert right.say("no").reply == wrong.say("yes").reply
    assert right.view == wrong.view
    assert right.state.mastery["switches"] > wrong.state.mastery["switches"]
    assert "hint" not in right.say("hint").tactic
    assert "give_answer" not in right.say("tell me the answer").moves


def test_a_wizards_reply_replaces_the_feedback_alone(chat):
    outcome = chat("why").graded(Diagnosis("correct"), reply="Lovely.")
    assert [line.kind for line in outcome.lines] == ["feedback", "question"]
    assert outcome.feedback == "Lovely."


def test_the_policy_stands_back_while_a_wizard_writes_the_replies(chat):
    talk = chat("why", policy="tell")
    outcome = talk.graded(Diagnosis("contradictory"), reply="Look at Y.")
    assert (outcome.reply, outcome.choices, talk.state.step) == ("Look at Y.", (), "why")


def test_a_hint_highlights_the_parts_that_it_names(chat):
    assert chat("predict").say("hint", "hint").highlight == ("Y",)
