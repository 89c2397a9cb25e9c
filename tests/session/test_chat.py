import json

from tests.lessons import RIGHT, SMALL_COURSE


def chat(beetle, lines, *options):
    return beetle("chat", "--student", "Sam", "--course", SMALL_COURSE, *options, stdin=lines)


def test_each_line_gives_one_row_with_the_fixed_fields(beetle):
    run = chat(beetle, f"\ufeffhint\r\n\r\n{RIGHT}", "--json", "--question", "why")
    rows = [json.loads(line) for line in run.stdout.splitlines()]
    assert [(row["question"], row["text"], row["act"], row["label"]) for row in rows] == [
        ("why", "hint", "hint", None),
        ("why", "", "done", None),
        ("why", RIGHT, "answer", "correct"),
    ]
    assert all(row["reply"] for row in rows)


def test_the_circuit_is_described_without_the_outcome_to_be_predicted(beetle):
    (circuit,) = (line for line in chat(beetle, "").stdout.splitlines() if line.startswith("Circuit:"))
    assert "switch Y" in circuit.replace("Switch", "switch")
    assert " lit" not in circuit


def test_a_megabyte_line_is_refused_and_the_lesson_goes_on(beetle):
    run = chat(beetle, "x" * 2**20 + "\n\x1b[2J[/] hint\n", "--json")
    assert run.returncode == 1
    assert "characters long" in run.stderr
    assert len(run.stdout.splitlines()) == 1
    assert "\x1b" not in run.stdout + run.stderr


def test_an_unknown_question_is_named_and_nothing_is_stored(beetle, db_path):
    run = chat(beetle, "", "--question", "whyy")
    assert (run.returncode, "Did you mean 'why'" in run.stderr, db_path.exists()) == (1, True, False)
