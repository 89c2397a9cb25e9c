"""What the dialogue so far leads the tutor to expect."""

from functools import cache
from typing import Literal

from msgspec import Struct

from beetle_tui.circuit.parts import Circuit
from beetle_tui.course.schema import StepKind
from beetle_tui.language.acts.ngram import ActNgram
from beetle_tui.language.acts.scheme import acts, examples


class ActContext(Struct, frozen=True, omit_defaults=True):
    expecting: StepKind | Literal["confirm", "free"] = "explain"
    recent: tuple[str, ...] = ()  # the student's acts, oldest first
    bench: Circuit | None = None  # gives meaning to "both switches" and "the wire from 1 to 2"
    choices: tuple[str, ...] = ()  # those on offer, which are answers whatever they sound like

    @property
    def wants_words(self) -> bool:
        """Whether the tutor is waiting for an answer, and not for work at the bench."""
        return self.expecting in ("explain", "predict", "identify", "table")


def expected_acts(context: ActContext) -> dict[str, float]:
    return dict(zip(acts(), _ngram(context.expecting).expect(context.recent), strict=True))


@cache
def _ngram(expecting: str) -> ActNgram:
    ngram = ActNgram(list(acts()))
    sequence = " ".join(examples("dialogues")[expecting]).split()
    for position, act in enumerate(sequence):
        ngram.count(sequence[:position], act)
    return ngram
