import numpy as np
import onnxruntime
import pytest

from beetle_tui import pretrained
from beetle_tui.speech.networks import inputs
from beetle_tui.speech.networks.graph import Graph
from beetle_tui.speech.networks.network import Network
from beetle_tui.speech.networks.vocabulary import columns, shorthand

SENTENCE = ["the", "battery", "is", "in", "a", "closed", "path"]


def likelihood(reading, words):
    node, total = reading.opening(), 0.0
    for word in words:
        [(chances, node)] = reading.read([(node, word)])
        total += np.log(chances).sum()
    return total + np.log(node.ending)


def test_a_huge_row_leaves_the_others_their_precision(tmp_path):
    random = np.random.default_rng(0)
    weight, bias, rows = (random.normal(size=shape).astype(np.float32) for shape in ((8, 64), 8, (3, 64)))
    rows[0] *= 1000
    graph = Graph()
    graph.output("product", graph.linear_by_row(graph.input("rows"), weight, bias))
    graph.save(tmp_path / "linear.onnx")
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("session.x64quantprecision", "1")
    [product] = onnxruntime.InferenceSession(tmp_path / "linear.onnx", options).run(None, {"rows": rows})
    assert product[1:] == pytest.approx(rows[1:] @ weight.T + bias, abs=0.3)


def test_only_what_can_be_said_gets_a_column():
    written = ["</s>", " The", " the", "ing", "’s", ",", " 开", " 43", " TV", "("]
    assert dict(map(reversed, columns(written, 0))) == {
        **{0: "", 1: " the", 2: " the", 3: "ing", 4: "'s"},
        **{5: ".", 7: "0", 8: " tv"},
    }
    assert shorthand(written) == {"forty": [7], "four": [7], "T": [8]}


def test_each_network_prefers_what_was_said(shared_recogniser, say):
    for reading in shared_recogniser._networks.listen(say(" ".join(SENTENCE))):
        assert likelihood(reading, SENTENCE) > likelihood(reading, [*SENTENCE[:4], "an", "open", "path"]) + 4


def test_words_read_together_do_not_see_each_other(shared_recogniser, say):
    for reading in shared_recogniser._networks.listen(say(" ".join(SENTENCE))):
        [(_, alone)] = reading.read([(reading.opening(), "the")])
        root = reading.opening()
        _, (_, together), _ = reading.read([(root, "unconnected"), (root, "the"), (root, "battery")])
        assert together.chances == pytest.approx(alone.chances, abs=0.06)


@pytest.mark.usefixtures("shared_recogniser")
def test_a_few_rows_of_padding_stand_for_all_of_whispers(say, monkeypatch):
    whisper, samples = Network(pretrained.folder("whisper-base"), inputs.spectrum, 1), say(" ".join(SENTENCE))
    few = likelihood(whisper.listen(samples), SENTENCE)
    monkeypatch.setattr(inputs, "_FAR", 1499 - (len(inputs.spectrum(samples)["places"]) - inputs._FAR - 1))
    assert inputs.spectrum(samples)["places"].tolist() == list(range(1500))
    assert few == pytest.approx(likelihood(whisper.listen(samples), SENTENCE), abs=1.5)
