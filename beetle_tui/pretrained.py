"""Pretrained models: which there are, where they are kept, and fetching them once."""

import hashlib
import os
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, Any, cast
from uuid import uuid4

import msgspec

from beetle_tui.errors import BeetleError
from beetle_tui.folders import MODELS, cache_folder

Progress = Callable[[int, int], None]  # bytes so far, and in all
_PIECE = 1 << 18
_FOR_ALL = 0o644  # a lab's other accounts read the files too
_AGAIN = "Run `beetle models fetch` again."
_MAKE_ROOM = "Make room there, or set BEETLE_MODELS to a folder that you can write to."
_WHISPERS = ("base", "small")
_TOKENIZER = "tokenizer.json"
_BUILT, _RECEIPT = ("encoder.*", "decoder.*", "probe.*", "layout.json"), "built.json"


class ModelFile(msgspec.Struct, frozen=True):
    size: int
    sha256: str

    @classmethod
    def of(cls, file: IO[bytes]) -> "ModelFile":
        file.seek(0)
        digest = hashlib.file_digest(cast(Any, file), "sha256").hexdigest()
        return cls(file.tell(), digest)

    def is_at(self, path: Path) -> bool:
        return path.is_file() and path.stat().st_size == self.size

    def is_sound_at(self, path: Path) -> bool:
        if not self.is_at(path):
            return False
        with path.open("rb") as file:
            return self == self.of(file)


class Model(msgspec.Struct, frozen=True):
    purpose: str
    repository: str
    revision: str
    licence: str
    files: dict[str, ModelFile]
    design: str = ""  # in speech.networks.designs, if it is to be rebuilt
    trust: float = 1.0  # the weight of its scores, beside another network's

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files.values())


@cache
def catalogue() -> dict[str, Model]:
    with (MODELS / "catalogue.toml").open("rb") as file:
        return msgspec.convert(tomllib.load(file), dict[str, Model])


def speech_models() -> list[str]:
    size = os.environ.get("BEETLE_WHISPER", "").strip().lower() or _WHISPERS[0]
    if size not in _WHISPERS:
        raise BeetleError(f"BEETLE_WHISPER cannot be {size!r}", f"Set it to {' or '.join(_WHISPERS)}.")
    return ["moonshine", f"whisper-{size}"]


def in_use() -> list[str]:
    return [name for name, model in catalogue().items() if not model.design or name in speech_models()]


def models_folder() -> Path:
    return Path(os.environ.get("BEETLE_MODELS") or cache_folder() / "models").expanduser()


def location(name: str, root: Path | None = None) -> Path:
    return (root or models_folder()) / f"{name}-{catalogue()[name].revision[:8]}"


def is_present(name: str) -> bool:
    """Checks sizes alone, so it is cheap enough for the start of a lesson."""
    try:
        return all(file.is_at(location(name) / path) for path, file in _kept_files(name, location(name)).items())
    except PermissionError:
        return False


def folder(name: str) -> Path:
    if not is_present(name):
        raise BeetleError(
            f"The model for {catalogue()[name].purpose.lower()} ({name}) has not been fetched",
            "Run `beetle models fetch`, or set BEETLE_MODELS to a folder that holds it.",
        )
    return location(name)


def unsound_files(name: str, root: Path | None = None) -> list[str]:
    """The files that are missing or do not match their checksums."""
    return _unsound(_kept_files(name, location(name, root)), location(name, root))


def fetch(name: str, progress: Progress | None = None, root: Path | None = None) -> Path:
    """Download whatever is missing or damaged. A file gets its place only once its checksum is right."""
    from filelock import FileLock

    model, target = catalogue()[name], location(name, root)
    try:
        if unsound_files(name, root):
            target.mkdir(parents=True, exist_ok=True)
            with FileLock(target.with_suffix(".lock")):
                if unsound_files(name, root):  # another process may have done it meanwhile
                    _download_files(model, target, progress)
                    if model.design:
                        _rebuild(model, target)
    except OSError as error:
        raise BeetleError(f"Cannot save the model: {error.strerror}", _MAKE_ROOM, target) from error
    return target


def _kept_files(name: str, target: Path) -> dict[str, ModelFile]:
    """A rebuilt model's are listed in its receipt, which is written last."""
    model = catalogue()[name]
    try:
        if model.design:
            return msgspec.json.decode((target / _RECEIPT).read_bytes(), type=dict[str, ModelFile])
    except (OSError, msgspec.DecodeError):
        return {_RECEIPT: ModelFile(-1, "")}
    return model.files


def _unsound(files: dict[str, ModelFile], target: Path) -> list[str]:
    return [path for path, file in files.items() if not file.is_sound_at(target / path)]


def _download_files(model: Model, target: Path, progress: Progress | None) -> None:
    wanted = _unsound(model.files, target)
    done = model.size - sum(model.files[path].size for path in wanted)
    for path in wanted:
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        with TemporaryFile(dir=target) as download:  # has no name, so quitting half-way leaves nothing
            for piece in _download(model, path):
                done += download.write(piece)
                if download.tell() > model.files[path].size:
                    break
                if progress:
                    progress(done, model.size)
            if ModelFile.of(download) != model.files[path]:
                raise BeetleError(f"The download of {model.repository} is damaged", _AGAIN, path)
            _install(download, target / path)


def _rebuild(model: Model, target: Path) -> None:
    def built() -> list[Path]:
        return [path for pattern in _BUILT for path in target.glob(pattern)]

    for path in (target / _RECEIPT, *built()):
        path.unlink(missing_ok=True)
    command = [sys.executable, "-P", "-m", "beetle_tui.speech.networks.build", model.design, str(target)]
    builder = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if builder.returncode:
        cause = builder.stderr.strip().rpartition("\n")[2] or "it was stopped, perhaps for want of memory"
        raise BeetleError(f"Cannot prepare {model.repository}: {cause}", _MAKE_ROOM, target)
    receipt = {_TOKENIZER: model.files[_TOKENIZER]}
    for path in built():
        path.chmod(_FOR_ALL)
        with path.open("rb") as file:
            receipt[path.name] = ModelFile.of(file)
    _install(BytesIO(msgspec.json.encode(receipt)), target / _RECEIPT)
    for source in model.files.keys() - receipt.keys():
        (target / source).unlink()


def _download(model: Model, path: str) -> Iterator[bytes]:
    """The hub's own downloader retries for half a minute when offline, and reports progress every 10 MB."""
    from huggingface_hub import constants, get_session, hf_hub_url

    url = hf_hub_url(model.repository, path, revision=model.revision)
    patience = max(constants.HF_HUB_DOWNLOAD_TIMEOUT, 30)
    try:
        with get_session().stream("GET", url, follow_redirects=True, timeout=patience) as response:
            yield from response.raise_for_status().iter_bytes(_PIECE)
    except Exception as error:  # of whichever HTTP library this release of the hub's client uses
        raise BeetleError(
            f"Cannot download {model.repository} ({type(error).__name__})",
            "Check the network and run `beetle models fetch`, or set BEETLE_MODELS to a folder filled elsewhere.",
        ) from error


def _install(download: IO[bytes], path: Path) -> None:
    partial = path.with_name(f"{path.name}.{uuid4().hex}")
    try:
        download.seek(0)
        with partial.open("wb") as file:
            copyfileobj(download, file)
        partial.chmod(_FOR_ALL)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
