"""A labeller's place in the queue, and what each key does to the record. It knows nothing of the screen."""

from collections import deque

from msgspec import Struct

from beetle_tui.course.schema import Step
from beetle_tui.errors import BeetleError
from beetle_tui.store.queue import Queue, Selection
from beetle_tui.store.records import BEETLE_SCHEME, Annotation, AnnotationKind, Presence, Turn, new_id, to_json
from beetle_tui.store.schemes import Scheme
from beetle_tui.store.store import Store

BATCH = 1000
TURNS_BEFORE = 4


class Card(Struct, frozen=True):
    """A turn, with all that is shown beside it."""

    turn: Turn
    student: str
    step: Step | None
    before: list[Turn]
    annotations: list[Annotation]
    twins: list[str]

    @property
    def id(self) -> str:
        return self.turn.utterance.id


class Deed(Struct, frozen=True):
    """Something that can be undone."""

    turn: str
    words: str
    what: str
    annotations: list[str] = []
    passed: list[str] = []
    labelled: int = 0
    cleared: list[Annotation] = []


class Desk:
    def __init__(self, store: Store, selection: Selection, scheme: Scheme, *, blind: bool = False) -> None:
        self.store = store
        self.scheme = scheme
        self.blind = blind
        self.together = True
        self.deeds: list[Deed] = []
        self.labelled = 0
        self._presence = new_id()
        self.select(selection)

    def select(self, selection: Selection) -> None:
        """Start again at the head of a queue, which is empty until it is filled."""
        self.selection = selection
        self.queue = Queue(self.store.db, selection)
        self.card: Card | None = None
        self.passed: set[str] = set()
        self.skipped: set[str] = set()
        self.total: int | None = None
        self.exhausted = False
        self._ahead: deque[str] = deque()

    @property
    def settling(self) -> bool:
        return self.selection.show == "disagreements"

    @property
    def has_guesses(self) -> bool:
        return not self.blind and self.scheme.name == BEETLE_SCHEME

    @property
    def guess(self) -> str:
        """The model's label, if the labeller may see it and it is in their scheme."""
        decision = self.card.turn.decision if self.card else None
        if decision is None or not self.has_guesses:
            return ""
        is_answer = decision.act == "answer"
        value = (decision.label if is_answer else decision.act) or ""
        if is_answer and not value and decision.interpretation.diagnosis:
            value = decision.interpretation.diagnosis.label
        return value if any(choice.value == value for choice in self.scheme.choices) else ""

    def fill(self, turns: list[str]) -> None:
        self._ahead.extend(turns)
        self.exhausted = not turns
        if self.card is None:
            self._advance()

    def label(self, value: str) -> None:
        if card := self.card:
            turns = [card.id, *(card.twins if self.together else ())]
            given = self._annotate(turns, value, "settlement" if self.settling else "label")
            what = self.scheme.title(value) + (f" ×{len(turns)}" if len(turns) > 1 else "")
            self._move_on(Deed(card.id, card.turn.transcript, what, given, turns, len(turns)))

    def skip(self) -> None:
        if card := self.card:
            turns = [card.id, *(card.twins if self.together else ())]
            self.skipped.update(turns)
            self._move_on(Deed(card.id, card.turn.transcript, "skipped", passed=turns))

    def write(self, card: Card, kind: AnnotationKind, text: str) -> None:
        """A note or a corrected transcript."""
        self.deeds.append(Deed(card.id, text, kind, self._annotate([card.id], text, kind)))
        self._refresh()

    def withdraw(self) -> None:
        """Take back this labeller's label on the turn in view."""
        own = (self.selection.labeller, self.scheme.name)
        card = self.card
        annotations = card.annotations if card else []
        given = [each for each in annotations if (each.labeller, each.scheme) == own and each.kind != "note"]
        if card is None or not given:
            raise BeetleError("You have not labelled this turn")
        self.store.labels.clear(card.id, *own)
        self.deeds.append(Deed(card.id, card.turn.transcript, "withdrawn", cleared=given))
        self._refresh()

    def undo(self) -> Deed | None:
        """Take back the last deed, and return to its turn."""
        if not self.deeds:
            return None
        deed = self.deeds[-1]
        is_kept = self.store.turns.exists(deed.turn)  # or its student has been forgotten since
        with self.store.db.writing():
            self.store.labels.withdraw(deed.annotations)
            for each in deed.cleared if is_kept else ():
                self._annotate([each.turn], each.value, each.kind)
        self.deeds.pop()
        self.labelled -= deed.labelled
        self.passed.difference_update(deed.passed)
        self.skipped.difference_update(deed.passed)
        if is_kept:
            if self.card and self.card.id != deed.turn:
                self._ahead.appendleft(self.card.id)
            self.exhausted = False
            self._show(deed.turn)
        return deed

    def beat(self) -> None:
        """Tell other labellers which turn is in hand."""
        in_hand = to_json(self.card and self.card.id)
        self.store.live.beat(Presence(self._presence, "labeller", self.selection.labeller, in_hand))

    def leave(self) -> None:
        self.store.live.leave(self._presence)

    def _annotate(self, turns: list[str], value: str, kind: AnnotationKind) -> list[str]:
        return self.store.labels.add(turns, self.selection.labeller, value, kind, self.scheme.name)

    def _move_on(self, deed: Deed) -> None:
        self.deeds.append(deed)
        self.labelled += deed.labelled
        self.passed.update(deed.passed)
        self._advance()

    def _advance(self) -> None:
        self.card = None
        with self.store.db.writing(durable=False):
            others = [each for each in self.store.live.present("labeller") if each.id != self._presence]
            taken = {each.screen for each in others} if self.selection.is_shared_out or self.settling else set()
            while self._ahead and self.card is None:
                turn = self._ahead.popleft()
                if turn not in self.passed and to_json(turn) not in taken and self.queue.holds(turn):
                    self._show(turn)
                else:
                    self.passed.add(turn)
            self.beat()

    def _refresh(self) -> None:
        if self.card:
            self._show(self.card.id)

    def _show(self, turn_id: str) -> None:
        turn = self.store.turns.get(turn_id)
        session = self.store.sessions.get(turn.utterance.session)
        found = self.store.sessions.course(session.course).find(turn.utterance.question)
        self.card = Card(
            turn,
            self.store.students.get(session.student).name,
            found[1] if found else None,
            self.store.turns.before(turn_id, TURNS_BEFORE),
            self.store.labels.on(turn_id),
            [twin for twin in self.queue.twins(turn_id) if twin not in self.passed],
        )
