import json
import multiprocessing
import os
import shutil
import time
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from beetle_tui.analysis.replay import check
from beetle_tui.analysis.replay.batches import spread
from beetle_tui.analysis.replay.check import check_sessions
from beetle_tui.circuit.parts import Edit
from beetle_tui.errors import BeetleError
from beetle_tui.language.meaning import ActReading
from tests.lessons import RIGHT, SMALL_COURSE, WRONG, turn

SAYINGS = [RIGHT, WRONG, "A", "hint", "", "open Y", "undo", "no idea", "flurb it", "1", "and the battery", "skip"]


@pytest.fixture
def recorded(open_session):
    session = open_session()
    turn(session, "just A")
    session.do("opened switch Y", ActReading("command", edits=(Edit("open", "Y"),)))
    session.settle()
    for text in ("", "the bulb is in a clsoed path", "hint", RIGHT):
        turn(session, text)
    return session


def dump(store):
    return list(store.db.connection.iterdump())


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(SAYINGS), min_size=1, max_size=8), st.sampled_from(["correct", "hint", "irrelevant"]))
def test_unchanged_code_decides_alike_whatever_is_learnt_since(open_session, store, texts, label):
    session = open_session(question="guess")
    for text in texts:
        turn(session, text)
    store.labels.add([each.utterance.id for each in store.turns.of_session(session.id)], "tester", label)
    assert [each.changes for each in check_sessions(store, [session.id])] == [{}] * len(texts)


def test_check_passes_and_leaves_the_record_alone(beetle, recorded, store):
    before = dump(store)
    run = beetle("replay", "--check")
    assert (run.returncode, "0 of 6 turns differ" in run.stdout) == (0, True)
    assert dump(store) == before


def test_check_counts_what_a_change_breaks(beetle, open_session, store, tmp_path):
    session = open_session(question="why")
    turn(session, RIGHT)
    store.labels.add([session.last.utterance.id], "tester", "correct")
    lesson = shutil.copytree(SMALL_COURSE, tmp_path / "changed") / "1-branches.yaml"
    lesson.write_text(lesson.read_text().replace("with the battery.]", "with the battery and B's path has a gap.]"))
    run = beetle("replay", "--check", "--course", lesson.parent, "--json")
    (row,) = map(json.loads, run.stdout.splitlines())
    assert (run.returncode, row["effect"], row["changes"]["label"][0]) == (1, "broken", "correct")


def test_batches_give_the_same_on_all_cores_and_on_a_cluster(recorded, store, monkeypatch):
    distributed = pytest.importorskip("distributed")
    alone = list(check_sessions(store, [recorded.id]))
    monkeypatch.setattr(check, "TURNS_A_JOB", 1)
    assert list(check_sessions(store, [recorded.id])) == alone
    with distributed.LocalCluster(n_workers=1, threads_per_worker=1, dashboard_address=None) as cluster:
        assert list(check_sessions(store, [recorded.id], cluster=cluster.scheduler_address)) == alone


def test_leaving_a_batch_stops_its_workers_in_the_middle_of_a_job():
    before = set(multiprocessing.active_children())
    results = spread(partial(map, time.sleep), [[0], [3600]])
    next(results)
    results.close()
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_dies_is_named():
    with pytest.raises(BeetleError, match="worker process died"):
        list(spread(os._exit, [1, 1]))


def test_a_fork_goes_on_from_before_the_turn_and_leaves_the_student_be(beetle, open_session, store):
    session = open_session(question="why")
    turn(session, "A is in a closed path")
    turn(session, WRONG)
    place = store.sessions.latest_state(session.student.id)
    run = beetle("replay", "--fork", session.last.utterance.id[:8], "--json", stdin="the battery is in that path\n")
    assert json.loads(run.stdout)["label"] == "correct"
    assert store.sessions.latest_state(session.student.id) == place
    assert [student["name"] for student in json.loads(beetle("report", "--json").stdout)["students"]] == ["Sam"]


def test_explain_shows_the_repair_the_facts_and_the_tactic(beetle, open_session):
    session = open_session(question="why")
    turn(session, "it is in a clsoed path")
    shown = json.loads(beetle("explain", session.last.utterance.id[:8], "--json").stdout)
    assert "clsoed" in " ".join(shown["parse"])
    assert "battery" in " ".join(shown["missing"])
    assert shown["tactic"]
