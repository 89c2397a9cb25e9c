"""The recogniser over a list of recordings, driven as the console drives it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from beetle_tui.analysis.speech_sets import Recording
from beetle_tui.course.schema import Course
from beetle_tui.language.acts.context import ActContext, expected_acts
from beetle_tui.language.answers.parser import interpretability
from beetle_tui.speech.devices.files import read_audio
from beetle_tui.speech.hearing import Hearing, Settings
from beetle_tui.speech.lm.model import LanguageModel
from beetle_tui.speech.lm.sources import for_turn
from beetle_tui.speech.recogniser import Recogniser


def transcribe(
    recordings: Iterable[Recording], model: LanguageModel, settings: Settings, course: Course | None = None
) -> Iterator[Hearing | None]:
    """Each speaker is adapted to separately. A course mixes the model for each question, and favours clear answers."""
    learnt: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
    clarity = interpretability if course else None
    speaker = None
    with Recogniser(settings) as recogniser:
        for number, recording in enumerate(recordings):
            if recording.speaker != speaker:
                speaker = recording.speaker
                recogniser.restore(learnt[speaker])
            mixed = model
            if found := course and course.find(recording.question):
                mixed = for_turn(model, found[1], expected_acts(ActContext(found[1].kind)))
            hearing = recogniser.recognise(read_audio(recording.file), mixed, clarity, model)
            yield hearing
            if hearing and (evidence := recogniser.adapt(str(number), hearing)):
                learnt[speaker][str(number)] = evidence
