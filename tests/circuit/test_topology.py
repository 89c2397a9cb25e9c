from collections import Counter
from itertools import combinations, product

from hypothesis import given, settings
from msgspec.structs import replace

from beetle_tui.circuit.graphs import islands
from beetle_tui.circuit.netlist import parse_netlist
from beetle_tui.circuit.parts import Circuit
from beetle_tui.circuit.solver import solve
from beetle_tui.circuit.topology import MAX_PATHS, topology
from tests.circuit.random_circuits import circuits

MIXED = "battery V p n; switch X p 1; bulb A 1 n; bulb B 1 2; switch Y 2 n open; bulb C 1 3; switch Z 3 n"


def every_loop(circuit):
    parts = [part for part in circuit.parts if part.conducts]
    for size in range(1, len(parts) + 1):
        for chosen in combinations(parts, size):
            degrees = Counter(node for part in chosen for node in part.nodes)
            if set(degrees.values()) == {2} and len(set(islands(degrees, chosen).values())) == 1:
                yield {part.name for part in chosen}


@given(circuits(most=9))
def test_shared_paths_match_an_exhaustive_search(circuit):
    loops, facts = list(every_loop(circuit)), topology(circuit)
    for size in (1, 2, 3):
        for names in combinations([part.name for part in circuit.parts], size):
            assert facts.share_path(*names) == any(set(names) <= loop for loop in loops)
    assert all(facts.with_battery(name) for name, lit in solve(circuit).lit.items() if lit)


@settings(max_examples=40)
@given(circuits(most=12))
def test_paths_and_what_can_affect_what_are_exact_for_a_dozen_parts(circuit):
    facts, batteries = topology(circuit), {part.name for part in circuit.of_kind("battery")}
    assert set(map(frozenset, facts.paths())) == {frozenset(loop) for loop in every_loop(circuit) if loop & batteries}

    def lit(gaps):
        return solve(Circuit(tuple(replace(part, gap=gaps.get(part.name, part.gap)) for part in circuit.parts))).lit

    switches = [part.name for part in circuit.of_kind("switch")]
    every_setting = [dict(zip(switches, gaps, strict=True)) for gaps in product((False, True), repeat=len(switches))]
    for cause, bulb in product(circuit.of_kind("switch", "bulb"), circuit.of_kind("bulb")):
        pairs = ([lit(gaps | {cause.name: gap})[bulb.name] for gap in (False, True)] for gaps in every_setting)
        assert facts.can_affect(cause.name, bulb.name) == any(first != second for first, second in pairs)


def test_a_dozen_batteries_in_parallel_make_a_path_for_each_pair():
    assert len(topology(parse_netlist("".join(f"battery V{n} p n\n" for n in range(12)))).paths()) == 66


def test_any_of_a_long_row_of_switches_can_affect_the_bulb():
    for count in (10, 30):
        series = "".join(f"switch X{n} {n} {n + 1} open\n" for n in range(count))
        parallel = "".join(f"switch X{n} 0 {count} closed\n" for n in range(count))
        for switches in (series, parallel):
            assert topology(parse_netlist(f"battery V 0 n; bulb A {count} n\n{switches}")).can_affect("X0", "A")


def test_paths():
    facts = topology(parse_netlist(MIXED))
    assert facts.paths() == (("V", "X", "A"), ("V", "X", "C", "Z"))
    assert facts.share_path("A", "C") and not facts.share_battery_path("A", "C")


def test_series_parallel_and_what_affects_what():
    facts = topology(parse_netlist(MIXED))
    assert facts.in_series("B", "Y") and not facts.in_series("X", "A")
    assert facts.in_parallel("A", "B") and not facts.in_parallel("B", "Y") and not facts.in_parallel("X", "A")
    assert facts.affects("X", "A") and not facts.affects("X", "B") and facts.can_affect("X", "B")
    assert not facts.can_affect("Z", "A")


def test_terminals():
    facts = topology(parse_netlist("battery V p n; bulb A p 1; switch X 1 2 open; bulb B 2 3 burned; wire W 3 n"))
    assert [facts.poles(terminal) for terminal in "123"] == [{"+"}, set(), {"-"}]
    assert facts.connected("1", "+") and facts.same_state("1", "+") and not facts.connected("1", "3")


def test_exponentially_many_paths_are_not_all_walked():
    facts = topology(
        parse_netlist("battery V 0 60\n" + "".join(f"switch {s}{n} {n} {n + 1}\n" for n in range(60) for s in "XY"))
    )
    assert len(facts.paths()) == MAX_PATHS
    assert facts.with_battery("Y0") and facts.in_parallel("X0", "Y0")
