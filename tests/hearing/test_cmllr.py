from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beetle_tui.speech import cmllr
from beetle_tui.speech.gmm import IDENTITY, acoustic_model
from beetle_tui.speech.hearing import AdaptationSettings

MODEL = acoustic_model()
EVERYTHING = cmllr.regression_tree(MODEL, 1).group
BLOCKS = np.kron(np.eye(3), np.ones((13, 13)))
FREE = {
    shape: np.hstack([np.ones((39, 1)), matrix])
    for shape, matrix in {"diagonal": np.eye(39), "block": BLOCKS, "full": np.ones((39, 39))}.items()
}


def speaker(shape, frames, seed=0):
    """A transform, and the statistics of frames that it maps onto known Gaussians."""
    random = np.random.default_rng(seed)
    transform = (IDENTITY + random.normal(0, 0.06, IDENTITY.shape)) * FREE[shape]
    means, precisions = random.normal(0, 3, (frames, 39)), random.uniform(0.5, 2, (frames, 39))
    clean = means + random.normal(size=means.shape) / np.sqrt(precisions)
    heard = np.linalg.solve(transform[:, 1:], (clean - transform[:, 0]).T).T
    return transform, cmllr.Statistics.of(heard, np.ones(frames), precisions, means * precisions)


@pytest.mark.parametrize("shape", FREE)
def test_recovers_a_known_transform(shape):
    transform, statistics = speaker(shape, 5000)
    found = cmllr.estimate(statistics, shape)
    assert np.abs(found - transform).max() < 0.05 < np.abs(IDENTITY - transform).max()
    assert not found[FREE[shape] == 0].any()


@settings(max_examples=15)
@given(st.sampled_from(list(FREE)), st.integers(45, 400), st.integers(0, 1000))
def test_never_lowers_its_objective(shape, frames, seed):
    _, statistics = speaker("full", frames, seed)
    objectives = [statistics.objective(cmllr.estimate(statistics, shape, sweeps=sweeps)) for sweeps in range(4)]
    assert all(after >= before - 1e-4 for before, after in pairwise(objectives))
    assert objectives[-1] > objectives[0]


def test_a_prior_alone_gives_its_own_transform_back():
    transform, _ = speaker("diagonal", 50)
    statistics = cmllr.NOTHING.plus(cmllr.prior_statistics(MODEL, EVERYTHING, transform), 100)
    np.testing.assert_allclose(cmllr.estimate(statistics, "full", sweeps=30), transform, atol=0.02)


def test_tau_draws_the_transform_to_the_identity():
    leaves = {EVERYTHING: speaker("full", 200)[1]}
    found = [cmllr.estimate_tree(MODEL, leaves, AdaptationSettings(classes=1, tau=tau))[0] for tau in (1, 1e4, 1e8)]
    distances = [np.abs(transform - IDENTITY).mean() for transform in found]
    assert distances == sorted(distances, reverse=True)
    assert distances[-1] < 1e-3


def test_the_diagonal_prior_draws_it_to_the_diagonal_transform():
    statistics = speaker("full", 200)[1]
    smoothing = AdaptationSettings(classes=1, prior="diagonal", tau=1e9)
    found = cmllr.estimate_tree(MODEL, {EVERYTHING: statistics}, smoothing)[0]
    np.testing.assert_allclose(found, cmllr.estimate(statistics, "diagonal"), atol=1e-2)


@pytest.mark.parametrize("classes", [1, 2, 8, 32])
def test_the_tree_shares_out_every_phone(classes):
    leaves = cmllr.regression_tree(MODEL, classes).leaves()
    assert len(leaves) == classes
    assert sorted(phone for leaf in leaves for phone in leaf) == list(EVERYTHING)


def test_a_class_under_the_minimum_count_keeps_its_parents_transform():
    quiet, speech = cmllr.regression_tree(MODEL, 2).leaves()
    leaves = {quiet: speaker("full", 60, seed=1)[1], speech: speaker("full", 300)[1]}
    overall, each, count = cmllr.estimate_tree(MODEL, leaves, AdaptationSettings(classes=2, minimum_frames=100))
    assert count == 2
    assert (each[MODEL.silence] == overall).all()
    assert (each[speech[0]] != overall).any()
    assert cmllr.estimate_tree(MODEL, leaves, AdaptationSettings(classes=2, minimum_frames=1000))[2] == 0
