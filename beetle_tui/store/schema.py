"""Brings a database up to the schema in migrations/."""

import sqlite3
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"BEET")
SCRIPTS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
VERSION = len(SCRIPTS)

APPEND_ONLY = (
    "students",
    "student_changes",
    "courses",
    "sessions",
    "utterances",
    "audio",
    "decisions",
    "annotations",
    "examples",
    "sentences",
    "samples",
    "withdrawals",
)
_GUARDS = """
CREATE TRIGGER IF NOT EXISTS {table}_unchanged BEFORE UPDATE ON {table}
BEGIN SELECT raise(ABORT, 'The record is append-only'); END;
CREATE TRIGGER IF NOT EXISTS {table}_kept BEFORE DELETE ON {table}
WHEN NOT EXISTS (SELECT 1 FROM forgotten WHERE stage = 'deleting')
BEGIN SELECT raise(ABORT, 'The record is append-only: use beetle forget'); END;
"""


def migrate(connection: sqlite3.Connection) -> None:
    """Apply what is pending, inside the caller's transaction."""
    # Imported late: it is slow to load, and a database that is up to date has no need of it.
    import sqlite_utils

    migrations = sqlite_utils.Migrations("beetle")
    for script in SCRIPTS:

        @migrations(name=script.stem)
        def run(database: sqlite_utils.Database, /, script: Path = script) -> None:
            database.executescript(script.read_text(encoding="utf-8"))

    database = sqlite_utils.Database(connection, execute_plugins=False)
    migrations.apply(database)
    for table in APPEND_ONLY:
        database.executescript(_GUARDS.format(table=table))
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {VERSION}")
