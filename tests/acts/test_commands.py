import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beetle_tui.circuit.edits import apply_edits
from beetle_tui.circuit.netlist import parse_netlist
from beetle_tui.circuit.parts import Edit
from beetle_tui.circuit.solver import solve
from beetle_tui.errors import BeetleError
from beetle_tui.language.acts.context import ActContext
from beetle_tui.language.acts.reader import read_act

BENCH = parse_netlist("battery V p n; switch X p 1 open; switch Y 1 2 closed; bulb A 2 3; bulb B 3 4; wire W 4 n")


def edits(text, expecting="build"):
    return list(read_act(text, ActContext(expecting, bench=BENCH)).edits)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Open switch Y.", [Edit("open", "Y", "switch")]),
        ("could you um clsoe close swich ex please", [Edit("close", "X", "switch")]),
        ("open X, no, why", [Edit("open", "Y")]),
        ("turn X on and flip Y", [Edit("close", "X"), Edit("flip", "Y")]),
        ("close both switches", [Edit("close", "X", "switch"), Edit("close", "Y", "switch")]),
        ("burn out bulb a", [Edit("burn", "A", "bulb")]),
        ("fix the bulb", [Edit("mend", kind="bulb")]),
        ("add a bulb", [Edit("add", kind="bulb")]),
        ("add two bulbs in parallel", [Edit("add", kind="bulb", across="A")] * 2),
        ("put a switch in series with B", [Edit("add", kind="switch", after="B")]),
        ("add a switch to A", [Edit("add", kind="switch", after="A")]),
        ("connect terminal two to the minus side of the battery", [Edit("add", kind="wire", nodes=("2", "-"))]),
        (
            "connect plus to 1, 2 to 3 and 4 to minus",
            [Edit("add", kind="wire", nodes=ends) for ends in (("+", "1"), ("2", "3"), ("4", "-"))],
        ),
        (
            "add a wire from 1 to 2 and from 3 to 4 then close X",
            [
                Edit("add", kind="wire", nodes=("1", "2")),
                Edit("add", kind="wire", nodes=("3", "4")),
                Edit("close", "X"),
            ],
        ),
        ("put them in parallel", [Edit("rewire", "B", across="A")]),
        ("wire bulbs B and A in series", [Edit("rewire", "A", after="B")]),
        ("put a bulb in parallel", [Edit("add", kind="bulb", across="A")]),
        ("short out B", [Edit("add", kind="wire", across="B")]),
        ("take A out", [Edit("remove", "A")]),
        ("remove the wire from 4 to negative", [Edit("remove", "W", "wire")]),
        ("replace A with a wire", [Edit("remove", "A"), Edit("add", kind="wire", nodes=("2", "3"))]),
        ("put A between 1 and 3", [Edit("rewire", "A", nodes=("1", "3"))]),
        ("turn the battery round", [Edit("rewire", "V", nodes=("n", "p"))]),
        ("measure between 1 and 4", [Edit("measure", nodes=("1", "4"))]),
        ("measure from one to for", [Edit("measure", nodes=("1", "4"))]),
        ("measure 1-4", [Edit("measure", nodes=("1", "4"))]),
        ("what's the voltage across bulb B?", [Edit("measure", across="B")]),
        ("move the black lead to 3", [Edit("measure", nodes=("", "3"))]),
        ("red on +, black on 2", [Edit("measure", nodes=("+", "2"))]),
    ],
)
def test_orders(text, expected):
    assert edits(text) == edits(text, "explain") == expected


@pytest.mark.parametrize(
    "text",
    [
        "don't open X",
        "open X and A goes off",
        "if you open X",
        "X is open",
        "close X and the bulb lights",
        "open X and B off",
        "open X " * 300 + "or not",
    ],
)
def test_what_is_not_wholly_an_order_changes_nothing(text):
    assert edits(text) == []


def test_a_bare_phrase_is_an_order_only_at_the_bench():
    assert edits("switch X off") == [Edit("open", "X")]
    assert edits("switch X off", "table") == edits("open switch", "explain") == []


def test_how_to_wire_something_is_an_answer_to_a_choice_with_no_circuit():
    choosing = ActContext("identify", choices=("Beside it", "Ahead of it"))
    assert read_act("put it in series with the lamp", choosing).act == "answer"
    assert read_act("put A in series with B", ActContext("identify", bench=BENCH, choices=choosing.choices)).edits


@pytest.mark.parametrize(
    "wiring",
    ["bulb A p 1; bulb B 1 2; bulb C 2 n", "bulb A p n; bulb B p n; bulb C p n", "bulb A p 1; bulb B 1 n; bulb C 1 n"],
)
@pytest.mark.parametrize(("how", "brightness"), [("parallel", 1), ("series", 1 / 9)])
def test_bulbs_are_rearranged_with_no_gap_or_short(wiring, how, brightness):
    bench = parse_netlist(f"battery V p n; {wiring}")
    solution = solve(apply_edits(bench, read_act(f"put the bulbs in {how}", ActContext("build", bench=bench)).edits))
    assert solution.brightness == pytest.approx(dict.fromkeys("ABC", brightness), rel=1e-4)
    assert not solution.short


WORDS = "open add put connect swap replace measure remove a bulb wire switch battery X B it all and to with 1 + red on"


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=7))
def test_any_order_is_carried_out_or_refused_kindly(words):
    try:
        assert apply_edits(BENCH, edits(" ".join(words))).nodes or "remove" in words
    except BeetleError as error:
        assert error.title
