"""Moonshine and Whisper, read from the files that their publishers give."""

import json
from pathlib import Path

import numpy as np
import onnx
from safetensors import safe_open

from beetle_tui.speech.networks.graph import Graph, Value, Weights
from beetle_tui.speech.networks.transformer import Affine, Design


def _written(folder: Path, space: str) -> list[str]:
    tokens = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
    return [text.replace(space, " ") for text in sorted(tokens, key=tokens.get)]


def _affine(weight: Weights, bias: Weights | None) -> Affine:
    return weight, np.zeros(len(weight), np.float32) if bias is None else bias


def _rows(graph: Graph, channels: Value) -> Value:
    return graph("Transpose", graph("Squeeze", channels, [0]))


class Whisper(Design):
    """The English-only sizes."""

    head_size, start, end, lead = 64, [50257, 50362], 50256, " "
    _OPENINGS = 52  # times up to a second

    def __init__(self, folder: Path) -> None:
        self._file = safe_open(folder / "model.safetensors", "numpy")
        self._names = set(self._file.keys())
        self.layers = sum(name.startswith("model.decoder") and name.endswith("fc1.weight") for name in self._names)
        self.written = _written(folder, "Ġ")

    def part(self, name: str) -> Affine:
        weight, bias = f"model.{name}.weight", f"model.{name}.bias"
        return _affine(self._file.get_tensor(weight), self._file.get_tensor(bias) if bias in self._names else None)

    def hear(self, graph: Graph) -> tuple[Value, Value, Value]:
        channels = graph.input("spectrum")
        for step in (1, 2):
            weights = self.part(f"encoder.conv{step}")
            channels = graph("Gelu", graph("Conv", channels, *weights, pads=[1, 1], strides=[step]))
        rows, places = graph("Gather", _rows(graph, channels), graph.input("frames", True)), graph.input("places", True)
        placed = graph("Add", rows, graph("Gather", self.part("encoder.embed_positions")[0], places))
        return placed, places, graph.input("log_counts")

    def place(self, graph: Graph, rows: Value, places: Value) -> Value:
        return graph("Add", rows, graph("Gather", self.part("decoder.embed_positions")[0], places))

    def silence(self, graph: Graph, rows: Value) -> Value:
        """Its first choice is among "no speech", "no timestamps" and the times, in that order."""
        choices = self.part("decoder.embed_tokens")[0][self.start[-1] - 1 :]
        chances = graph("Softmax", graph("MatMul", graph("Gather", rows, 0), choices[: self._OPENINGS].T))
        return graph("Gather", chances, [0])


class Moonshine(Design):
    layers, head_size, start, end, lead = 8, 52, [1], 2, ""

    _PLACES = 1280  # over 30 s of audio
    _ANGLES = np.outer(np.arange(_PLACES), 10_000 ** -(np.arange(16) / 16)).astype(np.float32)
    _WIDTH = 416
    _NAMES = {  # its own for Whisper's, in both halves or in one
        "out_proj": "dense",
        "self_attn_layer_norm": "input_layernorm",
        "encoder_attn_layer_norm": "post_attention_layernorm",
        "encoder final_layer_norm": "post_attention_layernorm",
        "encoder fc1": "mlp.fc1",
        "encoder fc2": "mlp.fc2",
        "decoder final_layer_norm": "final_layernorm",
        "decoder fc1": "mlp.up_proj",
        "decoder fc2": "mlp.down_proj",
        "decoder layer_norm": "norm",
    }

    def __init__(self, folder: Path) -> None:
        self._weights: dict[str, Weights] = {}
        for file, prefix in (("encoder_model", "encoder"), ("decoder_model_merged", "")):
            self._read(onnx.load(folder / "onnx" / f"{file}.onnx").graph, prefix, {})
        self.written = _written(folder, "▁")

    def _read(self, graph: onnx.GraphProto, prefix: str, outer: dict[str, onnx.TensorProto]) -> None:
        """The export lost the weights' own names, so they go by the nodes that use them."""
        constants = outer | {constant.name: constant for constant in graph.initializer}
        for node in graph.node:
            name = prefix + node.name.removeprefix("/model/").replace("/", ".")
            for place, given in enumerate(node.input):
                if given in constants and sum(constants[given].dims) >= self._WIDTH:
                    self._weights[f"{name}{place}"] = onnx.numpy_helper.to_array(constants[given])
            for branch in node.attribute if node.op_type == "If" else ():
                self._read(branch.g, prefix, constants)

    def part(self, name: str) -> Affine:
        stem, _, last = name.rpartition(".")
        half = name.partition(".")[0]
        name = f"{stem}.{self._NAMES.get(f'{half} {last}') or self._NAMES.get(last, last)}"
        found = {key.removeprefix(f"{name}."): value for key, value in self._weights.items() if key.startswith(name)}
        weight = next(found[use] for use in ("MatMul1", "Conv1", "Gather0", "Mul1", "Mul0") if use in found)
        bias = next((found[use] for use in ("Add0", "Add1", "Conv2") if use in found), None)
        return _affine(weight.T if "MatMul1" in found else weight, bias)

    def hear(self, graph: Graph) -> tuple[Value, Value, Value]:
        channels = graph("Tanh", graph("Conv", graph.input("samples"), self.part("encoder.conv1")[0], strides=[64]))
        one, (scale, shift) = np.ones(1, np.float32), self.part("encoder.groupnorm")
        level = graph("InstanceNormalization", graph("Reshape", channels, [1, 1, -1]), one, 0 * one)
        channels = graph("Add", graph("Mul", graph("Reshape", level, [1, len(scale), -1]), scale), shift)
        for name, stride in (("conv2", 3), ("conv3", 2)):
            channels = graph("Gelu", graph("Conv", channels, *self.part(f"encoder.{name}"), strides=[stride]))
        places = graph("Range", 0, graph("Gather", graph("Shape", channels), 2), 1)
        return _rows(graph, channels), places, graph("Identity", 0 * one)

    def turn(self, graph: Graph, heads: Value, places: Value) -> Value:
        return graph.rotate(heads, places, self._ANGLES)

    def activate(self, graph: Graph, rows: Value, layer: str) -> Value:
        if layer.startswith("encoder"):
            return graph("Gelu", rows)
        rows, gates = graph.split(rows, 2, 1)
        return graph("Mul", rows, graph("Mul", gates, graph("Sigmoid", gates)))
