"""Constrained MLLR: affine feature transforms that make a speaker's frames likelier under the acoustic model."""

from functools import cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from beetle_tui.speech.features import CEPSTRA, DIMENSIONS, Frames
from beetle_tui.speech.gmm import IDENTITY, AcousticModel, Transforms
from beetle_tui.speech.hearing import AdaptationSettings, Shape

Doubles = NDArray[np.float64]
Group = tuple[int, ...]  # codebooks

_BLOCK: dict[Shape, int] = {"diagonal": 1, "block": CEPSTRA, "full": DIMENSIONS}
_SWEEPS = 6
_RIDGE = 1e-6


class Statistics(Struct, frozen=True):
    """The frame count, and G and k for each row of a transform."""

    frames: float
    g: Doubles
    k: Doubles

    @staticmethod
    def of(features: Frames, occupancy: Frames, precisions: Frames, scaled_means: Frames) -> "Statistics":
        """`precisions` and `scaled_means` are each frame's sums of γ/σ² and γμ/σ² over the Gaussians."""
        extended = np.hstack([np.ones((len(features), 1)), features])
        g = (precisions.T[:, None, :] * extended.T) @ extended
        return Statistics(float(occupancy.sum()), g, scaled_means.T @ extended)

    def plus(self, other: "Statistics", weight: float = 1.0) -> "Statistics":
        return Statistics(self.frames + weight * other.frames, self.g + weight * other.g, self.k + weight * other.k)

    def objective(self, transform: Transforms) -> float:
        """The auxiliary function, less its constant."""
        quadratic = np.einsum("ij,ijk,ik", transform, self.g, transform)
        return float(self.frames * np.linalg.slogdet(transform[:, 1:])[1] + (transform * self.k).sum() - quadratic / 2)


NOTHING = Statistics(0.0, np.zeros((DIMENSIONS, DIMENSIONS + 1, DIMENSIONS + 1)), np.zeros(IDENTITY.shape))


def estimate(statistics: Statistics, shape: Shape, start: Transforms = IDENTITY, sweeps: int = _SWEEPS) -> Transforms:
    """Gales's row-by-row update. Each row is solved exactly given the others, so the objective never falls."""
    blocks = np.arange(DIMENSIONS) // _BLOCK[shape]
    free = np.hstack([np.ones((DIMENSIONS, 1), bool), blocks[:, None] == blocks])
    pairs = free[:, :, None] & free[:, None, :]
    inverses = np.linalg.inv(statistics.g * pairs + _RIDGE * np.eye(DIMENSIONS + 1)) * pairs
    fitted = np.einsum("ijk,ik->ij", inverses, statistics.k)
    transform: Transforms = start * free
    for _ in range(sweeps):
        inverse = np.linalg.inv(transform[:, 1:])
        for row in range(DIMENSIONS):
            cofactors = inverse[:, row].copy()
            direction = inverses[row, :, 1:] @ cofactors
            a, b = float(cofactors @ direction[1:]), float(cofactors @ fitted[row, 1:])
            # Of the quadratic's two roots, this one gives the higher objective.
            step = 2 * statistics.frames / (b + np.copysign((b * b + 4 * a * statistics.frames) ** 0.5, b))
            new = step * direction + fitted[row]
            change = (new - transform[row])[1:] @ inverse
            inverse -= np.outer(cofactors / (1 + change[row]), change)
            transform[row] = new
    return transform


def _gaussian_shares(model: AcousticModel, group: Group) -> Frames:
    """How often each Gaussian (codebook, stream, Gaussian) is used, taking the group's senones as equally common."""
    usage = np.array([model.weights[model.codebook_of == codebook].sum(axis=0) for codebook in group])
    return np.asarray(usage / usage.sum(axis=(0, 2), keepdims=True))


@cache
def _model_statistics(model: AcousticModel, group: Group) -> Statistics:
    """What one frame drawn from the model itself is expected to add. Given the phone, the streams are independent."""
    g, k = NOTHING.g.copy(), NOTHING.k.copy()
    for codebook, shares in zip(group, _gaussian_shares(model, group).astype(np.float64), strict=True):
        share = shares[0].sum()
        means, precisions = model.means[codebook].astype(np.float64), model.precisions[codebook]
        centre = np.append(1, np.einsum("sg,sgd->sd", shares / share, means))
        # Each Gaussian's frames: its own mean and variance in its stream, and the phone's in the others.
        spreads = np.zeros((DIMENSIONS + 1, DIMENSIONS + 1))
        spans = [slice(1 + first, 1 + first + CEPSTRA) for first in range(0, DIMENSIONS, CEPSTRA)]
        for span, weights, mean, precision in zip(spans, shares / share, means, precisions, strict=True):
            offsets = mean - centre[span]
            spreads[span, span] = (weights * offsets.T) @ offsets + np.diag(weights @ (1 / precision))
        for span, weights, mean, precision in zip(spans, shares, means, precisions, strict=True):
            rows = slice(span.start - 1, span.stop - 1)
            extended = np.tile(centre, (len(mean), 1))
            extended[:, span] = mean
            scaled = weights * precision.T
            others = spreads.copy()
            others[span, span] = 0
            g[rows] += (scaled[:, None, :] * extended.T) @ extended + scaled.sum(axis=1)[:, None, None] * others
            g[rows, span, span] += (scaled @ (1 / precision))[:, :, None] * np.eye(CEPSTRA)
            k[rows] += (scaled * mean.T) @ extended
    return Statistics(1.0, g, k)


def prior_statistics(model: AcousticModel, group: Group, prior: Transforms) -> Statistics:
    """One frame of a speaker whom `prior` suits exactly, so that alone these statistics give `prior` back."""
    expected = _model_statistics(model, group)
    inverse = np.linalg.inv(np.vstack([np.eye(1, DIMENSIONS + 1), prior]))
    return Statistics(1.0, inverse @ expected.g @ inverse.T, expected.k @ inverse.T)


class Node(Struct, frozen=True):
    group: Group
    children: tuple["Node", ...] = ()

    def leaves(self) -> list[Group]:
        return [leaf for child in self.children for leaf in child.leaves()] or [self.group]


@cache
def regression_tree(model: AcousticModel, classes: int) -> Node:
    """Silence and noise part from speech at the root. Below that, phones are joined by Ward's criterion."""
    everything = tuple(range(len(model.phones)))
    quiet = tuple(number for name, number in model.phones.items() if name == "SIL" or name.startswith("+"))
    if classes == 1:
        return Node(everything)
    centres = np.array(
        [np.einsum("sg,sgd->sd", _gaussian_shares(model, (one,))[0], model.means[one]).ravel() for one in everything]
    )
    centres *= np.sqrt(np.median(model.precisions, axis=(0, 2)).ravel())
    nodes = [Node((codebook,)) for codebook in everything if codebook not in quiet]
    while len(nodes) > 1:
        means = np.array([centres[list(node.group)].mean(axis=0) for node in nodes])
        inverse_sizes = np.array([1 / len(node.group) for node in nodes])
        costs = ((means[:, None] - means) ** 2).sum(axis=-1) / np.add.outer(inverse_sizes, inverse_sizes)
        np.fill_diagonal(costs, np.inf)
        pair = tuple(nodes[place] for place in divmod(int(costs.argmin()), len(nodes)))
        joined = Node(pair[0].group + pair[1].group, pair if len(nodes) < classes else ())
        nodes = [*(node for node in nodes if node not in pair), joined]
    return Node(everything, (Node(quiet), nodes[0]))


def estimate_tree(
    model: AcousticModel, leaves: dict[Group, Statistics], settings: AdaptationSettings
) -> tuple[Transforms, Transforms, int]:
    """The root's transform, each codebook's, and how many were estimated.

    A class with too few frames keeps its parent's transform, and the parent's is the prior of one with enough.
    """
    transforms = model.everywhere(IDENTITY).copy()
    estimated: list[Transforms] = []

    def total(node: Node) -> Statistics:
        if node not in totals:
            totals[node] = (
                total(node.children[0]).plus(total(node.children[1])) if node.children else leaves[node.group]
            )
        return totals[node]

    def descend(node: Node, parent: Transforms) -> None:
        statistics = total(node)
        if statistics.frames < settings.minimum_frames:
            return
        if settings.prior != "none":
            if settings.prior == "diagonal" and not estimated:
                parent = estimate(statistics, "diagonal")
            tau = settings.class_tau if estimated else settings.tau
            statistics = statistics.plus(prior_statistics(model, node.group, parent), tau)
        transforms[list(node.group)] = transform = estimate(statistics, settings.shape, parent)
        estimated.append(transform)
        for child in node.children:
            descend(child, transform)

    totals: dict[Node, Statistics] = {}
    descend(regression_tree(model, settings.classes), IDENTITY)
    return estimated[0] if estimated else IDENTITY, transforms, len(estimated)
