"""Fits the shipped utterance model to corpora/acts. Run as a module to write models/acts.npz."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from beetle_tui import pretrained
from beetle_tui.language.acts.command_words import order_words
from beetle_tui.language.acts.model import MEANING, WEIGHTS, UtteranceModel, features
from beetle_tui.language.acts.scheme import examples, terms
from beetle_tui.language.acts.words import words_of
from beetle_tui.language.embedding import Vectors, embed

COMMON_WORDS = 14_000
MEANING_WEIGHT = 1.5
DAMPING = 60.0
INVERSE_PENALTY = 100.0

Examples = Mapping[str, Sequence[str]]


def digest() -> str:
    """Changes whenever the examples, or the features that they give, do."""
    seen = [[act, features(words := words_of(text), words)] for act, texts in examples().items() for text in texts]
    return hashlib.sha256(json.dumps([[act, sorted(names)] for act, names in seen]).encode()).hexdigest()


def word_vectors(texts: Examples) -> dict[str, Vectors]:
    """Centred vectors for MiniLM's commonest whole words, and for the examples' own."""
    pieces = json.loads((pretrained.folder("minilm") / "tokenizer.json").read_bytes())["model"]["vocab"]
    common = [piece for piece in sorted(pieces, key=pieces.get) if piece.isascii() and piece.isalpha()][:COMMON_WORDS]
    words = list(dict.fromkeys([*common, *_familiar(texts)]))
    vectors = embed(words)
    vectors -= vectors.mean(axis=0)
    return dict(zip(words, vectors / np.linalg.norm(vectors, axis=1, keepdims=True), strict=True))


def fit(texts: Examples, vectors: Mapping[str, Vectors]) -> UtteranceModel:
    rows = [features(words_of(text), vectors) for said in texts.values() for text in said]
    labels = [act for act, said in texts.items() for _ in said]
    damping = _damping(texts)
    vectors = {word: MEANING_WEIGHT * damping.get(word, 1.0) * vector for word, vector in vectors.items()}
    counter = DictVectorizer()
    counted = counter.fit_transform([{name: v for name, v in row.items() if name[0] != MEANING} for row in rows])
    meanings = np.zeros((len(rows), len(next(iter(vectors.values())))))
    for meaning, row in zip(meanings, rows, strict=True):
        meaning += sum(v * vectors[name[1:]] for name, v in row.items() if name[0] == MEANING)
    fitted = LogisticRegression(C=INVERSE_PENALTY, class_weight="balanced", max_iter=1000)
    fitted.fit(sparse.hstack([counted, meanings], format="csr"), labels)
    by_name, by_dimension = np.split(fitted.coef_.T, [counted.shape[1]])
    by_word = np.array(list(vectors.values())) @ by_dimension
    # Steps of 1/32 change no decision, and make the file a third of the size.
    weights = (np.round(32 * np.vstack([by_name, by_word, fitted.intercept_])) / 32).astype(np.float16)
    names = [*counter.feature_names_, *(MEANING + word for word in vectors)]
    familiar = [word for word in _familiar(texts) if word in vectors]
    return UtteranceModel(fitted.classes_.tolist(), names, weights, familiar, digest())


def _damping(texts: Examples) -> dict[str, float]:
    """Shrinks the words that many acts use, such as "can" and "you", which would drown the one that tells."""
    shares = defaultdict(list)
    for said in texts.values():
        for word, count in Counter(word for text in said for word in set(words_of(text))).items():
            shares[word].append(count / len(said))
    return {word: 1 / (1 + DAMPING * (sum(by_act) - max(by_act))) for word, by_act in shares.items()}


def _familiar(texts: Examples) -> list[str]:
    counts = Counter(word for said in texts.values() for text in said for word in words_of(text) if word.isalpha())
    counts.update([*sorted(terms()), *order_words()])
    return [word for word, _ in counts.most_common()]


if __name__ == "__main__":
    fit(examples(), word_vectors(examples())).save(WEIGHTS)
