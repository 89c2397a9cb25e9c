"""The shape of a course, once loaded."""

from typing import Literal

from msgspec import Struct

from beetle_tui.circuit.parts import Circuit, Edit

StepKind = Literal["read", "predict", "identify", "table", "build", "measure", "explain"]


class Reference(Struct, frozen=True, omit_defaults=True):
    """An answer in plain English. A minimal one is right as far as it goes, but is not enough."""

    text: str
    category: Literal["best", "good", "minimal"] = "best"


class Step(Struct, frozen=True, omit_defaults=True):
    """A reading or a question. It holds all that is needed to judge an answer to it."""

    id: str
    kind: StepKind
    text: str
    skill: str = ""
    circuit: Circuit | None = None
    change: tuple[Edit, ...] = ()  # made to the circuit once the prediction is in
    references: tuple[Reference, ...] = ()
    hints: tuple[str, ...] = ()  # vaguest first
    aliases: tuple[str, ...] = ()
    practice: bool = False  # asked only while the skill is not yet mastered


class Lesson(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    steps: tuple[Step, ...]
    summary: str = ""
    test: Literal["pre", "post"] | None = None  # a test gives no feedback


class Course(Struct, frozen=True, omit_defaults=True):
    title: str
    lessons: tuple[Lesson, ...]
    glossary: dict[str, str] = {}
    skills: dict[str, str] = {}
