"""Spelling repair that would sooner leave a word unread than turn it into its opposite."""

from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from beetle_tui.language.answers.lexicon import lexicon

AUXILIARIES = (
    "is",
    "are",
    "was",
    "were",
    "does",
    "do",
    "did",
    "wo",
    "ca",
    "would",
    "could",
    "has",
    "have",
    "should",
    "ai",
)
NEGATED_VERBS = tuple(f"{verb}nt" for verb in AUXILIARIES)
NEGATIVE_PREFIXES = ("un", "dis", "non", "inc", "im")
OPPOSED = ({"connect", "separate"}, {"open", "closed"}, {"same", "different"}, {"damaged", "working"}, {"lit", "off"})
GLUE = frozenset({"a", "b", "c", "in", "on", "is", "are", "the", "to", "and", "for", "not", "no", "of"})
SHORT_WORDS = ("path", "same", "bulb", "open")  # the only ones that three letters are repaired to
LONGEST_WORD = 24


@cache
def _targets() -> list[str]:
    """The words worth repairing to, with those that carry claims first so that they win ties."""
    meanings = lexicon().meanings
    leading = ("bulb", "path", "gap", "closed", "open", "terminal", "battery", "same", "connect", "state", "switch")
    words = [word for word in [*meanings, *NEGATED_VERBS] if len(word) > 2 and word != "not"]
    return sorted(words, key=lambda word: (meanings.get(word, ("",))[0] not in leading, word))


def _is_rival(first: str, second: str) -> bool:
    meanings = lexicon().meanings
    (tag, value), (other_tag, other_value) = meanings.get(first, ("", "")), meanings.get(second, ("", ""))
    shorter, longer = sorted((first, second), key=len)
    if longer.removesuffix(shorter) in ("un", "in", "dis"):
        return True
    return {tag, other_tag} in OPPOSED or (tag == other_tag and tag in ("pole", "more") and value != other_value)


def _nearest(word: str, reach: int) -> str | None:
    found = process.extract(word, _targets(), scorer=OSA.distance, score_cutoff=reach, limit=8)
    if not found:
        return None
    tied = [target for target, distance, _ in found if distance == found[0][1]]
    best = min(tied, key=lambda target: (target[0] != word[0], sorted(target) != sorted(word)))
    if any(_is_rival(best, other) for other in tied):
        return None
    drops_prefix = word.startswith(NEGATIVE_PREFIXES) and best[0] != word[0] and len(best) < len(word)
    adds_prefix = best.startswith(NEGATIVE_PREFIXES) and best[0] != word[0] and len(best) > len(word) + 1
    return None if drops_prefix or adds_prefix else best


def _unglued(word: str) -> tuple[str, str] | None:
    meanings = lexicon().meanings
    for cut in range(1, len(word)):
        halves = word[:cut], word[cut:]
        if all(half in GLUE or half == "gap" or (len(half) > 3 and half in meanings) for half in halves):
            return halves
    return None


def respaced(first: str, second: str) -> tuple[str, ...] | None:
    """Two words whose space is one letter out or should not be there, as in "closedp ath" and "bat tery"."""
    meanings, known = lexicon().meanings, lexicon().known
    is_word = [word in known or word in NEGATED_VERBS or len(word) == 1 for word in (first, second)]
    if all(is_word) or not (first + second).isalpha():
        return None
    for words in ((first[:-1], first[-1] + second), (first + second[0], second[1:]), (first + second,)):
        if all(word in meanings or word in GLUE for word in words):
            return words
    return None


@lru_cache(maxsize=20_000)
def repair(word: str) -> tuple[str, ...]:
    """The word or words most likely meant: the word itself if it is known, or near nothing."""
    known = lexicon().known
    if word in known or word in NEGATED_VERBS or not word.isalpha() or not 3 <= len(word) <= LONGEST_WORD:
        return (word,)
    halves = _unglued(word)
    # "bulba" is a bulb's name and "notconnected" a denial, though each is also one slip from another word.
    if halves and (halves[0] in ("bulb", "not", "and") or halves[1] == "not"):
        return halves
    near = _nearest(word, 1)
    if halves and near and near.startswith(NEGATIVE_PREFIXES) and not word.startswith(NEGATIVE_PREFIXES):
        return (word,)  # "isconnected" may be "is connected" or "disconnected"
    if near and (len(word) > 3 or near in SHORT_WORDS):
        return (near,)
    if halves:
        return halves
    for prefix in ("un", "non", "dis"):
        if word.startswith(prefix) and word.removeprefix(prefix) in lexicon().meanings and len(word) > 6:
            return ("not", word.removeprefix(prefix))
    far = _nearest(word, 3 if len(word) > 9 else 2) if len(word) > 5 else None
    # Two slips can turn one ordinary word into another, so only the domain's own long words are reached that way.
    return (far if far and far[0] == word[0] and (len(far) > 6 or far in ("switch", "closed", "series")) else word,)
