import csv
import io
import json
import sys

import pytest
from click.testing import CliRunner

from beetle_tui.analysis.speech_sets import read_manifest
from beetle_tui.cli.main import beetle
from beetle_tui.errors import BeetleError
from beetle_tui.store.records import Word
from tests.store.making import begin, flac, take_turn

AWKWARD = ["=1+1", " +A1", "@SUM(1)", "-2", 'say "x";=1\nnext\ttab', "\x1b[2J\x9b[/b]\u202e", "電池 <b>", "x" * 100_000]


def run(*arguments):
    result = CliRunner().invoke(beetle, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def exported(*arguments):
    return [json.loads(line) for line in run("export", *arguments).splitlines()]


def test_jsonl_keeps_every_character_and_sends_none_to_the_terminal(store, session):
    for text in AWKWARD:
        take_turn(store, session, text)
    assert run("export", "--format", "jsonl").replace("\n", "").isprintable()
    rows = [(row["session"], row["student"], row["turn"], row["text"]) for row in exported()]
    assert rows == [(session.id, "Ada", number, text) for number, text in enumerate(AWKWARD, 1)]


@pytest.mark.parametrize(("kind", "dialect"), [("csv", "excel"), ("datashop", "excel-tab")])
def test_no_cell_is_a_formula(store, kind, dialect):
    session = begin(store, "=Ada")
    for text in AWKWARD:
        take_turn(store, session, text)
    written = run("export", "--format", kind)
    header, *rows = csv.reader(io.StringIO(written), dialect)
    assert [len(row) for row in rows] == [len(header)] * len(AWKWARD)
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for row in rows for cell in row)
    assert "'=1+1" in rows[0]
    assert "\x1b" not in written


def test_labels_in_every_scheme_stay_apart_from_the_guess(store, session):
    turn = take_turn(store, session, "a gap")
    store.labels.add([turn], "Lee", "irrelevant")
    store.labels.add([turn], "Lee", "claim", scheme="mine")
    store.labels.add([turn], "Lee", "odd", "note")
    [row] = exported()
    assert (row["label"], row["gold"], row["notes"]) == ("correct", "irrelevant", [{"labeller": "Lee", "note": "odd"}])
    assert [(each["scheme"], each["label"]) for each in row["labels"]] == [("beetle", "irrelevant"), ("mine", "claim")]


def test_datashop_has_attempts_and_hints_and_prefers_the_labellers_grade(store, session):
    heard = take_turn(store, session, "a cap")
    store.labels.add([take_turn(store, session, "a gap", corrects=heard)], "Lee", "contradictory")
    take_turn(store, session, "hint", decided={"act": "hint", "label": None})
    take_turn(store, session, "hello", decided={"act": "social", "label": None})
    take_turn(store, session, "it is open")
    rows = list(csv.DictReader(io.StringIO(run("export", "--format", "datashop")), dialect="excel-tab"))
    assert all(row["Anon Student Id"].startswith("student-") and row["KC(Default)"] == "gaps" for row in rows)
    outcomes = [(row["Input"], row["Outcome"]) for row in rows]
    assert outcomes == [("a gap", "INCORRECT"), ("hint", "HINT"), ("it is open", "CORRECT")]


def test_pseudonyms_hide_every_name_and_keep_ordinary_words(store):
    session, _ = begin(store, "Quinn Gap"), begin(store, "王小明")
    store.students.rename(session.student, "Quentin Gap")
    turn = take_turn(store, session, "I am quinn Gap, 和王小明, a gap", decided={"decider": "wizard:Leander"})
    store.labels.add([turn], "Leander", "Quentin's joke", "note")
    [row] = exported("--pseudonymise")
    assert row["text"] == "I am [name] [name], 和[name], a gap"
    assert not any(name in json.dumps(row).lower() for name in ("quinn", "quentin", "leander", session.student))
    assert exported("--pseudonymise") == [row]


def test_filters_pick_a_student_or_a_session(store, session):
    take_turn(store, session, "hers")
    take_turn(store, begin(store, "Ben"), "his")
    assert [row["text"] for row in exported("--student", "ben")] == ["his"]
    assert [row["text"] for row in exported("--session", session.id[:8])] == ["hers"]


def test_nothing_is_overwritten_unasked_and_the_database_never(store, session, tmp_path):
    take_turn(store, session, "é")
    (file := tmp_path / "work.csv").write_text("earlier work")
    with pytest.raises(BeetleError, match="already exists"):
        run("export", "-o", file)
    with pytest.raises(BeetleError, match="not empty"):
        run("export", "--format", "manifest", "-o", tmp_path)
    with pytest.raises(BeetleError, match="cannot replace"):
        run("export", "-o", store.path, "--force")
    assert file.read_text() == "earlier work"
    run("export", "-o", file, "--force")
    assert file.read_text(encoding="utf-8").startswith("\ufeffsession,student,turn,text")
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0
    assert not list(tmp_path.glob(".beetle*"))


def test_the_manifest_is_one_that_transcribe_reads_with_only_checked_transcripts(store, session, tmp_path):
    checked, _ = (take_turn(store, session, text, flac(), source="spoken") for text in ("a cap", "guessed"))
    take_turn(store, session, "typed")
    store.labels.add([checked], "Lee", "a gap", "transcript")
    run("export", "--format", "manifest", "-o", tmp_path / "speech")
    recordings = read_manifest(tmp_path / "speech" / "manifest.tsv")
    assert [(each.speaker, each.transcript) for each in recordings] == [("Ada", "a gap"), ("Ada", "")]
    assert recordings[0].file.read_bytes() == flac()


def test_a_textgrid_tier_has_no_gaps_or_overlaps(store, session, tmp_path):
    words = (Word("a", 0.1, 0.25), Word('"gap"', 0.2, 0.4), Word("um", 0.4, 0.4))
    turn = take_turn(store, session, 'a "gap" um', flac(), source="spoken", seconds=0.5, words=words)
    run("export", "--format", "textgrid", "-o", tmp_path / "praat")
    tier = (tmp_path / "praat" / f"{turn}.TextGrid").read_text().split('"words"')[1]
    values = [line.split(" = ")[1] for line in tier.splitlines() if " = " in line][3:]
    assert " ".join(values) == '0.0 0.1 "" 0.1 0.25 "a" 0.25 0.4 """gap""" 0.4 0.5 ""'


def test_sessions_and_students_are_listed_renamed_and_merged(store, session):
    take_turn(store, begin(store, "[/b] Ben"), "a gap")
    assert "[/b] Ben" in run("sessions")
    assert "[/b] Ben" in run("students")
    run("students", "rename", "ada", "Adah")
    run("students", "merge", "[/b] ben", session.student[:8])
    listed = json.loads(run("students", "--json"))
    assert (listed["name"], listed["sessions"], listed["turns"]) == ("Adah", 2, 1)
    assert len(run("sessions", "--json", "--student", "Adah").splitlines()) == 2


def test_reading_commands_make_no_database(db_path):
    assert run("sessions") == run("students") == ""
    with pytest.raises(BeetleError, match="no database here"):
        run("export")
    assert not db_path.exists()
