"""Written text, made into the sentences that a language model counts."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from beetle_tui.folders import CORPORA
from beetle_tui.speech.lm.general import general_ngram
from beetle_tui.speech.wer import normalise

FILLED_PAUSES = ("um", "uh", "er", "ah", "oh", "hmm", "mm")
CONTRACTIONS = (
    *("i'm", "i've", "i'd", "i'll", "you're", "you've", "you'd", "you'll", "we're", "we've", "it's", "it'll"),
    *("that's", "there's", "what's", "let's", "they're", "they've", "they'll", "can't", "won't"),
    *(f"{verb}n't" for verb in ("is", "are", "was", "were", "do", "does", "did", "has", "have", "would", "could")),
)
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n")
_MARKERS = re.compile(r"</?s>|<unk>", re.IGNORECASE)
# Not "i m" or "i d", which may be letters.
_PARTED = "|".join(word.replace("'", " ") for word in CONTRACTIONS if not word.startswith("i'"))
_LOST_APOSTROPHE = re.compile(rf"\b(?:{_PARTED})\b", re.IGNORECASE)
_CHOICE = re.compile(r"\(([^()]*)\)")
_DRAWS = 24
_SHORTEST_MENDED = 3
_MENDING_TARGETS = 2000

Sentence = Sequence[str]


def sentences(texts: Iterable[str]) -> list[Sentence]:
    pieces = (piece for text in texts for piece in _SENTENCE_END.split(_MARKERS.sub(" ", text)))
    return [words for piece in pieces if (words := normalise(_LOST_APOSTROPHE.sub(_contracted, piece)))]


def _contracted(parted: re.Match[str]) -> str:
    return parted[0].replace(" ", "'")


def mended(typed: Sequence[Sentence], known: Sequence[Sentence] = ()) -> list[Sentence]:
    """Nobody says a misspelling. A word unknown to general English becomes a common one that it nearly spells."""
    counts = Counter(word for text in (typed, known) for sentence in text for word in sentence)
    english = general_ngram().ids
    targets = [word for word, _ in counts.most_common(_MENDING_TARGETS) if word in english]
    vouched_for = {*FILLED_PAUSES, *(word for sentence in known for word in sentence)}
    repairs = {}
    for word, times in counts.items():
        if word not in english and word not in vouched_for and len(word) >= _SHORTEST_MENDED:
            near = process.extractOne(word, targets, scorer=OSA.distance, score_cutoff=1 if len(word) < 8 else 2)
            # Some misspellings outnumber the word itself. "unconnected" is no slip for "connected".
            if near and 4 * counts[near[0]] >= times and not word[2:].endswith(near[0]):
                repairs[word] = near[0]
    return [[repairs.get(word, word) for word in sentence] for sentence in typed]


@cache
def written_answers() -> list[tuple[list[str], Sentence]]:
    """Sentences drawn from the shipped patterns, each with its skills. The skill "" is for closed questions."""
    answers: list[tuple[list[str], Sentence]] = []
    skills = [""]
    draw = random.Random(0)
    for line in (CORPORA / "speech" / "answers.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            skills = line.strip("[]").split() or [""]
        elif line and not line.startswith("#"):
            pieces = [[normalise(phrase) for phrase in piece.split("|")] for piece in _CHOICE.split(line)]
            # Every phrase of a choice is used, about equally often, in a shuffled order.
            columns = [draw.sample((phrases * _DRAWS)[:_DRAWS], _DRAWS) for phrases in pieces]
            answers += [(skills, [word for phrase in row for word in phrase]) for row in zip(*columns, strict=True)]
    return answers
