"""Turns that went badly when the shipped course was taken in everyday words."""

import pytest
from msgspec.structs import replace

from beetle_tui.course.loader import load_course
from beetle_tui.language.judge import judge
from beetle_tui.language.meaning import ActReading, Diagnosis, Interpretation
from beetle_tui.tutor.phrases import phrasebook, quoted


@pytest.fixture
def course():
    return load_course()


@pytest.mark.parametrize("text", ["skip the test", "can we skip this test please", "I don't want to do the quiz"])
def test_the_first_test_says_how_to_skip_it(chat, text):
    talk = chat()
    assert "“skip the test”" in talk.opening.reply
    assert talk.say(text).assessed is None
    assert talk.state.lesson == "lighting-a-bulb"


def test_an_answer_that_speaks_of_testing_does_not_leave_the_first_test(chat):
    talk = chat()
    assert talk.say("no, but I would test it").label == "correct"
    assert talk.state.lesson == "pre-test"


def test_lesson_one_is_the_first_that_teaches(chat):
    assert [chat(lesson=name).state.lesson for name in ("0", "1", "Lesson 3")] == [
        "pre-test",
        "lighting-a-bulb",
        "switches",
    ]


def test_a_guess_at_a_choice_is_put_to_the_student_before_it_is_graded(chat):
    talk = chat("what-runs-down")
    asked = talk.say("the bulb gobbles its energy")
    assert (asked.assessed, "Do you mean “Its stored energy" in asked.feedback) == (None, True)
    assert talk.say("yes").assessed.first_attempt
    talk = chat("what-runs-down")
    assert talk.say("the bulb gobbles its energy", "2").label == "contradictory"


def test_a_right_answer_with_unread_words_is_confirmed_and_counts_neither_way(chat, course):
    talk = chat("why-a-c-series")
    understood = judge("A and C are in the same path", course.find("why-a-c-series")[1])
    assert "Do you mean that" in talk.graded(replace(understood, unsure=True)).feedback
    assert talk.say("yes").label == "correct"
    progress = talk.state.progress["series"]
    assert (progress.right, progress.other, any(known > 0.15 for known in talk.state.mastery.values())) == (
        "",
        "",
        False,
    )


def test_a_fragment_that_names_a_part_is_followed_up(chat):
    outcome = chat("why-one-closed-is-not-enough").graded(Diagnosis("non_domain"), "cos of y")
    assert outcome.feedback.endswith("about switch Y?")
    assert outcome.assessed is None


def test_an_unread_explanation_is_told_what_it_should_be_about(chat):
    assert "paths" in chat("why-a-c-series").graded(Diagnosis("irrelevant", unsure=True)).feedback
    assert {f"rephrase_{topic}" for topic in phrasebook().topics} <= set(phrasebook().phrases)


def test_a_doubtful_act_that_answers_the_question_is_an_answer(chat):
    doubtful = Interpretation("oh none", ActReading("frustration", menu=("frustration", "answer")))
    assert chat("short-on-other-branch").take(doubtful).label == "correct"


@pytest.mark.parametrize(
    ("question", "said", "hint"),
    [
        ("what-a-bulb-needs", "it has to be in a closed path", "What else did it need?"),
        ("battery-keeps-voltage", "there is a chemical reaction", "What is kept different"),
        ("describe-two-paths", "A has its own path", "Start at B."),
    ],
)
def test_the_hint_bears_on_what_is_still_missing(chat, question, said, hint):
    assert hint in chat(question).say(said, "hint").feedback


def test_an_experiment_on_brightness_gives_the_currents(chat):
    assert "bulb A is 75 mA. Before, it was 100 mA." in chat("lose-a-branch-trunk").say("brighter", "").feedback


def test_a_build_for_a_current_reports_that_current(chat):
    assert "the battery is 300 mA" in chat("draw-450").say("add a bulb in parallel with A").feedback


def test_a_minus_sign_is_explained_once(chat):
    talk = chat("readings-from-plus")
    replies = [talk.say(f"measure between {terminal} and plus").feedback for terminal in (1, 2)]
    assert ["minus sign" in reply for reply in replies] == [True, False]


def test_a_name_taken_from_the_question_is_not_the_students_own(chat):
    talk = chat("fuse")
    assert talk.say("put it in series with the lamp").label == "correct"
    assert talk.state.names == {}


def test_a_summary_and_a_full_stop_each_come_once(chat):
    talk = chat("stage-lights")
    talk.say("skip this question")
    assert talk.view.reading == ""
    assert quoted("It has a path.") == "“It has a path”"


def test_why_not_after_a_wrong_answer_asks_for_a_hint(chat):
    assert chat("both-to-plus").say("yes", "why not?").tactic == "vague_hint"


@pytest.mark.parametrize("orders", [["plus to 1", "2 to 3", "4 to -"], ["connect + to 1, 2 to 3 and 4 to minus"]])
def test_pairs_of_terminals_are_wires_in_a_build_task(chat, orders):
    assert chat("from-loose-parts").say(*orders).label == "correct"


def test_the_last_test_names_what_to_go_over(chat):
    assert "Worth another look: finding faults." in chat("post-find-fault").say("A").reply


def test_an_experiment_that_is_offered_can_be_asked_for_in_words(chat):
    assert "simulate" in chat("bypass-one-of-two").say("neither", "try it").moves


def test_no_numbered_menu_is_put_under_numbered_choices(chat):
    talk = chat("fuse")
    assert "Choose 1, 2 or 3" in talk.take(Interpretation("up top", ActReading("undo", menu=("undo", "answer")))).reply
    assert talk.state.pending is None


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("crossbar", "all the others"),
        ("crossbar", "all except the burnt one"),
        ("nearest-burns", "all the working ones"),
        ("middle-one-burns", "the others go out"),
        ("second-battery", "twice as bright"),
        ("wires-swapped", "no problem it still works"),
        ("bypass-one-of-two", "A gets brighter and B is skipped"),
        ("three-in-a-path", "a third of 150"),
    ],
)
def test_everyday_short_answers_are_right(chat, question, text):
    assert chat(question).say(text).label == "correct"


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("wires-swapped", "it makes no difference"),
        ("is-bypass-a-short", "only B is shorted"),
        ("count-parallel-paths", "one for each bulb"),
        ("open-branch-switch", "all except the middle one"),
    ],
)
def test_a_roundabout_right_answer_is_never_called_wrong(course, question, text):
    diagnosis = judge(text, course.find(question)[1])
    assert diagnosis.unsure or diagnosis.label == "correct"
