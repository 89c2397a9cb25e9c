"""The files of a network that is ready to run."""

from msgspec import Struct

ENCODER, DECODER, PROBE, LAYOUT = "encoder.onnx", "decoder.onnx", "probe.onnx", "layout.json"
PROBE_WIDTH = 64


class Layout(Struct, frozen=True):
    pieces: list[str]  # of the decoder's columns, like the next
    tokens: list[int]
    shorthand: dict[str, list[int]]  # a word, and the columns of numerals and capitals that begin with it when read
    start: list[int]  # the tokens that come before any word
    lead: str  # what the tokenizer wants before a word
