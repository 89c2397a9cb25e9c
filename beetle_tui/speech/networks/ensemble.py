"""The fetched networks, side by side."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any

from beetle_tui import pretrained
from beetle_tui.errors import BeetleError
from beetle_tui.speech.devices.files import Samples
from beetle_tui.speech.networks import inputs
from beetle_tui.speech.networks.network import Network, Reading
from beetle_tui.speech.pitch import deepened

_INPUTS = {"Moonshine": inputs.waveform, "Whisper": inputs.spectrum}


class Ensemble:
    """Each network has a thread, since one step of one is too little work to share out."""

    def __init__(self, threads: int) -> None:
        self._networks = [_loaded(name, pretrained.folder(name)) for name in pretrained.speech_models()]
        self._executor = ThreadPoolExecutor(threads, "network")

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    def listen(self, samples: Samples, quickly: bool = False) -> Iterator[Reading]:
        """Starts at once. Only the first network listens when it must be done `quickly`."""
        networks = self._networks[:1] if quickly else self._networks
        return self.map(Network.listen, networks, [deepened(samples)] * len(networks))

    def map(self, work: Callable[..., Any], *arguments: Iterable[Any]) -> Iterator[Any]:
        return self._executor.map(work, *arguments)


@lru_cache(2)
def _loaded(name: str, folder: Path) -> Network:
    model = pretrained.catalogue()[name]
    try:
        return Network(folder, _INPUTS[model.design], model.trust)
    except Exception as error:  # onnxruntime's and the tokenizer's errors share no other base
        raise BeetleError("The speech model cannot be loaded", "Mend it with `beetle models fetch`.", folder) from error
