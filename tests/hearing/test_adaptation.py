"""Which turns are learnt from."""

import numpy as np
import pytest
from msgspec.structs import replace

from beetle_tui.speech.adaptation import Adaptation
from beetle_tui.speech.evidence import Evidence, align
from beetle_tui.speech.features import CepstrumStream, with_deltas
from beetle_tui.speech.gmm import IDENTITY, acoustic_model
from beetle_tui.speech.hearing import AdaptationSettings

MODEL = acoustic_model()
TWO_CLASSES = AdaptationSettings(classes=2)
LESSON = "both terminals are connected to the battery and there is a gap in the path when the switch is open"
LATER = "the bulb is in a closed path"


def normalised(samples):
    cepstra = CepstrumStream().feed(samples)
    return cepstra - cepstra.mean(axis=0)


def aligned(samples, text, guarded=True):
    return align(MODEL, normalised(samples), {tuple(text.split()): 1.0}, MODEL.everywhere(IDENTITY), guarded)


@pytest.fixture(scope="module")
def turn(say):
    return Evidence((aligned(say(LESSON), LESSON),), (0.0,) * 13, gain=1.0, agreement=1.0)


def test_transforms_suit_the_speaker_and_not_another(turn, say):
    adaptation = Adaptation(MODEL, TWO_CLASSES)
    adaptation.add(dict.fromkeys("abcd", turn))
    assert adaptation.gain(with_deltas(normalised(say(LATER)))) > 1
    assert not adaptation.suits(adaptation.gain(with_deltas(normalised(say(LATER, "en-us+f4")))))


def test_one_misfit_is_passed_over_and_a_run_of_them_starts_afresh(turn):
    adaptation, misfit = Adaptation(MODEL, TWO_CLASSES), replace(turn, gain=-3.0)
    adaptation.add({"a": turn, "b": turn, "neighbour": misfit, "c": turn, "new microphone": misfit})
    assert adaptation.status().turns == 3
    adaptation.add({"again": misfit})
    assert adaptation.status().turns == 2
    adaptation.remove("again")
    assert adaptation.status().turns == 3


def test_a_long_session_keeps_a_bounded_memory(turn):
    adaptation = Adaptation(MODEL, replace(TWO_CLASSES, memory_seconds=12))
    for number in range(12):
        adaptation.add({str(number): turn})
    assert 12 <= adaptation.status().seconds < 12 + turn.frames / 100
    assert len(adaptation._turns) < 6


def test_a_cough_is_left_out_of_the_statistics(say):
    cough = np.random.default_rng(0).normal(0, 0.3, 4000) * np.sin(np.arange(4000) / 40) ** 2
    samples = np.concatenate([say(LATER), cough.astype(np.float32), say(LATER)[:4000]])
    everything = [tuple(range(len(MODEL.phones)))]
    kept, whole = (
        aligned(samples, LATER, guarded).statistics(MODEL, everything)[everything[0]].frames
        for guarded in (True, False)
    )
    assert 15 < whole - kept < 60
