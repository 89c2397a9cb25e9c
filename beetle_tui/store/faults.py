"""Says what went wrong with a database, and what to do."""

import sqlite3
from pathlib import Path

from beetle_tui.errors import BeetleError
from beetle_tui.store.schema import APPLICATION_ID, VERSION

_SAFE = "All that was saved before is safe."
_ACCESS = "Check the permissions of the file and its folder, or choose another place with --db."
_FOREIGN = ("This is not a Beetle database", "Check the path. The file has not been changed.")
_FAULTS = {
    sqlite3.SQLITE_FULL: ("The disk is full", f"Free some space and try again. {_SAFE}"),
    sqlite3.SQLITE_IOERR: (
        "The disk refused to read or write",
        f"Check that it is connected, and not full or over its quota. {_SAFE}",
    ),
    sqlite3.SQLITE_READONLY: ("The database or its folder is read-only", _ACCESS),
    sqlite3.SQLITE_CANTOPEN: ("The database cannot be opened", _ACCESS),
    sqlite3.SQLITE_PERM: ("The database cannot be opened", _ACCESS),
    sqlite3.SQLITE_BUSY: (
        "The database is locked by another program",
        f"Close that program or let it finish, then try again. {_SAFE}",
    ),
    sqlite3.SQLITE_CORRUPT: (
        "The database is corrupt",
        "Keep a copy, then restore a backup or rescue it with `.recover` in the sqlite3 shell. "
        "To carry on meanwhile, name a new file with --db.",
    ),
    sqlite3.SQLITE_NOTADB: (
        "This is not a Beetle database, or its start is corrupt",
        "Check the path, or restore a backup. The file has not been changed.",
    ),
    sqlite3.SQLITE_CONSTRAINT: (
        "That student or turn is no longer in the database",
        "The student may have been forgotten meanwhile. Start again.",
    ),
    sqlite3.SQLITE_TOOBIG: ("A value in the database is too large", "Beetle takes up to 64 MB in one row."),
}


def primary_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def explain(error: sqlite3.Error, path: Path) -> BeetleError:
    unknown = (f"The database reported: {error}", "If another program has altered it, restore a backup.")
    return BeetleError(*_FAULTS.get(primary_code(error), unknown), path)


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    """0 for an empty database. Refuses another program's, and a later Beetle's."""
    application, version, objects = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or version or objects):
        raise BeetleError(*_FOREIGN, path)
    if version > VERSION:
        raise BeetleError(
            f"The database was made by a newer Beetle (schema {version}; this one knows {VERSION})",
            "Upgrade Beetle. The file has not been changed.",
            path,
        )
    return int(version)
