import random
import shutil
import sqlite3
import struct
from contextlib import closing, suppress

import pytest

from beetle_tui.errors import BeetleError
from beetle_tui.store import database, disk
from beetle_tui.store.forget import forget, scrub
from beetle_tui.store.forks import fork_name
from beetle_tui.store.records import Candidate, Presence, Verdict
from beetle_tui.store.slack import clear_slack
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


def churn(db, seed, words, count):
    """Index entries in a random order, which SQLite moves from page to page."""
    chance = random.Random(seed)
    with db.writing():
        db.rows("CREATE TABLE IF NOT EXISTS churn (words TEXT UNIQUE)")
        for _ in range(count):
            db.change(
                "INSERT INTO churn VALUES (?)", f"{chance.random()} {chance.choice(words) * chance.randint(1, 40)}"
            )


@pytest.mark.parametrize("setting", ["page_size = 512", "page_size = 4096", "page_size = 8192", "auto_vacuum = 1"])
def test_what_secure_delete_misses_is_cleared_while_another_program_writes(db_path, setting):
    Store(db_path).close()
    with closing(sqlite3.connect(db_path)) as shell:
        shell.executescript(f"PRAGMA journal_mode = DELETE; PRAGMA {setting}; VACUUM; PRAGMA journal_mode = WAL")
    with Store(db_path) as store:
        churn(store.db, 0, ["zqzq", "kept", "kept", "kept"], 10_000)
        store.db.change("DELETE FROM churn WHERE words LIKE '%zqzq%'")
        kept = set(store.db.column("SELECT words FROM churn"))
    assert MARK in raw(db_path.parent)

    def watch(pages, doing, total):
        with Store(db_path) as lesson:
            for page in pages:
                if page in (total // 3, total // 2):
                    churn(lesson.db, page, ["live"], 700)
                yield page

    with Store(db_path) as store:
        clear_slack(store.db, watch)
        assert store.db.column("PRAGMA integrity_check") == ["ok"]
        assert kept <= set(store.db.column("SELECT words FROM churn"))
        assert MARK not in raw(db_path.parent)


def test_what_another_program_copied_and_dropped_is_cleared_too(store, db_path):
    theirs = fill(store)
    with closing(sqlite3.connect(db_path)) as shell:
        shell.executescript(
            """PRAGMA secure_delete = OFF; CREATE TABLE copy AS SELECT * FROM audio; DROP TABLE copy;
            INSERT INTO presence VALUES ('a', 'student', printf('%.*c', 99, 'x') || 'zqzq', 0, '', 0, ''),
                ('b', 'student', 'Ben', 0, '', 0, '');
            DELETE FROM presence WHERE id = 'a'"""
        )
    forget(store.db, theirs.student)
    assert store.db.column("PRAGMA integrity_check") == ["ok"]
    assert MARK not in raw(db_path.parent)


@pytest.mark.parametrize("damage", ["gap", "free list"])
def test_no_row_of_a_corrupt_file_is_cleared(db_path, damage):
    with Store(db_path) as store:
        take_turn(store, begin(store), "kept")
        root = store.db.value("SELECT rootpage FROM sqlite_master WHERE name = 'utterances'")
    data = bytearray(db_path.read_bytes())
    if damage == "gap":
        struct.pack_into(">H", data, (root - 1) * 4096 + 5, 4096)
    else:
        struct.pack_into(">II", data, 32, root, 1)
    db_path.write_bytes(data)
    with Store(db_path) as store, suppress(BeetleError):
        clear_slack(store.db)
    page = slice((root - 1) * 4096, root * 4096)
    assert db_path.read_bytes()[page] == data[page]


def test_an_erasure_that_is_cut_short_is_sound_and_the_same_command_finishes_it(db_path, monkeypatch, beetle):
    monkeypatch.setattr(database, "SPELL", 0)

    def watch(turns, doing, total):
        yield from turns[: total // 2]
        raise KeyboardInterrupt

    with Store(db_path) as store:
        with pytest.raises(KeyboardInterrupt):
            forget(store.db, fill(store).student, watch)
        assert 60 < len(list(store.turns.rows())) < 120
        assert store.db.health().problems == []
        with pytest.raises(BeetleError):
            store.db.change("DELETE FROM audio")
    assert beetle("forget", "zqzq", "--yes").returncode == 0
    assert MARK not in raw(db_path.parent)


def test_what_they_say_during_the_erasure_goes_too(store, session):
    first = take_turn(store, session, "zqzq")

    def watch(items, doing, total):
        if doing == "Erasing":
            take_turn(store, session, "zqzq", corrects=take_turn(store, session, "zqzq", corrects=first))
            take_turn(store, session, "zqzq")
        return items

    forget(store.db, session.student, watch)
    assert MARK not in raw(store.path.parent)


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


def test_forks_of_their_turns_go_with_them_and_stay_out(db_path, tmp_path):
    with Store(db_path) as store:
        theirs, other = begin(store, "Ada"), begin(store, "Ben")
        fork = begin(store, fork_name(take_turn(store, theirs, "zqzq")))
        take_turn(store, begin(store, fork_name(take_turn(store, fork, "zqzq"))), "zqzq")
        kept = fork_name(take_turn(store, other, "kept"))
        begin(store, kept)
        late = take_turn(store, theirs, "zqzq")
    old = shutil.copy(db_path, tmp_path / "old.db")
    with Store(old) as elsewhere:
        take_turn(elsewhere, begin(elsewhere, fork_name(late)), "zqzq")
    with Store(db_path) as store:
        forget(store.db, theirs.student)
        merge(store.db, old)
        assert [student.name for student in store.students.all()] == ["Ben", kept]
    assert MARK not in raw(tmp_path)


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
