"""Databases as released versions wrote them. Add one for each new format, and never rewrite an old one."""

import gzip
import json
from pathlib import Path

import pytest

from beetle_tui.speech.evidence import Evidence
from beetle_tui.speech.gmm import acoustic_model
from beetle_tui.store.store import Store
from tests.lessons import SMALL_COURSE


@pytest.mark.parametrize("packed", sorted(Path(__file__).parent.glob("formats/*.db.gz")), ids=lambda path: path.name)
def test_a_released_database_opens_whole(beetle, db_path, packed):
    db_path.write_bytes(gzip.decompress(packed.read_bytes()))
    rows = [json.loads(line) for line in beetle("export").stdout.splitlines()]
    assert [row["source"] for row in rows] == ["typed", "bench", "spoken", "typed"]
    assert rows[-1]["gold"] == "partially_correct_incomplete"
    assert "of 4 turns differ" in beetle("replay", "--check").stdout
    assert "Heard" in beetle("explain", rows[2]["id"]).stdout
    assert "Sam" in beetle("report").stdout
    with Store(db_path) as store:
        ((_, statistics),) = store.adaptation.of(store.students.find("Sam").id)
    assert Evidence.from_bytes(statistics, acoustic_model()).stretches
    resumed = beetle("chat", "--student", "Sam", "--course", SMALL_COURSE, "--json", stdin="repeat\n")
    assert json.loads(resumed.stdout)["question"] == "why-not"
