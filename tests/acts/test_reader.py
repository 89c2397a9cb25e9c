import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beetle_tui.analysis.acts_experiments import own_examples, read_in_setting
from beetle_tui.analysis.acts_fit import digest
from beetle_tui.course.loader import load_course
from beetle_tui.language.acts.context import ActContext, expected_acts
from beetle_tui.language.acts.model import shipped_model
from beetle_tui.language.acts.reader import read_act, read_as, worth_keeping
from beetle_tui.language.acts.scheme import acts, examples
from beetle_tui.language.acts.words import words_of
from beetle_tui.language.closed.wording import answer_text
from beetle_tui.language.meaning import Neighbour

ASKED = ActContext("explain")


def test_the_shipped_model_was_fitted_to_todays_examples():
    assert shipped_model().digest == digest(), "run python -m beetle_tui.analysis.acts_fit"


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("ｏｐｅｎ\u3000ｓｗｉｔｃｈ Ｙ", "open switch Y"),
        ("what is volt\u00adage\u200b？", "what is voltage?"),
        ("I don´t know", "I don't know"),
        ("measure between 1 and \N{MINUS SIGN}", "measure between 1 and -"),
    ],
)
def test_other_keyboards_and_pasted_text_give_the_same_words(typed, plain):
    assert words_of(typed) == words_of(plain)


def test_each_act_has_examples_and_a_separate_test_set():
    assert all(len(examples()[act]) >= 30 and len(examples("test")[act]) >= 20 for act in acts())
    seen = {tuple(words_of(row.text)) for row in own_examples("examples")}
    assert [row.text for row in own_examples("test") if tuple(words_of(row.text)) in seen] == []


def test_unseen_phrasings_are_mostly_read_rightly_and_seldom_acted_on_wrongly():
    readings = [(row.label, read_in_setting(row)) for row in own_examples("test")]
    assert sum(reading.act == act for act, reading in readings) > 0.9 * len(readings)
    assert sum(reading.act != act and not reading.menu for act, reading in readings) < 0.05 * len(readings)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "A and C",
            "1.5",
            "no",
            "yes",
            "it is open",
            "b",
            "0",
            "none",
            "off",
            "-",
            "+",
            "open switch",
            "switch X off",
        ),
        *("opening switch Y cuts B off", "open switch X leaves a hole in the loop", "close X and A lights", "日本語"),
        *(
            "a diference in elecrical stats",
            'they aren"t conected',
            "not sure, is it a short?",
            "[/b]",
            "short circuit",
        ),
    ],
)
def test_answers_stay_answers(text):
    reading = read_act(text, ASKED)
    assert (reading.act, reading.menu) == ("answer", ())


def test_every_answer_and_choice_in_the_course_is_read_as_an_answer():
    steps = [step for step in load_course().steps() if step.kind not in ("read", "build")]
    said = [(step, text) for step in steps for text in (answer_text(step), *step.choices)]
    said += [(step, reference.text) for step in steps for reference in step.references]
    readings = [(text, read_act(text, ActContext(step.kind, choices=step.choices))) for step, text in said]
    assert [text for text, reading in readings if reading.act != "answer" or reading.menu] == []


def test_yes_and_no_depend_on_what_was_asked_whatever_was_learnt():
    as_answer = [Neighbour("t", "answer", 1.0, "own")]
    assert read_act("no", ActContext("confirm"), as_answer).act == "no"
    assert read_act("no", ActContext("predict"), [Neighbour("t", "no", 1.0, "own")]).act == "answer"
    assert read_act("ok", ASKED).act == "yes"


@pytest.mark.parametrize(
    ("text", "act", "slots"),
    [
        ("um, what do you mean by a closed path?", "define", {"term": "closed path"}),
        ("whats voltge", "define", {"term": "voltage"}),
        ("what does that mean", "define", {"term": ""}),
        ("go to lesson two", "navigate", {"target": "lesson", "lesson": "2"}),
        ("go to lesson thirteen", "navigate", {"target": "lesson", "lesson": "13"}),
        ("take me to the lesson on short circuits", "navigate", {"target": "lesson", "lesson": "short circuits"}),
        ("next lesson", "navigate", {"target": "lesson", "lesson": "next"}),
        ("skip", "navigate", {"target": "next"}),
        ("go back", "navigate", {"target": "back"}),
        ("back to the reading", "navigate", {"target": "reading"}),
        ("lessons", "navigate", {"target": "menu"}),
        ("quit", "navigate", {"target": "quit"}),
        ("thanks!", "social", {"kind": "thanks"}),
        ('I don"t knwo', "dont_know", {}),
        ("hint", "hint", {}),
        ("help", "help", {}),
        ("repeat", "repeat", {}),
    ],
)
def test_acts_and_their_slots(text, act, slots):
    reading = read_act(text, ASKED)
    assert (reading.act, reading.slots, reading.menu) == (act, slots, ())
    assert read_as(text, act).slots == slots


def test_a_doubtful_phrase_brings_a_menu_until_it_is_taught():
    doubtful = read_act("throw me a bone", ASKED)
    assert "answer" in doubtful.menu and 2 <= len(doubtful.menu) <= 4 and not worth_keeping(doubtful)
    taught = read_act("throw me a bone", ASKED, [Neighbour("t", "repeat", 1.0, "own")])
    assert (taught.act, taught.menu) == ("repeat", ()) and worth_keeping(taught)


def test_a_labeller_outranks_the_student_and_other_students_overturn_nothing_clear():
    own, labelled = Neighbour("a", "undo", 1.0, "own"), Neighbour("b", "hint", 1.0, "labeller")
    assert read_act("throw me a bone", ASKED, [own, labelled]).act == "hint"
    crowd = [Neighbour(str(number), "give_answer", 1.0, "pooled") for number in range(5)]
    assert read_act("the path is open", ASKED, crowd).act == "answer"


@pytest.mark.parametrize(("text", "act"), [("Hint!", "hint"), ("I don't know", "dont_know"), ("quit", "navigate")])
def test_a_stray_grade_cannot_make_an_advertised_request_an_answer(text, act):
    assert read_act(text, ASKED, [Neighbour("t", "answer", 1.0)]).act == act


def test_a_label_from_another_scheme_is_ignored():
    assert read_act("hint", ASKED, [Neighbour("t", "book_flight", 1.0)]).act == "hint"


def test_expected_acts_follow_the_task():
    building, asked = expected_acts(ActContext("build")), expected_acts(ActContext("explain", ("hint",)))
    assert max(building, key=building.get) == "command" and max(asked, key=asked.get) == "answer"
    assert sum(asked.values()) == pytest.approx(1) and min(asked.values()) > 0


@given(st.text() | st.text("abx12+-.?' ", max_size=30), st.sampled_from(["explain", "build", "read", "confirm"]))
def test_any_text_has_a_reading(text, expecting):
    reading = read_act(text, ActContext(expecting))
    assert reading.act in acts() and reading.perplexity >= 1 and (reading.act == "command" or not reading.edits)


def test_a_pasted_megabyte_is_an_answer():
    assert read_act("the path is closed so " * 50_000, ASKED).act == "answer"


def test_reading_an_act_imports_nothing_heavy():
    code = (
        "import sys, beetle_tui.language.memory, beetle_tui.language.acts.reader as r;"
        "r.read_act('hi', r.ActContext());"
        "print({'sklearn', 'scipy', 'onnxruntime', 'huggingface_hub'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
