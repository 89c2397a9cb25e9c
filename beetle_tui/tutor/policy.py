"""A tutoring policy: which tactic to use when, as data."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from beetle_tui.errors import BeetleError
from beetle_tui.folders import CORPORA
from beetle_tui.yaml_files import read_yaml

POLICIES = CORPORA / "tutor" / "policies"

Situation = Literal[
    "partial", "row", "stalled", "wrong", "irrelevant", "off_topic", "unclear", "stuck", "hint", "frustrated"
]
Tactic = Literal[
    "keep_going",
    "prompt",
    "retry",
    "clarify",
    "vague_hint",
    "specific_hint",
    "reading",
    "try_it",
    "offer_answer",
    "give_answer",
]
Form = Literal["either_or", "predict", "identify", "table", "build", "measure", "explain"]
Comment = Literal["acknowledge", "restate", "point_out", "misconception", "terms"]
Share = Annotated[float, Meta(ge=0, le=1)]


class Rule(Struct, frozen=True, omit_defaults=True):
    when: tuple[Situation, ...]
    choose: dict[Tactic, Annotated[float, Meta(gt=0, le=1e6)]]  # weights, shared out among the tactics still open
    because: str
    forms: tuple[Form, ...] = ()  # empty for every form of question
    after_correction: bool = False  # fits only when a misconception has just been corrected
    attempts_from: int = 0
    attempts_to: int = 99
    mastery_from: Share = 0
    mastery_to: Share = 1


class Policy(Struct, frozen=True, omit_defaults=True):
    name: str
    rules: tuple[Rule, ...] = ()  # the first that fits, and has a tactic still open, decides
    comments: tuple[Comment, ...] = ()  # what is said about an answer before the tactic
    patience: Annotated[int, Meta(ge=1, le=20)] = 4  # fruitless attempts before the answer is given
    practise_below: Share = 0.9


def load_policy(name: str | Path = "") -> Policy:
    """A shipped policy by name, or a user's file."""
    shipped = {path.stem: path for path in POLICIES.glob("*.yaml")}
    path = shipped.get(str(name).casefold() or "adaptive", Path(name))
    if not path.exists():
        raise BeetleError(
            f"There is no policy '{name}'", f"Choose {' or '.join(sorted(shipped))}, or name a YAML file."
        )
    return read_yaml(path, Policy)
