"""Beetle's recogniser over a list of recordings, as the console drives it."""

from collections.abc import Callable, Iterator, Sequence

from beetle_tui.language.answers.parser import interpretability

from beetle_tui.analysis.speech_sets import Recording
from beetle_tui.course.schema import Course
from beetle_tui.language.acts.context import ActContext, expected_acts
from beetle_tui.speech.devices.files import read_audio
from beetle_tui.speech.hearing import Hearing, Settings
from beetle_tui.speech.lm.model import LanguageModel
from beetle_tui.speech.lm.sources import for_turn
from beetle_tui.speech.recogniser import Recogniser


def turn_mix(course: Course, model: LanguageModel, recording: Recording) -> LanguageModel:
    found = course.find(recording.question)
    return for_turn(model, found[1], expected_acts(ActContext(found[1].kind))) if found else model


def hear(
    recordings: Sequence[Recording],
    model: LanguageModel,
    threads: int,
    mix: Callable[[Recording], LanguageModel] | None = None,
    tutoring: bool = True,
) -> Iterator[Hearing | None]:
    with Recogniser(Settings(threads=threads)) as recogniser:
        speaker = None
        for recording in recordings:
            if recording.speaker != speaker:
                speaker = recording.speaker
                recogniser.restore({})
            turn_model = mix(recording) if mix else model
            samples = read_audio(recording.file)
            hearing = recogniser.recognise(samples, turn_model, interpretability if tutoring else None, model)
            if hearing:
                recogniser.adapt(recording.path, hearing)
            yield hearing
