import json
import sqlite3
from contextlib import closing

import pytest

from beetle_tui.errors import BeetleError
from beetle_tui.store import database, schema
from beetle_tui.store.forget import forget
from beetle_tui.store.material import add_material, read_material, withdraw_material
from beetle_tui.store.merge import Merge
from beetle_tui.store.store import Store
from tests.store.making import begin, flac, merge, take_turn


def dump(store):
    return list(store.db.connection.iterdump())


@pytest.fixture
def laptop(tmp_path):
    path = tmp_path / "their laptop #1%.db"
    with Store(path) as other:
        session = begin(other)
        spoken = take_turn(other, session, "a cap", flac(), source="spoken")
        other.labels.add([spoken], "Kim", "a gap", "transcript")
        other.labels.add([spoken], "Kim", "correct")
        other.adaptation.put(spoken, b"statistics")
        other.learning.keep(take_turn(other, session, "nudge me"), "hint")
        take_turn(other, begin(other, "Ben"), "no idea")
    return path


def test_everything_comes_across_once_and_the_source_is_untouched(store, laptop):
    before = laptop.read_bytes()
    assert merge(store.db, laptop).added["utterances"] == 3
    first = next(store.turns.rows())
    assert (first.transcript, first.gold, store.turns.audio(first.id)) == ("a gap", "correct", flac())
    assert store.adaptation.of(first.student_id) == [(first.id, b"statistics")]
    assert {example.text for example in store.learning.changes().kept} == {"a gap", "nudge me"}
    once = dump(store)
    assert merge(store.db, laptop).added == merge(store.db, store.path).added == {}
    assert dump(store) == once
    assert laptop.read_bytes() == before
    assert list(laptop.parent.glob("their*")) == [laptop]


def test_a_lesson_goes_on_while_the_rows_are_checked(store, laptop):
    def watch(rows, doing, total):
        for row in rows:
            if doing != "Importing":
                with Store(store.path) as lesson:
                    take_turn(lesson, begin(lesson, "Live"), "a gap")
            yield row

    assert Merge(store.db, laptop, watch=watch).finish().added["utterances"] == 3
    assert {row.student for row in store.turns.rows()} == {"Ada", "Ben", "Live"}


def test_an_import_that_is_cut_short_leaves_whole_turns_and_a_second_brings_the_rest(store, laptop, monkeypatch):
    with Store(laptop) as other, other.db.writing():
        session = begin(other)
        for _ in range(50):
            turn = take_turn(other, session, "a gap", b"fLaC")
            other.labels.add([turn], "Kim", "correct")
            other.labels.withdraw(other.labels.add([turn], "Kim", "contradictory"))
    monkeypatch.setattr(database, "SPELL", 0)

    def watch(items, doing, total):
        for item in items:
            if store.db.value("SELECT count(*) FROM utterances") > 20:
                raise KeyboardInterrupt
            yield item

    with pytest.raises(KeyboardInterrupt):
        Merge(store.db, laptop, watch=watch).finish()
    arrived = list(store.turns.rows(session=session.id))
    assert 0 < len(arrived) < 50
    assert {(row.reply, row.has_audio, row.gold, store.learning.text_of(row.id)) for row in arrived} == {
        ("Go on.", True, "correct", "a gap")
    }
    assert merge(store.db, laptop).added["utterances"] == 50 - len(arrived)
    assert store.db.health().problems == []


def test_a_student_forgotten_during_an_import_stays_out(store, laptop):
    merge(store.db, laptop)
    with Store(laptop) as other:
        other.labels.add([next(other.turns.rows()).id], "Lee", "correct")
        take_turn(other, begin(other), "a secret")
    begun = Merge(store.db, laptop)
    forget(store.db, store.students.find("Ada").id)
    assert begun.finish().kept_out == 1
    assert [row.text for row in store.turns.rows()] == ["no idea"]


def test_namesakes_from_two_machines_stay_two_people(store, session, laptop):
    take_turn(store, session, "mine")
    merge(store.db, laptop)
    assert len({row.student for row in store.turns.rows()}) == 3
    assert store.students.named("ada").id == session.student
    with pytest.raises(BeetleError, match="2 students answer to"):
        store.students.find("Ada")
    theirs = store.students.find(store.students.all()[1].name)
    assert theirs.name == f"Ada #{theirs.id[:6]}"


def test_a_later_withdrawal_travels_too_even_from_a_database_in_use(store, laptop):
    merge(store.db, laptop)
    with Store(laptop) as other:
        turn = next(other.turns.rows()).id
        other.labels.clear(turn, "Kim")
        merge(store.db, laptop)
    assert [example.text for example in store.learning.changes().kept] == ["nudge me"]


def test_opposite_merges_on_two_machines_give_one_person(store, laptop):
    merge(store.db, laptop)
    ada, ben = store.students.all()
    store.students.merge(ada.id, ben.id)
    with Store(laptop) as other:
        other.students.merge(ben.id, ada.id)
        merge(other.db, store.path)
        merge(store.db, laptop)
        assert store.students.all() == other.students.all() == [ben]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("UPDATE utterances SET id = '../../outside' WHERE n = 3", "Row 3 of utterances"),
        ("UPDATE utterances SET at = 1e300", "utterances is damaged"),
        ("UPDATE decisions SET at = 1e10", "impossibly late"),
        ("UPDATE utterances SET text = x'ff'", "utterances is damaged"),
        ("UPDATE utterances SET text = CAST(x'ff' AS TEXT)", "utterances"),
        ("UPDATE utterances SET circuit = 5", "utterances is damaged"),
        ("UPDATE decisions SET state_after = '{'", "decisions is damaged"),
        ("UPDATE decisions SET outcome = ''", "decisions is damaged"),
        ("UPDATE decisions SET outcome = printf('%.*c', 200000, '[')", "decisions is damaged"),
        ("UPDATE decisions SET seed = '99999999999999999999999'", "decisions"),
        ("UPDATE decisions SET student = (SELECT id FROM students WHERE name = 'Ben')", "wrong student"),
        ("UPDATE decisions SET confidence = 'nan'", "not a number"),
        ("UPDATE utterances SET corrects = (SELECT id FROM utterances WHERE n = 2) WHERE n = 1", "one that is missing"),
        ("UPDATE courses SET content = replace(content, 'gap', 'gasp')", "hash"),
        ("UPDATE audio SET flac = x'00'", "not FLAC"),
        ("DELETE FROM sessions", "refers to one that is missing"),
        ("DROP TABLE sentences; CREATE VIEW sentences AS SELECT 1 id, 2 text", "missing or has been altered"),
        ("PRAGMA user_version = 99", "newer Beetle"),
        ("PRAGMA application_id = 7", "not a Beetle database"),
    ],
)
def test_a_damaged_source_is_refused_and_leaves_nothing(store, session, laptop, damage, cause):
    with closing(sqlite3.connect(laptop)) as raw:
        for table in schema.APPEND_ONLY:
            raw.executescript(f"DROP TRIGGER {table}_unchanged; DROP TRIGGER {table}_kept")
        raw.executescript(damage)
    before = dump(store)
    with pytest.raises(BeetleError, match=cause) as refusal:
        merge(store.db, laptop)
    assert refusal.value.path == laptop
    assert dump(store) == before


def test_one_bad_file_stops_them_all(store, laptop, tmp_path, beetle):
    cut = tmp_path / "cut.db"
    cut.write_bytes(laptop.read_bytes()[:50_000])
    refused = beetle("import", laptop, cut)
    assert refused.returncode == 1
    assert "cut.db: The database is corrupt" in refused.stderr
    assert store.students.all() == []
    assert json.loads(beetle("import", laptop, "--json").stdout)["added"]["audio"] == 1


def test_a_state_that_the_tutor_could_not_resume_from_is_refused(store, laptop, beetle):
    with Store(laptop) as other:
        take_turn(other, begin(other), "a gap", decided={"state_after": '{"mastery": 5}'})
    assert "of decisions is damaged" in beetle("import", laptop).stderr
    assert store.students.all() == []


XML = """<?xml version="1.0"?><question id="q"><questionText>Why?</questionText>
<referenceAnswers><referenceAnswer category="BEST" id="r">a gap</referenceAnswer></referenceAnswers>
<studentAnswers><studentAnswer id="a" accuracy="correct">it, is open</studentAnswer></studentAnswers></question>"""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", '{"id": "a", "question": "q", "text": "it, is open", "label": "correct"}'),
        ("a.csv", 'Answers\r\nQuestion;Text;Label\r\nq;"it, is open";Correct\r\n'),
        ("a.txt", "label\tquestion\ttext\ncorrect\tq\tit, is open\n"),
        ("a.xml", XML),
    ],
)
def test_graded_answers_teach_in_any_format(store, tmp_path, name, content):
    (tmp_path / name).write_text(content)
    add_material(store.db, read_material(tmp_path / name))
    [example] = store.learning.changes().kept
    assert (example.text, example.label, example.question, example.source) == (
        "it, is open",
        "correct",
        "q",
        "imported",
    )


def test_examples_import_once_and_can_be_withdrawn_and_brought_back(store, tmp_path):
    (file := tmp_path / "acts.csv").write_text("text,label\nnudge me,Hint\nnudge me,hint\nbeats me,don't know\n")
    material = read_material(file)
    assert [add_material(store.db, material)["examples"] for _ in range(2)] == [3, 0]
    assert [withdraw_material(store.db, material) for _ in range(2)] == [3, 0]
    assert store.learning.changes().kept == []
    add_material(store.db, material)
    assert [example.act for example in store.learning.changes().kept] == ["hint", "hint", "dont_know"]


def test_text_goes_to_the_language_model_a_sentence_at_a_time(store, tmp_path):
    (file := tmp_path / "notes.txt").write_text("A fuse melts. It holds 1.5 V\n\n  the text has a label\n")
    add_material(store.db, read_material(file))
    assert store.learning.sentences().imported[::-1] == ["A fuse melts.", "It holds 1.5 V", "the text has a label"]


def test_answers_to_a_question_that_no_lesson_asks_are_pointed_out(tmp_path, beetle):
    (file := tmp_path / "a.csv").write_text("question,text,label\nno-such-question,a gap,correct\n")
    imported = beetle("import", file)
    assert "added 1 example." in imported.stdout
    assert "has no question 'no-such-question'" in imported.stderr


def test_an_unknown_act_is_named_by_line(tmp_path):
    (file := tmp_path / "acts.tsv").write_text("text\tlabel\nnudge me\thint\nwake me\talarm\n")
    with pytest.raises(BeetleError, match="line 3: 'alarm' is not one of"):
        read_material(file)


def test_the_models_guesses_in_an_export_are_not_taken_for_labels(store, session, tmp_path, beetle):
    take_turn(store, session, "a gap")
    beetle("export", "-o", tmp_path / "turns.csv")
    with pytest.raises(BeetleError, match="own guesses"):
        read_material(tmp_path / "turns.csv")
