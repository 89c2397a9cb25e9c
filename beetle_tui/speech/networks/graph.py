"""Writing an ONNX graph as ordinary code, with its weights in eight bits."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike, NDArray
from onnx import helper, numpy_helper

Value = str
Weights = NDArray[np.float32]
_FUSED = "com.microsoft"  # onnxruntime's own operators


class Graph:
    def __init__(self) -> None:
        self._model = helper.make_model(
            helper.make_graph([], "graph", [], []),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_FUSED, 1)],
            ir_version=9,
        )
        self._graph = self._model.graph

    def input(self, name: str, whole: bool = False) -> Value:
        kind = onnx.TensorProto.INT64 if whole else onnx.TensorProto.FLOAT
        self._graph.input.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, name: str, value: Value) -> Value:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
        return value

    def __call__(self, operator: str, *inputs: Value | ArrayLike, **attributes: Any) -> Value:
        return self._node(operator, inputs, 1, attributes)[0]

    def split(self, value: Value, count: int, axis: int) -> list[Value]:
        return self._node("Split", (value,), count, {"num_outputs": count, "axis": axis})

    def linear(self, rows: Value, weight: Weights, bias: Weights) -> Value:
        """Each output has its own scale, and the input is quantised as it arrives."""
        scales = np.maximum(abs(weight).max(axis=1), 1e-8) / 127
        steps = np.round(weight.T / scales).astype(np.int8)
        return self("DynamicQuantizeMatMul", rows, steps, scales, "", bias, domain=_FUSED)

    def linear_by_row(self, rows: Value, weight: Weights, bias: Weights) -> Value:
        """For inputs in which a few rows are huge, and would leave the others no precision."""
        peaks = self("Add", self("ReduceMax", self("Abs", rows), [-1]), np.float32(1e-6))
        product = self.linear(self("Div", rows, peaks), weight, np.zeros_like(bias))
        return self("Add", self("Mul", product, peaks), bias)

    def heads(self, rows: Value, size: int) -> Value:
        """From (row, width) to (1, head, row, size)."""
        return self("Unsqueeze", self("Transpose", self("Reshape", rows, [0, -1, size]), perm=[1, 0, 2]), [0])

    def rotate(self, heads: Value, places: Value, angles: Weights) -> Value:
        """Turn each head's first pairs of numbers by the angles (place, pair) of its row's place."""
        turns = np.cos(angles), np.sin(angles)
        options = {"interleaved": 1, "rotary_embedding_dim": 2 * angles.shape[1], "num_heads": 1, "domain": _FUSED}
        return self("RotaryEmbedding", heads, self("Unsqueeze", places, [0]), *turns, **options)

    def attend(self, queries: Value, keys: Value, values: Value, bias: Value, size: int) -> Value:
        """From (1, head, row, size) to (row, width)."""
        scores = self("FusedMatMul", queries, keys, alpha=size**-0.5, transB=1, domain=_FUSED)
        mixed = self("MatMul", self("Softmax", self("Add", scores, bias)), values)
        return self("Reshape", self("Transpose", mixed, perm=[2, 0, 1, 3]), [0, -1])

    def save(self, path: Path) -> None:
        """The weights go in a file of their own, which onnxruntime maps into memory as it needs them."""
        onnx.save(self._model, path, save_as_external_data=True, location=path.with_suffix(".weights").name)

    def _node(
        self, operator: str, inputs: tuple[Value | ArrayLike, ...], count: int, attributes: dict[str, Any]
    ) -> list[Value]:
        outputs = [f"value{len(self._graph.node)}.{place}" for place in range(count)]
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        self._graph.node.append(helper.make_node(operator, names, outputs, **attributes))
        return outputs

    def _constant(self, array: ArrayLike) -> Value:
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(array), name))
        return name
