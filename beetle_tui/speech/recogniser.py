"""Speech in, words out, and a student's voice learnt between turns."""

from collections import deque
from collections.abc import Mapping
from time import perf_counter
from typing import Self

import numpy as np
from threadpoolctl import threadpool_limits

from beetle_tui.speech import heap, rescoring
from beetle_tui.speech.adaptation import Adaptation
from beetle_tui.speech.alignment import Words
from beetle_tui.speech.devices.files import RATE, Samples
from beetle_tui.speech.evidence import Evidence, align
from beetle_tui.speech.first_pass import FirstPass
from beetle_tui.speech.gmm import acoustic_model
from beetle_tui.speech.hearing import Hearing, Settings, VoiceStatus
from beetle_tui.speech.lm.model import LanguageModel
from beetle_tui.speech.lm.pronounce import dictionary
from beetle_tui.speech.networks.ensemble import Ensemble
from beetle_tui.speech.turn import Heard, Turn
from beetle_tui.speech.wer import normalise

CHUNK = RATE // 10
_CORRECTABLE_TURNS = 8
_LEAST_SHARE = 0.05
_LEAST_NEURAL = -2.5  # a word; under this the words are a guess, and teach nothing
_DEFAULTS = Settings()


class Recogniser:
    """Build it and use it on one thread."""

    def __init__(self, settings: Settings = _DEFAULTS) -> None:
        self.settings = settings
        heap.share_between_threads()
        self._networks = Ensemble(settings.threads) if settings.second_pass else None
        self._first_pass = FirstPass()
        threadpool_limits(1, "blas")  # the matrices are small, and BLAS's threads spin while they wait for a core
        dictionary()  # now, not during the first answer
        self._turn: Turn | None = None
        self._recent: deque[tuple[Hearing, list[Heard]]] = deque(maxlen=_CORRECTABLE_TURNS)
        self.restore({})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._first_pass.close()
        if self._networks:
            self._networks.close()

    def restore(self, turns: Mapping[str, bytes]) -> None:
        """Become the student whose turns these are, oldest first, as `adapt` returned them."""
        self._adaptation = Adaptation(acoustic_model(), self.settings.adaptation)
        if self.settings.adapt:
            self._adaptation.restore(turns)

    def begin(
        self,
        language_model: LanguageModel,
        interpretability: rescoring.Interpretability | None = None,
        search_model: LanguageModel | None = None,
    ) -> None:
        """Start a turn, dropping any that is under way.

        The first pass is slow to load a model, so give it a lasting `search_model` when each turn has its own.
        """
        self._turn = None
        if not self._first_pass.alive:
            self._first_pass = FirstPass()
        self._first_pass.load(search_model or language_model)
        self._turn = Turn(
            self._first_pass, self._networks, self._adaptation, language_model, interpretability, self.settings
        )

    def feed(self, chunk: Samples) -> str:
        """The words so far."""
        assert self._turn, "begin() comes first"
        for start in range(0, len(chunk), CHUNK):
            self._turn.feed(chunk[start : start + CHUNK])
        return self._turn.text

    def finish(self) -> Hearing | None:
        """None when nothing was said."""
        assert self._turn, "begin() comes first"
        turn, self._turn, started = self._turn, None, perf_counter()
        if not (stretches := turn.finish()):
            return None
        candidates = rescoring.joined([heard.candidates for heard in stretches])
        hearing = Hearing(
            text=candidates[0].text,
            first_pass=" ".join(word for heard in stretches for word in heard.lattice[0].words),
            candidates=tuple(candidates),
            words=tuple(word for heard in stretches for word in heard.words),
            seconds=turn.cutter.seconds,
            timings={**turn.timings, "latency": perf_counter() - started},
        )
        agreement = rescoring.agreement(tuple(hearing.first_pass.split()), candidates[0].words)
        self._adaptation.note(stretches[-1].mean, agreement)
        self._recent.append((hearing, stretches))
        return hearing

    def recognise(
        self,
        samples: Samples,
        language_model: LanguageModel,
        interpretability: rescoring.Interpretability | None = None,
        search_model: LanguageModel | None = None,
    ) -> Hearing | None:
        """A recording, as if it came from the microphone. Its latency includes any backlog."""
        self.begin(language_model, interpretability, search_model)
        done = 0.0  # when, on the speaker's clock, the chunks so far have been dealt with
        for start in range(0, len(samples), CHUNK):
            chunk, started = samples[start : start + CHUNK], perf_counter()
            self.feed(chunk)
            done = max(done, (start + len(chunk)) / RATE) + perf_counter() - started
        if hearing := self.finish():
            hearing.timings["latency"] += done - len(samples) / RATE
        return hearing

    def adapt(self, key: str, hearing: Hearing, corrected: str | None = None) -> bytes | None:
        """Learn from a recent turn, in place of whatever its key taught before. Returns what `restore` needs."""
        stretches = next((stretches for recent, stretches in self._recent if recent is hearing), [])
        evidence = self._evidence(stretches, corrected) if self.settings.adapt else None
        if not evidence:
            self.take_back(key)
            return None
        self._adaptation.add({key: evidence})
        heap.return_free_memory()
        return evidence.to_bytes()

    def take_back(self, key: str) -> None:
        self._adaptation.remove(key)

    def status(self) -> VoiceStatus:
        return self._adaptation.status()

    def _evidence(self, stretches: list[Heard], corrected: str | None) -> Evidence | None:
        supervision = list(map(self._guesses, stretches)) if corrected is None else _corrections(stretches, corrected)
        guarded = self.settings.adaptation.guarded
        learnt = [
            (heard, aligned, rescoring.agreement(heard.lattice[0].words, next(iter(shares))))
            for heard, shares in zip(stretches, supervision, strict=True)
            if shares and (aligned := align(acoustic_model(), heard.cepstra, shares, heard.transforms, guarded))
        ]
        if not learnt:
            return None
        weights = [len(heard.cepstra) for heard, _, _ in learnt]
        return Evidence(
            stretches=tuple(aligned for _, aligned, _ in learnt),
            mean=tuple(stretches[-1].mean.tolist()),
            gain=float(np.average([heard.gain for heard, _, _ in learnt], weights=weights)),
            agreement=float(np.average([agreement for _, _, agreement in learnt], weights=weights)),
        )

    def _guesses(self, heard: Heard) -> dict[Words, float]:
        settings = self.settings.adaptation
        candidates = heard.candidates if settings.supervision == "final" else heard.lattice
        if settings.guarded and candidates[0].neural < _LEAST_NEURAL * (len(candidates[0].words) + 1):
            return {}
        likely = [each for each in candidates if each.posterior >= min(_LEAST_SHARE, candidates[0].posterior)]
        total = sum(each.posterior for each in likely)
        return {each.words: each.posterior / total for each in likely}


def _corrections(stretches: list[Heard], corrected: str) -> list[dict[Words, float]]:
    """Each stretch gets the corrected words that stand in the place of its own."""
    slots = tuple(word.text for heard in stretches for word in heard.words)
    shares = iter(rescoring.shared_out(tuple(normalise(corrected)), slots))
    sentences = [tuple(word for _ in heard.words for word in next(shares)) for heard in stretches]
    return [
        {words: 1.0} if 0 < len(words) < len(heard.cepstra) / 6 else {}
        for words, heard in zip(sentences, stretches, strict=True)
    ]
