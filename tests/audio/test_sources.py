import json
import math
from functools import cache

import pytest

from beetle_tui.course.loader import load_course
from beetle_tui.course.schema import Reference, Step
from beetle_tui.errors import BeetleError
from beetle_tui.folders import cache_folder
from beetle_tui.speech.lm.arpa import arpa_lines
from beetle_tui.speech.lm.balance import balanced
from beetle_tui.speech.lm.kneser_ney import count, estimate
from beetle_tui.speech.lm.pronounce import dictionary, pronunciations
from beetle_tui.speech.lm.search import search_files
from beetle_tui.speech.lm.sources import course_model, file_model, for_turn, general_model, text_model
from beetle_tui.speech.lm.text import mended

RIGHT = "bulb a is in a closed path with the battery"
QUESTION = Step("why", "explain", "Why is it lit?", skill="closed_paths", references=(Reference(RIGHT),))
PAIRS = [
    (RIGHT, "bulb a is in an open path with the battery"),
    (RIGHT, "bulb c is in a closed path with the battery"),
    ("switch x is closed", "switch z is open"),
    ("terminal one is connected to the positive terminal", "terminal four is connected to the negative terminal"),
    ("there is a gap in the path", "there is no gap in the path"),
    ("bulb b will be on", "bulb b will be off"),
]


@cache
def shipped():
    return course_model(load_course())


def score(model, text):
    return model.score(text.split())


@pytest.mark.parametrize(("one", "other"), PAIRS)
def test_balanced_text_counts_equally_for_a_minimal_pair(one, other):
    model = estimate(count([balanced(one.split())]))
    first, second = (model.text_probabilities([text.split()]).prod() for text in (one, other))
    assert first == pytest.approx(second, rel=0.2 if one == RIGHT else 0.01)  # "a" is both a name and the article


def test_the_article_and_the_preposition_are_left_alone():
    words = ["a", "bulb", "on", "one", "wire"]
    assert balanced(words) == words


def test_neither_the_reference_nor_a_class_of_right_answers_tilts_the_model():
    model = for_turn(course_model(load_course(), [right for right, _ in PAIRS] * 100), QUESTION)
    for right, wrong in PAIRS:
        assert abs(score(model, right) - score(model, wrong)) < 1
    assert score(model, RIGHT) - score(model, RIGHT.replace(" is ", " is not ")) < 2


def test_the_course_model_prefers_the_domain_and_still_hears_other_talk():
    general = general_model()
    assert score(shipped(), RIGHT) > score(general, RIGHT) + 20
    other = "my grandmother went to the market on saturday morning to buy some fresh bread"
    assert score(shipped(), other) > score(general, other) - 0.5 * len(other.split())
    assert all(shipped().in_domain(word) for word in ("um", "uh", "it's", "you've"))


def test_any_word_has_a_score_no_higher_than_its_prefixes():
    model = shipped()
    state = model.step(model.start, "the")[1]
    for word in ("battery", "giraffe", "qzxqzx"):
        scores = [model.prefix(state, word[:length]) for length in range(len(word) + 1)] + [model.step(state, word)[0]]
        assert scores == sorted(scores, reverse=True) and math.isfinite(scores[-1])


def test_the_turn_s_mix_follows_the_topic_and_the_expected_acts():
    answering, stuck = (for_turn(shipped(), QUESTION, {"answer": p, "hint": 1 - p}) for p in (1.0, 0.2))
    assert score(answering, RIGHT) > score(shipped(), RIGHT)
    assert score(stuck, "give me a hint") > score(answering, "give me a hint") + 1


def test_stored_text_is_learnt_and_leaves_nothing_on_disk():
    phrase = "the zorblat is all joined up"
    model = course_model(load_course(), [phrase] * 5)
    assert score(model, phrase) > score(shipped(), phrase) + 10
    from pocketsphinx import Decoder

    with search_files(model) as (trigram, lexicon):
        decoder = Decoder(lm=str(trigram), dict=str(lexicon), loglevel="FATAL")
    assert decoder.lookup_word("zorblat") and decoder.lookup_word("because")
    assert not trigram.parent.exists()
    assert not any(b"zorblat" in path.read_bytes() for path in (cache_folder() / "ngrams").glob("*/words.npy"))


def test_misspellings_are_mended_and_negations_are_not():
    text = [["battery", "connected"]] * 3 + [["batery", "nonconnected", "unconected", "voltmeter"]]
    assert mended(text)[-1] == ["battery", "nonconnected", "unconected", "voltmeter"]


def test_a_file_may_be_text_or_arpa(tmp_path):
    (tmp_path / "text").write_text("\ufeffRub out 42.\r\n\r\nRub out 7!\r\n", encoding="utf-8")
    from_text = file_model(tmp_path / "text")
    (tmp_path / "arpa").write_text("".join(arpa_lines(from_text.parts[0][0])))
    expected = score(from_text, "rub out forty two")
    assert score(file_model(tmp_path / "arpa"), "rub out forty two") == pytest.approx(expected, abs=0.01)
    assert expected > score(general_model(), "rub out forty two") + 10
    with pytest.raises(BeetleError, match="no English words"):
        text_model(["", "..."])


@pytest.mark.parametrize(
    ("word", "phones"),
    [
        ("unlit", "AH N L IH T"),
        ("lightbulbing", "L AY T B AH L B IH NG"),
        ("nichrome", "N IH K R OW M"),
        ("xzq", "EH K S Z IY K Y UW"),
    ],
)
def test_a_new_word_gets_a_pronunciation(word, phones):
    assert word not in dictionary()
    assert pronunciations(word) == (phones,)


def test_eval_lm_prints_the_paper_s_tables(beetle, tmp_path):
    rows = [{"id": n, "question": "q", "user": f"s{n % 10}", "text": PAIRS[n % 6][n % 7 % 2]} for n in range(90)]
    (tmp_path / "answers.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "talk.txt").write_text("well it is a nice day\nuh i think so\n")
    result = beetle("eval", "lm", tmp_path / "answers.jsonl", tmp_path / "talk.txt", "--json")
    found = {(r["table"], r["model"]): r["perplexity"]["value"] for r in map(json.loads, result.stdout.splitlines())}
    assert found["adapted", "adapt + typed + conversation"] < found["interpolated", "conversation"] / 3
    assert found["shipped", "course"] < found["shipped", "general English"]
