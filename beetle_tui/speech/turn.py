"""One turn on its way through both passes."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from beetle_tui.speech import rescoring
from beetle_tui.speech.adaptation import Adaptation
from beetle_tui.speech.alignment import SentenceGraph, Words
from beetle_tui.speech.beam import BeamSearch
from beetle_tui.speech.devices.files import Samples
from beetle_tui.speech.features import DELTA_REACH, FRAME_RATE, Frames, RunningMean, with_deltas
from beetle_tui.speech.first_pass import FirstPass
from beetle_tui.speech.gmm import IDENTITY, Transforms, acoustic_model, transformed
from beetle_tui.speech.hearing import Candidate, Settings, Word
from beetle_tui.speech.lm.model import LanguageModel
from beetle_tui.speech.moonshine import Moonshine
from beetle_tui.speech.stretches import Cutter

_FIRST_PASS_LANGUAGE, _FIRST_PASS_PENALTY = 9.5, 0.5
_LATTICE_TEMPERATURE = 20.0
_USUAL_AGREEMENT = 0.7
_READABLE_AGREEMENT = 0.75
_PREVIEW_S = 0.8
_SURE_PAUSE_S = 0.5  # beyond the padding
_SHORTEST_FRAMES = 20


class Heard(Struct, frozen=True):
    """A stretch, recognised."""

    candidates: list[Candidate]
    lattice: list[Candidate]  # the first pass's own
    words: list[Word]
    cepstra: Frames  # normalised
    mean: Frames
    gain: float
    transforms: Transforms


class Turn:
    """Each pause is taken for the end, in case it is. If speech goes on, a short stretch is later heard again, whole."""

    def __init__(
        self,
        first_pass: FirstPass,
        moonshine: Moonshine | None,
        adaptation: Adaptation,
        language_model: LanguageModel,
        interpretability: rescoring.Interpretability | None,
        settings: Settings,
    ) -> None:
        self._first_pass, self._moonshine, self._adaptation = first_pass, moonshine, adaptation
        self._language_model, self._interpretability, self._settings = language_model, interpretability, settings
        status = adaptation.status()
        self._agreement = status.agreement if status.turns else None
        self._mean = RunningMean(adaptation.mean())
        self._closed: list[Heard] = []
        self.cutter = Cutter()
        self.timings: defaultdict[str, float] = defaultdict(float)
        self._open_stretch()

    def feed(self, chunk: Samples) -> None:
        with self._timed("first_pass"):
            if len(cepstra := self.cutter.feed(chunk)):
                self._mean.add(cepstra)
                self._search(len(self.cutter.open) - DELTA_REACH, self._adaptation.overall)
        frames = len(self.cutter.open)
        unheard = frames - self._heard_frames
        if self.cutter.should_cut:
            self._close_stretch()
        elif self.cutter.pause_s:
            if 3 * unheard > frames or self.cutter.pause_s > _SURE_PAUSE_S:
                self._hear()
        elif self._previewing and frames - self._shown_frames > max(_PREVIEW_S * FRAME_RATE, frames / 5):
            self._preview()

    def finish(self) -> list[Heard]:
        self._close_stretch()
        return self._closed

    @property
    def text(self) -> str:
        return " ".join([*(heard.candidates[0].text for heard in self._closed), *self._shown]).strip()

    @property
    def _previewing(self) -> bool:
        poor = self._agreement is not None and self._agreement < _READABLE_AGREEMENT
        return poor and self._settings.live_words and self._moonshine is not None

    def _open_stretch(self) -> None:
        self._heard: Heard | None = None
        self._shown: Words = ()
        self._heard_frames = self._searched_frames = self._shown_frames = 0

    def _close_stretch(self) -> None:
        self._hear()
        if self._heard:
            self._closed.append(self._heard)
        self.cutter.cut()
        self._open_stretch()

    def _search(self, until: int, transform: Transforms) -> None:
        if until <= self._searched_frames:
            return
        if not self._searched_frames:
            self._first_pass.restart()
        context = min(self._searched_frames, DELTA_REACH)
        cepstra = self.cutter.open.cepstra[self._searched_frames - context :]
        features = with_deltas(cepstra - self._mean.value)[context : context + until - self._searched_frames]
        words = self._first_pass.feed(transformed(features, transform))
        self._searched_frames = until
        if not self._previewing:
            self._shown = words

    def _preview(self) -> None:
        with self._timed("preview"):
            self._shown = next(iter(self._second_pass([], replace(self._settings, beam=1))), ())
        self._shown_frames = len(self.cutter.open)

    def _second_pass(self, guides: list[Words], settings: Settings) -> dict[Words, float]:
        if not self._moonshine:
            return {}
        search = BeamSearch(self._moonshine, self._language_model, settings)
        return search.run(self._moonshine.listen(self.cutter.open.samples), self.cutter.open.seconds, guides)

    def _hear(self) -> None:
        stretch, model = self.cutter.open, acoustic_model()
        if len(stretch) == self._heard_frames or len(stretch) < _SHORTEST_FRAMES:
            return
        cepstra = stretch.cepstra - self._mean.value
        features = with_deltas(cepstra)
        with self._timed("first_pass"):
            overall, transforms = self._adaptation.overall, self._adaptation.by_codebook
            if not self._adaptation.suits(gain := self._adaptation.gain(features)):
                overall, transforms, self._searched_frames = IDENTITY, model.everywhere(IDENTITY), 0
            self._search(len(stretch), overall)
            guides = self._first_pass.end(self._settings.first_pass_sentences) or [()]
        with self._timed("second_pass"):
            neural = self._second_pass(guides, self._settings)
        with self._timed("rescoring"):
            listed = rescoring.shortlist(neural, self._language_model, self._settings)
            listed = [each for rank, each in enumerate(listed) if rank < rescoring.SHORTLIST or each.words in guides]
            sentences = list(dict.fromkeys([*guides, *(each.words for each in listed)]))
            graph = SentenceGraph(model, sentences)
            likelihoods, table = graph.best_paths(model.score(features, graph.senones, transforms))
            acoustic = dict(zip(sentences, likelihoods.tolist(), strict=True))
            lattice = self._lattice(guides, acoustic)
            candidates = self._pooled(listed, lattice[0].words, acoustic) if listed else lattice
            best = candidates[0].words
            if np.isfinite(acoustic[best]):
                spans = graph.word_spans(table, sentences.index(best))
            else:
                spans = [
                    (len(stretch) * place // len(best), len(stretch) * (place + 1) // len(best))
                    for place in range(len(best))
                ]
            words = [
                Word(
                    text,
                    int(stretch.places[first]) / FRAME_RATE,
                    int(stretch.places[last - 1] + 1) / FRAME_RATE,
                    *doubt,
                )
                for text, (first, last), doubt in zip(best, spans, rescoring.confidences(candidates), strict=True)
            ]
        self._heard = Heard(candidates, lattice, words, cepstra, self._mean.value, gain, transforms) if best else None
        self._shown, self._searched_frames = best, 0
        self._heard_frames = self._shown_frames = len(stretch)

    def _lattice(self, sentences: list[Words], acoustic: dict[Words, float]) -> list[Candidate]:
        """The search takes one transform, so its sentences are ranked again under each class's own."""
        candidates = []
        for words in sentences:
            language, fit = self._language_model.score(words), max(acoustic[words], -1e9)
            score = fit + _FIRST_PASS_LANGUAGE * language - _FIRST_PASS_PENALTY * len(words)
            candidates.append(Candidate(" ".join(words), score, acoustic=fit, language=language))
        return rescoring.with_posteriors(candidates, _LATTICE_TEMPERATURE)

    def _pooled(self, listed: list[Candidate], first_pass: Words, acoustic: dict[Words, float]) -> list[Candidate]:
        past = _USUAL_AGREEMENT if self._agreement is None else self._agreement
        reliability = (2 * past + rescoring.agreement(first_pass, listed[0].words)) / 3
        return rescoring.rescore(listed, acoustic, reliability, self._interpretability, self._settings)

    @contextmanager
    def _timed(self, work: str) -> Iterator[None]:
        started = perf_counter()
        yield
        self.timings[work] += perf_counter() - started
