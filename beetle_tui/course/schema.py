"""The shape of a course, once loaded."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from beetle_tui.circuit.parts import Circuit, Edit

StepKind = Literal["read", "predict", "identify", "table", "build", "measure", "explain"]


class Reference(Struct, frozen=True, omit_defaults=True):
    """An answer in plain English. A minimal one is right as far as it goes, but is not enough."""

    text: str
    category: Literal["best", "good", "minimal"] = "best"


class Ask(Struct, frozen=True, omit_defaults=True):
    """A question for the simulator, such as `volts 1 4`, put once `when` has been done to the circuit."""

    what: str
    about: tuple[str, ...] = ()
    when: tuple[Edit, ...] = ()


class Goal(Struct, frozen=True, omit_defaults=True):
    """Something that a built circuit must do."""

    ask: Ask
    answer: tuple[str, ...]


class Step(Struct, frozen=True, omit_defaults=True):
    """A reading or a question. It holds all that is needed to judge an answer to it."""

    id: str
    kind: StepKind
    text: str
    title: str = ""  # of a reading
    skill: str = ""
    circuit: Circuit | None = None
    change: tuple[Edit, ...] = ()  # made to the circuit once the prediction is in
    hidden: bool = False  # light, shorts and readings stay off the diagram until the question ends
    concealed: bool = False  # burned-out bulbs are drawn like good ones, for the student to find
    asks: tuple[Ask, ...] = ()  # one, or one for each row of a table
    choices: tuple[str, ...] = ()  # in place of `asks`, for what no circuit can settle
    also: dict[str, tuple[str, ...]] = {}  # other ways to say a choice
    answer: str = ""  # the right choice; with `asks`, what the author expects the simulator to say
    goals: tuple[Goal, ...] = ()
    solution: tuple[Edit, ...] = ()  # one way to meet the goals
    references: tuple[Reference, ...] = ()
    traps: dict[str, str] = {}  # a wrong answer, and the misconception behind it
    hints: tuple[str, ...] = ()  # vaguest first
    remark: str = ""  # said once the question has ended, however it went
    reading: str = ""  # id of the reading that helps
    aliases: tuple[str, ...] = ()
    practice: bool = False  # asked only while the skill is not yet mastered


class Lesson(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    steps: tuple[Step, ...]
    summary: str = ""
    test: Literal["pre", "post"] | None = None  # a test gives no feedback

    @property
    def questions(self) -> tuple[Step, ...]:
        return tuple(step for step in self.steps if step.kind != "read")


class Misconception(Struct, frozen=True):
    name: str  # the mistaken idea, ready to go inside a sentence
    correction: str


class Course(Struct, frozen=True, omit_defaults=True):
    title: str
    lessons: tuple[Lesson, ...]
    glossary: dict[str, str] = {}
    skills: dict[str, str] = {}
    misconceptions: dict[str, Misconception] = {}

    def steps(self) -> Iterator[Step]:
        return (step for lesson in self.lessons for step in lesson.steps)

    @property
    def first_number(self) -> int:
        """An opening pre-test is number 0, so that lesson 1 is the first that teaches."""
        return 0 if self.lessons and self.lessons[0].test == "pre" else 1

    def find(self, name: str) -> tuple[Lesson, Step] | None:
        """The step with this id or alias, in any letter case, and its lesson."""
        wanted = name.strip().casefold()
        for lesson in self.lessons:
            for step in lesson.steps:
                if any(wanted == known.casefold() for known in (step.id, *step.aliases)):
                    return lesson, step
        return None
