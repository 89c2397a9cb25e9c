import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.speech import rescoring
from beetle_tui.speech.hearing import Candidate, Hearing, Settings, Word

OPEN, CLOSED = Candidate("it is open", 0.0), Candidate("it is closed", -0.2)
EVEN = {OPEN.words: 0.0, CLOSED.words: 0.0}


def test_the_gmm_counts_only_as_far_as_it_is_reliable():
    acoustic = EVEN | {OPEN.words: -50.0}
    assert rescoring.rescore([OPEN, CLOSED], acoustic, 1.0, None, Settings())[0].text == CLOSED.text
    assert rescoring.rescore([OPEN, CLOSED], acoustic, 0.0, None, Settings())[0].text == OPEN.text


def test_candidates_that_the_gmm_cannot_fit_keep_their_order():
    ranked = rescoring.rescore([OPEN, CLOSED], dict.fromkeys(EVEN, -np.inf), 1.0, None, Settings())
    assert ranked[0].text == OPEN.text
    assert sum(each.posterior for each in ranked) == pytest.approx(1)


def test_interpretability_settles_only_close_calls():
    def clear(text):
        return float(text == CLOSED.text)

    assert rescoring.rescore([OPEN, CLOSED], EVEN, 1.0, clear, Settings())[0].text == CLOSED.text
    assert rescoring.rescore([OPEN, Candidate(CLOSED.text, -3)], EVEN, 1.0, clear, Settings())[0].text == OPEN.text


@pytest.mark.parametrize(
    ("best", "other"),
    [("it is open", "it is not open"), ("it is not open", "it is open"), ("bulb b", "bulb c"), ("it is", "it is not")],
)
def test_a_doubtful_word_gives_the_other_reading(best, other):
    candidates = (Candidate(best, posterior=0.6), Candidate(other, posterior=0.4))
    doubts = rescoring.confidences(candidates)
    words = tuple(Word(text, 0, 0, *doubt) for text, doubt in zip(best.split(), doubts, strict=True))
    [(word, reading)] = Hearing(best, "", candidates, words, 1, {}).doubtful()
    assert (word.confidence, reading) == (0.6, other)


@given(st.lists(st.sampled_from("abc")), st.lists(st.sampled_from("abc"), min_size=1))
def test_sharing_out_loses_no_word(words, slots):
    assert [word for share in rescoring.shared_out(tuple(words), tuple(slots)) for word in share] == words


def test_stretches_join_best_first():
    texts = [each.text for each in rescoring.joined([[OPEN, CLOSED], [Candidate("now", 0), Candidate("not", -1)]])]
    assert texts == ["it is open now", "it is closed now", "it is open not", "it is closed not"]


def test_a_reading_that_leaves_speech_out_loses_however_poor_the_gmm():
    short, whole = Candidate("do", -15.0), Candidate("i do and i am trying to make do", -18.0)
    acoustic = {short.words: -9000.0, whole.words: -7000.0}
    assert rescoring.rescore([short, whole], acoustic, 0.0, None, Settings())[0].text == whole.text
