"""What the default interpreter is measured against."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from beetle_tui.language.acts.classifier import dialogue_ngram, histories
from beetle_tui.language.acts.edit_neighbours import edit_neighbours
from beetle_tui.language.acts.labelled import Said
from beetle_tui.language.acts.scorer import tokens


def by_paper(train: Sequence[Said], rows: Sequence[Said], context: bool = True) -> list[str]:
    """McEleney and O'Hare's method: edit-distance neighbours, times the act n-gram, over the prior."""
    labels, classes = np.unique([row.label for row in train], return_inverse=True)
    examples, asked = [tokens(row.text) for row in train], [tokens(row.text) for row in rows]
    by_words = edit_neighbours(examples, classes.tolist(), asked, len(labels))
    decided: list[str] = labels[by_words.argmax(axis=1)].tolist()
    ngram = dialogue_ngram(train, labels.tolist())
    # Each history is made as it is needed, so it holds the acts as they were finally decided.
    for position, history in histories(rows, decided) if context else ():
        decided[position] = str(labels[np.argmax(by_words[position] * ngram.expect(history) / ngram.expect(()))])
    return decided


def by_tfidf(train: Sequence[Said], rows: Sequence[Said]) -> list[str]:
    """A linear support vector machine on TF-IDF of words and word pairs."""
    words = TfidfVectorizer(tokenizer=tokens, token_pattern=None, ngram_range=(1, 2), sublinear_tf=True)
    pipeline = make_pipeline(words, LinearSVC(random_state=0))
    pipeline.fit([row.text for row in train], [row.label for row in train])
    return [str(label) for label in pipeline.predict([row.text for row in rows])]
