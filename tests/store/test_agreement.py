import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from beetle_tui.analysis.agreement import agreement, cohen_kappa, describe, krippendorff_alpha

values = st.sampled_from("abc")


@given(st.lists(st.tuples(values, values), min_size=1))
def test_kappa_matches_scikit_learn(pairs):
    if len({value for pair in pairs for value in pair}) == 1:
        assert cohen_kappa(pairs) is None
    else:
        assert cohen_kappa(pairs) == pytest.approx(cohen_kappa_score(*zip(*pairs, strict=True)))


def test_alpha_with_missing_labels_matches_the_textbook_example():
    # Krippendorff's four coders and twelve units, for which nominal alpha is 0.743.
    units = ["111", "2232", "3333", "3333", "2222", "1234", "4444", "1121", "2222", "555", "11", "3"]
    assert krippendorff_alpha(units) == pytest.approx(0.743, abs=5e-4)


def test_each_pair_is_compared_on_the_turns_it_shares():
    labels = [("1", "Kim", "a"), ("1", "Lee", "a"), ("2", "Kim", "a"), ("2", "Lee", "b"), ("3", "Max", "b")]
    found = agreement(labels)
    assert [(pair.labellers, pair.turns, pair.agreed) for pair in found.pairs] == [(("Kim", "Lee"), 2, 0.5)]
    assert (found.turns, found.confusions) == (2, [("a", "b", 1)])
    assert "undefined" in describe(agreement(labels[:2]))[1]
