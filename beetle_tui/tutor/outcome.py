"""What one step of the tutor yields."""

from typing import Literal

from msgspec import Struct

from beetle_tui.circuit.parts import Edit
from beetle_tui.language.meaning import Label
from beetle_tui.tutor.state import State

LineKind = Literal["feedback", "reading", "question", "heading", "summary", "note"]
TaskEnd = Literal["", "completed", "undone", "abandoned"]
Request = Literal["", "quit", "free_play"]


class Line(Struct, frozen=True, omit_defaults=True):
    kind: LineKind
    text: str
    title: str = ""  # of a reading


class Choice(Struct, frozen=True, omit_defaults=True):
    """One decision of the policy, with all that is needed to learn a better policy from it."""

    about: Literal["tactic", "practice"]
    chosen: str
    probability: float
    alternatives: dict[str, float]  # every option that was open, the chosen one included
    features: dict[str, str]
    reason: str


class Assessed(Struct, frozen=True, omit_defaults=True):
    question: str
    skill: str
    correct: bool
    first_attempt: bool  # and unaided, so it counted towards mastery


class Outcome(Struct, frozen=True, omit_defaults=True):
    state: State
    lines: tuple[Line, ...] = ()
    moves: tuple[str, ...] = ()
    choices: tuple[Choice, ...] = ()
    edits: tuple[Edit, ...] = ()
    highlight: tuple[str, ...] = ()
    question: str = ""  # the one that the turn was about
    lesson: str = ""
    act: str = ""
    label: Label | None = None
    assessed: Assessed | None = None
    misconception: str = ""
    task: TaskEnd = ""
    flagged: bool = False  # a grade was disputed
    request: Request = ""  # for the screen to carry out

    @property
    def reply(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def feedback(self) -> str:
        return "\n".join(line.text for line in self.lines if line.kind == "feedback")

    @property
    def tactic(self) -> str:
        """The policy's choice, or else the first move made."""
        chosen = (choice.chosen for choice in self.choices if choice.about == "tactic")
        return next(chosen, self.moves[0] if self.moves else "")
