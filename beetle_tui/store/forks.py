"""A fork goes on from a copy of a student's state, as a student of its own who is named after the turn."""

import re

from beetle_tui.store.database import Database
from beetle_tui.store.records import SHORT_ID
from beetle_tui.store.students import SAME_PERSON

_NAME = re.compile(rf"Fork ([0-9a-f]{{{SHORT_ID}}})")


def fork_name(turn: str) -> str:
    return f"Fork {turn[:SHORT_ID]}"


def forked_at(name: str) -> str | None:
    """The start of the turn's id, if this is a fork's name."""
    return found[1] if (found := _NAME.fullmatch(name)) else None


def forks(db: Database) -> dict[str, str]:
    """Each with the start of its turn's id. One that has been merged with a real student is a fork no longer."""
    named = [
        (person, forked_at(name))
        for person, name in db.rows("SELECT person, s.name FROM students s JOIN roster USING (id)")
    ]
    real = {person for person, turn in named if turn is None}
    return {person: turn for person, turn in named if turn and person not in real}


def forks_of(db: Database, student: str) -> list[str]:
    theirs = f"SELECT 1 FROM utterances WHERE id >= ? AND id < ? AND +student IN {SAME_PERSON}"
    return [fork for fork, turn in forks(db).items() if db.rows(theirs, turn, turn + "~", student)]
