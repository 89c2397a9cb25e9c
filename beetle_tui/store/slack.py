"""Zeroes the bytes of a database that hold no row, while other programs go on writing to it.

`secure_delete` clears a row where it lies, but not the copies left behind when SQLite moved it between pages. VACUUM
does, but holds the write lock while it rewrites the whole file. The layout is that of sqlite.org/fileformat.html.
"""

import os
import struct
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from io import FileIO
from pathlib import Path

from beetle_tui.errors import BeetleError
from beetle_tui.store.database import Database, Watch, attempts, unwatched
from beetle_tui.store.schema import VERSION

_TREE_HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}  # by a page's first byte
# From here on, and with auto_vacuum, other kinds of page can start with those bytes too.
_MOST_PAGES = 2 << 24
_LOCK_BYTE = 1 << 30  # its page holds nothing, and Windows refuses to read it
_LOG_HEADER_BYTES, _FRAME_HEADER_BYTES = 32, 24
_IN_USE = "Another program is reading it"
_CORRUPT = "The database is corrupt"


def clear_slack(db: Database, watch: Watch = unwatched) -> None:
    """Closes `db`, which must be this process's only use of the file: closing any descriptor drops its locks."""
    page_size, page_count, auto_vacuum, journal = db.rows(
        "SELECT * FROM pragma_page_size, pragma_page_count, pragma_auto_vacuum, pragma_journal_mode"
    )[0]
    if journal != "wal" or auto_vacuum or page_count >= _MOST_PAGES:
        db.rows("VACUUM")
    else:
        with FileIO(db.path, "r+") as file, closing(db), closing(Database(db.path)) as reader:
            try:
                _clear(db, reader, _Pages(file, page_size), watch)
            except struct.error as error:
                raise BeetleError(_CORRUPT) from error
    for _ in attempts():
        if db.checkpoint("TRUNCATE"):
            return
    raise BeetleError(_IN_USE)


def _clear(db: Database, reader: Database, pages: "_Pages", watch: Watch) -> None:
    with _at_rest(db, reader):
        count = db.value("PRAGMA page_count")
    # While the reader holds its snapshot, nothing else writes to the file: every change stays in the log.
    pages.clear_free()
    pages.clear_trees(watch(range(1, count + 1), "Clearing", count))
    os.fsync(pages.file.fileno())
    with _at_rest(db, reader):
        pages.clear_trees(_logged(db.path, pages.size))
        os.fsync(pages.file.fileno())
        # Any commit makes other connections drop the pages that they have cached, which they could write back.
        db.rows(f"PRAGMA user_version = {VERSION}")


@contextmanager
def _at_rest(db: Database, reader: Database) -> Iterator[None]:
    """Holds the write lock at a moment when all of the log is in the file. The reader keeps that snapshot."""
    for _ in attempts():
        with db.writing():
            reader.connection.rollback()
            is_whole = reader.checkpoint("PASSIVE")
            reader.rows("BEGIN")
            reader.rows("SELECT count(*) FROM sqlite_master")
            if is_whole:
                yield
                return
    raise BeetleError(_IN_USE)


def _logged(path: Path, page_size: int) -> set[int]:
    """The pages that the write-ahead log holds."""
    with FileIO(f"{path.resolve()}-wal") as log:
        numbers = set()
        for start in range(_LOG_HEADER_BYTES, log.seek(0, os.SEEK_END), _FRAME_HEADER_BYTES + page_size):
            log.seek(start)
            numbers.add(int.from_bytes(log.read(4)))
    return numbers - {0}


class _Pages:
    def __init__(self, file: FileIO, size: int) -> None:
        self.file = file
        self.size = size
        self._usable = size - self._read(1)[20]

    def clear_trees(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            page = b"" if (number - 1) * self.size == _LOCK_BYTE else self._read(number)
            if page and (header := _TREE_HEADER_BYTES.get(page[0])):
                block, count, content = struct.unpack_from(">HHH", page, 1)
                gaps = [(header + 2 * count, content or 1 << 16)]
                while gaps[-1][1] <= block <= self._usable - 4:
                    following, length = struct.unpack_from(">HH", page, block)
                    gaps.append((block + 4, block + max(length, 4)))
                    block = following
                for start, end in gaps:
                    # In a corrupt page a gap may overlap a row, which could still be rescued.
                    if self._is_stained(page, start, end) and not any(
                        start <= cell < end for cell in struct.unpack_from(f">{count}H", page, header)
                    ):
                        self._zero(number, start, end)

    def clear_free(self) -> None:
        """Another program, without `secure_delete`, may have dropped an index or a copy of a table."""
        trunk, total = struct.unpack_from(">II", self._read(1), 32)
        unused_from: dict[int, int] = {}
        while trunk and trunk not in unused_from:
            page = self._read(trunk)
            following, count = struct.unpack_from(">II", page)
            unused_from |= dict.fromkeys(struct.unpack_from(f">{count}I", page, 8), 0) | {trunk: 8 + 4 * count}
            trunk = following
        if trunk or len(unused_from) != total:
            raise BeetleError(_CORRUPT)
        for number, start in unused_from.items():
            if self._is_stained(self._read(number), start, self._usable):
                self._zero(number, start, self._usable)

    def _read(self, number: int) -> bytes:
        self.file.seek((number - 1) * self.size)
        return self.file.read(self.size)

    def _is_stained(self, page: bytes, start: int, end: int) -> bool:
        return start < end <= min(self._usable, len(page)) and page[start:end] != bytes(end - start)

    def _zero(self, number: int, start: int, end: int) -> None:
        self.file.seek((number - 1) * self.size + start)
        self.file.write(bytes(end - start))
