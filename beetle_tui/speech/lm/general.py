"""PocketSphinx's general English trigram, read from its own binary file."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from beetle_tui.folders import cache_folder
from beetle_tui.speech.lm.mixing import prune
from beetle_tui.speech.lm.ngram import ORDER, Ids, Level, NGram, pack

_HEADER = b"Trie Language Model"
_LOG_BASE = np.log(1.0001)
_CODE_BITS = 16
_SEARCH_SIZES = (5000, 30_000, 10_000)


def sphinx_file(name: str) -> Path:
    package = find_spec("pocketsphinx")  # found without being imported
    assert package and package.origin
    return Path(package.origin).parent / "model" / "en-us" / name


@cache
def general_ngram() -> NGram:
    return _cached("general", lambda: read_trie(sphinx_file("en-us.lm.bin")))


@cache
def pruned_general_ngram() -> NGram:
    """Small enough to merge into a model for the first pass, and to search quickly."""
    return _cached("pruned-" + "-".join(map(str, _SEARCH_SIZES)), lambda: prune(general_ngram(), _SEARCH_SIZES))


def _cached(name: str, build: Callable[[], NGram]) -> NGram:
    """Kept as arrays that are mapped, not read, so loading takes no time and little memory."""
    folder = cache_folder() / "ngrams" / f"{name}-{sphinx_file('en-us.lm.bin').stat().st_size}"
    names = [[f"{field}{order}.npy" for field in Level.__struct_fields__] for order in range(ORDER)]
    with suppress(OSError, ValueError, EOFError):
        levels = [Level(*(np.asarray(np.load(folder / file, mmap_mode="r")) for file in level)) for level in names]
        return NGram(np.load(folder / "words.npy").tobytes().decode().split(), levels)
    model = build()
    arrays: dict[str, NDArray[np.generic]] = {"words.npy": np.frombuffer(" ".join(model.words).encode(), np.uint8)}
    for files, level in zip(names, model.levels, strict=True):
        arrays |= zip(files, (level.keys, np.float32(level.own), np.float32(level.backoffs)), strict=True)  # type: ignore[arg-type]
    with suppress(OSError):  # with nowhere to keep it, it is built at each start
        folder.mkdir(parents=True, exist_ok=True)
        for file, array in arrays.items():
            partial = folder / f"{os.getpid()}-{file}"
            np.save(partial, array)
            partial.replace(folder / file)
    return model


def read_trie(path: Path) -> NGram:
    """The trie runs backwards: each word points at its bigrams' first words, and each bigram at its trigrams'."""
    data = path.read_bytes()
    offset = len(_HEADER) + 1

    def take(dtype: str, count: int) -> NDArray[np.generic]:
        nonlocal offset
        array = np.frombuffer(data, dtype, count, offset)
        offset += array.nbytes
        return array

    def bit_fields(count: int, *widths: int) -> list[Ids]:
        packed = take("u1", ((count + 1) * sum(widths) + 7) // 8 + 8)
        windows = np.ndarray(len(packed) - 3, "<u4", packed.data, strides=1)
        starts = np.arange(count + 1) * sum(widths)
        return [
            (windows[(starts + skip) >> 3] >> ((starts + skip) & 7)) & ((1 << width) - 1)
            for skip, width in zip(np.cumsum((0, *widths)), widths, strict=False)
        ]

    def linear(logs: NDArray[np.generic]) -> NDArray[np.float64]:
        return np.exp(logs.astype(np.float64) * _LOG_BASE)

    size, bigrams, trigrams, _ = take("<u4", 4).tolist()
    bigram_codes, backoff_codes, trigram_codes = linear(take("<f4", 3 << _CODE_BITS)).reshape(3, -1)
    unigrams = take("<f4", 3 * (size + 1)).reshape(-1, 3)
    to_bigrams = unigrams[:, 2].view("<u4").astype(np.int64)
    bits = size.bit_length()
    second, backoff, bigram, to_trigrams = bit_fields(bigrams, bits, _CODE_BITS, _CODE_BITS, trigrams.bit_length())
    first, trigram = bit_fields(trigrams, bits, _CODE_BITS)
    words = data[offset + 4 :].decode().split("\0")[:size]

    # The header's counts overstate what the file holds; the pointers do not.
    bigrams = to_bigrams[-1]
    alphabetical = np.argsort(sorted(range(size), key=words.__getitem__))
    pairs = np.stack([second[:bigrams], np.repeat(np.arange(size), np.diff(to_bigrams))], axis=1)
    tails = np.repeat(pairs, np.diff(to_trigrams[: bigrams + 1]), axis=0)
    triples = np.column_stack([first[: len(tails)], tails])
    keys = [pack(alphabetical[rows], size) for rows in (np.arange(size)[:, None], pairs, triples)]
    probabilities = linear(unigrams[:, 0]), bigram_codes[bigram], trigram_codes[trigram]
    backoffs = linear(unigrams[:, 1]), backoff_codes[backoff], np.ones(len(triples))
    orders = [np.argsort(level) for level in keys]
    return NGram.from_probabilities(
        sorted(words),
        [level[order] for level, order in zip(keys, orders, strict=True)],
        [level[order] for level, order in zip(probabilities, orders, strict=True)],
        [level[order] for level, order in zip(backoffs, orders, strict=True)],
    )
