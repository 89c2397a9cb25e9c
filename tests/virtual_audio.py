"""A real audio path with no hardware: a private PulseAudio server whose microphone and speakers are null sinks."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from beetle_tui.speech.devices.files import RATE, read_audio
from beetle_tui.speech.devices.gate import SpeechGate
from beetle_tui.speech.devices.microphone import release_microphone

RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=50"]


def synthesise(text, voice="en-us"):
    """The text in eSpeak's voice, with a little quiet room on both sides."""
    if not shutil.which("espeak-ng"):
        pytest.skip("needs espeak-ng")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        subprocess.run(["espeak-ng", "-v", voice, "-s", "145", "-w", path, "--stdin"], input=text.encode(), check=True)
        samples = np.pad(0.5 * read_audio(path), RATE // 3)
    return samples + np.random.default_rng(0).normal(0, 0.0005, len(samples)).astype(np.float32)


def has_speech(samples):
    gate = SpeechGate()
    gate.feed(samples)
    return gate.heard


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)


class VirtualAudio:
    def __init__(self, folder):
        self.folder = folder
        alsa = folder / "alsa.conf"
        alsa.write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
        self.env = {
            "ALSA_CONFIG_PATH": str(alsa),  # hides any real sound card
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_SOURCE": "mic.monitor",
            "PULSE_SINK": "speakers",
        }
        modules = [f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"]
        modules += [f"module-null-sink sink_name={name} norewinds=1" for name in ("speakers", "mic")]
        self.server = subprocess.Popen(
            ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", *(f"--load={line}" for line in modules)],
            env=os.environ | dict.fromkeys(("PULSE_RUNTIME_PATH", "PULSE_STATE_PATH", "HOME"), str(folder)),
            stderr=subprocess.DEVNULL,
        )

    def is_ready(self):
        sinks = subprocess.run(["pactl", "list", "short", "sinks"], env=os.environ | self.env, capture_output=True)
        return b"mic" in sinks.stdout

    def speak(self, samples):
        """Say this into the microphone, and return when it has been said."""
        command = ["pacat", "-d", "mic", *RAW]
        subprocess.run(command, input=np.float32(samples).tobytes(), env=os.environ | self.env, check=True)

    @contextmanager
    def listen(self):
        """What comes out of the speakers: `.so_far()` within the block, and `.samples` after it."""
        path = self.folder / "heard.raw"
        heard = SimpleNamespace(so_far=lambda: np.fromfile(path, np.float32))
        with path.open("wb") as file:
            recorder = subprocess.Popen(
                ["parec", "-d", "speakers.monitor", *RAW], stdout=file, env=os.environ | self.env
            )
        try:
            wait_until(lambda: path.stat().st_size)
            yield heard
        finally:
            recorder.terminate()
            recorder.wait()
        heard.samples = heard.so_far()

    def unplug(self):
        self.server.kill()
        self.server.wait()


@pytest.fixture
def virtual_audio(monkeypatch):
    """This process and its children record from and play to the virtual devices."""
    if not all(map(shutil.which, ("pulseaudio", "pactl"))):
        pytest.skip("needs pulseaudio, pulseaudio-utils, libasound2-plugins and libportaudio2")
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        audio = VirtualAudio(Path(folder))
        try:
            wait_until(audio.is_ready)
            for name, value in audio.env.items():
                monkeypatch.setenv(name, value)
            release_microphone()
            yield audio
        finally:
            release_microphone()
            audio.unplug()
