"""What the recogniser is told, and what it reports. Cheap to import."""

from typing import Literal

from msgspec import Struct

Shape = Literal["diagonal", "block", "full"]
DOUBT = 0.8


class AdaptationSettings(Struct, frozen=True, forbid_unknown_fields=True):
    shape: Shape = "full"
    prior: Literal["none", "identity", "diagonal"] = "identity"
    tau: float = 300.0  # the prior's weight, in frames
    class_tau: float = 1500.0  # likewise for a parent's transform, as the prior of its classes
    classes: int = 32  # 1: one transform; 2: speech and silence; more: the leaves of a regression tree
    minimum_frames: float = 50.0  # a class with fewer uses its parent's transform
    supervision: Literal["final", "lattice"] = "final"
    memory_seconds: float = 300.0
    guarded: bool = True  # keep out speech that is doubtful, or unlike the student's


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    adapt: bool = True
    adaptation: AdaptationSettings = AdaptationSettings()
    second_pass: bool = True
    live_words: bool = True  # spend time on readable partial text when the first pass is poor
    beam: int = 8
    fusion_weight: float = 0.3  # of the language model, inside the beam search
    domain_fusion_weight: float = 0.5  # added to that as far as the model is the domain's own
    fusion_bonus: float = 0.3  # for each word, likewise
    guides: int = 6  # the first pass's sentences that join the pool
    language_weight: float = 0.75  # this and the next four are relative to the neural score
    general_discount: float = 0.35
    acoustic_weight: float = 0.045
    word_bonus: float = 0.3
    interpretability_weight: float = 0.5
    temperature: float = 1.2  # of the candidates' posteriors
    threads: int = 2


class Word(Struct, frozen=True):
    text: str
    start: float
    end: float
    confidence: float
    rival: str | None = None  # the likeliest other reading of this stretch; empty when that is no word at all


class Candidate(Struct, frozen=True):
    text: str
    score: float = 0.0
    posterior: float = 1.0
    neural: float = 0.0
    acoustic: float = 0.0
    language: float = 0.0
    interpretability: float = 0.0

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(self.text.split())


class Hearing(Struct, frozen=True):
    text: str
    first_pass: str
    candidates: tuple[Candidate, ...]
    words: tuple[Word, ...]
    seconds: float
    timings: dict[str, float]

    def doubtful(self) -> list[tuple[Word, str]]:
        """Doubtful words, least sure first, each with the whole text as it would read with the rival."""
        texts = [word.text for word in self.words]
        doubts = [
            (word, " ".join(filter(None, [*texts[:place], word.rival, *texts[place + 1 :]])))
            for place, word in enumerate(self.words)
            if word.rival is not None and word.confidence < DOUBT
        ]
        return sorted(doubts, key=lambda doubt: doubt[0].confidence)


class VoiceStatus(Struct, frozen=True):
    turns: int = 0
    seconds: float = 0.0
    gain: float = 0.0  # log-likelihood a frame that the transforms won on speech they had not yet seen
    transforms: int = 0
    agreement: float = 0.0  # the share of the final words that the first pass had right
