"""Reads rows from JSONL, CSV or TSV, as people save them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from beetle_tui.errors import BeetleError
from beetle_tui.files import MEGABYTE, read_text

MAX_BYTES = 200 * MEGABYTE
MAX_ROWS = 1_000_000
MAX_COLUMNS = 1_000
MAX_CELL = 4 * MEGABYTE  # also of a whole row of JSONL, which takes twenty times its size once decoded
_TITLE_LINES = 30  # how far down the header may be
_REMARKS = ("#", "//", "```")  # how a line of JSONL that is no row may start
_SEPARATORS = "\t,;|"

_Numbered = Iterator[tuple[int, dict[str, Any]]]


class Row(msgspec.Struct, frozen=True):
    """One record. Column names are lower-case, with underscores for spaces."""

    path: Path
    line: int
    values: dict[str, Any]  # as in the file: JSON keeps its numbers and lists

    def get(self, column: str, default: str = "") -> str:
        """The cell as trimmed text, or the default if it is blank or absent."""
        value = self.values.get(column)
        if isinstance(value, list | dict):
            raise self.error(f"'{column}' holds a list or an object", "Give it one piece of text.")
        return ("" if value is None else str(value).strip()) or default

    def __getitem__(self, column: str) -> str:
        """A cell that must not be blank."""
        if not (text := self.get(column)):
            raise self.error(f"'{column}' is empty", "Fill it in, or remove the row.")
        return text

    def error(self, title: str, remedy: str = "") -> BeetleError:
        return BeetleError(title, remedy, self.path, self.line)


def read_rows(path: Path, required: Sequence[str], *, max_rows: int = MAX_ROWS) -> list[Row]:
    return parse_rows(read_text(path, MAX_BYTES), path, required, max_rows=max_rows)


def parse_rows(text: str, path: Path, required: Sequence[str], *, max_rows: int = MAX_ROWS) -> list[Row]:
    """The rows of text already read from `path`. The content, not the file's name, decides the format."""
    if not text.strip():
        raise BeetleError("The file is empty", f"It needs rows with {_listed(required)}.", path)
    if re.match(r"\s*\[\s*[{\]]", text):
        raise BeetleError("This is one JSON array", "Write one object on each line (JSONL): jq -c '.[]' does it.", path)
    read = _json_lines if re.match(rf"(?:\s*+(?:{'|'.join(_REMARKS)}).*+)*+\s*\{{", text) else _delimited
    rows = [Row(path, line, values) for line, values in islice(read(text, path, required), max_rows + 1)]
    if len(rows) > max_rows:
        raise BeetleError(f"More than the limit of {max_rows:,} rows", "Split it into smaller files.", path)
    return rows


@lru_cache(maxsize=MAX_COLUMNS)
def _column_name(heading: str) -> str:
    return "_".join(heading.casefold().split())


def _listed(columns: Sequence[str]) -> str:
    return ", ".join(f"'{column}'" for column in columns)


def _json_lines(text: str, path: Path, required: Sequence[str]) -> _Numbered:
    decode = msgspec.json.Decoder(dict[str, Any]).decode
    for line, source in enumerate(io.StringIO(text), 1):
        # Joining files leaves each one's byte-order mark at the start of a line.
        if not (source := source.strip().removeprefix("\ufeff")) or source.startswith(_REMARKS):
            continue
        if len(source) > MAX_CELL:
            raise BeetleError(f"The row is over the limit of {MAX_CELL / MEGABYTE:g} MB", "Shorten it.", path, line)
        try:
            fields = decode(source)
        except (msgspec.DecodeError, RecursionError) as error:
            raise BeetleError(f"Not a JSON object ({error})", "Write one object on each line.", path, line) from error
        values = {_column_name(key): value for key, value in fields.items()}
        if missing := [column for column in required if column not in values]:
            raise BeetleError(f"The row has no {_listed(missing)}", f"Each row needs {_listed(required)}.", path, line)
        yield line, values


def _delimited(text: str, path: Path, required: Sequence[str]) -> _Numbered:
    csv.field_size_limit(MAX_CELL)
    lines = io.StringIO(text)
    header_line, separator, columns = _find_header(lines, path, required)
    for offset, cells in _records(lines.read(), separator, len(columns), path, header_line):
        if any(cell.strip() for cell in cells[len(columns) :]):
            raise BeetleError(
                f"The row has {len(cells)} cells, and the header has {len(columns)}",
                f"Put double quotes around any text that contains {separator!r}.",
                path,
                offset,
            )
        is_repeated_header = len(columns) > 1 and all(
            _column_name(cell) == column for cell, column in zip(cells, columns, strict=False)
        )
        if any(cell.strip() for cell in cells) and not is_repeated_header and cells != ["```"]:
            yield offset, dict(zip(columns, cells, strict=False))


def _find_header(lines: io.StringIO, path: Path, required: Sequence[str]) -> tuple[int, str, list[str]]:
    """The first line that names every required column. What is above it is a title."""
    fewest_missing = list(required)
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    for number, line in islice(filled, _TITLE_LINES):
        if len(line) > 100 * MAX_COLUMNS:
            break
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True):
            columns = [
                _column_name(cell) for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            ]
            missing = [column for column in required if column not in columns]
            if not missing:
                _check_header(columns, path, number)
                return number, separator, columns
            fewest_missing = min(fewest_missing, missing, key=len)
    raise BeetleError(
        f"No column is headed {_listed(fewest_missing)}",
        f"Give JSONL, or CSV or TSV whose first row names {_listed(required)}.",
        path,
    )


def _check_header(columns: list[str], path: Path, line: int) -> None:
    if len(columns) > MAX_COLUMNS:
        raise BeetleError(f"More than the limit of {MAX_COLUMNS:,} columns", "Remove the unused ones.", path, line)
    if twice := [column for column in columns if column and columns.count(column) > 1]:
        raise BeetleError(f"Two columns are headed '{twice[0]}'", "Rename or remove one.", path, line)


def _records(body: str, separator: str, width: int, path: Path, above: int) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line it starts on."""
    if separator == "\t" and all(line.count("\t") == width - 1 for line in io.StringIO(body) if line.strip()):
        # Programs write TSV with no quoting, so a stray quote must not swallow the lines after it.
        for number, line in enumerate(io.StringIO(body), above + 1):
            yield number, [_unquoted(cell) for cell in line.rstrip("\n").split("\t")]
        return
    reader = csv.reader(io.StringIO(body), delimiter=separator, skipinitialspace=True, strict=True)
    start = above + 1
    try:
        for cells in reader:
            yield start, cells
            start = above + reader.line_num + 1
    except csv.Error as error:
        raise BeetleError(
            f"The row cannot be read ({error})", 'Close each quote, and write a quote inside quotes as "".', path, start
        ) from error


def _unquoted(cell: str) -> str:
    inside = cell[1:-1]
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in inside.replace('""', "")
    return inside.replace('""', '"') if is_quoted else cell
