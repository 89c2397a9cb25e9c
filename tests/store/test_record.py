import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.errors import BeetleError
from beetle_tui.store import turns
from beetle_tui.store.records import Candidate, Word
from beetle_tui.store.store import Store
from tests.store.making import COURSE, OPENING, begin, decision, take_turn, utterance


def test_a_turn_is_visible_to_others_as_soon_as_it_is_said(store, session, db_path):
    said = utterance(
        session, "a gap", source="spoken", candidates=(Candidate("a cap", {"lm": -2.0}),), words=(Word("a", 0, 0.2),)
    )
    store.turns.say(said, b"fLaC")
    with Store(db_path) as other:
        turn = other.turns.get(said.id[:8].upper())
        assert (turn.utterance, turn.decision, turn.has_audio) == (said, None, True)
        assert other.turns.audio(said.id) == b"fLaC"
        assert other.turns.undecided(session.student) == [said]


def test_any_text_comes_back_as_it_went_in(store, session):
    @given(st.text())
    def check(text):
        turn = store.turns.get(take_turn(store, session, text))
        assert turn.utterance.text == turn.transcript == turn.decision.interpretation.text == text

    check()


def test_the_first_decision_wins_across_threads(store, session):
    said = store.turns.say(utterance(session, "a gap"))
    with ThreadPoolExecutor(6) as pool:
        stood = set(pool.map(lambda n: store.turns.decide(decision(said, decider=str(n))).decider, range(6)))
    assert stood == {store.turns.get(said.id).decision.decider}
    assert store.turns.undecided(session.student) == []


def test_resuming_takes_the_last_state_even_if_the_clock_went_back(store):
    assert store.sessions.latest_state(store.students.named("Ada").id) is None
    session = begin(store)
    assert store.sessions.latest_state(session.student) == OPENING
    take_turn(store, session, "one", decided={"state_after": "1"})
    take_turn(store, session, "two", decided={"state_after": "2", "at": 5.0})
    take_turn(store, begin(store, "Ben"), "three", decided={"state_after": "3"})
    assert store.sessions.latest_state(session.student) == "2"


def test_a_course_is_stored_once(store, session):
    begin(store, "Ben")
    assert store.db.value("SELECT count(*) FROM courses") == 1
    assert store.sessions.course(store.sessions.get(session.id[:6]).course) == COURSE


@pytest.mark.parametrize("sql", ["UPDATE utterances SET text = 'x'", "DELETE FROM decisions"])
def test_the_record_refuses_changes_from_any_program(store, session, db_path, sql):
    take_turn(store, session, "a gap")
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sqlite3.connect(db_path, isolation_level=None).execute(sql)


def test_a_corrected_turn_counts_only_as_corrected(store, session):
    heard = take_turn(store, session, "a cap", source="spoken")
    fixed = take_turn(store, session, "a gap", corrects=heard)
    first, second = store.turns.of_session(session.id)
    assert (first.superseded, first.transcript, second.superseded) == (True, "a gap", False)
    assert store.turns.before(fixed, 5) == [first]


def test_rows_stream_in_order_across_pages(store, session, monkeypatch):
    monkeypatch.setattr(turns, "PAGE", 2)
    other = begin(store, "Ben")
    for number in range(5):
        take_turn(store, other, f"b{number}")
        take_turn(store, session, f"a{number}")
    assert [row.text for row in store.turns.rows()] == [f"{who}{number}" for who in "ab" for number in range(5)]
    assert {row.student for row in store.turns.rows(student=other.student)} == {"Ben"}
    assert [(each.student, each.turns) for each in store.sessions.summaries()] == [("Ben", 5), ("Ada", 5)]


def test_unknown_and_ambiguous_ids_are_named(store, session):
    for ending in "ab":
        take_turn(store, session, "a gap", id=ending.rjust(20, "0"))
    with pytest.raises(BeetleError, match="More than one turn"):
        store.turns.get("000")
    with pytest.raises(BeetleError, match="no turn '%'"):
        store.turns.get("%")


def test_a_name_is_found_however_it_is_typed(store):
    assert store.students.named("  Zoë   Ng ") == store.students.named("ZOE\u0308 NG")
    with pytest.raises(BeetleError, match="name needs"):
        store.students.named(" \t")


def test_the_latest_preferences_hold(store, session):
    assert store.students.preferences(session.student) is None
    store.students.prefer(session.student, "1")
    store.students.prefer(session.student, "2")
    assert store.students.preferences(session.student) == "2"


def test_renaming_and_merging_carry_the_turns_along(store, session):
    other = begin(store, "Addie")
    store.learning.keep(take_turn(store, other, "nudge me", decided={"state_after": "7"}), "hint")
    seen = store.learning.changes().revision
    with pytest.raises(BeetleError, match="already called"):
        store.students.rename(other.student, "ada")
    store.students.merge(other.student, session.student)
    store.students.rename(session.student, "Ada L")
    assert [student.name for student in store.students.all()] == ["Ada L"]
    assert [row.student for row in store.turns.rows(student=session.student)] == ["Ada L"]
    assert store.sessions.latest_state(session.student) == "7"
    assert [example.student for example in store.learning.changes(seen).kept] == [session.student]


def test_opening_an_existing_database_does_not_load_sqlite_utils(store, db_path):
    code = "import sys, pathlib; from beetle_tui.store.store import Store; Store(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'sqlite_utils' not in sys.modules", db_path], check=True)
