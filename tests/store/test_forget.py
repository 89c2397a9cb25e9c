import shutil
import sqlite3

import pytest

from beetle_tui.errors import BeetleError
from beetle_tui.store import database, disk
from beetle_tui.store.forget import forget, scrub
from beetle_tui.store.records import Candidate, Presence, Verdict
from beetle_tui.store.store import Store
from tests.store.making import begin, decision, merge, take_turn, utterance

MARK = b"zqzq"


def fill(store):
    """Puts the mark in every place where a student leaves something, between another student's rows."""
    theirs, alias, other = begin(store, "Zqzq One"), begin(store, "zqzq alias"), begin(store, "Ben")
    store.students.merge(alias.student, theirs.student)
    store.students.rename(theirs.student, "zqzq")
    store.students.prefer(theirs.student, '"zqzq"')
    with store.db.writing():
        for number in range(60):
            take_turn(store, other, f"kept {number}", b"fLaC kept")
            turn = take_turn(
                store,
                (theirs, alias)[number % 2],
                "zqzq " * number,
                b"fLaC" + MARK * 3000,
                {"reply": "zqzq", "state_after": '"zqzq"'},
                candidates=(Candidate("zqzq"),),
            )
            store.adaptation.put(turn, MARK * 2000)
            store.learning.keep(turn, "hint")
            for kind in ("note", "transcript"):
                store.labels.withdraw(store.labels.add([turn], "Lee", "zqzq first", kind))
                store.labels.add([turn], "Lee", "zqzq", kind)
    take_turn(store, alias, "zqzq", corrects=turn)
    store.live.beat(Presence(theirs.id, "student", "zqzq", partial="zqzq"))
    said = store.turns.say(utterance(theirs, "zqzq"))
    store.live.ask(said.id, decision(said).interpretation)
    store.live.answer(said.id, Verdict("Lee", reply="zqzq"))
    return theirs


def raw(folder):
    return b"".join(file.read_bytes() for file in folder.glob("beetle.db*")).lower()


def test_no_byte_is_left_even_while_another_program_has_the_database_open(store, db_path, beetle):
    theirs = fill(store)
    seen = store.learning.changes()
    assert beetle("forget", "zqzq", "--yes").returncode == 0
    assert set(store.learning.changes(seen.revision).dropped) == {example.key for example in seen.kept}
    store.live.beat(Presence(theirs.id, "student", "zqzq"))
    assert [row.text for row in store.turns.rows()] == [f"kept {number}" for number in range(60)]
    assert store.db.health().problems == []
    left = raw(db_path.parent)
    assert b"kept" in left
    assert MARK not in left
    assert theirs.student.encode() not in left


def test_no_byte_is_left_on_a_network_folder_either(db_path, monkeypatch):
    monkeypatch.setattr(disk, "on_network", lambda path: True)
    with Store(db_path) as store:
        forget(store.db, fill(store).student)
        assert MARK not in raw(db_path.parent)


def test_forget_asks_first(store, session, beetle):
    assert beetle("forget", "Ada", stdin="n\n").returncode == 1
    assert len(store.students.all()) == 1


def test_an_old_copy_does_not_bring_them_back_here_or_where_this_is_imported(db_path, tmp_path):
    with Store(db_path) as store:
        theirs = fill(store)
    old = shutil.copy(db_path, tmp_path / "old.db")
    with Store(old) as elsewhere:
        renamed = begin(elsewhere, "zqzq again")
        take_turn(elsewhere, renamed, "zqzq later")
        elsewhere.students.merge(theirs.student, renamed.student)
    with Store(db_path) as store:
        forget(store.db, theirs.student)
        assert merge(store.db, old).kept_out == 3
        assert store.db.value("SELECT count(*) FROM withdrawals") == 0
    assert MARK not in raw(tmp_path)
    with Store(tmp_path / "pool.db") as pool:
        merge(pool.db, db_path)
        merge(pool.db, old)
        assert [student.name for student in pool.students.all()] == ["Ben"]


def test_an_import_names_but_does_not_erase_a_student_forgotten_elsewhere(store, session, tmp_path):
    with Store(tmp_path / "other.db") as other:
        merge(other.db, store.path)
        forget(other.db, session.student)
    assert merge(store.db, other.path).forgotten_there == ["Ada"]
    assert len(store.students.all()) == 1


def test_a_reader_that_keeps_the_log_alive_is_reported_and_a_second_run_finishes(db_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.05)
    with Store(db_path) as store:
        theirs = fill(store)
        reader = sqlite3.connect(db_path)
        reader.executescript("BEGIN; SELECT count(*) FROM audio")
        with pytest.raises(BeetleError, match="traces may be left"):
            forget(store.db, theirs.student)
        reader.close()
        assert scrub(store.db)
        assert not scrub(store.db)
        assert MARK not in raw(db_path.parent)


def test_a_session_left_open_cannot_write_them_back(store, session):
    forget(store.db, session.student)
    with pytest.raises(BeetleError, match="forgotten"):
        take_turn(store, session, "zqzq")
