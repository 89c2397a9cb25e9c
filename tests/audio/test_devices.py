import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np
import pytest

from beetle_tui.errors import BeetleError
from beetle_tui.speech.devices.files import RATE
from beetle_tui.speech.devices.microphone import Microphone, check_microphone, level
from beetle_tui.speech.devices.player import Player
from beetle_tui.speech.devices.voice import Voice, speakable
from tests.virtual_audio import has_speech, synthesise, wait_until

LONG_REPLY = "A bulb lights when it is in a closed path with the battery. " * 20


def tone(seconds):
    return (0.3 * np.sin(2 * np.pi * 440 * np.arange(int(seconds * RATE)) / RATE)).astype(np.float32)


def tone_seconds(samples):
    return float((samples**2).sum() / (0.3**2 / 2) / RATE)


def record_while(action):
    microphone, listening, chunks = Microphone(), Event(), []

    def record():
        for chunk in microphone.chunks():
            chunks.append(chunk)
            listening.set()

    with ThreadPoolExecutor() as pool:
        recording = pool.submit(record)
        try:
            wait_until(lambda: listening.is_set() or recording.done())
            action(chunks)
        finally:
            microphone.stop()
        recording.result()
    return np.concatenate(chunks)


def test_the_microphone_keeps_both_edges_at_the_right_pitch_and_prints_nothing(virtual_audio, capfd):
    check_microphone()
    for _ in range(2):
        samples = record_while(lambda _: virtual_audio.speak(tone(0.73)))
        assert tone_seconds(samples) == pytest.approx(0.73, abs=0.02)
        assert np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples) == pytest.approx(440, abs=5)
    assert capfd.readouterr() == ("", "")


def test_pure_silence_names_the_remedy(virtual_audio):
    with pytest.raises(BeetleError, match=r"pure silence.*Unmute"):
        record_while(lambda chunks: wait_until(lambda: sum(map(len, chunks)) > 1.2 * RATE))


def test_an_unplugged_microphone_is_noticed(virtual_audio):
    chunks = Microphone().chunks()
    next(chunks)
    virtual_audio.unplug()
    with pytest.raises(BeetleError, match="stopped sending"):
        list(chunks)
    with pytest.raises(BeetleError, match="No microphone"):
        next(Microphone().chunks())


def test_missing_portaudio_names_the_remedy(replace_module):
    replace_module("sounddevice", "raise OSError('PortAudio library not found')")
    with pytest.raises(BeetleError, match="PortAudio is missing"):
        check_microphone()


def test_level_rises_with_loudness():
    assert level(np.zeros(800, np.float32)) == 0 < level(tone(0.05) / 30) < level(tone(0.05)) <= 1


def test_a_recording_is_played_whole(virtual_audio):
    faults = []
    player = Player(faults.append)
    with virtual_audio.listen() as heard:
        player.play(tone(0.6))
        player.wait()
        wait_until(lambda: not heard.so_far()[-800:].any())
    assert tone_seconds(heard.samples) == pytest.approx(0.6, abs=0.03)
    assert not faults and not player.playing


def test_the_voice_is_heard_can_be_cut_off_and_speaks_again(virtual_audio, tmp_path, monkeypatch, capfd):
    synthesise("skips without eSpeak")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    faults = []
    voice = Voice(faults.append)
    for _ in range(2):
        with virtual_audio.listen() as heard:
            voice.say(LONG_REPLY)
            wait_until(lambda: has_speech(heard.so_far()))
            voice.hush()
            wait_until(lambda: not heard.so_far()[-RATE // 2 :].any())
        assert len(heard.samples) < 40 * RATE
    voice.close()
    assert not faults and not voice.speaking and not list(tmp_path.glob("beetle-*"))
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("engine", "patience", "message"),
    [("import time; time.sleep(600)", 0.5, "stopped responding"), ("raise RuntimeError", 30, "no voice")],
)
def test_a_hung_or_missing_voice_is_reported_once(replace_module, monkeypatch, engine, patience, message):
    replace_module("pyttsx3", engine)
    monkeypatch.setattr(Player, "patience_s", patience)
    faults = []
    voice = Voice(faults.append)
    for _ in range(2):
        voice.say("Hello.")
        wait_until(lambda: faults and not voice.speaking)
    assert [message in str(fault) for fault in faults] == [True]


def test_the_voice_ends_with_its_parent_and_leaves_no_file(replace_module, tmp_path, monkeypatch):
    started = tmp_path / "started"
    replace_module("pyttsx3", f"import time; open({str(started)!r}, 'w'); time.sleep(600)")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    program = "from beetle_tui.speech.devices.voice import Voice; Voice().say('Hello.'); input()"
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as parent:
        wait_until(started.exists)
        assert list(tmp_path.glob("beetle-voice-*"))
        parent.kill()
    wait_until(lambda: not list(tmp_path.glob("beetle-voice-*")))


def test_text_is_not_taken_for_an_engine_s_commands():
    assert speakable("<silence/> [[volm 0]] ✺ It reads 1.5 V\nat +") == "silence volm 0 It reads 1.5 volts. at plus"


def test_doctor_passes_with_sound_and_names_each_remedy_without(virtual_audio, beetle, tmp_path):
    def findings(**env):
        result = beetle("doctor", "--json", BEETLE_MODELS=str(tmp_path), **env)
        assert result.returncode == 1 and not result.stderr
        return {row["check"]: row for row in map(json.loads, result.stdout.splitlines())}

    found = findings()
    assert all(found[check]["ok"] for check in ("Microphone", "Voice", "Database"))
    assert "beetle models fetch" in found["Model moonshine"]["remedy"]
    virtual_audio.unplug()
    (tmp_path / "bad.db").write_text("This is no database. " * 100)
    found = findings(BEETLE_DB=str(tmp_path / "bad.db"))
    assert not any(row["ok"] for row in found.values()) and all(row["remedy"] for row in found.values())


def test_doctor_can_listen(virtual_audio):
    words = synthesise("testing one two")
    command = [sys.executable, "-m", "beetle_tui", "doctor", "--listen"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as doctor:
        assert "Say something" in doctor.stderr.readline()
        virtual_audio.speak(words)
        assert "It heard you" in doctor.communicate()[0]
