"""What understanding a turn yields."""

from typing import Literal

from msgspec import Struct

from beetle_tui.circuit.parts import Edit

Label = Literal["correct", "partially_correct_incomplete", "contradictory", "irrelevant", "non_domain"]


class Fact(Struct, frozen=True, omit_defaults=True):
    predicate: str
    args: tuple[str, ...] = ()
    holds: bool = True


class Finding(Struct, frozen=True, omit_defaults=True):
    """A fact, with the words for talking about it."""

    fact: Fact
    clause: str  # the fact in the course's words, ready to go inside a sentence
    quote: str = ""  # the student's words that claimed it
    parts: tuple[str, ...] = ()  # parts and terminals to highlight


class Neighbour(Struct, frozen=True, omit_defaults=True):
    """A stored example near an utterance. It holds no text, so a decision can keep it after `forget`."""

    turn: str
    label: str  # an act or a grade
    similarity: float  # 1 for the same words
    source: Literal["labeller", "own", "pooled"] = "labeller"


class Diagnosis(Struct, frozen=True, omit_defaults=True):
    label: Label
    confidence: float = 1.0
    unsure: bool = False
    matched: tuple[Finding, ...] = ()  # earlier turns' claims included
    missing: tuple[Finding, ...] = ()
    contradicted: tuple[Finding, ...] = ()  # as the student claimed them
    beside: tuple[Finding, ...] = ()  # not false, and not asked for
    claims: tuple[Fact, ...] = ()  # all that now stands, to pass back as `earlier` on the next turn
    terms: tuple[tuple[str, str], ...] = ()  # the student's non-standard term, and the course's
    not_understood: tuple[str, ...] = ()
    misconception: str = ""
    trace: tuple[str, ...] = ()  # repairs, parse, pronouns and the reference matched, for `beetle explain`


class ActReading(Struct, frozen=True, omit_defaults=True):
    act: str
    slots: dict[str, str] = {}
    edits: tuple[Edit, ...] = ()
    probabilities: dict[str, float] = {}  # the likeliest few
    perplexity: float = 1.0
    menu: tuple[str, ...] = ()  # acts to offer when the reading is too doubtful to act on


class Interpretation(Struct, frozen=True, omit_defaults=True):
    text: str
    reading: ActReading
    diagnosis: Diagnosis | None = None  # for an answer
    doubtful: tuple[str, str] | None = None  # a word as heard, and a rival that would change the grade
    reply: str | None = None  # a wizard's words, in place of the tutor's feedback
