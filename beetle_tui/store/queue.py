"""Which turns a labeller is shown, and in what order."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from beetle_tui.store.database import LISTED, Database, listed
from beetle_tui.store.records import BEETLE_SCHEME, Sample, id_of, to_json
from beetle_tui.store.students import SAME_PERSON
from beetle_tui.store.tables import SAMPLES

MAX_TWINS = 49
RARE = 20_000

Show = Literal["unlabelled", "second", "disagreements", "mine", "noted", "all"]
Order = Literal["uncertain", "time", "random"]


class Filters(Struct, frozen=True, omit_defaults=True):
    student: str = ""
    session: str = ""
    lesson: str = ""
    question: str = ""
    guess: str = ""  # the model's act or grade
    source: str = ""
    text: str = ""


class Selection(Struct, frozen=True):
    labeller: str
    scheme: str = BEETLE_SCHEME
    show: Show = "unlabelled"
    order: Order = "uncertain"
    filters: Filters = Filters()
    sample: tuple[str, ...] | None = None

    @property
    def is_shared_out(self) -> bool:
        """Whether one label is enough for a turn. Everyone labels the whole of a sample."""
        return self.show == "unlabelled" and self.sample is None


# Workbench actions hold no language, and a turn that its student corrected counts only as corrected.
_TURNS = "u.id = d.turn AND u.source != 'bench' AND NOT EXISTS (SELECT 1 FROM utterances WHERE corrects = d.turn)"
_FILTERS = {
    "student": f"u.student IN {SAME_PERSON}",
    "session": "u.session = ?",
    "lesson": "d.lesson = ? COLLATE NOCASE",
    "question": "u.question = ?",
    "guess": "? IN (d.act, d.label)",
    "source": "u.source = ?",
    "text": "instr(lower(u.text), lower(?))",
}
_LABELS = "SELECT turn FROM standing WHERE kind IN ('label', 'settlement') AND scheme = ?"
# A dispute is about the answer before it, so both are urgent.
_DISPUTED = """d.turn IN (
  SELECT turn FROM decisions WHERE flagged UNION
  SELECT (SELECT said.id FROM utterances said JOIN decisions graded ON graded.turn = said.id
          WHERE said.session = dispute.session AND said.n < dispute.n AND graded.label IS NOT NULL
          ORDER BY said.n DESC LIMIT 1)
  FROM decisions CROSS JOIN utterances dispute ON dispute.id = turn WHERE flagged)"""
_ORDERS = {"uncertain": "d.confidence, d.turn", "time": "u.n", "random": "d.turn"}  # ids are random

_Condition = tuple[Any, ...]  # SQL, then its parameters


class Queue:
    def __init__(self, db: Database, selection: Selection) -> None:
        self.db = db
        self.selection = selection

    def _filtered(self) -> list[_Condition]:
        filters = self.selection.filters
        conditions: list[_Condition] = [
            (sql, value) for name, sql in _FILTERS.items() if (value := getattr(filters, name))
        ]
        if filters.text:
            # Rare words are found soonest by reading the index of texts, and common ones by walking the queue.
            sql = f"SELECT n FROM utterances u INDEXED BY utterances_by_question WHERE {_FILTERS['text']} LIMIT {RARE}"
            if len(found := self.db.column(sql, filters.text)) < RARE:
                conditions.append((f"u.n IN {LISTED}", listed(found)))
        return conditions

    def _conditions(self, passed: Iterable[str] = ()) -> list[_Condition]:
        scheme, labeller, sample = self.selection.scheme, self.selection.labeller, self.selection.sample
        not_mine = (f"NOT EXISTS ({_LABELS} AND turn = d.turn AND labeller = ?)", scheme, labeller)
        shown: dict[Show, list[_Condition]] = {
            "unlabelled": [not_mine if sample else (f"NOT EXISTS ({_LABELS} AND turn = d.turn)", scheme)],
            "second": [(f"d.turn IN ({_LABELS})", scheme), not_mine],
            "disagreements": [("d.turn IN (SELECT turn FROM disagreements WHERE scheme = ?)", scheme)],
            "mine": [(f"d.turn IN ({_LABELS} AND labeller = ?)", scheme, labeller)],
            "noted": [("d.turn IN (SELECT turn FROM standing WHERE kind = 'note')",)],
            "all": [],
        }
        sampled: list[_Condition] = [] if sample is None else [(f"d.turn IN {LISTED}", listed(sample))]
        unpassed = (f"d.turn NOT IN {LISTED}", listed(passed))
        return [*shown[self.selection.show], *sampled, unpassed, *self._filtered()]

    def _select(self, what: str, conditions: list[_Condition], ending: str = "") -> list[str]:
        where = " AND ".join([_TURNS, *(condition[0] for condition in conditions)])
        parameters = [parameter for condition in conditions for parameter in condition[1:]]
        return self.db.column(f"SELECT {what} FROM decisions d, utterances u WHERE {where} {ending}", *parameters)

    def first(self, count: int, passed: Iterable[str] = ()) -> list[str]:
        """The turns at the head of the queue, other than those already passed."""
        conditions = self._conditions(passed)
        ending = f"ORDER BY {_ORDERS[self.selection.order]} LIMIT {count}"
        is_by_doubt = self.selection.order == "uncertain"
        disputed = self._select("d.turn", [*conditions, (_DISPUTED,)], f"LIMIT {count}") if is_by_doubt else []
        return list(dict.fromkeys([*disputed, *self._select("d.turn", conditions, ending)]))

    def count(self, passed: Iterable[str] = ()) -> int:
        return int(self._select("count(*)", self._conditions(passed))[0])

    def holds(self, turn: str) -> bool:
        """Whether a turn is still to be done: someone else may have got there first."""
        if self.selection.show == "disagreements":
            sql = "SELECT 1 FROM disagreements WHERE turn = ? AND scheme = ?"
            return bool(self.db.rows(sql, turn, self.selection.scheme))
        if self.selection.is_shared_out and self.db.rows(f"{_LABELS} AND turn = ?", self.selection.scheme, turn):
            return False
        return bool(self.db.rows("SELECT 1 FROM decisions WHERE turn = ?", turn))

    def twins(self, turn: str) -> list[str]:
        """Other unlabelled turns with the same words, question, prompt and circuit, none of them corrected."""
        corrected = "SELECT 1 FROM standing WHERE kind = 'transcript' AND turn = ?"
        if not self.selection.is_shared_out or self.db.rows(corrected, turn):
            return []
        # The filters apply, but the words are known, so there is no need to search for them.
        anywhere = Queue(self.db, replace(self.selection, filters=replace(self.selection.filters, text="")))
        same = "u.question = ? AND u.text = ? COLLATE NOCASE AND u.prompt = ? AND u.circuit = ? AND u.id != ?"
        uncorrected = "NOT EXISTS (SELECT 1 FROM standing WHERE kind = 'transcript' AND turn = d.turn)"
        for said in self.db.rows("SELECT question, text, prompt, circuit, id FROM utterances WHERE id = ?", turn):
            return self._select(
                "d.turn", [*anywhere._conditions(), (same, *said), (uncorrected,)], f"LIMIT {MAX_TWINS}"
            )
        return []

    def draw_sample(self, size: int, seed: int) -> tuple[str, ...]:
        """A random sample of the filtered turns. It is kept, so that it is the same for a later labeller."""
        # Ids are random, so those that follow a seeded point on their circle are a fair sample, found without a scan.
        start = id_of(to_json((size, seed, self.selection.filters)))
        if not self.db.select(SAMPLES, "WHERE id = ?", start):
            turns: list[str] = []
            for side in ("d.turn >= ?", "d.turn < ?"):
                conditions = [*self._filtered(), (side, start)]
                turns += self._select("d.turn", conditions, f"ORDER BY d.turn LIMIT {size - len(turns)}")
            if turns:
                self.db.append(SAMPLES, [Sample(start, tuple(turns))])
        # Read back, since another labeller may have drawn it meanwhile, and the first stands.
        return next((kept.turns for kept in self.db.select(SAMPLES, "WHERE id = ?", start)), ())
