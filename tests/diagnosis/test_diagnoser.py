from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beetle_tui.circuit.netlist import parse_netlist
from beetle_tui.course.loader import load_course, load_situations
from beetle_tui.course.schema import Reference, Step
from beetle_tui.language.answers.corpus import LABELS
from beetle_tui.language.answers.diagnoser import diagnose, expected, regrade
from beetle_tui.language.answers.lexicon import lexicon
from beetle_tui.language.answers.parser import parse
from beetle_tui.language.answers.references import reference_faults
from beetle_tui.language.answers.truth import truth
from beetle_tui.language.answers.wording import prompt_for
from beetle_tui.language.judge import judge
from beetle_tui.language.meaning import Neighbour

SIGNS = {"correct": "+", "partially_correct_incomplete": "~", "contradictory": "-"}
EXPLANATIONS = [step for step in load_course().steps() if step.kind == "explain"]


def step(name):
    return load_course().find(name)[1]


def written_answers():
    question = None
    for line in (Path(__file__).parent / "answers.txt").read_text(encoding="utf-8").splitlines():
        if line[1:2] == " " and line[0] != "#":
            yield question, line[0], line[2:]
        elif line:
            question = line


def clauses(findings):
    return [finding.clause for finding in findings]


def dialogue(name, *turns):
    diagnosis = None
    for text in turns:
        prompt = prompt_for(diagnosis.missing[0].fact) if diagnosis and diagnosis.missing else step(name).text
        diagnosis = diagnose(text, step(name), diagnosis.claims if diagnosis else (), prompt)
    return diagnosis


@pytest.mark.parametrize(("question", "sign", "text"), list(written_answers()))
def test_written_answers(question, sign, text):
    diagnosis = diagnose(text, step(question))
    got = "?" if diagnosis.unsure else SIGNS.get(diagnosis.label, diagnosis.label)
    assert got != "+" if sign == "!" else got == sign, diagnosis.trace


def test_the_course_poses_all_47_situations():
    aliases = [alias for situation in load_situations().values() for alias in situation.aliases]
    assert len(set(aliases)) == 47
    assert all(load_course().find(alias) for alias in aliases)


@pytest.mark.parametrize("question", EXPLANATIONS, ids=lambda question: question.id)
def test_what_the_tutor_would_say_is_accepted_and_its_prompts_are_not(question):
    assert reference_faults(question) == []
    assert diagnose(". ".join(clauses(expected(question))), question).label == "correct"
    for finding in expected(question):
        assert diagnose(prompt_for(finding.fact), question).label != "correct"


@pytest.mark.parametrize(
    ("question", "turns"),
    [
        ("why-a-on-with-y-open", ["it has a closed path", "and the battery"]),
        ("why-a-on-with-y-open", ["it has a closed path", "the battery"]),
        ("why-a-on-with-y-open", ["it has a closed path", "the battery is in that path too"]),
        ("why-a-on-with-y-open", ["it has a closed path", "the battery should connect to the bulb"]),
        ("why-a-on-with-y-open", ["it is in a path with the battery", "a closed one"]),
        ("why-a-on-with-y-open", ["it is in a path with the battery", "closed"]),
        ("why-a-on-with-y-open", ["it is in an open path with the battery", "it is in a closed path with the battery"]),
        ("parallel-b-burns", ["A is in a closed path with the battery", "and C"]),
        ("parallel-b-burns", ["A is in a closed path with the battery", "so is C"]),
        ("parallel-b-burns", ["there is a closed path", "A and C"]),
        ("b-out-1-plus", ["there is a gap", "between terminal 1 and the positive terminal"]),
        ("why-a-short", ["the battery is in a closed path", "the bulb isn't"]),
        ("why-a-short", ["the battery is in a closed path", "with no bulb"]),
        ("what-voltage-is", ["a difference in electrical states", "between two terminals"]),
        ("what-a-bulb-needs", ["a closed path", "the bulb and the battery"]),
    ],
)
def test_partial_answers_add_up(question, turns):
    assert dialogue(question, *turns[:-1]).label != "correct"
    last = dialogue(question, *turns)
    assert (last.label, last.unsure) == ("correct", False), last.trace


def test_a_later_claim_replaces_one_that_it_contradicts():
    last = dialogue("why-a-on-with-y-open", "A is in a closed path", "A is not in a closed path", "the battery")
    assert last.label != "correct"


def test_a_false_claim_is_not_forgiven_for_saying_nothing():
    first = "A is in a closed path with the battery and B is lit"
    assert dialogue("why-a-on-with-y-open", first, "bananas").label == "non_domain"
    assert dialogue("why-a-on-with-y-open", first, "B is off").label == "correct"


def test_it_names_what_is_matched_missing_and_false():
    partial = diagnose("its in a complete loop", step("why-a-on-with-y-open"))
    assert clauses(partial.matched) == ["bulb A is in a closed path"]
    assert clauses(partial.missing) == ["bulb A is in a path with the battery"]
    assert partial.terms == (("complete loop", "closed path"),)
    wrong = diagnose("A and C are in closed paths but B is lit", step("parallel-b-burns"))
    assert [(finding.clause, finding.quote, finding.parts) for finding in wrong.contradicted] == [
        ("bulb B is lit", "B is lit", ("B",))
    ]
    assert clauses(wrong.matched) == ["bulbs A and C are in a closed path"]


def test_a_true_claim_beside_the_point_is_not_a_false_one():
    assert diagnose("bulb C is lit", step("why-a-on-with-y-open")).label == "irrelevant"
    assert diagnose("bulb B is lit", step("why-a-on-with-y-open")).label == "contradictory"


def test_it_names_what_it_did_not_understand():
    diagnosis = diagnose("Z makes a gap and the bulb sulks about it", step("why-c-off-with-z-open"))
    assert diagnosis.unsure
    assert diagnosis.not_understood == ("the bulb sulks about it",)
    assert diagnosis.confidence < 0.5


@pytest.mark.parametrize(
    ("text", "misconception"),
    [
        ("A uses up the current", "current_used_up"),
        ("the battery always gives the same current", "constant_current"),
        ("a switch only affects the bulbs after it", "downstream_only"),
        ("voltage is the same thing as current", "voltage_is_current"),
        ("a bulb only needs one wire", "one_wire"),
        ("they are parallel because of the way they are drawn", "judged_by_drawing"),
    ],
)
def test_misconceptions_are_named(text, misconception):
    assert diagnose(text, step("why-a-c-parallel")).misconception == misconception


def test_a_question_needs_no_circuit_and_no_words_from_the_lexicon():
    question = Step(
        "q", "explain", "Why does the fuse matter?", references=(Reference("It melts before the cable can."),)
    )
    assert diagnose("because it melts before the cable does", question).label == "correct"
    assert diagnose("it never melts before the cable", question).label == "contradictory"
    assert diagnose("it is cheap", question).label != "correct"


def test_references_that_cannot_be_used_are_reported():
    texts = ["Bulb A is in a closed path.", "Bulb A is burned out.", "Colourless green ideas."]
    circuit = parse_netlist("battery V p n; bulb A p n")
    faults = dict(
        reference_faults(Step("q", "explain", "Why?", circuit=circuit, references=tuple(map(Reference, texts))))
    )
    assert list(faults) == [1, 2]
    assert "not true here that bulb A is burned out" in faults[1]


def test_labellers_grades_decide_the_same_words_but_not_near_ones():
    question, text = step("why-c-off-with-z-open"), "the drawbridge is raised"
    assert judge(text, question).label != "correct"
    taught = judge(text, question, neighbours=(Neighbour("t", "correct", 1.0),))
    assert (taught.label, taught.unsure, taught.missing) == ("correct", False, ())
    assert judge(text, question, neighbours=(Neighbour("t", "correct", 1.0, "own"),)).label != "correct"
    near = (Neighbour("t", "correct", 0.9), Neighbour("u", "correct", 0.9))
    assert judge("C is in a closed path", question, neighbours=near).label == "contradictory"


@pytest.mark.parametrize("label", LABELS)
@pytest.mark.parametrize("text", ["it is in a closed path with the battery", "it is in a closed path", "A is off"])
def test_a_wizards_label_and_the_cited_facts_agree(text, label):
    question = step("why-a-on-with-y-open")
    diagnosis = regrade(diagnose(text, question), label, question)
    assert diagnosis.label == label
    assert bool(diagnosis.missing) == (label != "correct")
    assert label == "contradictory" or not diagnosis.contradicted


WORDS = st.sampled_from([*sorted(" ".join(phrase) for phrase in lexicon().phrases), *"abcxyz123456.,"])
COMMON = st.sampled_from([word.text for word in parse("if it is not in a closed path, they are the same").words])


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(st.lists(WORDS | COMMON | st.text(max_size=4), max_size=14).map(" ".join), min_size=1, max_size=2),
    st.sampled_from(EXPLANATIONS),
)
def test_any_words_get_a_label_that_agrees_with_its_facts(turns, question):
    diagnosis = dialogue(question.id, *turns)
    assert bool(diagnosis.contradicted) == (diagnosis.label == "contradictory")
    assert diagnosis.label != "correct" or (diagnosis.matched and not diagnosis.missing)
    assert diagnosis.label != "partially_correct_incomplete" or (diagnosis.matched and diagnosis.missing)
    assert bool(diagnosis.not_understood) == diagnosis.unsure
    assert 0 <= diagnosis.confidence <= 1
    if not question.change:
        assert all(truth(finding.fact, question.circuit) is not False for finding in diagnosis.matched)


@pytest.mark.parametrize(
    ("question", "text"), [("mixed-b-c-series", "same branch"), ("mixed-a-c-parallel", "different loops")]
)
def test_a_fragment_is_about_the_two_that_the_question_names(question, text):
    assert dialogue(question, text).label == "correct"
