from typing import get_args, get_type_hints

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beetle_tui.circuit.edits import apply_edit, apply_edits
from beetle_tui.circuit.netlist import parse_netlist, write_netlist
from beetle_tui.circuit.parts import Circuit, Edit, Kind
from beetle_tui.circuit.solver import solve
from beetle_tui.circuit.words import describe, describe_edit
from beetle_tui.errors import BeetleError
from tests.circuit.random_circuits import circuits

BENCH = parse_netlist("battery V p n; switch X p 1; bulb A 1 2; bulb B 2 n")


@pytest.mark.parametrize(
    ("edit", "line", "words"),
    [
        (Edit("flip"), "switch X p 1 open", "opened switch X"),
        (Edit("burn", "a"), "bulb A 1 2 burned", "burned out bulb A"),
        (Edit("add", kind="wire", nodes=("1", "2")), "wire W 1 2", "added wire W between terminals 1 and 2"),
        (Edit("add", kind="bulb", across="B"), "bulb C 2 n", "added bulb C in parallel with bulb B"),
        (Edit("add", kind="switch", after="A"), "switch Y 3 2 closed", "added switch Y in series with bulb A"),
        (Edit("rewire", "B", nodes=("", "1")), "bulb B 2 1", "connected bulb B between terminals 2 and 1"),
        (Edit("measure", across="A"), "meter M 1 2", "put the red lead on terminal 1 and the black lead on terminal 2"),
    ],
)
def test_edits_and_their_words(edit, line, words):
    assert line in write_netlist(apply_edit(BENCH, edit)).splitlines()
    assert describe_edit(BENCH, edit) == words


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (Edit("burn"), "Say which: A or B"),
        (Edit("open", "A"), "A is a bulb"),
        (Edit("remove", "Q"), "There is no part Q"),
        (Edit("measure", nodes=("1", "9")), "There is no terminal 9"),
        (Edit("add", kind="wire"), "Say where"),
        (Edit("add", "a", "bulb"), "already a bulb named A"),
    ],
)
def test_an_impossible_edit_says_why(edit, message):
    with pytest.raises(BeetleError, match=message):
        apply_edit(BENCH, edit)


@pytest.mark.parametrize("kinds", [("battery", "bulb", "switch"), ("bulb", "battery"), ("battery", "switch", "bulb")])
def test_parts_added_with_no_place_make_a_working_circuit(kinds):
    assert solve(apply_edits(Circuit(), [Edit("add", kind=kind) for kind in kinds])).lit == {"A": True}


NAME = st.sampled_from(["", "", "", "A", "b", "V", "battery", "Q"])
NODES = st.lists(st.sampled_from(["", "+", "-", "1", "9", "k", "?"]), max_size=3).map(tuple)
VERB = st.sampled_from(get_args(get_type_hints(Edit)["verb"]))


@settings(max_examples=300)
@given(circuits(most=5), st.builds(Edit, VERB, NAME, st.none() | st.sampled_from(get_args(Kind)), NODES, NAME, NAME))
def test_any_edit_gives_a_sound_circuit_or_a_reason(circuit, edit):
    try:
        after = apply_edit(circuit, edit)
    except BeetleError as error:
        assert error.title
    else:
        assert parse_netlist(write_netlist(after)) == after
        assert describe_edit(circuit, edit)


@given(circuits())
def test_the_description_names_every_part_and_can_hide_the_outcome(circuit):
    words = describe(circuit, hide_outcome=True, hide_faults=True).lower()
    assert all(f"{part.kind} {part.name}".lower() in words for part in circuit.parts)
    assert not any(sign in words for sign in (" lit", " off", "short", "reads", "burned"))


def test_the_description_follows_the_current():
    assert describe(BENCH) == (
        "Battery V gives 1.5 V. A path runs from the positive battery terminal through closed switch X, terminal 1, "
        "bulb A, terminal 2 and bulb B to the negative battery terminal. Bulbs A and B are lit dimly."
    )
