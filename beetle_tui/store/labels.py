"""What labellers add to turns: labels, settlements, notes and corrected transcripts."""

import time
from collections.abc import Iterable, Sequence

from beetle_tui.store import learning
from beetle_tui.store.database import LISTED, Database, listed
from beetle_tui.store.records import BEETLE_SCHEME, Annotation, AnnotationKind
from beetle_tui.store.sessions import TICK
from beetle_tui.store.tables import ANNOTATIONS, STANDING


class Labels:
    def __init__(self, db: Database) -> None:
        self.db = db

    def add(
        self,
        turns: Sequence[str],
        labeller: str,
        value: str,
        kind: AnnotationKind = "label",
        scheme: str = BEETLE_SCHEME,
    ) -> list[str]:
        """The new annotations' ids. Each replaces this labeller's last of its kind, unless it is a note."""
        scheme = "" if kind == "transcript" else scheme
        with self.db.writing():
            # Later than all before it, even if another machine's clock ran ahead.
            latest = self.db.value(f"SELECT max(at) FROM annotations WHERE turn IN {LISTED}", listed(turns))
            at = max(time.time(), (latest or 0) + TICK)
            added = [Annotation(turn, labeller, kind, scheme, value, at=at) for turn in turns]
            self.db.append(ANNOTATIONS, added)
            learning.reteach(self.db, turns)
        return [annotation.id for annotation in added]

    def withdraw(self, annotations: Iterable[str]) -> None:
        """Whatever each one replaced stands again."""
        learning.withdraw(self.db, annotations)

    def clear(self, turn: str, labeller: str, scheme: str = BEETLE_SCHEME) -> None:
        """Withdraw every label and settlement that this labeller gave the turn."""
        sql = """SELECT id FROM annotations
            WHERE turn = ? AND kind IN ('label', 'settlement') AND scheme = ? AND labeller = ?"""
        self.withdraw(self.db.column(sql, turn, scheme, labeller))

    def on(self, turn: str) -> list[Annotation]:
        return self.db.select(STANDING, "WHERE turn = ? ORDER BY at, id", turn)

    def in_session(self, session: str) -> list[Annotation]:
        clause = "WHERE turn IN (SELECT id FROM utterances WHERE session = ?) ORDER BY at, id"
        return self.db.select(STANDING, clause, session)

    def given(self, scheme: str = BEETLE_SCHEME) -> list[tuple[str, str, str]]:
        """The turn, labeller and value of every label in force. Settlements are left out: they are not independent."""
        return self.db.rows("SELECT turn, labeller, value FROM standing WHERE kind = 'label' AND scheme = ?", scheme)
