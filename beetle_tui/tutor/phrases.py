"""The tutor's wordings, which are data in corpora/tutor/phrases.yaml."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from msgspec import Struct

from beetle_tui.circuit.names import listed
from beetle_tui.folders import CORPORA
from beetle_tui.tutor.state import digest
from beetle_tui.yaml_files import read_yaml

_LONGEST_QUOTE = 60
_SMALL_WORDS = {"the", "a", "is", "are", "and", "as", "with", "to", "in", "still", "there"}
_SMALL_WORDS |= {"bulb", "switch", "terminal"}
_SUBJECT = re.compile(r"(?:the \w+|(?:bulb|switch|terminal) \w{1,2}) (?=is |has |makes |does |affects |gets )")


class Phrasebook(Struct, frozen=True):
    names: dict[str, tuple[str, ...]]  # students' words for each kind of part
    topics: dict[str, tuple[str, ...]]  # the predicates of the facts that belong to each
    phrases: dict[str, tuple[str, ...]]


@cache
def phrasebook() -> Phrasebook:
    return read_yaml(CORPORA / "tutor" / "phrases.yaml", Phrasebook)


def pick_wording(key: str, recent: Sequence[int], random: Random) -> tuple[str, int]:
    """One of the wordings that have gone longest unused, and its digest."""
    wordings = {digest(wording) % 10_000: wording for wording in phrasebook().phrases[key]}
    last_used = {code: place for place, code in enumerate(recent)}
    stalest = min(last_used.get(code, -1) for code in wordings)
    code = random.choice([code for code in wordings if last_used.get(code, -1) == stalest])
    return wordings[code], code


def names_heard(text: str, names: Mapping[str, str], asked: str) -> dict[str, str]:
    """The student's word for each kind of part, brought up to date by what they have just said.

    A word that they took from the question is not their own.
    """
    heard = dict(names)
    for kind, words in phrasebook().names.items():
        if found := re.search(rf"\b({'|'.join(words)})s?\b", text, re.IGNORECASE):
            if found[1].lower() not in asked.lower():
                heard[kind] = found[1].lower()
        elif kind in text.lower():
            heard.pop(kind, None)
    return heard


def in_own_names(text: str, names: Mapping[str, str]) -> str:
    for kind, word in names.items():
        text = re.sub(rf"\b{kind}(?=s?\b)", word, text)
    return text


def joined(clauses: Sequence[str], link: str = "and") -> str:
    """Whole clauses as one, with commas wherever they have an "and" of their own."""
    *first, last = dict.fromkeys(clauses)
    comma = "," if first[1:] or any(" and " in clause for clause in clauses) else ""
    return f"{', '.join(first)}{comma} {link} {last}" if first else last


def merged(clauses: Sequence[str]) -> list[str]:
    """Clauses that differ only in their last word as one, and a subject said once for two clauses running."""
    endings: dict[str, list[str]] = {}
    for clause in clauses:
        start, _, last = clause.rpartition(" ")
        is_name = start.endswith((" terminal", " bulb", " switch")) and len(last) <= 2
        endings.setdefault(start if is_name else clause, []).extend([last] * is_name)
    result: list[str] = []
    previous = None
    for start, names in endings.items():
        link = "or" if " not " in start else "and"
        plural = ("es" if start.endswith("switch") else "s") if names[1:] and link == "and" else ""
        clause = f"{start}{plural} {listed(names, link)}" if names else start
        subject = _SUBJECT.match(clause)
        if subject and subject[0] == previous:
            result[-1] += f" and {clause[subject.end() :]}"
            previous = None
        else:
            result.append(clause)
            previous = subject[0] if subject else None
    return result


def quoted(text: str) -> str:
    words = " ".join(text[: 4 * _LONGEST_QUOTE].split())
    words = words.rstrip(".,;: ") or words
    return f"“{words if len(words) <= _LONGEST_QUOTE else words[:_LONGEST_QUOTE].rsplit(' ', 1)[0] + '…'}”"


def key_words(text: str) -> set[str]:
    words = set(plain_words(text).replace("switches", "switch").split()) - _SMALL_WORDS
    return {word.removesuffix("s") for word in words} - _SMALL_WORDS


def plain_words(text: str) -> str:
    """Lower-case words with no punctuation, for comparing."""
    return " ".join(re.findall(r"\w+", text.casefold().replace("'", "").replace("’", "")))
