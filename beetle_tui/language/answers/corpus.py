"""Reads answers and questions from JSONL, CSV, TSV and the XML of SemEval-2013 Task 7."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree
from msgspec import Struct

from beetle_tui.course.schema import Reference, Step
from beetle_tui.errors import BeetleError
from beetle_tui.files import read_text
from beetle_tui.language.meaning import Label
from beetle_tui.tables import Row, parse_rows

LABELS: tuple[Label, ...] = get_args(Label)
MOST_REFERENCES = 100
SPELLINGS: dict[str, Label] = {label: label for label in LABELS} | {
    "partial": "partially_correct_incomplete",
    "partially_correct": "partially_correct_incomplete",
    # The task's three-way files lump the partial, the irrelevant and the off-topic together; three in four are partial.
    "incorrect": "partially_correct_incomplete",
}


class Answer(Struct, frozen=True):
    id: str | int
    question: str
    text: str
    label: Label | None = None
    user: str = ""


def _label(row: Row, field: str) -> Label:
    written = row[field]
    label = SPELLINGS.get("_".join(written.lower().replace("-", " ").split()))
    if label is None:
        raise row.error(f"'{written[:40]}' is not a label", f"Use one of {', '.join(LABELS)}.")
    return label


def _xml_questions(text: str, path: Path) -> list[Element]:
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ParseError as error:
        raise BeetleError(f"This is not well-formed XML ({error})", "Mend it.", path, error.position[0]) from None
    except DefusedXmlException:
        raise BeetleError("This XML defines entities, which are not allowed", "Take them out.", path) from None
    questions: list[Element] = list(root.iter("question"))
    if not questions or not all(question.get("id") for question in questions):
        raise BeetleError(
            "This XML needs <question> elements, each with an id", "Use SemEval-2013 Task 7's form.", path
        )
    leaves = (*root.iter("studentAnswer"), *root.iter("referenceAnswer"))
    if any(len(leaf) for leaf in leaves) or any(one.find(".//question") is not None for one in questions):
        raise BeetleError("This XML nests questions, or has elements inside an answer", "Flatten it.", path)
    return questions


def _xml_answers(text: str, path: Path, labelled: bool) -> Iterator[Answer]:
    for question in _xml_questions(text, path):
        for number, answer in enumerate(question.iter("studentAnswer"), 1):
            name = answer.get("id") or f"{question.get('id')}.{number}"
            label = SPELLINGS.get(answer.get("accuracy", "").lower())
            if labelled and label is None:
                raise BeetleError(
                    f"Answer '{name[:80]}' has no known accuracy", f"Use one of {', '.join(LABELS)}.", path
                )
            student = next((piece.partition("-")[0] for piece in name.split(".")[1:-1]), "")
            yield Answer(name, question.attrib["id"], (answer.text or "").strip(), label if labelled else None, student)


def read_answers(path: Path, labelled: bool = False) -> list[Answer]:
    text = read_text(path)
    if text.lstrip().startswith("<"):
        return list(_xml_answers(text, path, labelled))
    answers = []
    for number, row in enumerate(parse_rows(text, path, ["question", "text", *(["label"] if labelled else [])]), 1):
        given = row.values.get("id")
        name = given if isinstance(given, int) else row.get("id") or number
        answers.append(
            Answer(name, row["question"], row.get("text"), _label(row, "label") if labelled else None, row.get("user"))
        )
    return answers


def _reference(text: str, category: str) -> Reference:
    """The corpus's KEYWORD references are a word or two, which is less than an explanation."""
    kind = category.strip().lower()
    return Reference(
        text.strip(), "minimal" if kind in ("minimal", "keyword") else "good" if kind == "good" else "best"
    )


def _references(row: Row) -> Iterator[Reference]:
    for column, value in row.values.items():
        if column.startswith(("reference", "answer")):
            for one in value if isinstance(value, list) else [value]:
                fields = one if isinstance(one, dict) else {"text": one, "category": row.get("category")}
                if isinstance(text := fields.get("text"), str) and text.strip():
                    yield _reference(text, str(fields.get("category", "")))


def _written_questions(text: str, path: Path) -> Iterator[tuple[str, str, list[Reference], int | None]]:
    if not text.lstrip().startswith("<"):
        for row in parse_rows(text, path, ["id"]):
            yield row["id"], row.get("text") or row.get("question"), list(_references(row)), row.line
        return
    for question in _xml_questions(text, path):
        written = [one for one in question.iter("referenceAnswer") if one.text]
        references = [_reference(one.text or "", one.get("category", "")) for one in written]
        yield question.attrib["id"], question.findtext("questionText", "").strip(), references, None


def read_questions(path: Path) -> dict[str, Step]:
    """Rows that share an id add their references to one question."""
    steps: dict[str, Step] = {}
    for name, text, references, line in _written_questions(read_text(path), path):
        if earlier := steps.get(name):
            if text.split() not in ([], earlier.text.split()):
                raise BeetleError(f"Two questions have the id '{name[:80]}'", "Give each its own.", path, line)
            text, references = earlier.text, [*earlier.references, *references]
        if not 0 < len(references) <= MOST_REFERENCES:
            remedy = f"Give it from 1 to {MOST_REFERENCES}, under 'references'."
            raise BeetleError(f"Question '{name[:80]}' has {len(references)} reference answers", remedy, path, line)
        steps[name] = Step(name, "explain", text, references=tuple(references))
    return steps
