"""What the record holds. Times are Unix seconds."""

import hashlib
import secrets
import time
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from beetle_tui.circuit.parts import Circuit
from beetle_tui.language.meaning import Interpretation, Label, Neighbour

ID_LENGTH = 20
SHORT_ID = 8
BEETLE_SCHEME = "beetle"

# Ids and times end up in file names and dates, so those from another machine are held to their shape.
Id = Annotated[str, Meta(pattern=rf"\A[0-9a-f]{{{ID_LENGTH}}}\Z")]
Time = Annotated[float, Meta(ge=0, le=1e10)]
Json = str  # the state of the layers above, which the store does not look into

Source = Literal["typed", "spoken", "bench"]
AnnotationKind = Literal["label", "settlement", "note", "transcript"]


def new_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


def id_of(content: str) -> str:
    """The same id on every machine for the same content."""
    return hashlib.sha256(content.encode()).hexdigest()[:ID_LENGTH]


def to_json(value: object) -> Json:
    return msgspec.json.encode(value).decode()


class Event(Struct, frozen=True, kw_only=True):
    id: Id = field(default_factory=new_id)
    at: Time = field(default_factory=time.time)


class Student(Struct, frozen=True):
    id: str
    name: str  # with the start of the id where two students share a name


class StudentSummary(Student, frozen=True):
    sessions: int
    turns: int
    last_session: float | None
    imported: bool


class Enrolment(Event, frozen=True):
    name: str
    imported: bool = False


class StudentChange(Event, frozen=True):
    student: Id
    name: str | None = None
    merged_into: Id | None = None
    preferences: Json | None = None


class StoredCourse(Struct, frozen=True):
    id: Id
    content: Json


class Session(Event, frozen=True):
    student: Id
    course: Id
    settings: Json
    opening: Json
    state: Json


class SessionSummary(Struct, frozen=True):
    id: str
    student: str
    student_id: str
    started: float
    turns: int
    spoken: int
    labelled: int
    lesson: str


class Candidate(Struct, frozen=True, omit_defaults=True):
    text: str
    scores: dict[str, float | None] = {}  # JSON has no infinity: such a score comes back as None


class Word(Struct, frozen=True):
    text: str
    start: float
    end: float
    confidence: float = 1.0


class Doubt(Struct, frozen=True):
    """A word that may have been misheard."""

    word: str
    rival: str
    text: str  # the whole utterance, with the rival in its place


class Utterance(Event, frozen=True):
    session: Id
    student: Id
    text: str
    source: Source = "typed"
    question: str = ""
    prompt: str = ""  # the tutor's last words
    circuit: Circuit | None = None
    candidates: tuple[Candidate, ...] = ()
    words: tuple[Word, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    first_pass: str = ""
    seconds: Time = 0.0
    timings: dict[str, float] = {}
    corrects: Id | None = None


class Recording(Struct, frozen=True):
    turn: Id
    flac: bytes


class Decision(Struct, frozen=True, kw_only=True):
    """What the tutor made of a turn, and all that is needed to make it again."""

    turn: Id
    student: Id
    interpretation: Interpretation
    state_before: Json
    state_after: Json
    outcome: Json
    reply: str
    act: str
    label: Label | None = None
    confidence: float = 1.0
    decider: str = "tutor"
    seed: int = 0
    neighbours: tuple[Neighbour, ...] = ()
    act_neighbours: tuple[Neighbour, ...] = ()
    learnt: int = 0
    lesson: str = ""
    skill: str = ""
    first_attempt: bool = False
    misconception: str = ""
    tactic: str = ""
    flagged: bool = False
    timings: dict[str, float] = {}
    at: Time = field(default_factory=time.time)


class Turn(Struct, frozen=True):
    utterance: Utterance
    decision: Decision | None
    transcript: str  # as corrected by a labeller or the student
    gold: str | None  # the grade or act that labellers agree on, or settled on
    superseded: bool  # the student corrected it, so it counts only as corrected
    has_audio: bool


class TurnRow(Struct, frozen=True):
    """A row of the `turns` view."""

    id: str
    session: str
    student: str
    student_id: str
    at: float
    source: str
    lesson: str
    question: str
    skill: str
    prompt: str
    text: str
    transcript: str
    act: str | None
    label: str | None
    gold: str | None
    confidence: float | None
    first_attempt: bool
    misconception: str
    tactic: str
    flagged: bool
    superseded: bool
    decider: str | None
    reply: str | None
    first_pass: str
    seconds: float
    latency: float | None
    has_audio: bool


class Annotation(Event, frozen=True):
    turn: Id
    labeller: str
    kind: AnnotationKind
    scheme: str
    value: str


class StoredExample(Event, frozen=True):
    """A student's own example, which names its turn, or one from a file, which holds its text."""

    turn: Id | None = None
    text: str = ""
    act: str = ""
    label: Label | Literal[""] = ""
    question: str = ""


class Sentence(Struct, frozen=True):
    id: Id
    text: str


class Sample(Struct, frozen=True):
    id: Id
    turns: tuple[Id, ...]


class Statistics(Struct, frozen=True):
    turn: Id
    student: Id
    at: Time
    transcript: str
    statistics: bytes


class Withdrawal(Event, frozen=True):
    """Its id is that of the annotation, example or sentence taken back."""


class Example(Struct, frozen=True, gc=False):
    """Something that the interpreter and the grader should know now."""

    key: str
    text: str
    act: str
    label: str
    question: str
    student: str
    source: Literal["labeller", "own", "imported"]
    prompt: str


class Changes(Struct, frozen=True):
    revision: int
    kept: list[Example]
    dropped: list[str]


class Sentences(Struct, frozen=True):
    typed: list[str]
    transcribed: list[str]
    imported: list[str]


class Presence(Struct, frozen=True):
    id: str  # a student's is the id of their session
    role: Literal["student", "wizard", "labeller"]
    name: str
    screen: Json = "null"
    partial: str = ""
    level: float = 0.0
    at: float = 0.0


class Verdict(Struct, frozen=True):
    wizard: str
    value: str = ""  # a grade or an act
    transcript: str | None = None
    reply: str | None = None


class Waiting(Struct, frozen=True):
    turn: str
    suggestion: Interpretation
    wizard: str | None = None
    lease: float = 0.0  # when the wizard's claim runs out
    at: float = field(default_factory=time.time)
