import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beetle_tui.circuit.diagram import draw
from beetle_tui.circuit.netlist import parse_netlist, write_netlist
from beetle_tui.circuit.parts import MAX_PARTS
from beetle_tui.circuit.words import describe
from beetle_tui.errors import BeetleError
from tests.circuit.random_circuits import circuits

CLEAN = "battery V p n 4.5\nswitch X p 1 open\nbulb A 1 n burned\n"


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffBATTERY V p n 4.5V\r\n\r\nSwitch X P 1 OPEN # note\r\n\tbulb  A 1 N burned out",
        "kind,name,node,node,state\nbattery,V,p,n,4.5\n,,,,\nswitch,X,p,1,open\nbulb,A,1,n,burnt",
        'battery;V;p;n;4,5\n"switch";"X";"p";"1";"open"\nbulb;A;1;n;burned-out',
        "battery V p n 4.5 volts; switch X p 1 off; lamp A 1 n damaged;",
    ],
)
def test_reads_netlists_as_people_type_them(text):
    assert parse_netlist(text) == parse_netlist(CLEAN)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("blub A 1 2", "Did you mean bulb"),
        ("bulb A 1", "two nodes"),
        ("bulb v 1 2", "Two parts are named"),
        ("switch X 1 2 ajar", "open or closed"),
        ("wire W 1 2 3", "only a name and two nodes"),
        ("battery U 1 2 nan", "voltage"),
        ("battery U 1 2 -3", "swap its nodes"),
        ("bulb \x1b[2J 1 2", "cannot be a name"),
    ],
)
def test_errors_name_the_line_and_the_cause(line, cause):
    with pytest.raises(BeetleError, match=f"^lamp.net, line 3: .*{cause}"):
        parse_netlist(f"battery V p n\n\n{line}", "lamp.net")


def test_too_many_parts_are_refused():
    with pytest.raises(BeetleError, match="more than"):
        parse_netlist("".join(f"bulb B{n} 1 2\n" for n in range(MAX_PARTS + 1)))


@given(circuits())
def test_what_is_written_reads_back(circuit):
    assert parse_netlist(write_netlist(circuit)) == circuit


WORD = st.sampled_from(["1", "2", "+", "-", "²", "٣", "A", "ß", "電", "open", "1e9", ";"]) | st.text(max_size=3)
LINE = st.tuples(st.sampled_from(["battery", "bulb", "switch", "wire", "meter"]), WORD, WORD, WORD).map(" ".join)


@settings(max_examples=200)
@given(st.lists(LINE, max_size=3).map("\n".join) | st.text())
def test_any_text_is_drawn_or_refused(text):
    try:
        circuit = parse_netlist(text)
    except BeetleError as error:
        assert error.line
    else:
        assert draw(circuit).text and describe(circuit)


def test_the_command_draws_and_solves(beetle, tmp_path):
    path = tmp_path / "lamp.net"
    path.write_text("battery V p n\nswitch X p 1 closed\nbulb A 1 2\nwire W 2 n\nmeter M p 2\n")
    row = json.loads(beetle("circuit", path, "--json").stdout)
    assert (row["bulbs"], row["short"], row["readings"]) == ({"A": True}, False, {"M": 1.5})
    assert "(✺) A" in beetle("circuit", path).stdout
    path.write_text("# nothing yet\n")
    refused = beetle("circuit", path)
    assert refused.returncode == 1 and "lamp.net: The netlist has no parts" in refused.stderr
