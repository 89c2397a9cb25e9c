"""Labelled examples and plain text from a user's files."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from beetle_tui.errors import BeetleError
from beetle_tui.files import read_text
from beetle_tui.language.acts.scheme import acts
from beetle_tui.language.answers.corpus import read_answers
from beetle_tui.store import learning
from beetle_tui.store.database import Database, Watch, batches, unwatched
from beetle_tui.store.records import Sentence, StoredExample, id_of, to_json
from beetle_tui.store.tables import EXAMPLES, SENTENCES
from beetle_tui.tables import MAX_ROWS, Row, parse_rows

MAX_SENTENCE = 10_000
_HEADER = re.compile(r"""(?im)^(?=(.*[\t,;|])?[ "]*text[ "]*([\t,;|]|$))(.*[\t,;|])?[ "]*label[ "]*([\t,;|]|$)""")


class Material(Struct, frozen=True):
    """Each id follows from the content, so that a second import, here or elsewhere, adds nothing."""

    examples: Sequence[StoredExample] = ()
    sentences: Sequence[Sentence] = ()


def read_material(path: Path) -> Material:
    text = read_text(path)
    if path.suffix.lower() == ".txt" and not _HEADER.search(text[:2000]) and not re.match(r"\s*(\{|<\?xml)", text):
        return Material(sentences=_sentences(text, path))
    if not text.lstrip().startswith("<"):
        rows = parse_rows(text, path, ["text", "label"])
        if not rows:
            raise BeetleError("There are no examples below the header", "Give one on each row.", path)
        if {"gold", "decider"} <= rows[0].values.keys():
            remedy = "Its labels are the model's own guesses. Import the database that it came from."
            raise BeetleError("This is an export of Beetle's", remedy, path)
        if "question" not in rows[0].values or _act_name(rows[0]) in acts():
            return Material(examples=_examples([_act_example(row) for row in rows]))
    answers = read_answers(path, labelled=True)
    graded = [(each.text, *learning.act_and_grade(each.label or ""), each.question) for each in answers]
    if not (examples := _examples(graded)):
        raise BeetleError("There are no answers in the file", "Each needs its text and a label.", path)
    return Material(examples=examples)


def _act_name(row: Row) -> str:
    return re.sub("[ -]", "_", re.sub("['’]", "", row["label"].lower()))


def _act_example(row: Row) -> tuple[str, str, str, str]:
    if (act := _act_name(row)) not in acts():
        remedy = f"The acts are {', '.join(acts())}. Graded answers go in a file with a 'question' column."
        raise row.error(f"{row['label'][:50]!r} is not one of Beetle's acts", remedy)
    return row["text"], act, "", ""


def _content_ids(contents: Sequence[object]) -> list[str]:
    """Repeats are evidence, so each has an id of its own."""
    seen: Counter[object] = Counter()
    ids = []
    for content in contents:
        seen[content] += 1
        ids.append(id_of(to_json((content, seen[content]))))
    return ids


def _examples(contents: Sequence[tuple[str, ...]]) -> list[StoredExample]:
    contents = [(words, *rest) for text, *rest in contents if (words := " ".join(text.split()))]
    pairs = zip(_content_ids(contents), contents, strict=True)
    return [StoredExample(None, *content, id=key) for key, content in pairs]  # type: ignore[arg-type]


def _sentences(text: str, path: Path) -> list[Sentence]:
    if text.count("\n") > MAX_ROWS:
        raise BeetleError(f"More than the limit of {MAX_ROWS:,} lines", "Split it into smaller files.", path)
    sentences = []
    for number, line in enumerate(text.split("\n"), 1):
        for sentence in filter(None, re.split(r"(?<=[.!?]) ", " ".join(line.split()))):
            if len(sentence) > MAX_SENTENCE:
                remedy = "Put each sentence on a line of its own."
                raise BeetleError(f"A sentence is over {MAX_SENTENCE:,} characters", remedy, path, number)
            sentences.append(sentence)
    if not sentences:
        raise BeetleError("The file is empty", "It needs a sentence on each line.", path)
    return list(map(Sentence, _content_ids(sentences), sentences))


def _live_ids(db: Database, material: Material) -> tuple[list[StoredExample], list[Sentence]]:
    """A withdrawal is for good, so what is imported again after one takes the next id in its chain."""
    withdrawn = set(db.column("SELECT id FROM withdrawals"))

    def live(key: str) -> str:
        while key in withdrawn:
            key = id_of(key)
        return key

    examples = [replace(each, id=live(each.id)) for each in material.examples]
    return examples, [replace(each, id=live(each.id)) for each in material.sentences]


def add_material(db: Database, material: Material, watch: Watch = unwatched) -> dict[str, int]:
    """How many examples and sentences were new."""
    examples, sentences = _live_ids(db, material)
    added = {"examples": 0, "sentences": 0}

    def steps() -> Iterator[None]:
        for batch in batches(watch(examples, "Importing", len(examples))):
            added["examples"] += db.append(EXAMPLES, batch)
            learning.reteach(db, [example.id for example in batch])
            yield
        for batch in batches(watch(sentences, "Importing", len(sentences))):
            added["sentences"] += db.append(SENTENCES, batch)
            yield

    db.write_in_spells(steps())
    return added


def withdraw_material(db: Database, material: Material, watch: Watch = unwatched) -> int:
    examples, sentences = _live_ids(db, material)
    held = set(db.column("SELECT id FROM examples UNION ALL SELECT id FROM sentences"))
    held &= {each.id for each in examples} | {each.id for each in sentences}
    db.write_in_spells(learning.withdraw(db, ids) for ids in batches(watch(sorted(held), "Withdrawing", len(held))))
    return len(held)
