"""Word error rates of both passes, and the adaptation experiments of Bell, Dzikovska and Isard (2012)."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from beetle_tui.analysis.speech_runs import transcribe
from beetle_tui.analysis.speech_sets import Half, Recording, half, read_manifest
from beetle_tui.files import read_text
from beetle_tui.speech.hearing import AdaptationSettings, Settings, Shape
from beetle_tui.speech.lm.sources import file_model, general_model
from beetle_tui.speech.wer import Rate, error_rate, normalise, word_errors

TAUS = (50, 200, 1000)
_RESET_AFTER = 10
_UNADAPTED = "no adaptation"
_SHAPES: dict[Shape, str] = {"full": "full", "block": "block-diagonal", "diagonal": "diagonal"}
_PAPER = AdaptationSettings(prior="none", classes=2, minimum_frames=300, supervision="lattice", guarded=False)
_SMOOTHED = replace(_PAPER, prior="identity", minimum_frames=AdaptationSettings().minimum_frames)


class Trial(Struct, frozen=True):
    part: str
    method: str
    adaptation: AdaptationSettings | None

    @property
    def settings(self) -> Settings:
        """The paper's experiments are on the first pass alone, learning from its own lattice."""
        settings = Settings(second_pass=self.part == "passes", live_words=False)
        return replace(settings, adaptation=self.adaptation) if self.adaptation else replace(settings, adapt=False)


class Result(Struct, frozen=True):
    part: str
    data: str
    method: str
    tau: float | None
    words: int
    first_pass: Rate
    final: Rate | None
    unseen: Rate | None  # the final rate on sentences that the language model's text lacks


def trials(parts: Sequence[str]) -> list[Trial]:
    every = [
        Trial("passes", _UNADAPTED, None),
        Trial("passes", "adapted", AdaptationSettings()),
        Trial("table3", _UNADAPTED, None),
        *(Trial("table3", name, replace(_PAPER, shape=shape)) for shape, name in _SHAPES.items()),
        *(Trial("figure5", "identity prior", replace(_SMOOTHED, tau=tau)) for tau in TAUS),
        *(Trial("figure5", "diagonal prior", replace(_SMOOTHED, prior="diagonal", tau=tau)) for tau in TAUS),
        Trial("table4", _UNADAPTED, None),
    ]
    methods = {"block-diagonal": replace(_PAPER, shape="block"), "full": _PAPER, "smoothed": _SMOOTHED}
    every += [
        Trial("table4", f"{name}, {classes} classes", replace(adaptation, classes=classes))
        for classes in (2, 32)
        for name, adaptation in methods.items()
    ]
    return [trial for trial in every if trial.part in parts]


class SpeechSet:
    """A folder with manifest.tsv, and lm.txt unless general English is to be used."""

    def __init__(self, folder: Path, speakers: Half) -> None:
        self.name = folder.resolve().name
        self.recordings = half(read_manifest(folder / "manifest.tsv", transcribed=True), speakers)
        text = folder / "lm.txt"
        self._model = file_model(text) if text.exists() else general_model()
        self._seen = {tuple(normalise(line)) for line in read_text(text).splitlines()} if text.exists() else set()

    def measure(self, trial: Trial) -> Result:
        recordings = list(_forgetful(self.recordings)) if trial.part in ("table3", "figure5") else self.recordings
        first, final, unseen = [], [], []
        for recording, hearing in zip(recordings, transcribe(recordings, self._model, trial.settings), strict=True):
            first.append(word_errors(recording.transcript, hearing.first_pass if hearing else ""))
            final.append(word_errors(recording.transcript, hearing.text if hearing else ""))
            if tuple(normalise(recording.transcript)) not in self._seen:
                unseen.append(final[-1])
        both = trial.settings.second_pass
        return Result(
            part=trial.part,
            data=self.name,
            method=trial.method,
            tau=trial.adaptation.tau if trial.adaptation and trial.adaptation.prior != "none" else None,
            words=sum(each.words for each in first),
            first_pass=error_rate(first),
            final=error_rate(final) if both else None,
            unseen=error_rate(unseen) if both and unseen else None,
        )


def _forgetful(recordings: Sequence[Recording]) -> Iterator[Recording]:
    """Each speaker becomes a new one every ten utterances."""
    spoken: dict[str, int] = {}
    for recording in recordings:
        spoken[recording.speaker] = count = spoken.get(recording.speaker, -1) + 1
        yield replace(recording, speaker=f"{recording.speaker} {count // _RESET_AFTER}")
