import numpy as np
import pytest
import soundfile

from beetle_tui.errors import BeetleError
from beetle_tui.speech.devices import files
from beetle_tui.speech.devices.files import RATE, from_flac, read_audio, to_flac
from beetle_tui.speech.devices.gate import SpeechGate
from tests.audio import noises
from tests.virtual_audio import has_speech, synthesise


@pytest.mark.parametrize(
    ("name", "subtype", "rate", "channels"),
    [
        ("a.wav", "PCM_U8", 8000, 1),
        ("a.WAV", "PCM_24", 44100, 2),
        ("a.wav", "FLOAT", 96000, 6),
        ("a.flac", "PCM_16", 16000, 1),
        ("a.aiff", "PCM_32", 22050, 2),
        ("a.ogg", "VORBIS", 48000, 2),
        ("a.mp3", "MPEG_LAYER_III", 44100, 1),
    ],
)
def test_any_common_file_gives_the_same_sound(tmp_path, name, subtype, rate, channels):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    soundfile.write(tmp_path / name, np.tile(tone[:, None], channels), rate, subtype)
    samples = read_audio(tmp_path / name)
    assert samples.dtype == np.float32 and samples.shape == (RATE,)
    assert np.abs(np.fft.rfft(samples)).argmax() == 440 and samples.std() == pytest.approx(0.354, abs=0.01)


def test_a_bad_file_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LONGEST_S", 60)
    soundfile.write(tmp_path / "long.flac", np.zeros(61 * 8000), 8000)
    soundfile.write(tmp_path / "slow.wav", np.zeros(100), 1)
    (tmp_path / "text.wav").write_text("No sound here. " * 20)
    causes = {"long.flac": "lasts over", "slow.wav": "1 Hz", "text.wav": "no kind of audio", "gone.wav": "Cannot open"}
    for name, cause in causes.items():
        with pytest.raises(BeetleError, match=f"{name}.*{cause}"):
            read_audio(tmp_path / name)


def test_flac_keeps_sixteen_bits_and_clips_without_wrapping():
    samples = np.append(noises.noise(0.5), np.float32([1.5, -1.5]))
    assert from_flac(to_flac(samples)) == pytest.approx(np.clip(samples, -1, 1), abs=2**-15)
    assert not from_flac(to_flac(samples[:0])).any()


@pytest.mark.parametrize(
    "sound",
    [
        np.zeros(0, np.float32),
        np.zeros(3 * RATE, np.float32),
        *(make(slope=slope) for make in (noises.noise, noises.burst) for slope in (0, 0.5, 1)),
        *(noises.clatter(seed=seed) for seed in range(5)),
        noises.hum(),
        noises.beep(),
        np.pad(noises.hum(), RATE),
    ],
)
def test_silence_noise_and_clatter_are_no_speech(sound):
    assert not has_speech(sound)


@pytest.mark.parametrize("gain", [1, 0.03])
@pytest.mark.parametrize("text", ["six", "B", "off", "the switch is open"])
def test_short_and_quiet_answers_are_speech(text, gain):
    assert has_speech(gain * synthesise(text))


def follow(samples, **limits):
    gate = SpeechGate(**limits)
    for start in range(0, len(samples), 777):
        gate.feed(samples[start : start + 777])
        if gate.finished:
            break
    return gate


def test_a_turn_survives_a_pause_and_ends_on_silence_despite_typing():
    words = synthesise("there is a gap")
    spoken = np.concatenate([noises.noise(1, 0.001), words, noises.noise(0.6, 0.001), words])
    gate = follow(np.concatenate([spoken, noises.clatter(6)]))
    assert gate.heard and gate.seconds == pytest.approx(len(spoken) / RATE + 1.5, abs=0.6)


def test_a_turn_ends_when_nothing_is_said_and_at_the_cap():
    assert follow(noises.noise(5), waiting_s=3).seconds == pytest.approx(3, abs=0.1)
    assert follow(synthesise("and so on " * 20), longest_s=4).seconds == pytest.approx(4, abs=0.1)


def test_a_lasting_sound_with_a_faint_pitch_is_speech():
    time = np.arange(4 * RATE) / RATE
    buzz = sum(np.sin(2 * np.pi * 130 * harmonic * time + harmonic**2) for harmonic in range(2, 28))
    assert has_speech(noises.burst() + np.float32(0.12 * buzz / buzz.std() * (abs(time - 2) < 0.4)))
