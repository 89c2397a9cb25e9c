"""The second pass: a beam search over Moonshine's pieces, fused with the n-gram.

The first pass's sentences ride along as guides, so they get their neural score from the same steps.
"""

from collections.abc import Iterator, Sequence
from math import exp, log
from typing import NamedTuple

import numpy as np

from beetle_tui.speech.alignment import Words
from beetle_tui.speech.hearing import Settings
from beetle_tui.speech.lm.model import LanguageModel, State
from beetle_tui.speech.moonshine import END, MARK, Decoding, Floats, Moonshine
from beetle_tui.speech.wer import normalise

Pieces = tuple[str, ...]

_PIECES_A_SECOND = 8
_OFFERS = 24  # tokens tried after each row
_LEAST_CHANCE = 1e-5
_MARGIN = 8.0  # a path this far under the best is dropped
_GUIDE_MARGIN = 20.0
_KNEE, _SLOPE = -4.0, 0.4
_LOOP_COST = 3.0


class _Path(NamedTuple):
    score: float
    neural: float
    pieces: Pieces
    state: State  # after the finished words
    settled: float  # the finished words' part of the score
    letters: str  # of the unfinished word
    row: int
    token: int


def _cost(pieces: Pieces, piece: str, chance: float) -> float:
    """Moonshine rules words out too firmly (few of its sentences begin with "bulb"), and loops too readily."""
    cost = log(chance)
    if piece in (END, MARK):
        return cost
    said = (*pieces, piece)
    periods = (period for period in range(1, len(said) // 2) if said[-1 - period] == piece)
    looping = any(said[-(run := period + 3) :] == said[-run - period : -period] for period in periods)
    return max(cost, _KNEE + _SLOPE * (cost - _KNEE)) - _LOOP_COST * looping


class BeamSearch:
    def __init__(self, model: Moonshine, language_model: LanguageModel, settings: Settings) -> None:
        self._model = model
        self._language_model = language_model
        self._settings = settings
        self._weight = settings.fusion_weight + settings.domain_fusion_weight * language_model.domain_share

    def run(self, decoding: Decoding, seconds: float, guides: Sequence[Words] = ()) -> dict[Words, float]:
        """Sentences with their neural log-probabilities, the best by fused score first."""
        guided: dict[Pieces, set[str]] = {}
        spelt = [self._model.split(words) for words in guides if words]
        for pieces in spelt:
            for place, piece in enumerate(pieces):
                guided.setdefault(pieces[:place], set()).add(piece)
        live = [_Path(0.0, 0.0, (), self._language_model.start, 0.0, "", 0, 0)]
        finished: list[_Path] = []
        chances = decoding.opening
        plain: Pieces = ()  # what Moonshine would say by itself
        for _ in range(int(_PIECES_A_SECOND * seconds) + 4):
            offers: list[_Path] = []
            following = plain
            for row, path in enumerate(live):
                floor = offers[self._settings.beam - 1].score if len(offers) >= self._settings.beam else -np.inf
                wanted = guided.setdefault(path.pieces, set())
                if path.pieces == plain and (likeliest := self._model.pieces[chances[row].argmax()]) != MARK:
                    wanted.add(likeliest)
                    following = (*plain, likeliest)
                offers += self._extensions(path, row, chances[row], wanted, floor)
                offers.sort(reverse=True)
            plain = following
            best = max(path.score for path in (*offers[:1], *finished))
            # Each pass's own reading is always kept: a path that stops short has fewer words to pay for.
            kept = [
                path
                for rank, path in enumerate(offers)
                if (rank < self._settings.beam and path.score > best - _MARGIN)
                or (path.pieces[-1] in guided.get(path.pieces[:-1], ()) and path.score > best - _GUIDE_MARGIN)
                or any(path.pieces == anchor[: len(path.pieces)] for anchor in spelt[:1])
                or path.pieces == plain
            ]
            finished += [path for path in kept if path.pieces[-1] == END]
            live = [path for path in kept if path.pieces[-1] != END]
            if not live:
                break
            chances = decoding.extend([path.row for path in live], [path.token for path in live])
        sentences: dict[Words, float] = {}
        for path in sorted(finished or live, reverse=True):
            words = tuple(normalise("".join(path.pieces)))
            sentences[words] = float(np.logaddexp(sentences.get(words, -np.inf), path.neural))
        return sentences

    def _extensions(self, path: _Path, row: int, chances: Floats, guided: set[str], floor: float) -> Iterator[_Path]:
        """Scores only fall, so a token too unlikely to reach the beam's `floor` is not tried unless it is guided."""
        likely = np.flatnonzero(chances > max(_LEAST_CHANCE, exp(min(0.0, floor - path.score)) / 2))
        likely = likely[np.argsort(-chances[likely])[:_OFFERS]]
        language_model = self._language_model
        closed_state, closed = path.state, path.settled
        if path.letters:
            word_score, closed_state = language_model.step(path.state, path.letters)
            closed += self._worth(word_score)
        for piece in {self._model.pieces[token] for token in likely.tolist()} | guided | ({MARK} if guided else set()):
            spellings = [(chances.item(token), token) for token in self._model.spellings.get(piece, ())]
            if not (chance := sum(chance for chance, _ in spellings)):
                continue
            neural, token = path.neural + _cost(path.pieces, piece, chance), max(spellings)[1]
            if piece == MARK:
                yield _Path(neural + closed, neural, path.pieces, closed_state, closed, "", row, token)
                continue
            if piece == END or not path.letters or piece.startswith(" "):
                state, settled, letters = closed_state, closed, piece.lstrip()
            else:
                state, settled, letters = path.state, path.settled, path.letters + piece
            if piece == END:
                score = neural + settled + self._weight * language_model.end(state)
            else:
                score = neural + settled + self._worth(language_model.prefix(state, letters))
            pieces = (*path.pieces, piece if path.letters or piece == END else " " + letters)
            yield _Path(score, neural, pieces, state, settled, letters, row, token)

    def _worth(self, log_probability: float) -> float:
        """Never positive, or repeating a likely phrase for ever would pay."""
        return min(0.0, self._weight * log_probability + self._settings.fusion_bonus)
