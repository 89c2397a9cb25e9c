"""Audio as the rest of Beetle takes it, and as files hold it."""

from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from beetle_tui.errors import BeetleError

Samples = NDArray[np.float32]  # mono, at RATE, within ±1
RATE = 16_000
LONGEST_S = 3600
RATES = range(4_000, 384_001)
_BLOCK_VALUES = 1 << 20
_CONVERT = "Save it as WAV, FLAC, Ogg or MP3."


def read_audio(path: Path) -> Samples:
    try:
        with path.open("rb") as file:
            return _decode(soundfile.SoundFile(file), path)
    except OSError as error:
        raise BeetleError(f"Cannot open the recording: {error.strerror}", "Check the path.", path) from error
    except (soundfile.SoundFileError, TypeError) as error:  # a .raw file, which has no header, gives a TypeError
        raise BeetleError("This is damaged, or is no kind of audio that Beetle reads", _CONVERT, path) from error


def from_flac(data: bytes) -> Samples:
    try:
        return _decode(soundfile.SoundFile(BytesIO(data)), None)
    except soundfile.SoundFileError as error:
        raise BeetleError("The stored recording is damaged", "Its transcript can still be read.") from error


def to_flac(samples: Samples) -> bytes:
    buffer = BytesIO()
    # With no frames at all, libsndfile writes no header.
    soundfile.write(buffer, to_pcm(samples) if len(samples) else np.zeros(1, np.int16), RATE, format="FLAC")
    return buffer.getvalue()


def to_pcm(samples: Samples) -> NDArray[np.int16]:
    return np.clip(np.rint(samples * 32768), -32768, 32767).astype(np.int16)


def _decode(sound: soundfile.SoundFile, path: Path | None) -> Samples:
    with sound:
        if sound.samplerate not in RATES:
            raise BeetleError(f"The sample rate is {sound.samplerate} Hz", "Save it at 8 to 384 kHz.", path)
        limit = LONGEST_S * sound.samplerate
        too_long = BeetleError(f"The recording lasts over {LONGEST_S // 60} minutes", "Cut it into turns.", path)
        if limit < sound.frames < 2**62:  # a streamed file states no length
            raise too_long
        resampler = soxr.ResampleStream(sound.samplerate, RATE, 1)
        pieces = []
        while len(block := sound.read(_BLOCK_VALUES // sound.channels, dtype="float32", always_2d=True)):
            if (limit := limit - len(block)) < 0:
                raise too_long
            pieces.append(resampler.resample_chunk(np.clip(np.nan_to_num(block), -1, 1).mean(axis=1)))
        pieces.append(resampler.resample_chunk(np.zeros(0, np.float32), last=True))
    return np.concatenate(pieces, dtype=np.float32).clip(-1, 1)
