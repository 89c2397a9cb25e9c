import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from beetle_tui.course.loader import load_course
from beetle_tui.language.acts.scheme import acts
from beetle_tui.language.meaning import ActReading, Diagnosis, Interpretation
from beetle_tui.tutor.pending import Pick, read_pick

DOUBTFUL = Interpretation("gimme a clue thing", ActReading("answer", menu=("answer", "hint")))


@pytest.mark.parametrize("act", acts())
@pytest.mark.parametrize("question", ["test-lit", "look", "predict", "why", "table", "build", "find"])
def test_every_act_gets_a_reply_everywhere(chat, question, act):
    talk = chat(question)
    first, second = talk.act(act), talk.act(act)
    assert first.reply
    assert second.reply not in ("", first.reply)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*acts(), "back", "menu", "restart", "reading", "", "2", "open Y"]), max_size=30))
def test_any_run_of_turns_leaves_a_state_that_can_be_resumed(chat, turns):
    talk, last = chat("predict"), ""
    for turn in turns:
        if turn in ("back", "menu", "restart", "reading"):
            reply = talk.act("navigate", target=turn).reply
        else:
            reply = (talk.act(turn) if turn in acts() else talk.say(turn)).reply
        assert reply not in ("", last)
        last = reply
    assert chat(state=talk.state).opening.reply


def test_a_term_is_defined_even_if_misspelt(chat, course):
    assert course.glossary["voltage"] in chat("why").say("what is voltage?").feedback
    assert course.glossary["short circuit"] in chat("why").act("define", term="short circut").feedback
    assert "“zorb”" in chat("why").act("define", term="zorb").feedback


def test_a_dispute_shows_what_was_understood_and_moves_on_without_penalty(chat):
    talk = chat("predict")
    talk.say("A")
    before = talk.state.mastery
    talk.say("switch Y is closed")
    assert talk.state.mastery != before
    outcome = talk.act("dispute")
    assert outcome.flagged
    assert "switch Y is closed" in outcome.feedback
    assert (talk.state.mastery, talk.state.step) == (before, "table")
    assert "1 of 1 at the first try" in talk.say("skip", "skip", "skip").reply


def test_there_is_no_peeking_before_a_prediction(chat):
    talk = chat("predict")
    outcome = talk.say("open switch Y")
    assert outcome.edits == ()
    assert talk.view.hidden
    assert not talk.view.editable


def test_a_fault_stays_hidden_while_it_is_hunted(chat):
    talk = chat("find")
    assert talk.say("mend bulb B").edits == ()
    measured = talk.say("measure between 2 and 3").feedback
    assert "1.5 V" in measured
    assert "burned" not in measured
    assert talk.view.concealed
    assert "across the gap" in talk.say("B").feedback
    assert not talk.view.concealed


def test_a_hidden_fault_can_be_repaired_when_that_is_the_task(chat):
    talk = chat("repair-the-sign", course=load_course())
    assert talk.say("mend bulb C").label is None
    assert talk.say("mend bulb D").label == "correct"


def test_a_build_ends_as_soon_as_it_works_and_edits_can_be_undone(chat):
    talk = chat("build")
    start = talk.view.circuit
    talk.say("add a bulb in series with A")
    assert "parallel" in talk.say("").feedback
    assert talk.say("undo").task == "undone"
    assert talk.view.circuit == start
    assert talk.say("add a bulb between 1 and 2").task == "completed"


def test_an_order_that_is_not_understood_is_no_failed_attempt(chat):
    talk = chat("build")
    assert talk.graded(None, "stick another one on").assessed is None
    assert talk.say("add a bulb between 1 and 2").assessed.first_attempt


def test_an_impossible_edit_says_why(chat):
    assert "no switch Z" in chat("why").say("open switch Z").feedback


def test_undo_withdraws_an_answer(chat):
    talk = chat("why")
    talk.say("it is in a closed path")
    assert talk.state.task.claims
    talk.say("undo")
    assert talk.state.task.claims == ()


def test_feedback_is_about_the_circuit_on_screen(chat):
    talk = chat("why")
    start = talk.view.circuit
    talk.say("close switch Y", "switch Y is closed")
    assert talk.view.circuit == start


@pytest.mark.parametrize("text", ["2", "two", "number 2", "the second one", "I'd like a hint"])
def test_a_pick_from_the_menu_stands_for_the_original_words(chat, text):
    talk = chat("why")
    assert "2. I'd like a hint" in talk.take(DOUBTFUL).feedback
    assert read_pick(talk.state, text) == Pick(DOUBTFUL.text, "hint", learn=True)
    assert talk.say(text).tactic == "vague_hint"
    assert talk.state.pending is None


def test_a_menu_can_be_declined_or_ignored(chat):
    talk = chat("why")
    talk.take(DOUBTFUL)
    assert read_pick(talk.state, "A is in a closed path") is None
    assert not read_pick(talk.state, "3").learn
    assert talk.say("3").assessed is None


@pytest.mark.parametrize(
    ("reply", "word"), [("yes", "open"), ("open", "open"), ("no", "closed"), ("I said closed", "closed")]
)
def test_a_doubtful_word_is_confirmed_before_any_grade(chat, reply, word):
    talk = chat("why")
    outcome = talk.graded(Diagnosis("contradictory"), "the path is open", doubtful=("open", "closed"))
    assert (outcome.label, outcome.assessed, talk.state.mastery) == (None, None, {})
    assert read_pick(talk.state, reply) == Pick(f"the path is {word}", "answer")
