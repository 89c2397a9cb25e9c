"""PocketSphinx's phonetically tied acoustic model, read from its wheel and scored in numpy.

Each phone has a codebook of Gaussians for each of three feature streams. A senone is a set of weights over them.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pocketsphinx import get_model_path

from beetle_tui.speech.features import CEPSTRA, DIMENSIONS, Frames

Indices = NDArray[np.intp]
Transforms = NDArray[np.float64]  # (..., 39, 40): each row is a bias, then a row of the matrix

STREAMS = 3
STATES = 3
INSIDE, FIRST, LAST, ALONE = range(4)  # a phone's place in its word
IDENTITY: Transforms = np.eye(DIMENSIONS, DIMENSIONS + 1, 1)
_WEIGHT_STEP = 1024 * np.log(1.0001)


def transformed(features: Frames, transform: Transforms) -> Frames:
    single = transform.astype(np.float32)
    return np.asarray(features @ single[:, 1:].T + single[:, 0])


def _parameters(path: Path, counts: int) -> Frames:
    """The floats between a Sphinx-3 file's header, which ends in `counts` integers, and its checksum."""
    body = path.read_bytes().partition(b"endhdr\n")[2]
    return np.frombuffer(body[4 * (counts + 1) : -4], "<f4")


class AcousticModel:
    def __init__(self, folder: Path) -> None:
        self._read_definition((folder / "mdef").read_bytes())
        shape = (len(self.phones), STREAMS, -1, CEPSTRA)
        self.means = _parameters(folder / "means", 7).reshape(shape)
        variances = _parameters(folder / "variances", 7).reshape(shape)
        untrained = variances.min(axis=-1) < 1e-2
        self.precisions = 1 / np.where(untrained[..., None], np.float32(1), variances)
        constant = (np.log(self.precisions / (2 * np.pi)) - self.means**2 * self.precisions).sum(axis=-1) / 2
        constant[untrained] = -1e6
        terms = [-self.precisions / 2, self.means * self.precisions, constant[..., None]]
        self._quadratics = np.concatenate(terms, axis=-1)

        size = (STREAMS, self.means.shape[2], len(self.codebook_of))
        steps = np.frombuffer((folder / "sendump").read_bytes()[-int(np.prod(size)) :], np.uint8).reshape(size)
        weights = np.exp(steps.transpose(2, 0, 1) * np.float32(-_WEIGHT_STEP))
        self.weights = np.ascontiguousarray(weights / weights.sum(axis=-1, keepdims=True))  # senone, stream, Gaussian

        counts = _parameters(folder / "transition_matrices", 4).reshape(-1, STATES, STATES + 1)
        stay = counts.diagonal(axis1=1, axis2=2) / counts.sum(axis=-1)
        self.log_stay, self.log_leave = np.log(stay), np.log1p(-stay)

    def _read_definition(self, data: bytes) -> None:
        start = 12 + int.from_bytes(data[8:12], "little")
        bases, phones, _, _, senones, _, sequences, _, tree, silence = np.frombuffer(data, "<i4", 10, start).tolist()
        *names, rest = data[start + 40 :].split(b"\0", bases)
        self.phones = {name.decode(): number for number, name in enumerate(names)}
        self.silence: int = silence
        start = -(-(len(data) - len(rest)) // 4) * 4 + 8 * tree
        table = np.frombuffer(data, [("sequence", "<i4"), ("matrix", "<i4"), ("context", "u1", 4)], phones, start)
        states = np.frombuffer(data, "<u2", sequences * STATES, start + table.nbytes + 4).reshape(-1, STATES)
        self.senones_of = states.astype(np.intp)
        self.codebook_of = np.zeros(senones, np.intp)
        self.codebook_of[states[table["sequence"]]] = table["matrix"][:, None]

        # By place, phone, left and right. An unseen triphone borrows another place's model, or else the bare phone's.
        seen = np.full((4, bases, bases, bases), -1)
        seen[tuple(table["context"][bases:].T)] = table["sequence"][bases:]
        self.triphones = seen
        for fallback in (*seen, table["sequence"][:bases, None, None]):
            self.triphones = np.where(self.triphones < 0, fallback, self.triphones)

    def densities(self, features: Frames, codebook: int) -> tuple[Frames, Frames]:
        """Each Gaussian's density over its stream's best (stream, Gaussian, frame), and the sum of the bests' logs."""
        streams = features.T.reshape(STREAMS, CEPSTRA, -1)
        ones = np.ones((STREAMS, 1, len(features)), np.float32)
        logs = self._quadratics[codebook] @ np.concatenate([streams**2, streams, ones], axis=1)
        best = logs.max(axis=1, keepdims=True)
        logs -= best
        np.maximum(logs, -40, out=logs)  # denormal numbers are slow
        return np.exp(logs, out=logs), best.sum(axis=(0, 1))

    def score(self, features: Frames, senones: Indices, transforms: Transforms) -> Frames:
        """Log-likelihoods (frame, senone), given a feature transform for each codebook."""
        scores = np.empty((len(senones), len(features)), np.float32)
        jacobians = np.linalg.slogdet(transforms[:, :, 1:])[1]
        codebooks = self.codebook_of[senones]
        for codebook in np.unique(codebooks):
            members = codebooks == codebook
            densities, best = self.densities(transformed(features, transforms[codebook]), codebook)
            mixtures = self.weights[senones[members]].transpose(1, 0, 2) @ densities
            scores[members] = np.log(mixtures.prod(axis=0)) + best + jacobians[codebook]
        return np.ascontiguousarray(scores.T)

    def everywhere(self, transform: Transforms) -> Transforms:
        return np.broadcast_to(transform, (len(self.phones), *transform.shape))

    def fit(self, features: Frames, transforms: Transforms) -> float:
        """Log-likelihood a frame when any phone may follow any other: how well a voice suits, whatever was said."""
        bare_phones = np.arange(STATES * len(self.phones))
        return float(self.score(features, bare_phones, transforms).max(axis=1).mean())


@cache
def acoustic_model() -> AcousticModel:
    return AcousticModel(Path(get_model_path("en-us/en-us")))
