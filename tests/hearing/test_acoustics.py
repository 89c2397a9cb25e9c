import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pocketsphinx import Decoder

from beetle_tui.speech.alignment import Alignment, SentenceGraph
from beetle_tui.speech.devices.files import to_pcm
from beetle_tui.speech.features import CepstrumStream, RunningMean, with_deltas
from beetle_tui.speech.gmm import IDENTITY, acoustic_model

SENTENCE = ("the", "battery", "is", "in", "a", "closed", "path")
MODEL = acoustic_model()
UNADAPTED = MODEL.everywhere(IDENTITY)


@pytest.fixture(scope="module")
def spoken(say):
    samples = say(" ".join(SENTENCE))
    cepstra = CepstrumStream().feed(samples)
    decoder = Decoder(lm=None, loglevel="FATAL")
    decoder.set_align_text(" ".join(SENTENCE))
    decoder.start_utt()
    decoder.process_raw(to_pcm(samples).tobytes(), full_utt=True)
    decoder.end_utt()
    return cepstra, with_deltas(cepstra - cepstra.mean(axis=0)), decoder


def test_cepstra_match_pocketsphinx(spoken):
    cepstra, _, decoder = spoken
    assert cepstra.mean(axis=0) == pytest.approx([float(value) for value in decoder.get_cmn().split(",")], abs=0.3)


def test_word_times_match_pocketsphinx(spoken):
    _, features, decoder = spoken
    theirs = [(word.start_frame, word.end_frame + 1) for word in decoder.seg() if word.word[0] not in "<[("]
    ours = Alignment(MODEL, [SENTENCE], features, UNADAPTED).word_spans(SENTENCE)
    assert np.abs(np.subtract(ours, theirs)).mean() < 2


@given(st.lists(st.integers(0, 3000), max_size=6))
def test_cepstra_do_not_depend_on_the_chunks(cuts):
    samples = np.random.default_rng(0).normal(0, 0.1, 3000).astype(np.float32)
    stream = CepstrumStream()
    pieces = [stream.feed(chunk) for chunk in np.split(samples, sorted(cuts))]
    np.testing.assert_allclose(np.concatenate(pieces), CepstrumStream().feed(samples), atol=1e-3)


def test_the_running_mean_is_steady_but_follows_a_new_microphone():
    mean = RunningMean(np.zeros(13, np.float32))
    mean.add(np.full((200, 13), 1, np.float32))
    assert (mean.value < 0.2).all()
    mean = RunningMean(np.zeros(13, np.float32))
    mean.add(np.full((200, 13), 10, np.float32))
    assert (mean.value > 9).all()


def test_sharing_states_changes_no_likelihood(spoken):
    sentences = [SENTENCE, SENTENCE[:4], (*SENTENCE[:4], "an", "open", "path"), ("a", "gap"), ()]
    together = Alignment(MODEL, sentences, spoken[1], UNADAPTED).likelihoods
    assert max(together, key=together.get) == SENTENCE
    for words in sentences:
        assert together[words] == pytest.approx(Alignment(MODEL, [words], spoken[1], UNADAPTED).likelihoods[words])


def test_posteriors_sum_to_one_and_keep_each_sentences_share(spoken):
    graph = SentenceGraph(MODEL, [SENTENCE, (*SENTENCE[:-1], "bath")])
    scores = MODEL.score(spoken[1], graph.senones, UNADAPTED)
    np.testing.assert_allclose(graph.posteriors(scores, [0.7, 0.3]).sum(axis=1), 1, atol=1e-2)
    of_p = MODEL.codebook_of[graph.senones] == MODEL.phones["P"]
    more, less = (graph.posteriors(scores, [share, 1 - share])[:, of_p].sum() for share in (0.8, 0.2))
    assert more == pytest.approx(4 * less, rel=0.02)


def test_too_many_words_for_the_frames(spoken):
    alignment = Alignment(MODEL, [SENTENCE], spoken[1][:21], UNADAPTED)
    assert alignment.likelihoods[SENTENCE] == -np.inf
    assert alignment.word_spans(SENTENCE)[-1] == (18, 21)
