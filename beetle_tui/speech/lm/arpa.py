"""Trigram models in the ARPA text format."""

import re
from collections.abc import Iterator
from math import isnan
from pathlib import Path

import numpy as np

from beetle_tui.errors import BeetleError
from beetle_tui.speech.lm.ngram import END, MOST_WORDS, ORDER, START, NGram, pack

_NEVER = -99
_DATA = re.compile(r"^\\data\\\s*$", re.MULTILINE)
_COUNT = re.compile(r"ngram\s+(\d{1,3})\s*=\s*(\d{1,12})")
_SECTION = re.compile(r"\\(\d{1,3})-grams:")
_REMEDY = "Write the model again as ARPA text."

Entries = dict[tuple[str, ...], tuple[float, float]]  # log10 of the probability and of the back-off weight


def is_arpa(text: str) -> bool:
    return bool(_DATA.search(text))


def arpa_lines(model: NGram) -> Iterator[str]:
    yield "\\data\\\n"
    for order, level in enumerate(model.levels, 1):
        yield f"ngram {order}={len(level.keys)}\n"
    words = np.array(model.words, object)
    for order, level in enumerate(model.levels, 1):
        yield f"\n\\{order}-grams:\n"
        rows = model.rows(order)
        scores = [np.log10(np.maximum(values, 10.0**_NEVER)) for values in (model.probabilities(rows), level.backoffs)]
        layout = "%.5f\t" + " ".join(["%s"] * order) + ("\t%.5f\n" if order < ORDER else "\n")
        columns = [np.minimum(scores[0], 0), *words[rows].T, *([scores[1]] if order < ORDER else [])]
        yield from map(layout.__mod__, zip(*(column.tolist() for column in columns), strict=True))
    yield "\n\\end\\\n"


def parse_arpa(text: str, path: Path | None = None) -> NGram:
    """Words are put in lower case. Orders above three are left out."""
    entries = _entries(text, path)
    words = sorted({START, END, *(word for (word,) in entries[0])})
    if len(words) > MOST_WORDS:
        raise BeetleError(f"The model has over {MOST_WORDS:,} words", "Prune its vocabulary.", path)
    ids = {word: place for place, word in enumerate(words)}
    for marker in (START, END):
        entries[0].setdefault((marker,), (_NEVER, 0.0))
    keys, probabilities, backoffs = [], [], []
    for order, level in enumerate(entries, 1):
        try:
            rows = np.array([[ids[word] for word in ngram] for ngram in level], np.int64).reshape(-1, order)
        except KeyError as error:
            raise BeetleError(f"{error} is in a {order}-gram but is not among the 1-grams", _REMEDY, path) from error
        packed = pack(rows, len(words))
        ascending = np.argsort(packed)
        values = 10 ** np.array(list(level.values()), np.float64).reshape(-1, 2)[ascending]
        keys.append(packed[ascending])
        probabilities.append(values[:, 0])
        backoffs.append(values[:, 1])
    return NGram.from_probabilities(words, keys, probabilities, backoffs)


def _entries(text: str, path: Path | None) -> list[Entries]:
    entries: list[Entries] = [{} for _ in range(ORDER)]
    owed: dict[int, int] = {}
    order = None
    for number, raw in enumerate(text.lower().splitlines(), 1):
        line = raw.strip()
        if order is None:
            order = 0 if line == "\\data\\" else None
        elif line == "\\end\\":
            for size, lacking in owed.items():
                if lacking:
                    raise BeetleError(f"The number of {size}-grams is not what the header says", _REMEDY, path)
            return entries
        elif line.startswith("\\") and (section := _SECTION.fullmatch(line)):
            order = int(section[1])
        elif not order and (stated := _COUNT.fullmatch(line)):
            owed[int(stated[1])] = int(stated[2])
        elif line:
            entry = _entry(line.split(), order)
            if entry is None:
                raise BeetleError("Expected a log probability, words and perhaps a back-off", _REMEDY, path, number)
            owed[order] = owed.get(order, 0) - 1
            if order <= ORDER:
                entries[order - 1].setdefault(*entry)
    raise BeetleError("The model stops before its \\end\\ line", _REMEDY, path)


def _entry(fields: list[str], order: int) -> tuple[tuple[str, ...], tuple[float, float]] | None:
    if not order or len(fields) - order not in (1, 2):
        return None
    try:
        score, backoff = float(fields[0]), float(fields[-1]) if len(fields) > order + 1 else 0.0
    except ValueError:
        return None
    if isnan(score + backoff) or score > 0 or backoff > -_NEVER:
        return None
    return tuple(fields[1 : order + 1]), (score, backoff)
