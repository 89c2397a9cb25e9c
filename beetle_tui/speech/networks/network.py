"""Running a network over one stretch of audio, along any tree of words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import prod
from pathlib import Path

import msgspec
import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from beetle_tui.speech.devices.files import Samples
from beetle_tui.speech.networks.inputs import Inputs
from beetle_tui.speech.networks.layout import DECODER, ENCODER, LAYOUT, PROBE, PROBE_WIDTH, Layout
from beetle_tui.speech.networks.vocabulary import Floats, Spelling, Vocabulary

_UNSEEN = np.float32(-1e9)
_PLACES = 448  # all that Whisper has


def _session(file: Path, unsigned: bool = False) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False  # it would keep a plan for every length of audio and text that it meets
    options.add_session_config_entry("session.x64quantprecision", str(int(unsigned)))
    return onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])


def _overflows(folder: Path) -> bool:
    """On x86 without VNNI, sums of signed bytes' products do. Unsigned ones are right anywhere, but slower."""
    ones = np.ones((4, PROBE_WIDTH), np.float32)
    return not np.allclose(_session(folder / PROBE).run(None, {"rows": ones})[0], ones, atol=0.01)


class Network:
    def __init__(self, folder: Path, prepare: Callable[[Samples], Inputs], trust: float) -> None:
        unsigned = _overflows(folder)
        self._encoder, self.decoder = (_session(folder / name, unsigned) for name in (ENCODER, DECODER))
        layout = msgspec.json.decode((folder / LAYOUT).read_bytes(), type=Layout)
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self.vocabulary = Vocabulary(layout, tokenizer)
        self.start, self.trust, self._prepare = layout.start, trust, prepare

    def listen(self, samples: Samples) -> "Reading":
        names = [output.name for output in self._encoder.get_outputs()]
        return Reading(self, dict(zip(names, self._encoder.run(None, self._prepare(samples)), strict=True)))


@dataclass(eq=False, slots=True)
class Node:
    """The decoder after some tokens. It knows only what follows it, so a node that the search has passed is freed."""

    lineage: tuple[int, ...]  # the rows of its tokens
    chances: Floats = field(init=False)
    stop: int | None = None  # the stop or comma that it expects
    following: dict[int, "Node"] = field(default_factory=dict)

    @property
    def ending(self) -> float:
        """The chance that the sentence is over."""
        return float(self.chances[0])


class Reading:
    def __init__(self, network: Network, audio: Inputs) -> None:
        self.vocabulary, self.trust = network.vocabulary, network.trust
        self._decoder, self._audio = network.decoder, audio
        _, heads, _, size = audio["decoder.layers.0.k"].shape
        self._memories: list[Floats] = []  # each row's keys and values
        self._memory_shape = (len(audio) - 1, heads, size)
        self._waiting = [(token, Node(tuple(range(place + 1)))) for place, token in enumerate(network.start)]
        last = self._waiting[-1][1]
        self.silence = self._run()  # the chance that nobody spoke
        self._lineage, self._opening = last.lineage, last.chances
        self._opening[0] = 0  # allowed to end at once, it says nothing to many children
        self._opening[self.vocabulary.boundaries.stop :] = 0
        self._opening /= self._opening.sum()

    def opening(self) -> Node:
        """A new node each time. One that was kept would keep the whole tree in memory."""
        node = Node(self._lineage)
        node.chances = self._opening
        return node

    def read(self, words: Sequence[tuple[Node, str]]) -> list[tuple[list[float], Node]]:
        """Each word after its node, all in one step: the chances of its pieces, and the node after it."""
        spellings = [self._spelling(*word) for word in words]
        trails = [[node] for node, _ in words]
        for trail, spelling in zip(trails, spellings, strict=True):
            for column in spelling:
                trail.append(self._after(trail[-1], column))
        self._run()
        ends = self._past_stops([trail[-1] for trail in trails])
        return [
            ([self._chance(*step) for step in zip(trail, spelling, strict=False)], end)
            for trail, spelling, end in zip(trails, spellings, ends, strict=True)
        ]

    def likeliest(self, node: Node, least: float, most: int) -> dict[str, float]:
        """At `most` so many pieces with more than the `least` chance, or else the likeliest."""
        columns = np.flatnonzero(node.chances >= min(least, node.chances.max()))
        columns = columns[np.argsort(-node.chances[columns])[:most]]
        return {self.vocabulary.pieces[column]: self._chance(node, column) for column in columns.tolist()}

    def foresee(self, node: Node, letters: str) -> list[float]:
        """Chances whose product is about that of a word which begins so, as far as is known without another step."""
        whole = float(node.chances[self.vocabulary.beginning(" " + letters)].sum())
        *first, last = self._spelling(node, letters)
        chances = []
        for column in first:
            chances.append(self._chance(node, column))
            if column not in node.following:
                break
            node = node.following[column]
        else:
            chances.append(float(node.chances[self.vocabulary.beginning(self.vocabulary.pieces[last])].sum()))
        return chances if prod(chances) > whole else [whole]

    def _spelling(self, node: Node, word: str) -> Spelling:
        return max(self.vocabulary.spellings(word), key=lambda spelling: node.chances[spelling[0]])

    def _chance(self, node: Node, column: int) -> float:
        return sum(node.chances[self.vocabulary.same(self.vocabulary.pieces[column])].tolist())

    def _past_stops(self, nodes: list[Node]) -> list[Node]:
        """Denied a stop that it expects, a network rambles. So it has its stop, and says what then ends the word."""
        fresh = [node for node in set(nodes) if node.stop is not None and node.stop not in node.following]
        ends = [node if node.stop is None else self._after(node, node.stop) for node in nodes]
        self._run()
        boundaries = self.vocabulary.boundaries
        for node in fresh:
            assert node.stop is not None
            chances = node.following[node.stop].chances
            chances[boundaries] *= node.chances[boundaries].sum() / chances[boundaries].sum()
            chances[boundaries.stop :] = node.chances[boundaries.stop :]
        return ends

    def _after(self, node: Node, column: int) -> Node:
        if column not in node.following:
            node.following[column] = Node((*node.lineage, len(self._memories) + len(self._waiting)))
            self._waiting.append((self.vocabulary.tokens[column], node.following[column]))
        return node.following[column]

    def _run(self) -> float:
        """Fills in the waiting nodes. What it returns means something only for the start tokens."""
        if not self._waiting:
            return 0.0
        tokens, nodes = zip(*self._waiting, strict=True)
        self._waiting = []
        rows = np.array(sorted({row for node in nodes for row in node.lineage}))
        mask = np.full((len(nodes), len(rows)), _UNSEEN)
        for seen, node in zip(mask, nodes, strict=True):
            seen[np.searchsorted(rows, node.lineage)] = 0
        past = np.array([self._memories[row] for row in rows[: -len(nodes)]], np.float32)
        step = {
            "tokens": np.array(tokens, np.int64),
            "places": np.array([min(len(node.lineage), _PLACES) - 1 for node in nodes], np.int64),
            "mask": mask,
            "past": past.reshape(-1, *self._memory_shape),
        }
        chances, silence, memories = self._decoder.run(None, self._audio | step)
        self._memories.extend(memories)
        for node, row, stop in zip(nodes, chances, self.vocabulary.as_spoken(chances), strict=True):
            node.chances, node.stop = row, stop
        return float(silence[0])
