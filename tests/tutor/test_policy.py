from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.errors import BeetleError
from beetle_tui.language.meaning import ActReading, Interpretation
from beetle_tui.tutor.dialogue import step
from beetle_tui.tutor.mastery import traced
from beetle_tui.tutor.policy import load_policy

OWN = """name: mine
rules:
  - {when: [hint], choose: {vague_hint: 3, reading: 1, try_it: 4}, because: A coin says so.}
"""


def test_the_control_tells_the_answer_at_once(chat):
    outcome = chat("why", policy="tell").say("it is in a closed path")
    assert outcome.moves == ("give_answer",)


def test_logged_probabilities_are_the_ones_used(chat, course, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(OWN)
    talk, asked = chat("why", policy=path), Interpretation("hint", ActReading("hint"))
    outcomes = [step(course, talk.policy, talk.state, asked, seed) for seed in range(400)]
    (choice,) = outcomes[0].choices
    assert choice.alternatives == {"vague_hint": 0.75, "reading": 0.25}
    assert (choice.reason, choice.features["situation"]) == ("A coin says so.", "hint")
    assert 270 < Counter(outcome.tactic for outcome in outcomes)["vague_hint"] < 330
    assert step(course, talk.policy, talk.state, asked, 0) == outcomes[0]


def test_a_faulty_policy_is_refused_by_line(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(OWN.replace("[hint]", "[hunt]"))
    with pytest.raises(BeetleError, match=r"line 3.*hunt"):
        load_policy(path)
    with pytest.raises(BeetleError, match="adaptive or tell"):
        load_policy("socratic")


@given(st.integers(10, 990), st.sampled_from(["either_or", "predict", "explain"]))
def test_a_right_answer_never_lowers_mastery_and_a_wrong_one_never_raises_it(thousandths, form):
    known = thousandths / 1000
    assert 0 < traced(known, 0, form) <= known <= traced(known, 1, form) < 1
