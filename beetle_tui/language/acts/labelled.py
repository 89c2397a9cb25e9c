"""Any set of labelled utterances, as read from a file."""

from pathlib import Path

from msgspec import Struct

from beetle_tui.errors import BeetleError
from beetle_tui.language.acts.words import as_seen
from beetle_tui.tables import read_rows

MAX_ROWS = 200_000
MAX_LABELS = 500
MAX_CHARACTERS = 2000  # of each text; the rest is not read
OUT_OF_SCOPE = "oos"


class Said(Struct, frozen=True):
    text: str
    label: str = ""
    user: str = ""
    dialogue: str = ""
    id: str | int = ""


def read_utterances(path: Path, labelled: bool = False) -> list[Said]:
    """Rows with no `id` are numbered from 1. Labels that differ only in letter case are one label."""
    spellings: dict[str, str] = {}
    utterances = []
    for number, row in enumerate(read_rows(path, ["text", "label"][: 1 + labelled], max_rows=MAX_ROWS), 1):
        label = row["label"] if labelled else row.get("label")
        label = spellings.setdefault(label.casefold(), label)
        given = row.values.get("id")
        name = given if type(given) is int else row.get("id") or number
        text = " ".join(as_seen(row.get("text")[:MAX_CHARACTERS]).replace("’", "'").split())
        utterances.append(Said(text, label, row.get("user"), row.get("dialogue"), name))
    if labelled and len(spellings) < 2:
        raise BeetleError("There are fewer than two labels to tell apart", "Give examples of each label.", path)
    if labelled and len(spellings) > MAX_LABELS:
        raise BeetleError(f"More than the limit of {MAX_LABELS} labels", "Check the 'label' column.", path)
    return utterances
