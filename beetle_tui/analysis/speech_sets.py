"""Manifests of recordings, and the split of their speakers into those tuned on and those reported on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from beetle_tui.tables import read_rows

Half = Literal["tune", "report", "all"]
_AUDIO_SUFFIXES = ["wav", "wave", "flac", "ogg", "oga", "opus", "mp3", "aif", "aiff", "aifc", "au", "caf", "sph", "w64"]
_AUDIO_SUFFIXES += ["m4a", "aac", "mp4", "webm", "wma"]  # not readable, but the audio reader says so best


class Recording(Struct, frozen=True):
    path: str  # as the manifest gives it
    file: Path
    speaker: str = ""
    transcript: str = ""
    question: str = ""


def read_recordings(file: Path) -> list[Recording]:
    """A manifest's recordings, or the file itself if it is one."""
    return [Recording(str(file), file)] if file.suffix.lower()[1:] in _AUDIO_SUFFIXES else read_manifest(file)


def read_manifest(manifest: Path, transcribed: bool = False) -> list[Recording]:
    recordings = []
    for row in read_rows(manifest, required=["path", "transcript"] if transcribed else ["path"]):
        places = [manifest.parent / path for path in (row["path"], row["path"].replace("\\", "/"))]
        if not (file := next((place for place in places if place.is_file()), None)):
            raise row.error(f"There is no recording at {row['path']}", "Give each path from the manifest's folder.")
        recordings.append(Recording(row["path"], file, row.get("speaker"), row.get("transcript"), row.get("question")))
    return recordings


def half(recordings: Sequence[Recording], which: Half) -> list[Recording]:
    """In sorted order, the first speaker is reported on, the second tuned on, and so on."""
    speakers = sorted({recording.speaker for recording in recordings})
    chosen = set({"report": speakers[::2], "tune": speakers[1::2], "all": speakers}[which])
    return [recording for recording in recordings if recording.speaker in chosen]
