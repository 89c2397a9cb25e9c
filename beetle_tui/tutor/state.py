"""All that the tutor remembers between turns. It is stored with every decision, so it stays small.

Lessons and steps are named by id, never by position, so a state outlives edits to the course.
"""

from base64 import b64encode
from typing import Literal
from zlib import crc32

from msgspec import Struct, json

from beetle_tui.circuit.parts import Circuit
from beetle_tui.course.schema import Step
from beetle_tui.language.meaning import Fact, Finding


class Task(Struct, frozen=True, omit_defaults=True):
    """The work done on the step in hand."""

    bench: Circuit | None = None  # None while the step's own circuit is untouched
    undo: tuple[Circuit, ...] = ()
    claims: tuple[Fact, ...] = ()
    credited: tuple[int, ...] = ()  # digests of the clauses that the student has had right
    asked: tuple[int, ...] = ()  # digests of the follow-up questions put
    follow_up: str = ""  # an open question about what is still missing
    attempts: int = 0  # turns that brought the answer no nearer
    unclear: int = 0  # answers that could not be read
    asides: int = 0  # turns since the last answer, hint or edit
    hints: int = 0
    spent_hints: tuple[int, ...] = ()  # given, or passed over
    tactics: tuple[str, ...] = ()
    aided: bool = False  # no later answer is a first unaided attempt
    corrected: tuple[str, ...] = ()  # the misconceptions addressed
    revealed: bool = False  # the outcome is on show
    closed: bool = False  # nothing is left to answer: the tutor is waiting to go on

    def fresh(self, matched: tuple[Finding, ...]) -> tuple[Finding, ...]:
        """What is right in an answer, and was not in an earlier one."""
        return tuple(finding for finding in matched if digest(finding.clause) not in self.credited)


class Judged(Struct, frozen=True, omit_defaults=True):
    """The last answer graded, kept so that it can be disputed or taken back."""

    question: str
    right: bool
    understood: tuple[str, ...]
    earlier: tuple[Fact, ...]  # the claims that stood before it
    credited: tuple[int, ...]
    mastery: float  # of the question's skill, before any attempt at it


class Told(Struct, frozen=True):
    question: str
    answer: str


class Pending(Struct, frozen=True, omit_defaults=True):
    """A menu that waits for a pick. Its values are acts, rival transcripts or lesson ids."""

    kind: Literal["act", "word", "lesson"]
    options: tuple[str, ...]
    values: tuple[str, ...]
    text: str = ""  # the words in doubt
    first: int = 1  # the number of the first option


class Progress(Struct, frozen=True, omit_defaults=True):
    """One lesson's record. Questions are listed by their marks, since two hundred ids would swell every decision."""

    step: str = ""  # where to resume
    right: str = ""  # at the first unaided attempt
    other: str = ""  # answered otherwise, or helped
    excused: str = ""  # disputed, and so left out of the score
    finished: bool = False

    def has_met(self, step: Step) -> bool:
        return mark(step) in self.right + self.other + self.excused


class State(Struct, frozen=True, omit_defaults=True):
    lesson: str = ""
    step: str = ""  # empty once the course is over
    digest: int = 0  # of the step as it was posed, to notice an edit
    task: Task = Task()
    prompt: str = ""
    acts: tuple[str, ...] = ()
    pending: Pending | None = None
    judged: Judged | None = None
    told: Told | None = None  # the answer that the tutor last put into words
    came_from: str = ""  # the step last left by navigating, for undo
    highlight: tuple[str, ...] = ()
    names: dict[str, str] = {}  # the student's own word for a kind of part
    terms: tuple[str, ...] = ()  # course terms lately pointed out
    phrases: tuple[int, ...] = ()  # digests of the wordings lately used
    said: int = 0  # digest of the last reply
    mastery: dict[str, float] = {}
    progress: dict[str, Progress] = {}


def mark(step: Step) -> str:
    """Four characters and a space that stand for a step."""
    return b64encode(crc32(step.id.encode()).to_bytes(4)[:3]).decode() + " "


def digest(value: str | Step) -> int:
    return crc32(json.encode(value) if isinstance(value, Step) else value.encode(errors="replace"))
