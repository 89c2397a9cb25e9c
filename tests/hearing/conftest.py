from functools import cache

import pytest

from beetle_tui import pretrained
from beetle_tui.speech.hearing import Settings
from beetle_tui.speech.lm.sources import text_model
from beetle_tui.speech.recogniser import Recogniser
from tests.virtual_audio import synthesise

TEXT = [
    "the switch is open",
    "the switch is closed",
    "the battery is in a closed path",
    "there is a gap in the path",
    "both terminals are connected to the battery",
]


@pytest.fixture(scope="session")
def say():
    return cache(synthesise)


@pytest.fixture(scope="session")
def language_model():
    return text_model(TEXT)


@pytest.fixture(scope="session")
def shared_recogniser():
    if not all(map(pretrained.is_present, pretrained.speech_models())):
        pytest.skip("needs `beetle models fetch`")
    with Recogniser(Settings(threads=1)) as recogniser:
        yield recogniser


@pytest.fixture
def recogniser(shared_recogniser):
    shared_recogniser.restore({})
    return shared_recogniser
