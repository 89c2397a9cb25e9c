"""Moonshine as a model of spoken words: no case, no punctuation and no numerals."""

import re
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from beetle_tui.errors import BeetleError
from beetle_tui.speech.devices.files import Samples
from beetle_tui.speech.pitch import deepened
from beetle_tui.speech.wer import normalise

Floats = NDArray[np.float32]
END = ""  # the piece that ends a sentence; a piece that begins a word begins with a space
MARK = "."  # any stop or comma

_START_TOKEN, _END_TOKEN = 1, 2
_HEADS, _HEAD_SIZE = 8, 52
_STOPS = frozenset(".,?!;:")
_SHORTEST = 4000  # samples


class Moonshine:
    def __init__(self, folder: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False  # it would keep a plan for every length of audio and text that it meets
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Otherwise the output embedding is dequantised again at every step.
        options.add_session_config_entry("session.disable_quant_qdq", "1")
        self._encoder, self.decoder = (
            onnxruntime.InferenceSession(folder / "onnx" / name, options, providers=["CPUExecutionProvider"])
            for name in ("encoder_model.onnx", "decoder_model_merged_quantized.onnx")
        )
        self.memories = [output.name.replace("present", "past_key_values") for output in self.decoder.get_outputs()[1:]]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        written = [
            (self._tokenizer.id_to_token(token) or "<>").lower().replace("▁", " ").replace("’", "'")
            for token in range(self.decoder.get_outputs()[0].shape[-1])
        ]
        written[_END_TOKEN] = END
        self.pieces = [MARK if piece in _STOPS else piece for piece in written]
        self.spellings: dict[str, list[int]] = {}
        for token, piece in enumerate(written):
            if re.fullmatch(r"( ?[a-z]+|')?", piece):
                self.spellings.setdefault(piece, []).append(token)
        self.spellings[MARK] = [token for token, piece in enumerate(written) if piece in _STOPS]

        numbers = {" " + word for number in (*range(101), 1000) for word in normalise(str(number))}
        spoken = np.array([piece in self.spellings and piece != MARK for piece in written])
        self._opens = spoken & np.array([piece.startswith(" ") for piece in written])
        self._spoken = spoken.astype(np.float32)
        self._boundaries = np.append(np.flatnonzero(self._opens), _END_TOKEN)
        self._marks = np.flatnonzero([bool(re.fullmatch(r'[-.,?!;:"—…]+| [-"—]+', piece)) for piece in written])
        self._stops = np.array(self.spellings[MARK])
        self._numerals = np.flatnonzero([piece == " " or piece.isdigit() for piece in written])
        self._numbers = np.flatnonzero([piece in numbers for piece in written])

    def listen(self, samples: Samples) -> "Decoding":
        padded = deepened(np.pad(samples, (0, max(0, _SHORTEST - len(samples)))))
        return Decoding(self, self._encoder.run(None, {"input_values": padded[None]})[0])

    def split(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """The pieces that the model would write these words in."""
        tokens = self._tokenizer.encode(" ".join(words).capitalize(), add_special_tokens=False).ids
        return (*(self.pieces[token] for token in tokens), END)

    def as_spoken(self, logits: Floats, first: bool) -> Floats:
        """Probabilities, with numerals' share given to numbers in words, and punctuation's to the next word.

        Denied a stop that it expects, the model rambles. There the stop takes the share of every way to end the word,
        so that each sentence is still written in one way only.
        """
        shifted = np.maximum(logits - logits.max(axis=1, keepdims=True), -60)
        chances = np.exp(shifted, out=shifted)
        stops = chances[:, self._stops]
        stopping = np.flatnonzero(stops.sum(axis=1) > (np.inf if first else chances[:, self._boundaries].sum(axis=1)))
        for givers, takers in ((self._numerals, self._numbers), (self._marks, self._boundaries)):
            taken = chances[:, takers]
            gift = chances[:, givers].sum(axis=1, keepdims=True)
            chances[:, takers] = taken * (1 + gift / taken.sum(axis=1, keepdims=True))
        chances *= self._opens if first else self._spoken  # left alone, it says nothing to many children
        for row in stopping:
            chances[row, self._stops[stops[row].argmax()]] = chances[row, self._boundaries].sum()
            chances[row, self._boundaries] = 0
        chances /= chances.sum(axis=1, keepdims=True)
        return np.asarray(chances)


@lru_cache(1)
def load_moonshine(folder: Path, threads: int) -> Moonshine:
    try:
        return Moonshine(folder, threads)
    except Exception as error:  # onnxruntime's and the tokenizer's errors share no other base
        raise BeetleError("The speech model cannot be loaded", "Mend it with `beetle models fetch`.", folder) from error


class Decoding:
    """One stretch of audio, read a token at a time along several rows."""

    def __init__(self, model: Moonshine, encoded: Floats) -> None:
        self._model = model
        self._inputs: dict[str, NDArray[np.generic]] = {"encoder_hidden_states": encoded}
        self._inputs |= dict.fromkeys(model.memories, np.zeros((1, _HEADS, 0, _HEAD_SIZE), np.float32))
        self.opening = self._run([_START_TOKEN], first=True)

    def extend(self, rows: list[int], tokens: list[int]) -> Floats:
        """Follow each of these rows of the last step with a token. The audio's keys and values serve every row."""
        for name in self._model.memories:
            if ".decoder." in name:
                self._inputs[name] = self._inputs[name][rows]
        return self._run(tokens, first=False)

    def _run(self, tokens: list[int], first: bool) -> Floats:
        step = {"input_ids": np.array(tokens, np.int64)[:, None], "use_cache_branch": np.array([not first])}
        logits, *memories = self._model.decoder.run(None, self._inputs | step)
        for name, memory in zip(self._model.memories, memories, strict=True):
            if first or ".decoder." in name:
                self._inputs[name] = memory
        return self._model.as_spoken(logits[:, -1], first)
