"""What the interpreter has learnt from the store, and what a student's turns add to it."""

from threading import Lock

from beetle_tui.language.memory import Memory
from beetle_tui.session.interpret import Recalled
from beetle_tui.store.store import Store
from beetle_tui.tutor.outcome import Outcome
from beetle_tui.tutor.view import Context


class Learning:
    def __init__(self, store: Store, student: str, *, frozen: bool) -> None:
        self.store = store
        self.student = student
        self.frozen = frozen
        self.revision = 0
        self._memory = Memory()
        self._reading = Lock()
        self._has_read = False
        self._taught_by_task: list[str] = []

    def catch_up(self) -> None:
        """Takes in new labels and examples. While another thread is at it, a turn makes do with what has been read."""
        if (self.frozen and self._has_read) or not self._reading.acquire(blocking=False):
            return
        try:
            changes = self.store.learning.changes(self.revision)
            for key in changes.dropped:
                self._memory.remove(key)
            for kept in changes.kept:
                asked = _asked(kept.question, kept.prompt)
                self._memory.add(kept.key, kept.text, kept.act, kept.label, asked, kept.student, kept.source)
            self.revision, self._has_read = changes.revision, True
        finally:
            self._reading.release()

    def recall(self, text: str, context: Context) -> Recalled:
        self.catch_up()
        acts, step = self._memory.act_neighbours(text, self.student), context.step
        if step is None:
            return Recalled(acts)
        asked = (step.id, *step.aliases, _asked(step.id, context.prompt))
        return Recalled(acts, self._memory.grade_neighbours(text, asked))

    def keep(self, turn: str, act: str) -> None:
        if not self.frozen:
            self.store.learning.keep(turn, act)
            self._taught_by_task.append(turn)

    def close_task(self, outcome: Outcome) -> None:
        """Undoing or abandoning a task hints that it was misunderstood, so what it taught is dropped."""
        if outcome.task in ("undone", "abandoned"):
            self.store.learning.drop(self._taught_by_task)
        if outcome.task:
            self._taught_by_task = []


def _asked(question: str, prompt: str) -> str:
    """A grade holds only after the same prompt: "and the battery" is right after one, and no answer after another."""
    return f"{question}\n{prompt}" if prompt else question
