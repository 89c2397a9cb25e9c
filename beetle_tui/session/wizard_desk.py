"""The wizard's end of the line: the queue, the turn in hand, and the verdict being drafted for it."""

from time import monotonic

from msgspec.json import decode
from msgspec.structs import replace

from beetle_tui.language.meaning import Interpretation
from beetle_tui.session.interpret import Recalled
from beetle_tui.session.wizard_link import HEARTBEAT, overruled
from beetle_tui.store.records import Presence, Turn, Verdict, Waiting, new_id
from beetle_tui.store.store import Store
from beetle_tui.tutor.state import State


class WizardDesk:
    def __init__(self, store: Store, name: str) -> None:
        self.store = store
        self.name = name
        self.students: list[Presence] = []
        self.queue: list[Waiting] = []
        self.held: Waiting | None = None
        self.turn: Turn | None = None
        self.draft = Verdict(name)
        self._presence = Presence(new_id(), "wizard", name)
        self._last_beat = 0.0

    def poll(self) -> bool:
        """Takes the oldest free turn and keeps its lease. True when there may be something new to show."""
        due = monotonic() - self._last_beat > HEARTBEAT
        if due:
            self.store.live.beat(self._presence)
            self._last_beat = monotonic()
        if not (self.store.live.changed() or due):
            return False
        self._look(renew=due)
        return True

    @property
    def suggestion(self) -> Interpretation | None:
        """The interpreter's reading of the turn in hand, or of the transcript that the wizard has put in its place."""
        if self.held is None or self.turn is None:
            return None
        if self.draft.transcript is None:
            return self.held.suggestion
        said = self.turn.utterance
        course = self.store.sessions.course(self.store.sessions.get(said.session).course)
        state = decode(self.store.sessions.latest_state(said.student) or "{}", type=State)
        return overruled(course, state, self.held.suggestion, Recalled(), self.draft)

    def send(self, value: str | None = None) -> bool:
        """Decides the turn in hand as a grade or an act, or else as suggested. False if it came too late."""
        suggestion = self.suggestion
        if self.turn is None or suggestion is None:
            return False
        said = self.turn.utterance
        if value is None:
            # A pick from a menu is not the words it stands for, so it gets no label of its own.
            is_pick = suggestion.text != (self.draft.transcript or said.text)
            value = "" if is_pick else suggested_value(suggestion)
        sent = self.store.live.answer(said.id, replace(self.draft, value=value))
        self._look(renew=True)
        return sent

    def leave(self) -> None:
        self.store.live.release(self.name)
        self.store.live.leave(self._presence.id)

    def _look(self, *, renew: bool) -> None:
        live = self.store.live
        self.students, self.queue = live.present("student"), live.queue()
        before = self.held and self.held.turn
        if renew or not any(each.turn == before for each in self.queue):
            self.held = live.claim(self.name) if self.queue else None
        if (self.held and self.held.turn) != before:
            self.turn = self.store.turns.get(self.held.turn) if self.held else None
            self.draft = Verdict(self.name)


def suggested_value(suggestion: Interpretation) -> str:
    return suggestion.diagnosis.label if suggestion.diagnosis else suggestion.reading.act
