"""The whole recogniser, on eSpeak's voice."""

import subprocess
import sys

import msgspec
import numpy as np
import psutil
import pytest

from beetle_tui.errors import BeetleError
from beetle_tui.speech import first_pass
from beetle_tui.speech.devices.files import RATE
from beetle_tui.speech.hearing import VoiceStatus

OPEN, PATH, GAP = "the switch is open", "the battery is in a closed path", "there is a gap in the path"


def quiet(seconds):
    return np.random.default_rng(1).normal(0, 0.0005, int(seconds * RATE)).astype(np.float32)


def test_words_appear_while_speaking_and_end_with_times(recogniser, language_model, say):
    samples = np.concatenate([quiet(2), say(PATH)])
    recogniser.begin(language_model)
    partials = [recogniser.feed(samples[start : start + 777]) for start in range(0, len(samples), 777)]
    hearing = recogniser.finish()
    assert hearing.text == hearing.candidates[0].text == PATH
    assert len(set(partials)) > 3
    assert [word.text for word in hearing.words] == PATH.split()
    times = [time for word in hearing.words for time in (word.start, word.end)]
    assert times == sorted(times)
    assert times[0] == pytest.approx(2.33, abs=0.15)


def test_speech_that_runs_to_the_last_sample_keeps_its_last_word(recogniser, language_model, say):
    samples = say(OPEN)
    assert recogniser.recognise(samples[: np.flatnonzero(abs(samples) > 0.01)[-1]], language_model).text == OPEN


def test_words_outside_the_domain_are_heard(recogniser, language_model, say):
    assert (
        recogniser.recognise(say("I would like to go home now"), language_model).text == "i would like to go home now"
    )


def test_a_long_answer_is_recognised_in_its_pauses(recogniser, language_model, say, monkeypatch):
    sentences = [PATH, GAP, OPEN, "both terminals are connected to the battery", "the switch is closed"]
    recogniser.begin(language_model)
    for sentence in sentences:
        partial = recogniser.feed(np.concatenate([say(sentence), quiet(0.8)]))
    monkeypatch.setattr(recogniser._networks, "listen", None)  # nothing may be left for it
    assert recogniser.finish().text == partial == " ".join(sentences)


@pytest.mark.parametrize(
    "samples",
    [np.zeros(0), np.zeros(2 * RATE), quiet(2), 400 * quiet(2), np.tile(np.pad(900 * quiet(0.01), (0, 3000)), 10)],
    ids=["nothing", "digital silence", "a quiet room", "loud hiss", "clicks"],
)
def test_silence_and_noise_give_no_turn(recogniser, language_model, samples):
    assert recogniser.recognise(samples.astype(np.float32), language_model) is None


def test_beginning_again_drops_the_turn(recogniser, language_model, say):
    recogniser.begin(language_model)
    recogniser.feed(say(GAP)[:RATE])
    assert recogniser.recognise(say(OPEN), language_model).text == OPEN


def test_a_voice_is_learnt_restored_corrected_and_taken_back(recogniser, language_model, say):
    hearings = {text: recogniser.recognise(say(text), language_model) for text in (PATH, GAP)}
    stored = {text: recogniser.adapt(text, hearing) for text, hearing in hearings.items()}
    learnt, transform = recogniser.status(), recogniser._adaptation.overall
    assert learnt.turns == 2
    assert sum(map(len, stored.values())) < 8000 * learnt.seconds

    assert recogniser.adapt(GAP, hearings[GAP], "there is a cap in the bath") != stored[GAP]
    assert recogniser.status().turns == 2
    assert not np.allclose(recogniser._adaptation.overall, transform, atol=1e-3)

    recogniser.restore(stored)
    assert recogniser.status() == learnt
    np.testing.assert_allclose(recogniser._adaptation.overall, transform, atol=1e-5)

    recogniser.adapt(OPEN, recogniser.recognise(say(OPEN), language_model))
    assert recogniser.status().gain > 0
    recogniser.take_back(OPEN)
    np.testing.assert_allclose(recogniser._adaptation.overall, transform, atol=1e-5)

    assert recogniser.adapt(GAP, hearings[GAP], "word " * 5000) is None
    recogniser.take_back(PATH)
    assert recogniser.status() == VoiceStatus()


def test_damaged_evidence_is_passed_over(recogniser, language_model, say):
    sound = recogniser.adapt("turn", recogniser.recognise(say(OPEN), language_model))
    fields = msgspec.msgpack.decode(sound)
    cepstra, visits = fields["stretches"][0]
    changes = [{"mean": [1.0]}, {"gain": float("nan")}, {"stretches": [[cepstra, b"\xff" * len(visits)]]}]
    damaged = [b"", b"\xff" * 9, sound[:-9], *(msgspec.msgpack.encode(fields | change) for change in changes)]
    recogniser.restore({"sound": sound} | {str(number): data for number, data in enumerate(damaged)})
    assert recogniser.status().turns == 1


def test_a_crashed_search_is_reported_and_replaced(recogniser, language_model, say):
    recogniser.begin(language_model)
    recogniser._first_pass._process.kill()
    with pytest.raises(BeetleError, match="stopped"):
        recogniser.feed(say(OPEN))
    assert recogniser.recognise(say(OPEN), language_model).text == OPEN


def test_a_hung_search_is_given_up_on(recogniser, language_model, say, monkeypatch):
    recogniser.begin(language_model)
    psutil.Process(recogniser._first_pass._process.pid).suspend()
    monkeypatch.setattr(first_pass, "PATIENCE_S", 0.2)
    with pytest.raises(BeetleError, match="stopped"):
        recogniser.feed(say(OPEN))


def test_the_search_process_ends_with_its_pipe():
    command = [sys.executable, "-m", "beetle_tui.speech.search_process"]
    ended = subprocess.run(command, input=b"", capture_output=True, timeout=60)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, b"", b"")
