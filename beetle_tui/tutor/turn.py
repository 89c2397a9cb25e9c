"""The workspace in which one reply is put together. It lives for one call, so the tutor's step stays pure."""

from random import Random
from typing import Any

from msgspec.structs import replace

from beetle_tui.circuit.parts import Circuit
from beetle_tui.course.schema import Course, Lesson, Step
from beetle_tui.language.closed.wording import sentence
from beetle_tui.tutor.mastery import PRIOR
from beetle_tui.tutor.outcome import Choice, Line, LineKind, Outcome
from beetle_tui.tutor.phrases import pick_wording
from beetle_tui.tutor.place import bench_of, locate
from beetle_tui.tutor.policy import Policy
from beetle_tui.tutor.state import Progress, State, Task, digest

_REMEMBERED_PHRASES = 16


class Turn:
    def __init__(self, course: Course, policy: Policy, state: State, seed: int) -> None:
        self.course = course
        self.policy = policy
        self.state = state
        self.random = Random(seed ^ state.said)
        self.overruled = False  # a wizard has written the reply
        self.lines: list[Line] = []
        self.moves: list[str] = []
        self.choices: list[Choice] = []
        self._outcome = Outcome(state)

    @property
    def lesson(self) -> Lesson:
        return locate(self.course, self.state)[0]

    @property
    def step(self) -> Step:
        return locate(self.course, self.state)[1]

    @property
    def task(self) -> Task:
        return self.state.task

    @property
    def bench(self) -> Circuit | None:
        return bench_of(self.step, self.task)

    @property
    def progress(self) -> Progress:
        return self.state.progress.get(self.state.lesson, Progress())

    @property
    def feedback(self) -> str:
        return " ".join(line.text for line in self.lines if line.kind == "feedback")

    def mastery(self, skill: str) -> float:
        return self.state.mastery.get(skill, PRIOR)

    def update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def update_task(self, **changes: Any) -> None:
        self.update(task=replace(self.task, **changes))

    def update_progress(self, **changes: Any) -> None:
        self.update(progress=self.state.progress | {self.state.lesson: replace(self.progress, **changes)})

    def report(self, **fields: Any) -> None:
        self._outcome = replace(self._outcome, **fields)

    def phrase(self, key: str, **slots: object) -> str:
        wording, code = pick_wording(key, self.state.phrases, self.random)
        self.update(phrases=(*self.state.phrases, code)[-_REMEMBERED_PHRASES:])
        return wording.format(**slots)

    def say(self, key: str, **slots: object) -> None:
        self.tell(self.phrase(key, **slots))

    def tell(self, text: str, kind: LineKind = "feedback") -> None:
        """Adds a sentence, running it on from the last one of its kind."""
        if not text:
            return
        ended = "\n" in text or text.rstrip("”\"')").endswith((".", "?", "!", ":"))
        text = sentence(text, "" if ended else ".")
        if self.lines and self.lines[-1].kind == kind:
            text = f"{self.lines.pop().text} {text}"
        self.lines.append(Line(kind, text))

    def note(self, key: str, **slots: object) -> None:
        self.tell(self.phrase(key, **slots), "note")

    def outcome(self) -> Outcome:
        if digest(Outcome(self.state, tuple(self.lines)).reply) == self.state.said:
            self.lines.insert(0, Line("feedback", self.phrase("once_more")))
        lines = tuple(self.lines)
        self.update(said=digest(Outcome(self.state, lines).reply))
        self.report(state=self.state, lines=lines, highlight=self.state.highlight)
        return replace(self._outcome, moves=tuple(self.moves), choices=tuple(self.choices))
