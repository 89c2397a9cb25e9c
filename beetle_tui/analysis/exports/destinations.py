"""Where an export goes. It is private, appears only when whole, and replaces nothing unasked."""

import io
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from beetle_tui.errors import BeetleError
from beetle_tui.store import disk

_CHOOSE = "Choose another name, or add --force to overwrite it."


@contextmanager
def _staging(target: Path) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".beetle-export-") as staging:
            yield Path(staging)
    except OSError as error:
        remedy = "Check that its folder exists, can be written and has room, and that no other program has it open."
        raise BeetleError(f"The export cannot be written ({error.strerror})", remedy, target) from error


@contextmanager
def text_file(path: Path | None, database: Path, force: bool, for_spreadsheet: bool) -> Iterator[TextIO]:
    """With no path, standard output."""
    if path is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(newline="")  # or Windows would double the carriage returns of CSV
        yield sys.stdout
        sys.stdout.flush()
        return
    target = path.resolve()
    if target.exists() and (not target.is_file() or any(map(target.samefile, disk.files_of(database)))):
        raise BeetleError("An export cannot replace a folder, a device or the database", "Choose another name.", path)
    if target.exists() and not force:
        raise BeetleError("That file already exists", _CHOOSE, path)
    with _staging(target) as staging:
        draft = staging / target.name
        draft.touch(mode=0o600)
        # Excel reads a file as UTF-8 only if it starts with a byte-order mark.
        with draft.open("w", encoding="utf-8-sig" if for_spreadsheet else "utf-8", newline="") as file:
            yield file
        draft.replace(target)


@contextmanager
def folder(path: Path, force: bool) -> Iterator[Path]:
    """Even with `force`, only files of the same names are replaced."""
    target = path.resolve()
    if target.exists() and not target.is_dir():
        raise BeetleError("That is a file, and this format needs a folder", "Choose another name.", path)
    if target.exists() and any(target.iterdir()) and not force:
        raise BeetleError("That folder is not empty", _CHOOSE, path)
    with _staging(target / "inside" if target.exists() else target) as staging:
        yield staging
        target.mkdir(mode=0o700, exist_ok=True)
        for file in staging.iterdir():
            file.chmod(0o600)
            file.replace(target / file.name)
