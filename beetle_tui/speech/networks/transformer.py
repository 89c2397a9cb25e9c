"""The encoder and decoder graphs that every network shares.

The decoder takes any rows of a tree of sentences at once, with a mask that says which rows each one follows.
"""

from abc import ABC, abstractmethod
from pathlib import Path

import msgspec
import numpy as np

from beetle_tui.speech.networks.graph import Graph, Value, Weights
from beetle_tui.speech.networks.layout import DECODER, ENCODER, LAYOUT, PROBE, PROBE_WIDTH, Layout
from beetle_tui.speech.networks.vocabulary import columns, shorthand

Affine = tuple[Weights, Weights]  # a weight, (output, input) if it is a matrix, and a bias


class Design(ABC):
    """What is particular to one kind of network. Its parts go by the names that Whisper's have."""

    layers: int
    head_size: int
    written: list[str]  # each token's text
    start: list[int]
    end: int
    lead: str  # what the tokenizer wants before a word

    @abstractmethod
    def part(self, name: str) -> Affine: ...

    @abstractmethod
    def hear(self, graph: Graph) -> tuple[Value, Value, Value]:
        """The encoder's first rows, their places, and the logarithm of the number of frames that each stands for."""

    def place(self, graph: Graph, rows: Value, places: Value) -> Value:
        """The decoder's first rows, told their places."""
        return rows

    def turn(self, graph: Graph, heads: Value, places: Value) -> Value:
        """Queries or keys, told their places."""
        return heads

    def silence(self, graph: Graph, rows: Value) -> Value:
        """From the decoder's last rows for the start tokens, the chance that nobody spoke."""
        return graph("Identity", np.zeros(1, np.float32))

    def activate(self, graph: Graph, rows: Value, layer: str) -> Value:
        return graph("Gelu", rows)


def write(design: Design, folder: Path) -> None:
    pieces, tokens = map(list, zip(*columns(design.written, design.end), strict=True))
    _Writer(design).encoder().save(folder / ENCODER)
    _Writer(design).decoder(tokens).save(folder / DECODER)
    _probe().save(folder / PROBE)
    layout = Layout(pieces, tokens, shorthand([design.written[token] for token in tokens]), design.start, design.lead)
    (folder / LAYOUT).write_bytes(msgspec.json.encode(layout))


def _probe() -> Graph:
    """Takes a mean with the largest products that eight bits can give."""
    graph, weight = Graph(), np.full((PROBE_WIDTH, PROBE_WIDTH), 1 / PROBE_WIDTH, np.float32)
    graph.output("means", graph.linear(graph.input("rows"), weight, np.zeros_like(weight[0])))
    return graph


class _Writer:
    def __init__(self, design: Design) -> None:
        self._design, self._graph = design, Graph()

    def encoder(self) -> Graph:
        """Gives each decoder layer's keys and values for the audio."""
        design, graph = self._design, self._graph
        rows, places, counts = design.hear(graph)
        for layer in self._layers("encoder"):
            queries, keys, values = self._own_heads(rows, layer, places)
            rows = self._feed_forward(self._attend(rows, f"{layer}.self_attn", queries, keys, values, counts), layer)
        rows = self._normalised(rows, "encoder.layer_norm")
        for layer in self._layers("decoder"):
            for kind, heads in zip("kv", self._heads(rows, f"{layer}.encoder_attn", "kv"), strict=True):
                graph.output(f"{layer}.{kind}", heads)
        graph.output("counts", counts)
        return graph

    def decoder(self, tokens: list[int]) -> Graph:
        """Gives the chances of these tokens after each row, and the row's keys and values, for the `past` of others."""
        design, graph = self._design, self._graph
        embedding = design.part("decoder.embed_tokens")[0]
        places, mask, counts = graph.input("places", whole=True), graph.input("mask"), graph.input("counts")
        rows = graph("Gather", embedding.astype(np.float16), graph.input("tokens", whole=True))
        rows = design.place(graph, graph("Cast", rows, to=1), places)
        past = iter(graph.split(graph("Transpose", graph.input("past"), perm=[1, 2, 0, 3]), 2 * design.layers, 0))
        present = []
        for layer in self._layers("decoder"):
            queries, *own = self._own_heads(rows, layer, places)
            present += own
            keys, values = (graph("Concat", next(past), heads, axis=2) for heads in own)
            rows = self._attend(rows, f"{layer}.self_attn", queries, keys, values, mask)
            asking = self._normalised(rows, f"{layer}.encoder_attn_layer_norm")
            [queries] = self._heads(asking, f"{layer}.encoder_attn", "q")
            keys, values = (graph.input(f"{layer}.{kind}") for kind in "kv")
            rows = self._feed_forward(self._attend(rows, f"{layer}.encoder_attn", queries, keys, values, counts), layer)
        output = embedding[tokens]
        output -= output.mean(axis=0)  # the softmax is the same, and the eight bits go further
        rows = self._normalised(rows, "decoder.layer_norm")
        graph.output("chances", graph("Softmax", graph.linear_by_row(rows, output, np.zeros_like(output[:, 0]))))
        graph.output("silence", design.silence(graph, rows))
        graph.output("present", graph("Transpose", graph("Concat", *present, axis=0), perm=[2, 0, 1, 3]))
        return graph

    def _layers(self, half: str) -> list[str]:
        return [f"{half}.layers.{number}" for number in range(self._design.layers)]

    def _normalised(self, rows: Value, name: str) -> Value:
        return self._graph("LayerNormalization", rows, *self._design.part(name))

    def _heads(self, rows: Value, attention: str, kinds: str) -> list[Value]:
        parts = [self._design.part(f"{attention}.{kind}_proj") for kind in kinds]
        together = self._graph.linear(rows, *map(np.concatenate, zip(*parts, strict=True)))
        return self._graph.split(self._graph.heads(together, self._design.head_size), len(kinds), 1)

    def _own_heads(self, rows: Value, layer: str, places: Value) -> list[Value]:
        rows = self._normalised(rows, f"{layer}.self_attn_layer_norm")
        *placed, values = self._heads(rows, f"{layer}.self_attn", "qkv")
        return [*(self._design.turn(self._graph, heads, places) for heads in placed), values]

    def _attend(self, rows: Value, attention: str, queries: Value, keys: Value, values: Value, bias: Value) -> Value:
        mixed = self._graph.attend(queries, keys, values, bias, self._design.head_size)
        return self._graph("Add", rows, self._graph.linear(mixed, *self._design.part(f"{attention}.out_proj")))

    def _feed_forward(self, rows: Value, layer: str) -> Value:
        design, graph = self._design, self._graph
        wide = graph.linear(self._normalised(rows, f"{layer}.final_layer_norm"), *design.part(f"{layer}.fc1"))
        narrow = graph.linear_by_row(design.activate(graph, wide, layer), *design.part(f"{layer}.fc2"))
        return graph("Add", rows, narrow)
