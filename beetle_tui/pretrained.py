"""Pretrained models: which there are, where they are kept, and fetching them once."""

import hashlib
import os
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from beetle_tui.errors import BeetleError
from beetle_tui.folders import MODELS, cache_folder

Progress = Callable[[int, int], None]  # bytes so far, and in all


class ModelFile(msgspec.Struct, frozen=True):
    size: int
    sha256: str

    def is_at(self, path: Path) -> bool:
        return path.is_file() and path.stat().st_size == self.size

    def is_sound_at(self, path: Path) -> bool:
        if not self.is_at(path):
            return False
        with path.open("rb") as file:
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

    def advance(count: int) -> None:
        nonlocal done
        done += count
        if progress:
            progress(min(done, model.size), model.size)

    for path in wanted:
        try:
            (target / path).parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(prefix=".fetching-", dir=target) as scratch:
                fetched = _download(model, path, scratch, advance)
                if not model.files[path].is_sound_at(fetched):
                    raise BeetleError(f"The download of {name} is damaged", "Run `beetle models fetch` again.", path)
                fetched.chmod(0o644)  # a lab's other accounts read it too
                fetched.replace(target / path)
        except OSError as error:
            raise BeetleError(
                f"Cannot save the model: {error.strerror}",
                "Make room there, or set BEETLE_MODELS to a folder that you can write to.",
                target,
            ) from error
    return target


def _download(model: Model, path: str, scratch: str, advance: Callable[[int], None]) -> Path:
    # The Xet client writes logs of its own and reports progress only at the end.
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download, logging

    logging.set_verbosity_error()  # its retry notices would print over the screen

    class Bar:
        """Stands in for tqdm, whose lock starts a process, which fails inside a running Textual app."""

        def __init__(self, **_: object) -> None:
            self.update = advance

        def __enter__(self) -> "Bar":
            return self

        def __exit__(self, *_: object) -> None:
            pass

    try:
        return Path(
            hf_hub_download(  # type: ignore[call-overload]
                model.repository, path, revision=model.revision, local_dir=scratch, token=False, tqdm_class=Bar
            )
        )
    except Exception as error:  # the hub's client lets its HTTP library's own errors through
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError | TimeoutError):
            raise
        raise BeetleError(
            f"Cannot download {model.repository} ({type(error).__name__})",
            "Check the network and run `beetle models fetch`, or set BEETLE_MODELS to a folder filled elsewhere.",
        ) from error
