"""Turns: an utterance, and then one decision."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from beetle_tui.store.database import LISTED, Database, listed
from beetle_tui.store.learning import reteach
from beetle_tui.store.records import Decision, Recording, Turn, TurnRow, Utterance
from beetle_tui.store.sessions import Sessions, after_latest_state
from beetle_tui.store.students import SAME_PERSON
from beetle_tui.store.tables import AUDIO, DECISIONS, TURNS, UTTERANCES

PAGE = 500
MAX_UNDECIDED = 20


class Turns:
    def __init__(self, db: Database) -> None:
        self.db = db

    def say(self, utterance: Utterance, audio: bytes | None = None) -> Utterance:
        with self.db.writing():
            self.db.append(UTTERANCES, [utterance])
            if audio:
                self.db.append(AUDIO, [Recording(utterance.id, audio)])
            if utterance.corrects:
                reteach(self.db, [utterance.corrects])
        return utterance

    def decide(self, decision: Decision) -> Decision:
        """The decision that stands: this one, unless the turn already had one."""
        with self.db.writing():
            decision = replace(decision, at=after_latest_state(self.db, decision.student, decision.at))
            self.db.change("DELETE FROM waiting WHERE turn = ?", decision.turn)
            if self.db.append(DECISIONS, [decision]):
                return decision
            return self.db.select(DECISIONS, "WHERE turn = ?", decision.turn)[0]

    def get(self, id_or_prefix: str) -> Turn:
        return self._load([self.db.full_id(UTTERANCES, id_or_prefix, "turn", "`beetle export` lists their ids.")])[0]

    def exists(self, turn: str) -> bool:
        return bool(self.db.rows("SELECT 1 FROM utterances WHERE id = ?", turn))

    def count(self, sessions: Sequence[str], with_audio: bool = False) -> int:
        heard = "AND EXISTS (SELECT 1 FROM audio WHERE turn = id)" if with_audio else ""
        sql = f"SELECT count(*) FROM utterances WHERE session IN {LISTED} {heard}"
        return int(self.db.value(sql, listed(sessions)))

    def of_session(self, session: str) -> list[Turn]:
        return self._load(self.db.column("SELECT id FROM utterances WHERE session = ? ORDER BY n", session))

    def before(self, turn: str, count: int) -> list[Turn]:
        """The turns of its session that lead up to it."""
        sql = """SELECT u.id FROM utterances this JOIN utterances u ON u.session = this.session AND u.n < this.n
            WHERE this.id = ? ORDER BY u.n DESC LIMIT ?"""
        return self._load(self.db.column(sql, turn, count)[::-1])

    def recent(self, student: str, count: int) -> list[Turn]:
        """A student's last turns, oldest first."""
        sql = f"SELECT id FROM utterances WHERE student IN {SAME_PERSON} ORDER BY at DESC, n DESC LIMIT ?"
        return self._load(self.db.column(sql, student, count)[::-1])

    def undecided(self, student: str) -> list[Utterance]:
        """What they said after the last turn that was answered."""
        waiting: list[Utterance] = []
        for turn in self.recent(student, MAX_UNDECIDED):
            waiting = [] if turn.decision else [*waiting, turn.utterance]
        return waiting

    def audio(self, turn: str) -> bytes | None:
        flac: bytes | None = self.db.value("SELECT flac FROM audio WHERE turn = ?", turn)
        return flac

    def rows(self, student: str | None = None, session: str | None = None) -> Iterator[TurnRow]:
        """Session by session, a page at a time, so that a slow reader holds no lock and little memory."""
        for each in [session] if session else Sessions(self.db).ids(student):
            last = 0
            while page := self.db.select(TURNS, "WHERE session = ? AND n > ? ORDER BY n LIMIT ?", each, last, PAGE):
                yield from page
                last = self.db.value("SELECT n FROM utterances WHERE id = ?", page[-1].id)

    def _load(self, turns: Sequence[str]) -> list[Turn]:
        ids = listed(turns)
        said = {each.id: each for each in self.db.select(UTTERANCES, f"WHERE id IN {LISTED}", ids)}
        decided = {each.turn: each for each in self.db.select(DECISIONS, f"WHERE turn IN {LISTED}", ids)}
        sql = f"SELECT id, transcript, gold, superseded, has_audio FROM turns WHERE id IN {LISTED}"
        loaded = {
            turn: Turn(said[turn], decided.get(turn), transcript, gold, bool(superseded), bool(has_audio))
            for turn, transcript, gold, superseded, has_audio in self.db.rows(sql, ids)
        }
        return [loaded[turn] for turn in turns if turn in loaded]
