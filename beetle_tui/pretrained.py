"""Pretrained models: which there are, where they are kept, and fetching them once."""

import hashlib
import os
import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from io import BufferedIOBase
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from uuid import uuid4

import msgspec

from beetle_tui.errors import BeetleError
from beetle_tui.folders import MODELS, cache_folder

Progress = Callable[[int, int], None]  # bytes so far, and in all
_PIECE = 1 << 18


class ModelFile(msgspec.Struct, frozen=True):
    size: int
    sha256: str

    def is_at(self, path: Path) -> bool:
        return path.is_file() and path.stat().st_size == self.size

    def is_sound_at(self, path: Path) -> bool:
        if not self.is_at(path):
            return False
        with path.open("rb") as file:
            return self.matches(file)

    def matches(self, file: BufferedIOBase) -> bool:
        file.seek(0)
        return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


class Model(msgspec.Struct, frozen=True):
    purpose: str
    repository: str
    revision: str
    licence: str
    files: dict[str, ModelFile]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files.values())


@cache
def catalogue() -> dict[str, Model]:
    with (MODELS / "catalogue.toml").open("rb") as file:
        return msgspec.convert(tomllib.load(file), dict[str, Model])


def models_folder() -> Path:
    return Path(os.environ.get("BEETLE_MODELS") or cache_folder() / "models").expanduser()


def location(name: str, root: Path | None = None) -> Path:
    return (root or models_folder()) / f"{name}-{catalogue()[name].revision[:8]}"


def is_present(name: str) -> bool:
    """Checks sizes alone, so it is cheap enough for the start of a lesson."""
    try:
        return all(file.is_at(location(name) / path) for path, file in catalogue()[name].files.items())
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
    return [path for path, file in catalogue()[name].files.items() if not file.is_sound_at(location(name, root) / path)]


def fetch(name: str, progress: Progress | None = None, root: Path | None = None) -> Path:
    """Download whatever is missing or damaged. A file gets its place only once its checksum is right."""
    model, target = catalogue()[name], location(name, root)
    wanted = unsound_files(name, root)
    done = model.size - sum(model.files[path].size for path in wanted)

    try:
        for path in wanted:
            (target / path).parent.mkdir(parents=True, exist_ok=True)
            with TemporaryFile(dir=target) as download:  # has no name, so quitting half-way leaves nothing
                for piece in _download(model, path):
                    done += download.write(piece)
                    if download.tell() > model.files[path].size:
                        break
                    if progress:
                        progress(done, model.size)
                if not model.files[path].matches(download):
                    raise BeetleError(f"The download of {name} is damaged", "Run `beetle models fetch` again.", path)
                _install(download, target / path)
    except OSError as error:
        raise BeetleError(
            f"Cannot save the model: {error.strerror}",
            "Make room there, or set BEETLE_MODELS to a folder that you can write to.",
            target,
        ) from error
    return target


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


def _install(download: BufferedIOBase, path: Path) -> None:
    partial = path.with_name(f"{path.name}.{uuid4().hex}")
    try:
        download.seek(0)
        with partial.open("wb") as file:
            copyfileobj(download, file)
        partial.chmod(0o644)  # a lab's other accounts read it too
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
