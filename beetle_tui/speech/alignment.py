"""Hidden Markov models of a few candidate sentences at once: their likelihoods, word times and state posteriors."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from beetle_tui.speech.features import Frames
from beetle_tui.speech.gmm import ALONE, FIRST, INSIDE, LAST, STATES, AcousticModel, Indices, Transforms
from beetle_tui.speech.lm.pronounce import pronunciations

Words = tuple[str, ...]
Scores = NDArray[np.float64]
_PAUSE = -1


class _Exit(NamedTuple):
    """The last model of a word, which is `phone` as it sounds before `following`."""

    model: int
    phone: int
    following: int


class SentenceGraph:
    """Sentences that share their opening words share those states. A pause may come between any two words."""

    def __init__(self, model: AcousticModel, sentences: Sequence[Words]) -> None:
        self._model = model
        self._models: list[tuple[int, int, int]] = []  # senone sequence, phone, word's place in the sentence
        self._links: list[tuple[int, int]] = []
        self._openings: list[int] = []
        followers: dict[Words, set[int]] = {}
        for sentence in sentences:
            followers.setdefault(sentence, set())
            for place, word in enumerate(sentence):
                followers.setdefault(sentence[:place], set()).update(phones[0] for phones in self._spoken(word))
        exits: dict[Words, list[_Exit]] = {}
        pauses: dict[Words, int] = {}
        for words in sorted(followers, key=len):
            rights = sorted(followers[words] | {model.silence})
            exits[words] = self._add_word(words, exits[words[:-1]], pauses[words[:-1]], rights) if words else []
            pauses[words] = self._add(INSIDE, model.silence, 0, 0, _PAUSE, self._before_pause(exits[words]))
        self._openings.append(pauses[()])
        closings = [[pauses[words], *self._before_pause(exits[words])] for words in sentences]
        self._closings = [np.array(models) * STATES + STATES - 1 for models in closings]
        self._expand()

    def _spoken(self, word: str) -> list[list[int]]:
        ways = [[self._model.phones[phone] for phone in way.split()] for way in pronunciations(word)]
        return [way for way in ways if way] or [[self._model.phones["+SPN+"]]]

    def _before_pause(self, exits: list[_Exit]) -> list[int]:
        return [end.model for end in exits if end.following == self._model.silence]

    def _add(self, position: int, phone: int, left: int, right: int, place: int, sources: list[int]) -> int:
        number = len(self._models)
        self._models.append((self._model.triphones[position, phone, left, right], phone, place))
        self._links += [(source, number) for source in sources]
        return number

    def _add_word(self, words: Words, before: list[_Exit], pause: int, rights: list[int]) -> list[_Exit]:
        exits = []
        for phones in self._spoken(words[-1]):
            sources = {self._model.silence: [pause]}
            for end in before:
                if end.following == phones[0]:
                    sources.setdefault(end.phone, []).append(end.model)
            for index, phone in enumerate(phones):
                last = index == len(phones) - 1
                position = (LAST if index else ALONE) if last else (INSIDE if index else FIRST)
                made = [
                    _Exit(self._add(position, phone, left, right, len(words) - 1, sources[left]), phone, right)
                    for left, right in product(sources, rights if last else [phones[index + 1]])
                ]
                sources = {phone: [end.model for end in made]}
                if len(words) == 1 and index == 0:
                    self._openings += sources[phone]
            exits += made
        return exits

    def _expand(self) -> None:
        sequences, phones, places = np.array(self._models).T
        self.senones, self._columns = np.unique(self._model.senones_of[sequences].ravel(), return_inverse=True)
        self._places = places.repeat(STATES)
        states = np.arange(len(self._places))
        inner = states[states % STATES > 0]
        links = np.array(self._links, np.intp).reshape(-1, 2) * STATES
        self._sources = np.concatenate([inner - 1, links[:, 0] + STATES - 1])
        self._targets = np.concatenate([inner, links[:, 1]])
        self._stay = self._model.log_stay[phones].ravel()
        self._costs = self._model.log_leave[phones].ravel()[self._sources]
        self._start = np.full(len(states), -np.inf, np.float32)
        self._start[np.array(self._openings) * STATES] = 0

    def _sweep(self, scores: Frames, start: Frames, origins: Indices, ends: Indices, combine: np.ufunc) -> Frames:
        """For each frame and state, the log-likelihood of reaching it, that frame's own score included."""
        # Most states have one way in, and `reduceat` is slow, so it gets only the further ways.
        reached, firsts = np.unique(ends, return_index=True)
        first_origins, first_costs = np.zeros(len(start), np.intp), np.full(len(start), -np.inf, np.float32)
        first_origins[reached], first_costs[reached] = origins[firsts], self._costs[firsts]
        further = np.setdiff1d(np.arange(len(ends)), firsts)
        further = further[np.argsort(ends[further], kind="stable")]
        joins, groups = np.unique(ends[further], return_index=True)
        origins, costs = origins[further], self._costs[further]
        table, arriving = scores.take(self._columns, axis=1), start
        for here in table:
            here += arriving
            arriving = combine(here + self._stay, here.take(first_origins) + first_costs)
            arriving[joins] = combine(arriving.take(joins), combine.reduceat(here.take(origins) + costs, groups))
        return table

    def best_paths(self, scores: Frames) -> tuple[Scores, Frames]:
        """Each sentence's Viterbi log-likelihood (-inf if it cannot fit), and the table that `word_spans` reads."""
        table = self._sweep(scores, self._start, self._sources, self._targets, np.maximum)
        return np.array([table[-1, states].max() for states in self._closings], np.float64), table

    def word_spans(self, table: Frames, sentence: int) -> list[tuple[int, int]]:
        """Each word's first frame, and the frame after its last."""
        closings = self._closings[sentence]
        state = closings[table[-1, closings].argmax()]
        places = np.empty(len(table), np.intp)
        arrivals: dict[int, tuple[Indices, Frames]] = {}
        for frame in reversed(range(len(table))):
            places[frame] = self._places[state]
            if state not in arrivals:
                edges = self._targets == state
                arrivals[state] = (
                    np.append(state, self._sources[edges]),
                    np.append(self._stay[state], self._costs[edges]),
                )
            sources, costs = arrivals[state]
            state = sources[(table[frame - 1].take(sources) + costs).argmax()]
        spoken = [np.flatnonzero(places == place) for place in range(places.max() + 1)]
        return [(int(frames[0]), int(frames[-1]) + 1) for frames in spoken]

    def posteriors(self, scores: Frames, shares: Sequence[float]) -> Frames | None:
        """Forward-backward occupancies (frame, senone), with each sentence given its share. None if none fits."""
        scores = scores - scores.max(axis=1, keepdims=True)
        forward = self._sweep(scores, self._start, self._sources, self._targets, np.logaddexp)
        finish = np.full_like(self._start, -np.inf)
        for states, share in zip(self._closings, shares, strict=True):
            if np.isfinite(total := np.logaddexp.reduce(forward[-1, states])):
                finish[states] = np.log(share) - total
        if not np.isfinite(finish).any():
            return None
        backward = self._sweep(scores[::-1], finish, self._targets, self._sources, np.logaddexp)[::-1]
        occupancy = np.exp(forward + backward - scores[:, self._columns])
        order = np.argsort(self._columns, kind="stable")
        groups = np.searchsorted(self._columns[order], np.arange(len(self.senones)))
        return np.add.reduceat(occupancy[:, order], groups, axis=1)


class Alignment:
    """How well each sentence fits some frames, and where its words fall."""

    def __init__(
        self, model: AcousticModel, sentences: Sequence[Words], features: Frames, transforms: Transforms
    ) -> None:
        self._sentences = sentences
        self._graph = SentenceGraph(model, sentences)
        likelihoods, self._table = self._graph.best_paths(model.score(features, self._graph.senones, transforms))
        self.likelihoods: dict[Words, float] = dict(zip(sentences, likelihoods.tolist(), strict=True))

    def word_spans(self, words: Words) -> list[tuple[int, int]]:
        """Words spoken too fast for the models' states share the frames evenly."""
        if np.isfinite(self.likelihoods[words]):
            return self._graph.word_spans(self._table, self._sentences.index(words))
        return list(pairwise(len(self._table) * place // len(words) for place in range(len(words) + 1)))
