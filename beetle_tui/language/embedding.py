"""Sentence vectors from MiniLM, on onnxruntime."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from beetle_tui import pretrained

DIMENSIONS = 384
MAX_CHARACTERS = 2000  # the tokenizer itself stops at 128 tokens
_FEW = 32
_BETWEEN_INTERRUPTS = 256

Vectors = NDArray[np.float32]


def embed(texts: Sequence[str]) -> Vectors:
    """A vector of unit length for each text."""
    means = np.array([pooled[0] for pooled in poolings(texts)], dtype=np.float32).reshape(-1, DIMENSIONS)
    means /= np.linalg.norm(means, axis=1, keepdims=True)
    return means


def poolings(texts: Sequence[str]) -> Iterator[Vectors]:
    """For each text, three rows: the mean of its tokens' vectors, their maximum, and the mean of its opening words'."""
    # The model quantises each batch as a whole, so only batches of one give a text the same vector in any company.
    _model()
    if len(texts) < _FEW:
        yield from map(_pooled, texts)
        return
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        for start in range(0, len(texts), _BETWEEN_INTERRUPTS):
            yield from pool.map(_pooled, texts[start : start + _BETWEEN_INTERRUPTS])


def _pooled(text: str) -> Vectors:
    tokenizer, session = _model()
    ids = np.array([tokenizer.encode(text[:MAX_CHARACTERS]).ids], dtype=np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    tokens = session.run(None, inputs)[0][0]
    return np.stack([tokens.mean(axis=0), tokens.max(axis=0), tokens[1:4].mean(axis=0)])


@cache
def _model() -> tuple[Any, Any]:
    import onnxruntime
    from tokenizers import Tokenizer

    folder = pretrained.folder("minilm")
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.padding = None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = str(folder / "onnx" / "model_quantized.onnx")
    return tokenizer.compile(), onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
