import pytest

from beetle_tui.errors import BeetleError
from beetle_tui.session.live import LONGEST_TURN
from beetle_tui.session.study import load_settings
from beetle_tui.store.records import Doubt
from beetle_tui.store.store import Store
from tests.lessons import RIGHT, WRONG, turn


def test_an_utterance_is_committed_before_its_decision(open_session, db_path):
    session = open_session(question="why")
    said = session.say(RIGHT)
    with Store(db_path) as other:
        assert other.turns.get(said.id).decision is None
        session.settle()
        assert other.turns.get(said.id).decision.label == "correct"


def test_a_student_resumes_with_their_partial_answer_standing(open_session):
    assert turn(open_session(question="why"), "A is in a closed path").label == "partially_correct_incomplete"
    resumed = open_session()
    assert resumed.context.question == "why"
    assert turn(resumed, "the battery is in that path").label == "correct"
    assert open_session("Kit").context.question == "guess"


def test_words_left_undecided_come_back(open_session):
    open_session(question="why").say("it is in a")
    assert open_session().unanswered() == "it is in a"


def test_a_corrected_turn_counts_only_as_corrected(open_session, store):
    misheard = open_session("Sam", question="why")
    assert turn(misheard, WRONG, source="spoken").label == "contradictory"
    misheard.correct(RIGHT)
    outcome = misheard.settle()
    assert (outcome.label, outcome.assessed.first_attempt) == ("correct", True)
    assert outcome.state.mastery == turn(open_session("Kit", question="why"), RIGHT).state.mastery
    assert [each.superseded for each in store.turns.of_session(misheard.id)] == [True, False]


def test_a_typed_turn_cannot_be_corrected(open_session):
    session = open_session(question="why")
    turn(session, WRONG)
    with pytest.raises(BeetleError, match="no spoken turn"):
        session.correct(RIGHT)


def test_only_a_doubt_that_changes_the_grade_is_confirmed(open_session):
    harmless = Doubt("the", "a", RIGHT.replace("the", "a"))
    assert turn(open_session("Kit", "why"), RIGHT, source="spoken", doubts=(harmless,)).label == "correct"
    session = open_session("Sam", "why")
    asked = turn(session, WRONG, source="spoken", doubts=(Doubt("not", "", RIGHT),))
    assert (asked.label, asked.moves) == (None, ("confirm",))
    outcome = turn(session, "2")
    assert (outcome.label, outcome.assessed.first_attempt) == ("correct", True)


def test_a_label_teaches_a_live_session_and_withdrawing_it_undoes_that(open_session, store):
    odd = "zorble the wub"
    session = open_session("Sam", "why")
    labels = store.labels.add([open_session("Kit", "why").say(odd).id], "tester", "hint")
    assert turn(session, odd).act == "hint"
    store.labels.withdraw(labels)
    assert turn(session, odd).act != "hint"


def test_a_labellers_grade_holds_only_for_that_question(open_session, store):
    odd = "its loop still goes all the way round"
    store.labels.add([open_session("Kit", "why").say(odd).id], "tester", "correct")
    assert turn(open_session("Sam", "why"), odd).label == "correct"
    assert turn(open_session("Ash", "why-not"), odd).label != "correct"


def test_repeating_a_wrong_answer_never_makes_it_right(open_session):
    assert {turn(open_session("Sam", "why"), WRONG).label for _ in range(4)} == {"contradictory"}


def test_phrases_are_kept_unless_undone_or_frozen(open_session, store):
    for name, frozen, learnt in (("Sam", False, 1), ("Kit", True, 0)):
        session = open_session(name, "why", freeze_learning=frozen)
        turn(session, "could I have a hint please")
        turn(session, "close switch Y")
        assert store.learning.phrases(session.student.id) == learnt
        turn(session, "undo")
        assert store.learning.phrases(session.student.id) == 0


def test_an_overlong_turn_is_refused_and_not_stored(open_session, store):
    session = open_session()
    with pytest.raises(BeetleError, match="characters long"):
        session.say("x" * (LONGEST_TURN + 1))
    assert store.turns.of_session(session.id) == []


def test_a_study_file_is_read_and_its_faults_placed(tmp_path):
    file = tmp_path / "study.yaml"
    file.write_text("condition: control\npolicy: tell\nreply_delay: 1.5\nreplies: [Go on.]\nwithout_wizard: wait\n")
    settings = load_settings(file)
    assert (settings.study.reply_delay, settings.study.replies) == (1.5, ("Go on.",))
    assert settings.policy != load_settings().policy
    file.write_text("condition: control\nreply_delay: soon\n")
    with pytest.raises(BeetleError, match="line 2"):
        load_settings(file)
