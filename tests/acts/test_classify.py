import json
from random import Random

import numpy as np
import pytest
from sklearn.metrics import f1_score

from beetle_tui import pretrained
from beetle_tui.analysis import acts_experiments, acts_learning, metrics
from beetle_tui.language.acts.baselines import by_paper
from beetle_tui.language.acts.classifier import Classifier
from beetle_tui.language.acts.edit_neighbours import edit_neighbours
from beetle_tui.language.acts.labelled import Said
from beetle_tui.language.acts.ngram import ActNgram
from beetle_tui.language.embedding import embed, poolings

needs_minilm = pytest.mark.skipif(not pretrained.is_present("minilm"), reason="run `beetle models fetch minilm`")


def test_the_papers_mass_falls_in_three_bands():
    known = [text.split() for text in ("a b c", "a b x", "a b y", "a x y", "x y z")]
    [mass] = edit_neighbours(known, [0, 1, 2, 3, 4], [["a", "b", "c"]], 5)
    assert mass == pytest.approx([0.85, 0.06, 0.06, 0.03, 0])


def test_the_ngram_adds_a_half_and_backs_off():
    ngram = ActNgram(["a", "b"], order=2, enough=3)
    for history, act in [("a", "b")] * 3 + [("b", "a")]:
        ngram.count([history], act)
    assert ngram.expect(["b", "a"]) == [0.5 / 4, 3.5 / 4]
    assert ngram.expect(["b"]) == ngram.expect([]) == [1.5 / 5, 3.5 / 5]


def talk(dialogues):
    """The word "right" agrees after a question, and only acknowledges after a statement."""
    random, rows = Random(dialogues), []
    for dialogue in range(dialogues):
        for _ in range(20):
            text, act, reply = random.choice([("is it on?", "ask", "agree"), ("it is on", "state", "acknowledge")])
            rows += [Said(text, act, "a", str(dialogue)), Said("right", reply, "b", str(dialogue))]
    return rows


def test_context_is_used_where_it_gains():
    train, test = talk(10), talk(2)
    classifier, gold = Classifier(train, {}), [row.label for row in test]
    assert classifier.gained == ["context"]
    assert classifier.predict(test) == by_paper(train, test) == gold != classifier.predict(test, using=())
    gains = [f.estimate.value for f in acts_experiments.context("talk", train, test, {}) if "gain" in f.measure]
    assert min(gains) > 0.1


def test_a_users_habits_are_used_where_they_gain():
    train = [Said("do it", label, label) for label in ("send", "save") for _ in range(100)]
    classifier = Classifier(train, {})
    assert classifier.predict([Said("do it", user="send"), Said("do it", user="save")]) == ["send", "save"]
    assert Classifier([Said(row.label, row.label, row.user) for row in train], {}).gained == []


def test_the_learning_curve_shows_a_habit_being_learnt():
    answers = [
        Said("purple" if turn % 2 else "it is open", "non_domain" if turn % 2 else "correct", "sam", "q")
        for turn in range(60)
    ]
    gains = {f.data: f.estimate.value for f in acts_learning.on_answers(answers) if "gain" in f.measure}
    assert gains == {"BEETLE grades": 1.0, "BEETLE answer or not": 0.5}


@needs_minilm
def test_meaning_generalises_and_rejects_what_is_out_of_scope():
    train = [Said(f"{verb} {thing}", "food") for verb in ("cook", "order", "I want") for thing in ("pasta", "soup")]
    train += [Said(f"{verb} {thing}", "music") for verb in ("play", "order", "I want") for thing in ("jazz", "a song")]
    train += [Said(text, "oos") for text in ("how tall is Everest", "who won the election", "how far is Mars")]
    test = [Said("some lasagne"), Said("some opera"), Said("how deep is the ocean")]
    texts = [row.text for row in train + test]
    assert Classifier(train, dict(zip(texts, poolings(texts), strict=True))).predict(test) == ["food", "music", "oos"]


@needs_minilm
def test_a_vector_does_not_depend_on_its_company():
    alone, crowded = embed(["a closed path"]), embed(["a closed path", "", *["word " * 500] * 2, *"abcdefghij" * 4])
    assert np.array_equal(alone[0], crowded[0]) and np.allclose(np.linalg.norm(crowded, axis=1), 1)


def test_the_command_keeps_ids_and_ignores_the_rows_labels(beetle, tmp_path):
    train, rows = tmp_path / "train.csv", tmp_path / "rows.jsonl"
    train.write_text("Text;Label\nplay a song;music\nplay some jazz;Music\ncook pasta;food\ncook soup;food\n")
    rows.write_text('{"id": 7, "text": "play jazz", "label": "food"}\n{"id": "007", "text": "cook"}\n{"text": ""}\n')
    done = beetle("classify", rows, "--train", train, "--method", "words", "--json")
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert results[:2] == [{"id": 7, "label": "music"}, {"id": "007", "label": "food"}] and results[2]["id"] == 3


def test_one_label_is_refused(beetle, tmp_path):
    train = tmp_path / "train.csv"
    train.write_text("text,label\nplay,music\n")
    done = beetle("classify", train, "--train", train)
    assert done.returncode == 1 and "fewer than two labels" in done.stderr and "Traceback" not in done.stderr


def test_eval_needs_no_data_for_the_tutors_acts(beetle):
    rows = [json.loads(line) for line in beetle("eval", "acts", "--json").stdout.splitlines()]
    scores = {row["method"]: row["estimate"]["value"] for row in rows if row.get("measure") == "accuracy"}
    assert scores["shipped"] > max(scores["paper"], scores["TF-IDF"])


def test_metrics_agree_with_scikit_learn_and_widen_for_groups():
    random = Random(0)
    gold, guessed = random.choices("abc", k=200), random.choices("abd", k=200)
    score = metrics.weighted_f1(gold, guessed)
    assert (
        score.low < score.value == pytest.approx(f1_score(gold, guessed, average="weighted"))
        and score.value < score.high
    )
    assert metrics.confusion("aab", "abb", "ab") == [[1, 1], [0, 1]]
    values = [0] * 50 + [1] * 50
    assert metrics.mean(values, groups=values).high > metrics.mean(values).high > 0.5
