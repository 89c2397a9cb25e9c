import math
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.errors import BeetleError
from beetle_tui.speech.lm.arpa import arpa_lines, parse_arpa
from beetle_tui.speech.lm.general import general_ngram, sphinx_file
from beetle_tui.speech.lm.kneser_ney import count, estimate
from beetle_tui.speech.lm.mixing import adapt, fit_weights, interpolate, marginals, prune
from beetle_tui.speech.lm.ngram import END, START

WORDS = ["a", "an", "and", "bulb", "bulbs", "gap"]
texts = st.lists(st.lists(st.sampled_from(WORDS), max_size=6), min_size=1, max_size=30)
histories = st.tuples(st.sampled_from([START, "zebra", *WORDS]), st.sampled_from([START, "zebra", *WORDS]))
TEXT = [line.split() for line in ["the bulb is on", "the bulb is off", "the switch is open", "a bulb is on"] * 2]
TEXT += [["is", "the", "switch", "on"], ["on"], ["the", "bulb"]]


def arpa(model):
    return "".join(arpa_lines(model))


@given(texts, texts, histories, st.floats(0, 1))
def test_every_kind_of_model_sums_to_one(first, second, history, beta):
    model, other = estimate(count(first), WORDS), estimate(count(second))
    mixed = interpolate([model, other], [0.3, 0.7])
    for each in (model, mixed, adapt(mixed, count(second), beta), prune(model, (8, 6, 3)), parse_arpa(arpa(mixed))):
        assert sum(each.probability(history, word) for word in each.words) == pytest.approx(1, abs=1e-3)


@given(texts, histories, st.sampled_from(["a", "an", "b", "bulbs", "x"]))
def test_a_prefix_is_as_likely_as_its_words_together(text, history, letters):
    model = estimate(count(text), WORDS)
    words = sum(model.probability(history, word) for word in WORDS if word.startswith(letters))
    assert model.prefix_probability(history, letters) == pytest.approx(words)


@given(texts, st.lists(st.sampled_from(["zebra", *WORDS]), max_size=5))
def test_scoring_a_text_at_once_agrees_with_scoring_word_by_word(text, sentence):
    model, words = estimate(count(text)), [START, *sentence, END]
    singly = [model.probability(words[max(i - 2, 0) : i], words[i]) for i in range(1, len(words))]
    assert model.text_probabilities([sentence, sentence]) == pytest.approx(singly * 2)


def test_kneser_ney_follows_the_textbook_formula():
    random = np.random.default_rng(0)
    text = [[f"w{n}" for n in random.zipf(1.4, 8) if n < 400] for _ in range(500)]
    padded = [[START, *sentence, END] for sentence in text]
    counts = {3: Counter(tuple(s[i : i + 3]) for s in padded for i in range(len(s) - 2))}
    counts[2] = Counter(gram[1:] for gram in counts[3]) + Counter(tuple(s[:2]) for s in padded)
    counts[1] = Counter(gram[1:] for gram in counts[2])

    def textbook(gram):
        if not gram:
            return 1 / len(counts[1])
        n = Counter(counts[len(gram)].values())
        discount = [0, *(k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k] for k in (1, 2, 3))]
        siblings = [c for other, c in counts[len(gram)].items() if other[:-1] == gram[:-1]]
        own, spare = counts[len(gram)][gram], sum(discount[min(c, 3)] for c in siblings)
        return (own - discount[min(own, 3)] + spare * textbook(gram[1:])) / sum(siblings)

    model = estimate(count(text))
    for gram in [("w1", "w1", "w2"), ("w2", "w1", "w30"), (START, "w3"), (START, "w1", END)]:
        assert model.probability(gram[:-1], gram[-1]) == pytest.approx(textbook(gram))


def test_fitted_weights_recover_a_mixture():
    first, second = np.array([0.8, 0.1, 0.1]), np.array([0.1, 0.2, 0.7])
    drawn = np.random.default_rng(0).choice(3, 20_000, p=0.25 * first + 0.75 * second)
    assert fit_weights([first[drawn], second[drawn]]) == pytest.approx([0.25, 0.75], abs=0.02)


def test_marginals_are_the_rates_of_words_drawn_from_the_model():
    model, random, drawn = estimate(count(TEXT)), np.random.default_rng(0), Counter()
    history = (START,)
    for _ in range(8000):
        word = model.words[random.choice(len(model.words), p=[model.probability(history, w) for w in model.words])]
        drawn[word] += 1
        history = (START,) if word == END else (history[-1], word)
    assert marginals(model) == pytest.approx([drawn[word] / 8000 for word in model.words], abs=0.012)


def test_adaptation_moves_towards_the_new_text_as_beta_grows():
    model, spoken = estimate(count(TEXT)), count([["switch", "open"]] * 20)
    rates = [adapt(model, spoken, beta).probability((START, "the"), "switch") for beta in (0, 0.5, 1)]
    assert rates[0] == pytest.approx(model.probability((START, "the"), "switch"))
    assert rates[0] < rates[1] < rates[2]


def test_arpa_scores_are_kenlm_s():
    """The expected figures are what KenLM 0.3.0 gives for the file that is written here."""
    written = arpa(interpolate([estimate(count(TEXT)), estimate(count([["a", "gap", "is", "open"]]))], [0.7, 0.3]))
    kenlm = {"the bulb is on": -1.74203, "a switch is off": -4.35732, "gap on the the open": -6.53092}
    for sentence, expected in kenlm.items():
        scores = parse_arpa(written).text_probabilities([sentence.split()])
        assert np.log10(scores).sum() == pytest.approx(expected, abs=1e-4)


def test_arpa_is_read_as_other_tools_write_it():
    clean = arpa(estimate(count(TEXT)))
    other = "Made by another tool\r\n\r\n" + clean.upper().replace("\t", "  ").replace("\n", "\r\n")
    assert arpa(parse_arpa(other)) == arpa(parse_arpa(clean))
    unigrams = parse_arpa("\\data\\\nngram 1=2\n\\1-grams:\n-0.30103 on\n-0.30103 </s>\n\\end\\")
    assert unigrams.probability((START, "on"), "on") == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\\end\\", "", "stops before"),
        ("ngram 2=", "ngram 2=9", "number of 2-grams"),
        ("\tthe bulb is", "\tthe zebra is", "zebra"),
        ("\\1-grams:\n", "\\1-grams:\nnan gap\n", "line 7"),
    ],
)
def test_a_broken_arpa_file_is_refused_with_its_cause(old, new, message):
    with pytest.raises(BeetleError, match=message):
        parse_arpa(arpa(estimate(count(TEXT))).replace(old, new), Path("model.arpa"))


@given(st.data())
def test_a_mangled_arpa_file_is_read_or_refused(data):
    text = arpa(estimate(count(TEXT[:2])))
    start = data.draw(st.integers(0, len(text)))
    mangled = text[:start] + data.draw(st.text("\\-=:019 \neinfa", max_size=5)) + text[start + 3 :]
    try:
        assert np.isfinite(parse_arpa(mangled).text_probabilities(TEXT)).all()
    except BeetleError as error:
        assert error.remedy


def test_the_general_model_scores_as_pocketsphinx_does():
    from pocketsphinx import NGramModel

    theirs = NGramModel.readfile(str(sphinx_file("en-us.lm.bin")))
    words = [START, *["one", "of", "the", "zebras", "would", "like", "a", "closed", "path", "thank", "you"], END]
    for place in range(1, len(words)):
        history = words[max(place - 2, 0) : place]
        expected = theirs.prob([words[place], *reversed(history)]) * math.log(1.0001)
        assert math.log(general_ngram().probability(history, words[place])) == pytest.approx(expected, abs=0.002)
