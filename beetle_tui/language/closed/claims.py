"""Finds who is said to do what in a short answer: "A and C stay on, but not B"."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from beetle_tui.language.closed.cues import REASONING, Cues

ALL, BOTH, REST, IT = "*all", "*both", "*rest", "*it"

_NAME = r"[A-Z][A-Z\d_]*|\d+"
_BEFORE_NAME = rf"(?= (?:(?:the|of|is|does|will|think|bulbs?|switch(?:es)?|terminals?) )*(?:{_NAME})\b)"
_GRAMMAR = {
    "skip": rf"(?:not sure|not know|both{_BEFORE_NAME}|at all|all right|right|than (?:bulb )?[A-Z]\w*)",
    "but_not": rf"(?:not|neither|nor){_BEFORE_NAME}",
    "no_rest": r"no other|nothing else|none of the (?:others|rest)|not the (?:others?|rest)",
    "stranger": r"(?:a|any) (?:\w+ )?(?:bulb|switch|wire)",
    "none": r"none|neither|nothing|no (?:bulb|light|switch|terminal|one|part)(?:e?s)?",
    "rest": r"rest|others?|remaining|everything else",
    "all": r"all|every(?:thing)?|each",
    "both": r"both",
    "except": r"except|apart from|other than|besides",
    "not": r"not|no longer|never|cannot|no(?= [a-z])(?! it| they| the| i | only| just| bulb| all| both)",
    "only": r"only|just(?! as)|alone",
    "too": r"too|also|as well|so (?:does|is|will)",
    "or": r"or",
    "pronoun": r"it|they|there",
    "end": r"but|while|whereas|so|then|(?:will|would|does|is)(?= ,)",
}
# In "only A, B will go out" and "A, the rest are off" the comma ends a clause; in "only A, B and C" it does not.
_CLAUSE_COMMA = r"((?:only|just) (?:bulb )?[A-Z]) , (?=(?:bulb )?[A-Z] (?!and)[a-z])"
_CLAUSE_COMMA += r"| , (?=(?:bulb )?[A-Z] (?:is|goes|stays|does|has|gets)\b|(?:and )?the (?:others?|rest)\b)"
_BARE_DENIAL = re.compile(r"(?: be)?(?:$| (?:[,.]|but|and|either|though|so|while|whereas)(?!\w))")
_FIRST = ("skip", "except", "no_rest", "but_not")


@dataclass
class Claim:
    subjects: list[tuple[str, bool]] = field(default_factory=list)  # each with whether it is excepted
    value: str = ""  # the cue; empty for a bare list of names
    denied: bool = False
    only: bool = False
    echoes: bool = False  # "B too" says of B what was last said
    hedged: bool = False


@lru_cache(maxsize=64)
def _scanner(cues: tuple[tuple[str, str], ...]) -> re.Pattern[str]:
    grammar = [(tag, _GRAMMAR[tag]) for tag in _FIRST]
    grammar += [(f"cue_{value}", pattern) for value, pattern in cues]
    grammar += [(tag, pattern) for tag, pattern in _GRAMMAR.items() if tag not in _FIRST]
    grammar += [("name", _NAME), ("reason", REASONING)]
    words = "|".join(f"(?P<{tag}>{pattern})" for tag, pattern in grammar)
    return re.compile(rf"(?<![\w.])(?:{words})(?![\w]|\.\d)|(?P<stop>(?<!\d)\.(?!\d))|(?P<comma>,)")


def _tokens(text: str, cues: Cues, names: Collection[str]) -> Iterator[tuple[str, str]]:
    if re.search(r"\b(?:all|every\w*|none|nothing)\b", text):
        listed = rf"(?: (?:bulbs?|and|{_NAME}))+"
        text = re.sub(
            rf"\b(all|them|bulbs?|everything|none|nothing) but\b(?! not)|\bbut(?={listed}(?: [.,]|$))",
            r"\1 except",
            text,
        )
    for found in _scanner(tuple(cues.items())).finditer(text):
        tag, said = found.lastgroup or "", found[0]
        if tag.startswith("cue_"):
            yield "cue", said if tag == "cue_number" else tag.removeprefix("cue_")
        elif tag == "name" and said not in names:
            listed_with_ours = re.search(r"[A-Z] and (?:bulb )?$", text[max(found.start() - 12, 0) : found.start()])
            if not (said.isdecimal() or listed_with_ours):
                yield "stranger", said
        elif tag == "not":
            yield tag, "" if _BARE_DENIAL.match(text, found.end()) else "something"
        elif tag in ("all", "both", "rest"):
            yield "name", f"*{tag}"
        elif tag != "skip":
            yield tag, said


class _Reader:
    """Gathers names until a cue says something of them."""

    def __init__(self) -> None:
        self.claims: list[Claim] = []
        self.open = Claim()
        self.excepting = False
        self.awaits_cue = False  # "B is not" denies what was asked, but "B is not purple" is no answer
        self.topic = [(IT, False)]  # whom a cue with no names before it is about

    def close(self, keep: bool = True) -> None:
        claim, last = self.open, self.claims[-1] if self.claims else Claim()
        if claim.subjects:
            self.topic = claim.subjects
            keep = keep and bool(claim.value or not self.awaits_cue)
            if not claim.value and (claim.denied or claim.echoes or self.excepting):
                claim.value = last.value
                claim.denied ^= last.denied and claim.echoes
            if keep:
                self.claims.append(claim)
        self.open, self.excepting, self.awaits_cue = Claim(), False, False

    def cue(self, value: str, names_follow: bool) -> None:
        if names_follow and (self.open.value or not self.open.subjects):
            if self.open.subjects:
                self.close()
            self.open.value = value
        else:
            self.open.subjects = self.open.subjects or self.topic
            self.open.value = value
            self.close()

    def take(self, tag: str, said: str, after: str) -> None:
        claim = self.open
        match tag:
            case "name":
                if (
                    claim.denied
                    and claim.subjects
                    and not claim.value
                    and not self.excepting
                    and claim.subjects[0][0] != ALL
                ):
                    self.close()
                self.open.subjects.append((said, self.excepting))
            case "cue":
                self.cue(said, after in ("name", "none", "only", "but_not"))
            case "none" | "no_rest":
                if claim.subjects:
                    self.close()
                self.open.subjects.append((ALL if tag == "none" else REST, False))
                self.open.denied = True
            case "but_not" | "except":
                self.excepting = True
                claim.echoes = tag == "except" and not claim.subjects
            case "not":
                claim.denied = not claim.denied
                self.awaits_cue = bool(said)
            case "only":
                claim.only = True
            case "too":
                claim.echoes = True
            case "or":
                claim.hedged = not (claim.denied or self.excepting)
                if self.claims and not claim.subjects:
                    self.claims[-1].hedged = True
            case "reason":
                if not claim.value:
                    self.close(keep=False)
            case "comma":
                if not claim.subjects or claim.denied or (claim.only and after != "name"):
                    self.close()
            case _:
                if claim.subjects or tag in ("stop", "end"):
                    self.close()
                if tag == "stranger":
                    self.topic = []


def read_claims(text: str, cues: Cues, names: Collection[str]) -> list[Claim]:
    """The claims about `names` in plain text. What is said of any other part is left out."""
    text = re.sub(_CLAUSE_COMMA, r"\1 . ", text)
    tokens = list(_tokens(text, cues, names))
    reader = _Reader()
    for (tag, said), (after, _) in zip(tokens, [*tokens[1:], ("", "")], strict=False):
        reader.take(tag, said, after)
    reader.close()
    return reader.claims
