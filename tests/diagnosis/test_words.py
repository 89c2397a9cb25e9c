import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beetle_tui.language.answers.parser import interpretability, parse
from beetle_tui.language.answers.spelling import repair
from beetle_tui.language.meaning import Fact

OPPOSITES = [
    ("connected", "disconnected"),
    ("connected", "unconnected"),
    ("complete", "incomplete"),
    ("damaged", "undamaged"),
    ("affected", "unaffected"),
    ("positive", "negative"),
    ("increases", "decreases"),
    ("dependent", "independent"),
    ("broken", "unbroken"),
    ("equal", "unequal"),
    ("closed", "opened"),
]


def facts(text):
    return [claim.fact for claim in parse(text).claims if claim.firm]


def slips(word):
    for at in range(len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + word[at] + word[at:]
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]
        yield from (word[:at] + letter + word[at + 1 :] for letter in "aens")


@pytest.mark.parametrize(("word", "opposite"), OPPOSITES + [pair[::-1] for pair in OPPOSITES])
def test_one_slip_is_never_repaired_into_the_opposite(word, opposite):
    stem = opposite[:-2]
    assert [slip for slip in slips(word) if repair(slip)[0].startswith(stem) and "not" not in repair(slip)] == []


@pytest.mark.parametrize("word", ["now", "note", "math", "hope", "chose", "butter"])
def test_ordinary_words_are_left_alone(word):
    assert repair(word) == (word,)


@pytest.mark.parametrize("text", ["a is lit", "bulb a is lit", "Bulb A is lit", "bulba is lit", "ｂｕｌｂ Ａ is lit"])
def test_the_letter_a_names_a_bulb(text):
    assert facts(text) == [Fact("lit", ("bulb A",))]


def test_the_letter_a_is_also_an_article():
    assert facts("a bulb is lit") == [Fact("lit", ("bulb",))]
    assert facts("it gives the bulb a closed path") == [Fact("closed", ("bulb",))]


@pytest.mark.parametrize("verb", ["aren't", 'aren"t', "arent", "aren’t", "are not", "are'nt", "aren^t", "arnt"])
def test_denials_survive_any_apostrophe(verb):
    assert facts(f"terminals one and 2 {verb} connected") == [Fact("connected", ("terminal 1", "terminal 2"), False)]


def test_interpretability_does_not_prefer_the_right_answer():
    pairs = [("closed path", "open path"), ("a closed", "not a closed"), ("bulb a", "bulb c")]
    for one, other in pairs:
        sentence = "bulb a is in a closed path with the battery"
        assert interpretability(sentence) == interpretability(sentence.replace(one, other)) == 1
    assert interpretability("bald bay is in a clothes bath") < 0.6
    assert interpretability("") == 0


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text(max_size=60))
def test_any_text_can_be_parsed(text):
    assert 0 <= interpretability(text) <= 1


def test_a_pasted_megabyte_is_read_only_so_far():
    assert len(parse("bulb A is lit and bulb B is off. " * 32_000).words) < 2000


def test_a_wrapped_line_keeps_its_denial():
    assert facts("bulb A is not\nlit") == [Fact("lit", ("bulb A",), False)]


@pytest.mark.parametrize("text", ["A isn ot in a closedp ath", "A is not i na clos ed path", "A isnot in a closedpath"])
def test_misplaced_spaces_are_put_back(text):
    assert facts(text) == [Fact("closed", ("bulb A",), False)]
