import pytest

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.netlist import parse_netlist
from beetle_tui.course.notation import parse_edits, parse_goal
from beetle_tui.course.schema import Step
from beetle_tui.language.closed.judge import judge_closed


def task(netlist, solution, *goals):
    circuit = parse_netlist(netlist)
    return Step("t", "build", "?", circuit=circuit, goals=tuple(map(parse_goal, goals)), solution=parse_edits(solution))


def attempt(step, edits):
    return judge_closed("done", step, apply_edits(step.circuit, parse_edits(edits)))


LOOSE = task("battery V p n; bulb A 1 2; bulb B 3 4", "add wire + 1, add wire 2 3, add wire 4 -", "lit = A B")
BYPASS = task("battery V p n; bulb A p 1; bulb B 1 n", "add wire + 1", "lit = B")
ROOMS = task(
    "battery V p n; bulb A 1 n; bulb B 2 n",
    "add switch X + 1, add switch Y + 2",
    "close X, open Y: lit = A",
    "open X, close Y: lit = B",
)


@pytest.mark.parametrize(
    "edits",
    ["rewire A + -, rewire B - +", "add wire + 4, add wire 3 1, add switch S 2 -", "rewire A + 3, add wire 4 -"],
)
def test_any_circuit_that_behaves_passes(edits):
    assert attempt(LOOSE, edits).label == "correct"


def test_added_parts_may_have_any_names():
    assert attempt(ROOMS, "add switch X + 2, add switch Q + 1").label == "correct"


def test_unmet_goals_are_named():
    diagnosis = attempt(ROOMS, "add switch X + 1, add switch Y 1 2")
    assert [finding.clause for finding in diagnosis.missing] == ["with X open and Y closed, only bulb B is lit"]
    assert diagnosis.label == "partially_correct_incomplete"


@pytest.mark.parametrize(
    ("edits", "complaint"),
    [
        ("remove A, add wire + 1", "bulb A is in the circuit"),
        ("burn A, add wire + 1", "there is no bulb burned out"),
        ("add wire + -", "there is no short circuit"),
    ],
)
def test_cheats_do_not_pass(edits, complaint):
    assert complaint in [finding.clause for finding in attempt(BYPASS, edits).missing]


def test_an_empty_bench_is_no_solution():
    assert attempt(BYPASS, "remove A, remove B, remove V").label == "irrelevant"
