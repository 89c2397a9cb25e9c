"""What one utterance teaches about a voice, in a form small enough to store and quick to sum again."""

from collections.abc import Mapping

import msgspec
import numpy as np
from msgspec import Struct

from beetle_tui.speech.alignment import SentenceGraph, Words
from beetle_tui.speech.cmllr import Group, Statistics
from beetle_tui.speech.features import CEPSTRA, DIMENSIONS, Frames, with_deltas
from beetle_tui.speech.gmm import STREAMS, AcousticModel, Transforms, transformed

_GAUSSIANS = 4
_LEAST_OCCUPANCY = 0.1
_OUTLIER = 9.0  # log-likelihood under the frame's best senone
_VISIT = np.dtype(
    [
        ("frame", "<u2"),
        ("codebook", "u1"),
        ("occupancy", "<f2"),
        ("gaussians", "u1", (STREAMS, _GAUSSIANS)),
        ("shares", "u1", (STREAMS, _GAUSSIANS)),
    ]
)


class Aligned(Struct, frozen=True, array_like=True):
    """A stretch's normalised cepstra, and the Gaussians that each frame was found to come from."""

    cepstra: bytes
    visits: bytes

    def statistics(self, model: AcousticModel, groups: list[Group]) -> dict[Group, Statistics]:
        visits = np.frombuffer(self.visits, _VISIT)
        cepstra = np.frombuffer(self.cepstra, "<f2").reshape(-1, CEPSTRA).astype(np.float32)
        features = with_deltas(cepstra)[visits["frame"]]
        occupancy = visits["occupancy"].astype(np.float32)
        shares = visits["shares"] / np.maximum(visits["shares"].sum(axis=-1, keepdims=True), 1)
        chosen = visits["codebook"][:, None, None], np.arange(STREAMS)[:, None], visits["gaussians"]
        scaled = (shares * occupancy[:, None, None])[..., None] * model.precisions[chosen]
        precisions = scaled.sum(axis=2).reshape(-1, DIMENSIONS)
        means = (scaled * model.means[chosen]).sum(axis=2).reshape(-1, DIMENSIONS)
        members = {group: np.isin(visits["codebook"], group) for group in groups}
        return {
            group: Statistics.of(features[rows], occupancy[rows], precisions[rows], means[rows])
            for group, rows in members.items()
            if rows.any()
        }

    def is_sound(self, model: AcousticModel) -> bool:
        if not self.cepstra or len(self.cepstra) % (2 * CEPSTRA) or len(self.visits) % _VISIT.itemsize:
            return False
        cepstra, visits = np.frombuffer(self.cepstra, "<f2"), np.frombuffer(self.visits, _VISIT)
        return bool(
            np.isfinite(cepstra).all()
            and (visits["frame"] < len(cepstra) // CEPSTRA).all()
            and (visits["codebook"] < len(model.phones)).all()
            and (visits["gaussians"] < model.means.shape[2]).all()
            and ((visits["occupancy"] >= 0) & (visits["occupancy"] < 2)).all()
        )


class Evidence(Struct, frozen=True):
    stretches: tuple[Aligned, ...]
    mean: tuple[float, ...]  # of the cepstra
    gain: float  # of the transforms in force when it was spoken
    agreement: float  # of the first pass with the words settled on

    @property
    def frames(self) -> int:
        return sum(len(stretch.cepstra) for stretch in self.stretches) // (2 * CEPSTRA)

    def to_bytes(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @staticmethod
    def from_bytes(data: bytes, model: AcousticModel) -> "Evidence | None":
        """None when damaged: the bytes may come from another machine's database."""
        try:
            evidence = msgspec.msgpack.decode(data, type=Evidence)
        except (msgspec.DecodeError, UnicodeDecodeError):
            return None
        numbers = np.array([*evidence.mean, evidence.gain, evidence.agreement])
        sound = len(evidence.mean) == CEPSTRA and (abs(numbers) < 1e3).all() and evidence.stretches
        return evidence if sound and all(stretch.is_sound(model) for stretch in evidence.stretches) else None


def align(
    model: AcousticModel, cepstra: Frames, shares: Mapping[Words, float], transforms: Transforms, guarded: bool
) -> Aligned | None:
    """Forward-backward over the sentences, each with its share. None if the stretch is too short for them all."""
    features = with_deltas(cepstra)
    graph = SentenceGraph(model, list(shares))
    scores = model.score(features, graph.senones, transforms)
    if (posteriors := graph.posteriors(scores, list(shares.values()))) is None:
        return None
    codebooks = model.codebook_of[graph.senones]
    if guarded:  # a cough or a knock is forced onto states that it is nothing like, or passes for a loud pause
        pausing = posteriors[:, codebooks == model.silence].sum(axis=1) > 0.5
        if not pausing.all():
            posteriors[pausing & (cepstra[:, 0] > np.median(cepstra[~pausing, 0]))] = 0
        posteriors[(posteriors * scores).sum(axis=1) < scores.max(axis=1) - _OUTLIER] = 0
    parts = []
    for codebook in np.unique(codebooks):
        members = codebooks == codebook
        occupancy = posteriors[:, members].sum(axis=1)
        if not len(frames := np.flatnonzero(occupancy > _LEAST_OCCUPANCY)):
            continue
        densities, _ = model.densities(transformed(features[frames], transforms[codebook]), codebook)
        weights = model.weights[graph.senones[members]].transpose(1, 0, 2)
        each_senone = posteriors[np.ix_(frames, members)].T / (weights @ densities)
        gaussians = (densities * (weights.transpose(0, 2, 1) @ each_senone)).transpose(2, 0, 1)
        visits = np.zeros(len(frames), _VISIT)
        visits["frame"], visits["codebook"], visits["occupancy"] = frames, codebook, occupancy[frames]
        visits["gaussians"] = likeliest = np.argpartition(-gaussians, _GAUSSIANS)[..., :_GAUSSIANS]
        kept = np.take_along_axis(gaussians, likeliest, axis=-1)
        visits["shares"] = np.round(255 * kept / kept.sum(axis=-1, keepdims=True))
        parts.append(visits.tobytes())
    return Aligned(cepstra.astype("<f2").tobytes(), b"".join(parts))
