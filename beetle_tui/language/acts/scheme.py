"""The dialogue acts and their examples, from corpora/acts."""

import re
from functools import cache

from msgspec import Struct

from beetle_tui.folders import CORPORA
from beetle_tui.yaml_files import read_yaml

FOLDER = CORPORA / "acts"


class Act(Struct, frozen=True):
    definition: str
    menu: str  # how it is offered to the student


class _Scheme(Struct, frozen=True):
    acts: dict[str, Act]
    terms: str


def acts() -> dict[str, Act]:
    return _scheme().acts


@cache
def terms() -> frozenset[str]:
    """The course's own words, which fill slots."""
    return frozenset(_scheme().terms.split())


@cache
def examples(part: str = "examples") -> dict[str, tuple[str, ...]]:
    """The items under each heading of examples.yaml, test.yaml or dialogues.yaml."""
    blocks = read_yaml(FOLDER / f"{part}.yaml", dict[str, str])
    return {name: tuple(item.strip() for item in re.split(r"[|\n]", block.strip())) for name, block in blocks.items()}


@cache
def _scheme() -> _Scheme:
    return read_yaml(FOLDER / "acts.yaml", _Scheme)
