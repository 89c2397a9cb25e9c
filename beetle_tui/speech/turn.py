"""One turn on its way through both passes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import perf_counter

from msgspec import Struct
from msgspec.structs import replace

from beetle_tui.speech import rescoring
from beetle_tui.speech.adaptation import Adaptation
from beetle_tui.speech.alignment import Alignment, Words
from beetle_tui.speech.beam import BeamSearch, Findings
from beetle_tui.speech.devices.files import Samples
from beetle_tui.speech.features import DELTA_REACH, FRAME_RATE, Frames, RunningMean, with_deltas
from beetle_tui.speech.first_pass import FirstPass
from beetle_tui.speech.gmm import IDENTITY, Transforms, acoustic_model, transformed
from beetle_tui.speech.hearing import Candidate, Settings, Word
from beetle_tui.speech.lm.model import LanguageModel
from beetle_tui.speech.networks.ensemble import Ensemble
from beetle_tui.speech.networks.network import Reading
from beetle_tui.speech.stretches import Cutter

_LATTICE_SENTENCES = 24
_USUAL_AGREEMENT = 0.7
_READABLE_AGREEMENT = 0.75
_PREVIEW_S = 0.8
_SURE_PAUSE_S = 0.5  # beyond the padding
_SHORTEST_FRAMES = 20  # fewer hold no word; a few often join a stretch as the gate thinks again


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
    """Each pause is taken for the end, in case it is. If speech goes on, a short stretch is heard again, whole."""

    def __init__(
        self,
        first_pass: FirstPass,
        networks: Ensemble | None,
        adaptation: Adaptation,
        language_model: LanguageModel,
        interpretability: rescoring.Interpretability | None,
        settings: Settings,
    ) -> None:
        self._first_pass, self._networks, self._adaptation = first_pass, networks, adaptation
        self._language_model, self._interpretability, self._settings = language_model, interpretability, settings
        self._agreement = adaptation.agreement
        self._mean = RunningMean(adaptation.mean)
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
        return poor and self._settings.live_words and self._networks is not None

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
            found = self._second_pass(self._listen(quickly=True), [], replace(self._settings, beam=1))
        self._shown, self._shown_frames = next(iter(found.sentences)) if found else (), len(self.cutter.open)

    def _listen(self, quickly: bool = False) -> Iterable[Reading]:
        return self._networks.listen(self.cutter.open.samples, quickly) if self._networks else ()

    def _second_pass(self, readings: Iterable[Reading], guides: list[Words], settings: Settings) -> Findings | None:
        if not self._networks:
            return None
        search = BeamSearch(list(readings), self._language_model, settings)
        return search.run(self.cutter.open.seconds, guides, self._networks.map)

    def _hear(self) -> None:
        stretch = self.cutter.open
        if len(stretch) - self._heard_frames < _SHORTEST_FRAMES:
            return
        cepstra = stretch.cepstra - self._mean.value
        features = with_deltas(cepstra)
        with self._timed("first_pass"):
            readings = self._listen()
            overall, transforms = self._adaptation.overall, self._adaptation.by_codebook
            if not self._adaptation.suits(gain := self._adaptation.gain(features)):
                overall, transforms, self._searched_frames = IDENTITY, acoustic_model().everywhere(IDENTITY), 0
            self._search(len(stretch), overall)
            sentences = self._first_pass.end(_LATTICE_SENTENCES) or [()]
        guides = rescoring.choose_guides(sentences, self._language_model, self._settings.guides)
        with self._timed("second_pass"):
            found = self._second_pass(readings, guides, self._settings)
        with self._timed("rescoring"):
            need = rescoring.need(found, self._language_model) if found else 0.0
            listed = rescoring.shortlist(found, guides, need, self._language_model, self._settings) if found else []
            pool = list(dict.fromkeys([*sentences, *(each.words for each in listed)]))
            alignment = Alignment(acoustic_model(), pool, features, transforms)
            fits = {words: alignment.likelihoods[words] for words in sentences}
            candidates = lattice = rescoring.first_pass_ranking(fits, self._language_model)
            if listed:
                past = _USUAL_AGREEMENT if self._agreement is None else self._agreement
                reliability = (2 * past + rescoring.agreement(lattice[0].words, listed[0].words)) / 3
                fits = {each.words: alignment.likelihoods[each.words] for each in listed}
                candidates = rescoring.rescore(listed, fits, need * reliability, self._interpretability, self._settings)
        self._shown, self._searched_frames = candidates[0].words, 0
        self._heard_frames = self._shown_frames = len(stretch)
        self._heard = None
        if self._shown:
            words = self._words(candidates, alignment)
            self._heard = Heard(candidates, lattice, words, cepstra, self._mean.value, gain, transforms)

    def _words(self, candidates: list[Candidate], alignment: Alignment) -> list[Word]:
        best, places = candidates[0].words, self.cutter.open.places.tolist()
        return [
            Word(text, places[first] / FRAME_RATE, (places[last - 1] + 1) / FRAME_RATE, *doubt)
            for text, (first, last), doubt in zip(
                best, alignment.word_spans(best), rescoring.confidences(candidates), strict=True
            )
        ]

    @contextmanager
    def _timed(self, work: str) -> Iterator[None]:
        started = perf_counter()
        yield
        self.timings[work] += perf_counter() - started
