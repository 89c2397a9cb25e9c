from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.speech.lattice import Junctions, Phrase, sentences


def phrase(text, score, leads=()):
    return Phrase(tuple(text.split()), np.array([score]), score, leads=set(leads))


@given(st.lists(st.lists(st.floats(-9, 0), min_size=1, max_size=3), min_size=1, max_size=4))
def test_every_way_through_comes_once_and_best_first(places):
    last = phrase("", 0.0)
    for costs in places:
        ways = [
            Phrase((*last.words, str(word)), last.costs + cost, last.score + cost, last)
            for word, cost in enumerate(costs)
        ]
        last, *others = sorted(ways, key=lambda way: -way.score)
        last.rivals = others
    found = [(words, costs.item()) for words, costs in sentences([last])]
    every = {
        tuple(str(word) for word, _ in way): sum(cost for _, cost in way) for way in product(*map(enumerate, places))
    }
    assert len(found) == len(every) and dict(found) == pytest.approx(every)
    assert [cost for _, cost in found] == pytest.approx(sorted(every.values(), reverse=True))


def test_phrases_that_end_alike_go_on_as_one_and_keep_their_guides():
    better, worse, other = phrase("bulb a is on", -1), phrase("both a is on", -3, [("now",)]), phrase("bulb a is", -5)
    assert Junctions().through([worse, other, better]) == {better, other}
    assert better.rivals == [worse] and better.leads == {("now",)}


@pytest.mark.parametrize(
    "later",
    [phrase("one two one two", -5), phrase("it is in row number one two", -5), phrase("and one two", -5, [("six",)])],
    ids=["a repeat", "far longer", "guided"],
)
def test_a_later_phrase_that_may_be_elsewhere_goes_on(later):
    junctions = Junctions()
    junctions.through([phrase("one two", -1)])
    assert junctions.through([later]) == {later}
