"""The language model that the recogniser scores words with."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import inf, log

from beetle_tui.speech.lm.general import general_ngram
from beetle_tui.speech.lm.ngram import END, START, NGram

Part = tuple[NGram, float]
History = tuple[str, ...]
State = tuple[History, float]  # the last two words, and the chance that the sentence is keeping to the domain

RAREST = -13.0  # beside a network, which knows names and spellings that no n-gram does, no word scores less
_ON_TOPIC = 0.9  # that chance, before any word
_DRIFT = 0.08  # how far each word takes the chance back to where it began
_OFF_TOPIC_SHARE = 0.03  # the domain's weight in a sentence that has left it
_UNKNOWN = log(1e-5)
_PER_LETTER = log(1 / 5)
_REMEMBERED = 20_000


class LanguageModel:
    """Domain trigrams mixed with general English, the domain counting for less as a sentence strays from it.

    Scores are natural logs. A word that no part knows is scored by its length.
    """

    start: State = ((START,), _ON_TOPIC)

    def __init__(self, parts: Sequence[Part] = (), domain_share: float = 0.0) -> None:
        total = sum(weight for _, weight in parts)
        self.parts = [(ngram, weight / total) for ngram, weight in parts]
        self.domain_share = domain_share
        self._general = general_ngram()
        self._word = _remembering(NGram.probability, self.parts, self._general)
        self._prefix = _remembering(NGram.prefix_probability, self.parts, self._general)
        self.expected = _expecting(self.parts, self._word)

    def __contains__(self, word: str) -> bool:
        return word in self._general.ids or self.in_domain(word)

    def in_domain(self, word: str) -> bool:
        return any(word in ngram.ids for ngram, _ in self.parts)

    def step(self, state: State, word: str) -> tuple[float, State]:
        history, on_topic = state
        on, off = self._split(on_topic, *self._word(history, word))
        if on + off == 0:
            return _spelt(word + " "), ((history[-1], word), on_topic)
        on_topic = (1 - _DRIFT) * on / (on + off) + _DRIFT * _ON_TOPIC
        return log(on + off), ((history[-1], word), round(on_topic, 2))

    def prefix(self, state: State, letters: str) -> float:
        """That the next word begins with these letters, for a search that spells words in pieces."""
        if not letters:
            return 0.0
        known = sum(self._split(state[1], *self._prefix(state[0], letters)))
        return max(log(known), _spelt(letters)) if known else _spelt(letters)

    def general(self, state: State, letters: str, whole: bool = True) -> float:
        """General English's score for a whole word, or for a word that begins with these letters."""
        chance = (self._word if whole else self._prefix)(state[0], letters)[1]
        return log(chance) if chance else _spelt(letters + " " * whole)

    def score(self, words: Sequence[str], least: float = -inf) -> float:
        total, state = 0.0, self.start
        for word in (*words, END):
            score, state = self.step(state, word)
            total += max(score, least)
        return total

    def _split(self, on_topic: float, domain: float, general: float) -> tuple[float, float]:
        """The probability of the word with the sentence on the topic, and with it off."""
        lead = domain - general
        off_share = min(self.domain_share, _OFF_TOPIC_SHARE)
        return on_topic * (general + self.domain_share * lead), (1 - on_topic) * (general + off_share * lead)


def _remembering(
    probability: Callable[[NGram, History, str], float], parts: Sequence[Part], general: NGram
) -> Callable[[History, str], tuple[float, float]]:
    """The cache does not refer to the model, so each turn's model is freed as soon as it is dropped."""

    @lru_cache(_REMEMBERED)
    def in_domain_and_general(history: History, word: str) -> tuple[float, float]:
        domain = sum(weight * probability(ngram, history, word) for ngram, weight in parts)
        return domain, probability(general, history, word)

    return in_domain_and_general


def _expecting(
    parts: Sequence[Part], chances: Callable[[History, str], tuple[float, float]]
) -> Callable[[History, int], list[str]]:
    @lru_cache(_REMEMBERED)
    def likeliest_in_domain(history: History, most: int) -> list[str]:
        words = {word for ngram, _ in parts for word in ngram.followers(history, most)} - {END}
        return sorted(words, key=lambda word: (-chances(history, word)[0], word))[:most]

    return likeliest_in_domain


def _spelt(letters: str) -> float:
    return _UNKNOWN + _PER_LETTER * len(letters)
