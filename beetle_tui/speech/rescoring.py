"""Choosing among the pooled candidates of both passes, and saying how sure each word is."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from math import exp

import numpy as np
from msgspec.structs import replace
from rapidfuzz.distance import Levenshtein

from beetle_tui.speech.alignment import Words
from beetle_tui.speech.beam import Findings
from beetle_tui.speech.hearing import Candidate, Settings
from beetle_tui.speech.lm.model import RAREST, LanguageModel

Interpretability = Callable[[str], float]

_SHORTLIST = 16
_FIRST_PASS_LANGUAGE, _FIRST_PASS_PENALTY, _FIRST_PASS_TEMPERATURE = 10.5, 5.0, 20.0
_LEAST_NEED, _FULL_DOUBT, _FULL_TOPICALITY = 0.2, 0.6, 0.3  # the last two are log-probabilities a word
_BREATH_WORDS, _NO_WORD, _SILENCE = 2, -8.0, 0.6
_STRANGE_WORD = 3.5  # in a domain, a word that no n-gram knows is seldom a name, and often letters run together
_INTERPRETED = 5
_WITHIN_REACH = 4.0  # of the best score, for a candidate to be worth interpreting
_WORST_ACOUSTIC = 1500.0  # under the best, and what a sentence too long for the frames gets
# A sentence this far under the best leaves speech out, which even a poor GMM can tell.
_UNEXPLAINED, _UNEXPLAINED_WEIGHT = 700.0, 0.02
_CLEAR_NEURAL, _UNLISTED = -0.3, 0.3
_LEAST_RIVAL = 0.1
_GENERAL = LanguageModel()


def agreement(guess: Words, words: Words) -> float:
    return Levenshtein.normalized_similarity(guess, words)


def first_pass_ranking(acoustic: Mapping[Words, float], language_model: LanguageModel) -> list[Candidate]:
    """The search takes one transform, so its sentences are ranked again under each class's own."""
    candidates = []
    for words, likelihood in acoustic.items():
        language, fit = language_model.score(words), max(likelihood, -1e9)
        score = fit + _FIRST_PASS_LANGUAGE * language - _FIRST_PASS_PENALTY * len(words)
        candidates.append(Candidate(" ".join(words), score, acoustic=fit, language=language))
    return _with_posteriors(candidates, _FIRST_PASS_TEMPERATURE)


def choose_guides(sentences: Sequence[Words], language_model: LanguageModel, count: int) -> list[Words]:
    """The first pass's best sentences, and some that it ranks lower but that make more sense."""
    sensible = sorted(sentences, key=lambda words: -language_model.score(words) / (len(words) + 1))
    return list(dict.fromkeys(words for pair in zip(sentences, sensible, strict=True) for words in pair))[:count]


def need(found: Findings, language_model: LanguageModel) -> float:
    """How much the first network wants other opinions: little where it is sure and the domain has nothing to add."""
    words, costs = max(found.sentences.items(), key=lambda sentence: sentence[1].sum())
    doubt = -float(costs.mean()) / (len(words) + 1)
    topicality = max((language_model.score(each) - _GENERAL.score(each)) / (len(each) + 1) for each in found.sentences)
    return min(1.0, max(_LEAST_NEED, doubt / _FULL_DOUBT, topicality / _FULL_TOPICALITY))


def shortlist(
    found: Findings, guides: Sequence[Words], need: float, language_model: LanguageModel, settings: Settings
) -> list[Candidate]:
    """Scored on everything but the GMM, best first.

    The networks know general English already, so part of the general n-gram's score is taken off the domain's.
    """
    shares = np.array([found.shares[0], *(need**2 * share for share in found.shares[1:])])
    neural = {words: float(costs @ shares / shares.sum()) for words, costs in found.sentences.items()}
    # The networks are made to say something, and call a breath "oh" and a rumble "you".
    if len(next(iter(neural))) <= _BREATH_WORDS:
        if found.silence > _SILENCE or (max(neural.values()) < _NO_WORD and len(guides[0]) <= 2 * _BREATH_WORDS):
            return [Candidate("")]
        if not guides[0]:
            neural[()] = 0.0
    candidates = []
    for words, sound in neural.items():
        language = language_model.score(words, RAREST)
        prior = settings.language_weight * language - settings.general_discount * _GENERAL.score(words, RAREST)
        prior -= _STRANGE_WORD * language_model.domain_share * sum(word not in language_model for word in words)
        score = sound + need * (prior + settings.word_bonus * len(words))
        candidates.append(Candidate(" ".join(words), score, neural=sound, language=language))
    kept = {*guides, max(neural, key=neural.__getitem__)}
    return [each for rank, each in enumerate(_ranked(candidates)) if rank < _SHORTLIST or each.words in kept]


def rescore(
    candidates: Sequence[Candidate],
    acoustic: Mapping[Words, float],
    reliability: float,
    interpretability: Interpretability | None,
    settings: Settings,
) -> list[Candidate]:
    """`reliability` is how far to heed the GMM, from 0 to 1."""
    best = max(acoustic.values())
    rescored = []
    for candidate in candidates:
        fit = max(acoustic[candidate.words] - best, -_WORST_ACOUSTIC) if np.isfinite(best) else 0.0
        unexplained = _UNEXPLAINED_WEIGHT * min(0.0, fit + _UNEXPLAINED)
        score = candidate.score + settings.acoustic_weight * reliability * fit + unexplained
        rescored.append(replace(candidate, score=score, acoustic=fit))
    rescored = _ranked(rescored)
    close = [each for each in rescored[:_INTERPRETED] if each.score > rescored[0].score - _WITHIN_REACH]
    if interpretability and settings.interpretability_weight and len(close) > 1:
        senses = [interpretability(each.text) for each in close]
        rescored[: len(close)] = [
            replace(
                each,
                interpretability=sense,
                score=each.score + settings.interpretability_weight * (sense - min(senses)),
            )
            for each, sense in zip(close, senses, strict=True)
        ]
    return _with_posteriors(rescored, settings.temperature)


def _with_posteriors(candidates: Sequence[Candidate], temperature: float) -> list[Candidate]:
    scores = np.array([candidate.score for candidate in candidates]) / temperature
    posteriors = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
    return _ranked([replace(each, posterior=share) for each, share in zip(candidates, posteriors, strict=True)])


def confidences(candidates: Sequence[Candidate]) -> list[tuple[float, str | None]]:
    """For each word of the first candidate, the posterior of those that agree, and what most of the others have.

    When even the best sounds unlikely, the truth may be none of them, and every word's confidence is less.
    """
    best = candidates[0].words
    listed = exp(_UNLISTED * min(0.0, candidates[0].neural / (len(best) + 1) - _CLEAR_NEURAL))
    votes = [Counter[str]() for _ in best]
    for candidate in candidates:
        for place, words in enumerate(shared_out(candidate.words, best)):
            votes[place][" ".join(words)] += candidate.posterior  # type: ignore[assignment]
    return [(listed * min(1.0, tally.pop(word)), _rival(tally)) for word, tally in zip(best, votes, strict=True)]


def _rival(tally: Counter[str]) -> str | None:
    return next((words for words, share in tally.most_common(1) if share >= _LEAST_RIVAL), None)


def shared_out(words: Words, slots: Words) -> list[list[str]]:
    """The words that stand in each slot's place. An extra word goes with the slot after it."""
    shares: list[list[str]] = [[] for _ in slots]
    for edit in Levenshtein.opcodes(slots, words) if slots else ():
        for offset, word in enumerate(words[edit.dest_start : edit.dest_end]):
            shares[min(edit.src_start + (0 if edit.tag == "insert" else offset), len(slots) - 1)].append(word)
    return shares


def joined(stretches: Sequence[Sequence[Candidate]]) -> list[Candidate]:
    """The best ways to read the whole turn, taking one candidate from each stretch."""
    whole = list(stretches[0][:_SHORTLIST])
    for candidates in stretches[1:]:
        whole = _ranked([_followed(*pair) for pair in product(whole, candidates)])[:_SHORTLIST]
    return whole


def _followed(first: Candidate, second: Candidate) -> Candidate:
    return Candidate(
        text=f"{first.text} {second.text}".strip(),
        score=first.score + second.score,
        posterior=first.posterior * second.posterior,
        neural=first.neural + second.neural,
        acoustic=first.acoustic + second.acoustic,
        language=first.language + second.language,
        interpretability=max(first.interpretability, second.interpretability),
    )


def _ranked(candidates: Sequence[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.score)
