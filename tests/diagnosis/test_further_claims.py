"""Model-written remarks added to a right answer, typed and as speech gives them."""

import re

import pytest

from beetle_tui.circuit.netlist import parse_netlist
from beetle_tui.course.loader import load_course
from beetle_tui.course.schema import Reference, Step
from beetle_tui.language.answers.diagnoser import diagnose

QUESTIONS = ("why-one-wire-fails", "what-a-bulb-needs", "why-a-on-with-y-open", "mixed-b-c-series", "b-out-4-plus")
GAP_IN_B = (Reference("The open switch makes a gap in bulb B's path."),)


def verdicts(remark):
    for name in QUESTIONS:
        step = load_course().find(name)[1]
        right = step.references[0].text
        for text in (f"{right} {remark}.", f"{right[:-1]}, and {remark}", re.sub(r"[.,]", "", f"{right} {remark}")):
            diagnosis = diagnose(text.lower(), step)
            yield text, "unsure" if diagnosis.unsure else diagnosis.label


@pytest.mark.parametrize(
    "remark",
    [
        "only one wire is needed",
        "a bulb only needs one wire",
        "you don't need a second wire",
        "the bulb uses up the current",
        "less current comes out than goes in",
        "current can jump across a gap",
        "voltage is the same as current",
        "an open switch lets current through",
        "more resistance means more current",
        "a wire has more resistance than a bulb",
        "the bulb nearest the battery gets the current first",
        "the path doesn't have to be closed",
    ],
)
def test_a_false_remark_is_never_praised(remark):
    assert [text for text, verdict in verdicts(remark) if verdict == "correct"] == []


@pytest.mark.parametrize(
    "remark",
    [
        "an open switch stops the current",
        "a burned out bulb makes a gap",
        "current can't cross a gap",
        "bulbs have resistance",
        "more resistance means less current",
        "voltage is not the same as current",
    ],
)
def test_a_true_remark_costs_nothing(remark):
    assert [text for text, verdict in verdicts(remark) if verdict != "correct"] == []


@pytest.mark.parametrize("text", ["The switch is open so there's a gap", "X makes a gap", "the circuit is broken"])
def test_whose_path_a_gap_is_in_goes_without_saying_only_where_every_bulb_is_cut_off(text):
    def label(netlist):
        references = (*GAP_IN_B, Reference("Bulb B is not in a closed path."))
        step = Step("off", "explain", "Why is bulb B off?", circuit=parse_netlist(netlist), references=references)
        return diagnose(text, step).label

    assert label("battery V p n; switch X p 1 open; bulb A 1 2; bulb B 2 n") == "correct"
    assert label("battery V p n; bulb A p n; switch X p 1 open; bulb B 1 n") != "correct"


def test_a_wrong_voltage_is_cited_with_its_amount():
    diagnosis = diagnose("each bulb gets 3 volts", load_course().find("why-series-dims")[1])
    assert [(one.clause, one.parts) for one in diagnosis.contradicted] == [
        ("bulbs A and B have 3 V across each", ("A", "B"))
    ]
