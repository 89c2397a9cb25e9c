"""Labelling schemes: the values that a labeller may give, each on a key."""

import string
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct

from beetle_tui.language.acts.scheme import acts
from beetle_tui.store.records import BEETLE_SCHEME
from beetle_tui.yaml_files import YamlFile

KEYS = tuple(string.ascii_lowercase + "1234567890" + string.ascii_uppercase)


class Choice(Struct, frozen=True):
    key: str
    value: str
    title: str
    meaning: str


class Scheme(Struct, frozen=True):
    name: str
    choices: tuple[Choice, ...]

    def title(self, value: str) -> str:
        return next((choice.title for choice in self.choices if choice.value == value), value)


class _Act(Struct, frozen=True):
    definition: str = ""
    key: str = ""
    menu: str = ""  # unused, so that a copy of Beetle's own acts.yaml can be a starting point


class _SchemeFile(Struct, frozen=True):
    acts: dict[str, _Act | str | None]
    name: str = ""


_GRADES = (
    Choice("1", "correct", "correct", "A right and complete answer, in any words."),
    Choice("2", "partially_correct_incomplete", "partial", "Right as far as it goes, but something is missing."),
    Choice("3", "contradictory", "contradictory", "Says something false, whatever else it gets right."),
    Choice("4", "irrelevant", "irrelevant", "About circuits and not false, but no answer to this question."),
    Choice("5", "non_domain", "non-domain", "Not about circuits, and none of the acts below."),
)
_ACT_KEYS = {"hint": "h", "help": "l", "dont_know": "k", "dispute": "x", "navigate": "v", "done": "o"}


@cache
def beetle_scheme() -> Scheme:
    """The five grades, each of which says that the turn is an answer, and the other acts."""
    others = {name: _Act(act.definition, _ACT_KEYS.get(name, "")) for name, act in acts().items() if name != "answer"}
    return Scheme(BEETLE_SCHEME, _GRADES + _choices(others))


def read_scheme(path: Path) -> Scheme:
    file = YamlFile(path)
    written = file.convert(_SchemeFile)
    listed = {name: act if isinstance(act, _Act) else _Act(act or "") for name, act in written.acts.items()}
    if not 2 <= len(listed) <= len(KEYS):
        raise file.error(("acts",), f"A scheme needs between 2 and {len(KEYS)} acts", "Each has a key of its own.")
    taken: dict[str, str] = {}
    for name, act in listed.items():
        if act.key and act.key not in KEYS:
            raise file.error(("acts", name, "key"), f"{act.key!r} cannot be a key", "Use one letter or digit.")
        if act.key and taken.setdefault(act.key, name) != name:
            raise file.error(("acts", name, "key"), f"{taken[act.key]} already has the key {act.key}", "Change one.")
    if (name := written.name or path.stem) == BEETLE_SCHEME:
        raise file.error(("name",), f"The name {name} is kept for Beetle's own scheme", "Give it another `name`.")
    return Scheme(name, _choices(listed))


def _choices(listed: Mapping[str, _Act]) -> tuple[Choice, ...]:
    """An act with no key of its own takes the first free letter of its name."""
    free = [key for key in KEYS if all(act.key != key for act in listed.values())]
    choices = []
    for name, act in listed.items():
        key = act.key or next(key for key in (*name.lower(), *KEYS) if key in free)
        if key in free:
            free.remove(key)
        choices.append(Choice(key, name, name.replace("_", " ").replace("dont ", "don't "), act.definition))
    return tuple(choices)
