import pytest
from msgspec.structs import replace

from beetle_tui.session.wizard_desk import WizardDesk
from beetle_tui.store.store import Store
from tests.lessons import RIGHT, WRONG, turn


@pytest.fixture
def sit_down(store):
    def desk(name="wiz"):
        seated = WizardDesk(Store(store.path), name)
        seated.poll()
        return seated

    return desk


def decider(store, session):
    return store.turns.of_session(session.id)[-1].decision.decider


def test_a_turn_waits_for_the_wizards_grade(open_session, store, sit_down):
    desk, session = sit_down(), open_session(question="why")
    assert turn(session, WRONG) is None
    assert desk.poll()
    assert desk.suggestion.diagnosis.label == "contradictory"
    assert desk.send("correct")
    assert session.settle().label == "correct"
    assert decider(store, session) == "wizard:wiz"


def test_the_wizard_may_replace_the_transcript_and_the_reply(open_session, store, sit_down):
    desk, session = sit_down(), open_session(question="why")
    said = session.say(WRONG, source="spoken")
    desk.poll()
    desk.draft = replace(desk.draft, transcript=RIGHT, reply="Spot on.")
    desk.send()
    outcome = session.settle()
    assert (outcome.label, outcome.feedback) == ("correct", "Spot on.")
    assert store.turns.get(said.id).transcript == RIGHT


def test_two_wizards_take_different_students_oldest_first(open_session, sit_down):
    desks = sit_down("one"), sit_down("two")
    for name in ("Sam", "Kit"):
        open_session(name, "why").say(f"{name} says so")
    for desk in desks:
        desk.poll()
    assert [desk.turn.utterance.text for desk in desks] == ["Sam says so", "Kit says so"]


def test_the_tutor_carries_on_when_the_wizard_goes(open_session, store, sit_down):
    desk, session = sit_down(), open_session(question="why")
    session.say(RIGHT)
    desk.poll()
    desk.leave()
    assert session.settle().label == "correct"
    assert not desk.send("contradictory")
    assert decider(store, session) == "tutor"


def test_a_study_can_make_the_tutor_wait_for_a_wizard(open_session, sit_down):
    session = open_session(question="why", without_wizard="wait")
    assert turn(session, RIGHT) is None
    assert sit_down().send()
    assert session.settle().label == "correct"


def test_a_reply_delay_holds_the_tutors_own_decision(open_session):
    session = open_session(question="why", reply_delay=60)
    assert turn(session, RIGHT) is None
    session.waiting = replace(session.waiting, opened=session.waiting.opened - 60)
    assert session.settle().label == "correct"


def test_words_reach_the_wizard_as_they_come_and_stay_out_of_the_record(open_session, store, sit_down):
    desk, session = sit_down(), open_session()
    session.link.show("bulb A is")
    desk.poll()
    assert [student.partial for student in desk.students] == ["bulb A is"]
    assert store.turns.of_session(session.id) == []
