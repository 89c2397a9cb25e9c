import json
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from beetle_tui.course.loader import load_course, load_situations
from beetle_tui.course.starter import start_lesson
from beetle_tui.errors import BeetleError
from beetle_tui.language.course_check import check_course

LESSON = """\
title: Torch
circuits:
  torch: |
    battery V p n
    switch X p 1 closed
    bulb A 1 n
steps:
  - id: guess
    predict: Open X. Which bulbs are lit?
    circuit: torch
    change: open X
    ask: lit
    answer: none
    hints:
      - Trace the loop.
  - id: why
    explain: Why is A off?
    circuit: torch
    set: open X
    answers:
      - The open switch makes a gap.
    hints:
      - Look along the loop.
  - id: make
    build: Put the bulb out.
    circuit: torch
    goals: [lit = none]
    solution: open X
"""


def faults_of(tmp_path, text):
    (tmp_path / "torch.yaml").write_bytes(text.encode())
    return check_course(tmp_path / "torch.yaml")[1]


@pytest.mark.parametrize("text", [LESSON, "\ufeff" + LESSON.replace("\n", "\r\n"), LESSON.replace("steps:", "Steps:")])
def test_a_sound_lesson_has_no_faults_however_it_is_saved(tmp_path, text):
    assert faults_of(tmp_path, text) == []


def test_parts_may_be_named_in_lower_case(tmp_path):
    assert (
        faults_of(tmp_path, LESSON.replace("open X", "Open x").replace("ask: lit\n    answer: none", "ask: Affects x"))
        == []
    )


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("bulb A 1 n", "bulb A 1", 6, "bulb"),
        ("change: open X", "change: open Q", 11, "no switch Q"),
        ("change: open X", "chnage: open X", 11, "Did you mean 'change'"),
        ("ask: lit", "ask: shiny", 12, "cannot be asked 'shiny'"),
        ("ask: lit", "ask: lights Q", 12, "no bulb named Q"),
        ("answer: none", "answer: A", 13, "simulator contradicts"),
        ("Trace the loop.", "Bulb A goes out.", 15, "gives the answer away"),
        ("id: why", "id: guess", 16, "already used"),
        ("The open switch makes a gap.", "Bulb A is in a closed path with the battery.", 21, "cannot be used"),
        ("The open switch makes a gap.", "Zxq frobs the wug.", 21, "cannot be used"),
        ("Look along the loop.", "The open switch makes a gap.", 23, "gives the answer away"),
        ("    answers:\n      - The open switch makes a gap.\n", "", 16, "cannot end"),
        ("solution: open X", "solution: close X", 28, "cannot end"),
        ("lit = none", "short = perhaps", 27, "can never be met"),
        ("lit = none", "volts A = 0 V", 27, "with a number"),
        ("    answer: none", "    skill: juggling", 13, "No skill"),
        ("    answer: none", "    traps: {none: one_wire}", 13, "not a wrong answer"),
    ],
)
def test_each_fault_is_placed_by_file_and_line(tmp_path, right, wrong, line, cause):
    [fault, *_] = faults_of(tmp_path, LESSON.replace(right, wrong))
    assert (fault.path.name, fault.line) == ("torch.yaml", line)
    assert cause in str(fault)


def test_every_fault_is_reported_at_once(tmp_path):
    text = LESSON.replace("ask: lit", "ask: shiny").replace("solution: open X", "solution: wiggle X")
    assert [fault.line for fault in faults_of(tmp_path, text)] == [12, 28]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(LESSON)), st.integers(0, 30), st.text("AX1 :,=-+[]\n", max_size=4))
def test_a_damaged_lesson_gives_faults_and_no_crash(tmp_path, start, length, inserted):
    for fault in faults_of(tmp_path, LESSON[:start] + inserted + LESSON[start + length :]):
        assert fault.path.name == "torch.yaml"


def test_a_faulty_course_does_not_load(tmp_path):
    (tmp_path / "torch.yaml").write_text(LESSON.replace("ask: lit", "ask: volts 1 9"))
    with pytest.raises(BeetleError, match="line 12: The circuit has no terminal 9"):
        load_course(tmp_path)


def test_a_lesson_can_use_a_situation_and_join_the_shipped_course(tmp_path):
    situation = next(iter(load_situations().values()))
    (tmp_path / "1-mine.yaml").write_text(f"title: Mine\nsteps:\n  - {{use: {situation.id}, remark: Well done.}}")
    _, step = load_course(tmp_path).find(situation.aliases[0].lower())
    assert (step.text, step.remark) == (situation.text, "Well done.")
    joined = tmp_path / "joined"
    start_lesson(joined, "Extra")
    (joined / "course.yaml").write_text("builtin: yes")
    assert [lesson.id for lesson in load_course(joined).lessons][-3:] == ["design", "extra", "post-test"]


def test_the_lesson_in_the_manual_is_sound(tmp_path):
    page = (Path(__file__).parents[2] / "docs/lessons.md").read_text(encoding="utf-8")
    assert faults_of(tmp_path, re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]) == []


def test_new_check_and_preview(beetle, tmp_path):
    folder = tmp_path / "mine"
    assert beetle("course", "new", folder, "Torches: part 1").returncode == 0
    lesson = folder / "50-torches-part-1.yaml"
    assert beetle("course", "check", folder).stdout == "1 lesson, 3 questions, 0 faults.\n"
    assert "No bulb will be lit." in beetle("course", "preview", folder, "--lesson", 1).stdout

    lesson.write_text(edited := lesson.read_text().replace("ask: lit", "ask: shiny"))
    assert beetle("course", "new", folder, "Torches: part 1").returncode == 1
    assert lesson.read_text() == edited
    checked = beetle("course", "check", folder, "--json")
    assert (checked.returncode, json.loads(checked.stdout)["path"]) == (1, str(lesson))
