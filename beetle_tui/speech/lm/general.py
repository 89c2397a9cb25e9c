"""PocketSphinx's general English trigram, read from its own binary file."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from math import log
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray

from beetle_tui.folders import cache_folder
from beetle_tui.speech.lm.mixing import prune
from beetle_tui.speech.lm.ngram import ORDER, Ids, Level, NGram, Values

_HEADER = b"Trie Language Model"
_LOG_BASE = log(1.0001)
_CODE_BITS = 16
_SEARCH_SIZES = (5000, 30_000, 10_000)


def sphinx_file(name: str) -> Path:
    package = find_spec("pocketsphinx")  # found without being imported
    assert package and package.origin
    return Path(package.origin).parent / "model" / "en-us" / name


@cache
def general_ngram() -> NGram:
    return _cached("general", lambda: NGram.from_probabilities(*_read_trie(sphinx_file("en-us.lm.bin"))))


@cache
def pruned_general_ngram() -> NGram:
    """Small enough to merge into a model for the first pass, and to search quickly."""
    return _cached("pruned-" + "-".join(map(str, _SEARCH_SIZES)), lambda: prune(general_ngram(), _SEARCH_SIZES))


def _cached(name: str, build: Callable[[], NGram]) -> NGram:
    """Kept as arrays that are mapped, not read, so loading takes no time and little memory."""
    folder = cache_folder() / "ngrams" / f"{name}-{sphinx_file('en-us.lm.bin').stat().st_size}"
    with suppress(OSError, ValueError, EOFError):
        return _load(folder)
    model = build()
    with suppress(OSError):  # with nowhere to keep it, it is built at each start
        _save(model, folder)
        return _load(folder)
    return model


def _load(folder: Path) -> NGram:
    def array(name: str) -> NDArray[Any]:
        return np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r"))

    levels = [Level(*(array(f"{field}{order}") for field in Level.__struct_fields__)) for order in range(ORDER)]
    return NGram(array("words").tobytes().decode().split(), levels)


def _save(model: NGram, folder: Path) -> None:
    arrays = {"words": np.frombuffer(" ".join(model.words).encode(), np.uint8)}
    for order, level in enumerate(model.levels):
        arrays |= {f"{field}{order}": getattr(level, field) for field in Level.__struct_fields__}
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as scratch:
        for name, array in arrays.items():
            np.save(Path(scratch, name), array)
            Path(scratch, f"{name}.npy").replace(folder / f"{name}.npy")


def _read_trie(path: Path) -> tuple[list[str], list[Ids], list[Values], list[Values]]:
    """Words, keys, probabilities and back-off weights.

    The trie runs backwards: each word points at its bigrams' first words, and each bigram at its trigrams'.
    """
    data = path.read_bytes()
    offset = len(_HEADER) + 1

    def take(dtype: str, count: int) -> NDArray[Any]:
        nonlocal offset
        array = np.frombuffer(data, dtype, count, offset)
        offset += array.nbytes
        return array

    def bit_fields(count: int, *widths: int) -> Iterator[NDArray[np.uint32]]:
        packed = take("u1", ((count + 1) * sum(widths) + 7) // 8 + 8)
        windows = np.ndarray(len(packed) - 3, "<u4", packed.data, strides=1)
        starts = np.arange(count + 1, dtype=np.uint32) * sum(widths)
        for width in widths:
            yield (windows[starts >> 3] >> (starts & 7)) & ((1 << width) - 1)
            starts += width

    size, bigrams, trigrams, _ = take("<u4", 4).tolist()
    bigram_codes, backoff_codes, trigram_codes = np.exp(take("<f4", 3 << _CODE_BITS) * _LOG_BASE).reshape(3, -1)
    unigrams = take("<f4", 3 * (size + 1)).reshape(-1, 3)
    to_bigrams = unigrams[:, 2].view("<u4")
    bits = size.bit_length()
    second, backoff, bigram, to_trigrams = bit_fields(bigrams, bits, _CODE_BITS, _CODE_BITS, trigrams.bit_length())
    first, trigram = bit_fields(trigrams, bits, _CODE_BITS)
    words = data[offset + 4 :].decode().split("\0")[:size]

    # The header's counts overstate what the file holds; the pointers do not.
    ids = np.argsort(sorted(range(size), key=words.__getitem__)).astype(np.int64)
    pairs = ids[second[: to_bigrams[-1]]] * size + np.repeat(ids, np.diff(to_bigrams))
    triples = np.repeat(pairs, np.diff(to_trigrams[: len(pairs) + 1]))
    triples += ids[first[: len(triples)]] * size**2
    one, two, three = (np.argsort(keys) for keys in (ids, pairs, triples))
    alone, alone_backoffs = np.exp(unigrams[one, :2] * _LOG_BASE).T.copy()
    return (
        sorted(words),
        [ids[one], pairs[two], triples[three]],
        [alone, bigram_codes[bigram[two]], trigram_codes[trigram[three]]],
        [alone_backoffs, backoff_codes[backoff[two]], np.ones(len(three), np.float32)],
    )
