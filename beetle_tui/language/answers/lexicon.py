"""The words that the parser knows."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from beetle_tui.language.acts.model import shipped_model

Phrase = tuple[str, ...]


@dataclass(frozen=True)
class Lexicon:
    phrases: dict[Phrase, tuple[str, str]]  # its tag and value
    rewrites: dict[Phrase, Phrase]
    slips: dict[Phrase, Phrase]
    terms: dict[str, str]
    meanings: dict[str, tuple[str, str]]  # of every word in a phrase; empty where it has none alone
    known: frozenset[str]  # these, and ordinary English, which is never repaired into a claim


def _inflected(entry: str) -> Iterator[Phrase]:
    before, star, after = entry.partition("*")
    stem = before.removesuffix("e")
    for form in (before, f"{before}s", f"{stem}ed", f"{stem}ing") if star else (before,):
        yield tuple((form + after).split())


def _replacements(table: dict[str, str]) -> dict[Phrase, Phrase]:
    return {tuple(said.split()): tuple(meant.split()) for said, meant in table.items()}


@cache
def lexicon() -> Lexicon:
    data = tomllib.loads(files("beetle_tui").joinpath("corpora/lexicon.toml").read_text(encoding="utf-8"))
    entries = [
        (entry.strip(), key.partition(":")[::2])
        for key, listed in data["phrases"].items()
        for entry in ([listed] if listed == "," else listed.split(","))
    ]
    # A form that is spelt out outranks one that a star happens to produce.
    entries.sort(key=lambda entry: "*" not in entry[0])
    phrases = {phrase: meaning for entry, meaning in entries for phrase in _inflected(entry)}
    rewrites = _replacements(data["rewrites"])
    meanings = {word: phrases.get((word,), ("", "")) for phrase in [*phrases, *rewrites] for word in phrase}
    english = shipped_model().speller.english
    return Lexicon(
        phrases, rewrites, _replacements(data["slips"]), data["terms"], meanings, frozenset({*meanings, *english})
    )
