import pytest
from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.speech.wer import Errors, error_rate, normalise, word_errors


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("It’s 1.5V, isn't it?", "it's one point five volts isn't it"),
        ("burned-out bulb A's 2nd path", "burned out bulb a's second path"),
        ("terminals 1,2 & 42; 1,000 or .5", "terminals one two and forty two one thousand or point five"),
        ("It doesnt. Café OK.3", "it doesn't cafe okay three"),
        ('they aren"t', "they aren't"),
        ("电池 ✺", ""),
    ],
)
def test_text_becomes_spoken_words(text, spoken):
    assert normalise(text) == spoken.split()


@given(st.text(st.sampled_from("aV1905.,'-+ sth٣²é")) | st.text())
def test_normalising_twice_changes_nothing(text):
    assert normalise(" ".join(normalise(text))) == normalise(text)


def test_errors_are_substitutions_deletions_and_insertions():
    assert word_errors("the bulb is not on", "A bulb is on, too.") == Errors(3, 5)


def test_a_recogniser_is_not_marked_down_for_writing_numerals_or_capitals():
    assert word_errors("n l s one seventy five two oh six", "NLS 175-206").errors == 0
    assert word_errors("n l s one seventy five", "NLF 175").errors == 1


def test_the_interval_holds_the_rate_and_narrows_with_more_speech():
    few, many = (error_rate([Errors(0, 10), Errors(3, 20)] * times) for times in (5, 200))
    assert few.low < many.low < few.percent == many.percent == 10 < many.high < few.high
