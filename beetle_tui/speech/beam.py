"""The second pass: one beam search through several networks at once, fused with the n-gram.

The networks cut words into different pieces. So a path is text: any of them may offer its next piece, and all of them
then read the word so far in their own way. The n-gram offers the words that it expects, and the first pass's sentences
ride along as guides.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappush, heappushpop, nlargest
from itertools import islice
from math import exp, inf, log
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

from beetle_tui.speech import lattice
from beetle_tui.speech.alignment import Words
from beetle_tui.speech.hearing import Settings
from beetle_tui.speech.lm.model import RAREST, LanguageModel, State
from beetle_tui.speech.lm.ngram import END as FULL_STOP
from beetle_tui.speech.networks.network import Node, Reading
from beetle_tui.speech.networks.vocabulary import END
from beetle_tui.speech.wer import normalise

Mapper = Callable[..., Iterable[Any]]  # `map`, or an executor's

_STEPS_A_SECOND = 7
_PIECES, _EXPECTED = 12, 8  # offered after each path, by each network and by the n-gram
_LEAST_CHANCE = 1e-4
_MARGIN, _END_MARGIN, _GUIDE_MARGIN = 9.0, 16.0, 25.0  # a path this far under the best is dropped
_KNEE, _SLOPE = -4.0, 0.4
_EARLY_END = 3.0  # an end's cost counts this much again, since a path that stops short has fewer words to pay for
_ENOUGH_WORDS, _MISSING_WORD = 0.75, 2.0  # it also pays for each word under this share of the first pass's
_LOOP_COST = 3.0
_LONGEST_WORD = 30
_SENTENCES, _SENTENCES_READ = 32, 200


class Findings(NamedTuple):
    sentences: dict[Words, lattice.Costs]  # the best by fused score first
    shares: list[float]  # of the trust, for each network
    silence: float  # the chance that nobody spoke


class _Point(NamedTuple):
    """A phrase that the networks have read."""

    phrase: lattice.Phrase
    neural: float
    state: State
    nodes: tuple[Node, ...]

    @property
    def ending(self) -> list[float]:
        return [log(node.ending + 1e-20) for node in self.nodes]


class _Path(NamedTuple):
    score: float
    neural: float
    before: _Point
    letters: str  # of the last word, which may yet grow; END when the sentence is over

    @property
    def words(self) -> Words:
        return (*self.before.phrase.words, self.letters)

    @property
    def guided(self) -> bool:
        return any(lead[0] == self.letters for lead in self.before.phrase.leads)


_Step = tuple[_Point, _Point]  # a path without its last word, and with it


def _cost(chances: Iterable[float]) -> float:
    """The networks rule words out too firmly: few of their sentences begin with "bulb"."""
    return sum(max(cost := log(chance + 1e-20), _KNEE + _SLOPE * (cost - _KNEE)) for chance in chances)


def _looping(words: Words) -> bool:
    periods = (period for period in range(1, len(words) // 2) if words[-1 - period] == words[-1])
    return any(words[-(run := period + 3) :] == words[-run - period : -period] for period in periods)


class BeamSearch:
    """Runs once."""

    def __init__(self, readings: Sequence[Reading], language_model: LanguageModel, settings: Settings) -> None:
        self._readings, self._language_model, self._settings = readings, language_model, settings
        self._weight = settings.fusion_weight + settings.domain_fusion_weight * language_model.domain_share
        self._discount = settings.general_discount * language_model.domain_share
        self._shares = [reading.trust / sum(each.trust for each in readings) for reading in readings]
        self._junctions = lattice.Junctions()
        self._seen: set[Words] = set()
        self._ends: list[lattice.Phrase] = []
        self._best_end = self._best_neural_end = -inf
        self._enough_words = 0.0
        self._plain: Words = ()  # what the first network would say by itself

    def run(self, seconds: float, guides: Sequence[Words] = (), mapper: Mapper = map) -> Findings:
        live = [self._start(guides)]
        self._enough_words = _ENOUGH_WORDS * len(guides[0]) if guides else 0.0
        for _ in range(int(_STEPS_A_SECOND * seconds) + 4):
            self._lead_plainly(live)
            if not (paths := self._pruned(self._offers(live))):
                break
            live = self._read(paths, mapper)
        ways = dict(islice(lattice.sentences(self._ends or [point.phrase for _, point in live]), _SENTENCES_READ))
        plainest = (list(ways)[place] for place in np.argmax(list(ways.values()), axis=0))
        kept = [*islice(ways, _SENTENCES), *plainest, *filter(ways.__contains__, guides)]
        found: dict[Words, lattice.Costs] = {}
        for words in kept:
            found.setdefault(tuple(normalise(" ".join(words))), ways[words])
        return Findings(found, self._shares, max(reading.silence for reading in self._readings))

    def _start(self, guides: Sequence[Words]) -> _Step:
        nothing = lattice.Phrase((), np.zeros(len(self._readings)), leads={(*words, END) for words in guides if words})
        start = _Point(nothing, 0.0, self._language_model.start, tuple(each.opening() for each in self._readings))
        return start, start

    def _lead_plainly(self, live: list[_Step]) -> None:
        """The first network's own reading is a guide too, found a piece at a time."""
        steps = {point.phrase.words: (before, point) for before, point in live}
        while self._plain in steps:
            before, point = steps[self._plain]
            [piece] = self._readings[0].likeliest(point.nodes[0], 1.0, 1)
            if piece == END or piece.startswith(" "):
                before, letters = point, piece.strip()
            else:
                letters = self._plain[-1] + piece
            self._plain = (*before.phrase.words, letters)
            before.phrase.leads.add((letters,))

    def _offers(self, live: list[_Step]) -> list[_Path]:
        """Best first. Scores only fall, so a piece too unlikely to reach the beam is not tried."""
        offers: dict[Words, _Path] = {}
        leaders: list[float] = []
        best = self._best_end
        for before, point in live:
            full = len(leaders) == self._settings.beam
            for path in self._extensions(before, point, max(best - _MARGIN, leaders[0] if full else -inf)):
                if (words := path.words) in self._seen or (words in offers and offers[words].score >= path.score):
                    continue
                if words not in offers:
                    (heappushpop if len(leaders) == self._settings.beam else heappush)(leaders, path.score)
                offers[words], best = path, max(best, path.score)
        endings = [self._ending(point) for _, point in live if point.phrase.words]
        return sorted([*offers.values(), *endings], key=attrgetter("score"), reverse=True)

    def _extensions(self, before: _Point, point: _Point, floor: float) -> Iterator[_Path]:
        phrase = point.phrase
        for word in sorted({lead[0] for lead in phrase.leads} - {END}):
            yield from self._offer(point, word, -inf)
        for word in self._language_model.expected(point.state[0], _EXPECTED) if phrase.score > floor else ():
            yield from self._offer(point, word, floor)
        least = max(_LEAST_CHANCE, exp(min(0.0, floor - phrase.score)) / 4)
        for number, (reading, node) in enumerate(zip(self._readings, point.nodes, strict=True)):
            for rank, (piece, chance) in enumerate(reading.likeliest(node, least, _PIECES).items()):
                bar = floor if rank else -inf
                if piece.startswith(" "):
                    yield from self._offer(point, piece[1:], bar, number, _cost([chance]))
                elif piece != END and len(letters := phrase.words[-1] + piece) <= _LONGEST_WORD:
                    so_far = phrase.costs.item(number) - before.phrase.costs.item(number)
                    yield from self._offer(before, letters, bar, number, so_far + _cost([chance]))

    def _offer(
        self, point: _Point, letters: str, floor: float, offerer: int = -1, cost: float = 0.0
    ) -> Iterator[_Path]:
        """The network that offers the letters knows their cost, and the others foresee theirs."""
        neural = self._shares[offerer] * cost
        for number, (reading, node) in enumerate(zip(self._readings, point.nodes, strict=True)):
            if number != offerer:
                neural += self._shares[number] * _cost(reading.foresee(node, letters))
            if point.phrase.score + neural < floor:
                return
        model, state = self._language_model, point.state
        worth = self._worth(model.prefix(state, letters), model.general(state, letters, whole=False))
        yield _Path(point.phrase.score + neural + worth, point.neural + neural, point, letters)

    def _ending(self, point: _Point) -> _Path:
        neural = self._pooled(point.ending)
        worth, _ = self._word(point.state, FULL_STOP)
        ending = _Path(point.phrase.score + neural + worth, point.neural + neural, point, END)
        return ending._replace(score=ending.score + self._haste(ending))

    def _haste(self, ending: _Path) -> float:
        missing = max(0.0, self._enough_words - len(ending.before.phrase.words))
        return _EARLY_END * (ending.neural - ending.before.neural) - _MISSING_WORD * missing

    def _pruned(self, offers: list[_Path]) -> list[_Path]:
        """The paths that go on. Those that end are noted."""
        best, beam = max([self._best_end, *(path.score for path in offers[:1])]), self._settings.beam
        near = [path for path in offers if path.letters != END and path.score > best - _MARGIN][: 2 * beam]
        kept = [path for path in near if not self._outgrown(path, near)][:beam]
        kept += [path for path in offers if path.letters == END and path.score > best - _END_MARGIN]
        kept += [path for path in offers if path.score > best - _GUIDE_MARGIN and path.guided]
        # What the networks together would say is always kept, in case the n-gram is the wrong one.
        kept += [path for path in nlargest(1, offers, attrgetter("neural")) if path.neural > self._best_neural_end - 1]
        paths = {path.words: path for path in kept}
        self._seen.update(paths)
        for path in paths.values():
            if path.letters == END:
                phrase = path.before.phrase
                self._ends.append(lattice.Phrase(phrase.words, phrase.costs + path.before.ending, path.score, phrase))
                self._best_end = max(self._best_end, path.score)
                self._best_neural_end = max(self._best_neural_end, path.neural + self._haste(path))
        return [path for path in paths.values() if path.letters != END]

    def _outgrown(self, path: _Path, others: list[_Path]) -> bool:
        """One network offers "bul" where another has "bulb" in one piece."""
        return path.letters not in self._language_model and any(
            other.before is path.before and other.letters.startswith(path.letters) and other.score > path.score - 0.5
            for other in others
            if other is not path
        )

    def _read(self, paths: list[_Path], mapper: Mapper) -> list[_Step]:
        asked = [[(path.before.nodes[number], path.letters) for path in paths] for number in range(len(self._readings))]
        live = []
        for path, *answers in zip(paths, *mapper(Reading.read, self._readings, asked), strict=True):
            before, looping = path.before.phrase, _LOOP_COST * _looping(path.words)
            costs, nodes = zip(*((_cost(chances) - looping, node) for chances, node in answers), strict=True)
            neural, (worth, state) = self._pooled(costs), self._word(path.before.state, path.letters)
            leads = {lead[1:] for lead in before.leads if lead[0] == path.letters} - {()}
            phrase = lattice.Phrase(path.words, before.costs + costs, before.score + neural + worth, before, leads)
            live.append((path.before, _Point(phrase, path.before.neural + neural, state, nodes)))
        words = [point.phrase for _, point in live if point.phrase.words[-1] in self._language_model]
        words = [phrase for phrase in words if phrase.words != self._plain]
        merged = set(words) - self._junctions.through(words)  # what is not yet a word has still to grow
        return sorted((step for step in live if step[1].phrase not in merged), key=lambda step: -step[1].phrase.score)

    def _pooled(self, costs: Iterable[float]) -> float:
        return sum(share * cost for share, cost in zip(self._shares, costs, strict=True))

    def _word(self, state: State, word: str) -> tuple[float, State]:
        mixed, after = self._language_model.step(state, word)
        return self._worth(mixed, self._language_model.general(state, word)), after

    def _worth(self, mixed: float, general: float) -> float:
        """The networks know general English already, so part of its score is taken off.

        Never positive, or repeating a likely phrase for ever would pay.
        """
        prior = self._weight * max(mixed, RAREST) - self._discount * max(general, RAREST)
        return min(0.0, prior + self._settings.fusion_bonus)
