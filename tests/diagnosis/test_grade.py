import json

import pytest

from beetle_tui.errors import BeetleError
from beetle_tui.language.answers.corpus import Answer, read_answers, read_questions

XML = """<?xml version="1.0"?>
<question id="lamp"><questionText>Why is the lamp dark?</questionText>
<referenceAnswers><referenceAnswer category="BEST">Its path has a gap</referenceAnswer></referenceAnswers>
<studentAnswers>
<studentAnswer id="m-lamp.s7-l1.q2" accuracy="correct">a gap &amp; so on</studentAnswer></studentAnswers>
</question>"""
BULBS = "ABCDEF"


def write(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path


def rows_of(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.fixture
def corpus(tmp_path):
    """A labeller who, like the BEETLE corpus's, turns down "closed circuit"."""
    forms = {
        "bulb {} is in a closed path with the battery": "correct",
        "bulb {} is in a closed circuit with the battery": "contradictory",
        "bulb {} is in a closed path": "partially_correct_incomplete",
        "bulb {} is in an open path": "contradictory",
        "no idea about {}": "non_domain",
    }
    references = ["Bulb {} is in a closed path with the battery"] * 5 + ["Bulb {} is in the same path as the switch"]
    questions = [
        {"id": bulb, "text": "Why?", "references": [{"category": "BEST", "text": reference.format(bulb)}]}
        for bulb, reference in zip(BULBS, references, strict=True)
    ]
    answers = [
        {"question": bulb, "user": f"s{number}", "text": opening + form.format(bulb), "label": label}
        for bulb in BULBS
        for number, opening in enumerate(["", "because ", "well ", "so ", "since ", "as ", "i think ", "just "])
        for form, label in forms.items()
    ]
    write(tmp_path / "questions.jsonl", questions)
    write(tmp_path / "train.jsonl", answers)
    return tmp_path


def test_it_grades_against_the_course_by_id_or_alias(beetle, tmp_path):
    answers = tmp_path / "answers.csv"
    answers.write_text(
        "Id;Question;Text\r\n1;why-c-off-with-z-open;Z makes a gap\r\n\r\n2;PARALLEL_SWITCH_EXPLAIN_Q2;C is lit\r\n"
        "3;why-c-off-with-z-open;\r\n4;why-c-off-with-z-open;the switch frowns at it\r\n",
        encoding="utf-8-sig",
    )
    rows = rows_of(beetle("grade", answers, "--json").stdout)
    assert [(row["id"], row["label"], row["unsure"]) for row in rows] == [
        ("1", "correct", False),
        ("2", "contradictory", False),
        ("3", "non_domain", False),
        ("4", "irrelevant", True),
    ]
    assert rows[1]["contradicted"] == ["bulb C is lit"]
    assert "false: bulb C is lit" in beetle("grade", answers).stdout


@pytest.mark.parametrize("left_out", ["", "A"])
def test_only_training_copies_the_labellers_rule(beetle, corpus, left_out):
    texts = ["bulb A is still in a closed circuit with a battery", "A is on a closed path with a battery"]
    answers = write(corpus / "a.jsonl", [{"id": at, "question": "A", "text": text} for at, text in enumerate(texts)])
    known = [row for row in rows_of((corpus / "train.jsonl").read_text()) if row["question"] != left_out]
    arguments = ["grade", answers, "--questions", corpus / "questions.jsonl", "--json"]
    assert [row["label"] for row in rows_of(beetle(*arguments).stdout)] == ["correct", "correct"]
    trained = rows_of(beetle(*arguments, "--train", write(corpus / "t.jsonl", known)).stdout)
    assert [(row["id"], row["label"]) for row in trained] == [(0, "contradictory"), (1, "correct")]
    assert trained[0]["matched"] == []


def test_one_training_example_does_no_harm(beetle, corpus):
    train = write(corpus / "t.jsonl", [{"question": "A", "text": "it just is", "label": "Correct"}])
    answers = write(
        corpus / "a.jsonl", [{"question": "A", "text": text} for text in ("it just is", "A is in an open path")]
    )
    result = beetle("grade", answers, "--questions", corpus / "questions.jsonl", "--train", train, "--json")
    assert [row["label"] for row in rows_of(result.stdout)] == ["correct", "contradictory"]


def test_an_unknown_question_is_named(beetle, tmp_path):
    result = beetle("grade", write(tmp_path / "a.jsonl", [{"id": 7, "question": "nope", "text": "a gap"}]))
    assert (result.returncode, result.stdout) == (1, "")
    assert "'7' answers 'nope'" in result.stderr


def test_semeval_xml_holds_both_questions_and_answers(tmp_path):
    path = tmp_path / "lamp.xml"
    path.write_text(XML, encoding="utf-8")
    assert read_answers(path, labelled=True) == [Answer("m-lamp.s7-l1.q2", "lamp", "a gap & so on", "correct", "s7")]
    assert read_questions(path)["lamp"].references[0].text == "Its path has a gap"


def test_a_table_may_give_a_reference_a_row(tmp_path):
    path = tmp_path / "questions.tsv"
    path.write_text(
        "id\ttext\treference\tcategory\nq\tWhy?\tA is lit\tBEST\nq\t\tB is lit\tMinimal\n", encoding="utf-8"
    )
    assert [(one.text, one.category) for one in read_questions(path)["q"].references] == [
        ("A is lit", "best"),
        ("B is lit", "minimal"),
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (XML[:-5], "not well-formed"),
        ('<!DOCTYPE q [<!ENTITY a "aaaa">]><question id="q">&a;</question>', "entities"),
        ("<html><body/></html>", "<question>"),
        ('<question id="q">' * 5000 + "</question>" * 5000, "nests"),
        (XML.replace('"correct"', '"splendid"'), "no known accuracy"),
        ("question,text,label\nq,a gap,splendid\n", "line 2: 'splendid' is not a label"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_are_refused_with_the_cause(tmp_path, text, complaint):
    path = tmp_path / "answers"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(BeetleError, match=complaint):
        read_answers(path, labelled=True)


def test_the_experiments_run_on_any_corpus(beetle, corpus):
    rows = rows_of(
        beetle("eval", "grading", corpus, "--folds", "2", "--only", "answers", "--only", "groups", "--json").stdout
    )
    figures = {(row["data"], row["method"]): row["estimate"]["value"] for row in rows if "method" in row}
    seen = "unseen answers, all students"
    assert figures[seen, "Beetle, --train"] > figures[seen, "Beetle, no training"] + 0.05
    assert ("unseen groups, all students", "paper's neighbours") in figures
    saved = rows_of(beetle("eval", "labelling", corpus, "--runs", "1", "--json").stdout)
    assert {row["method"] for row in saved} == {"uncertain first", "random"}
