import unicodedata

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from beetle_tui.circuit.diagram import View, draw
from beetle_tui.circuit.edits import apply_edit
from beetle_tui.circuit.netlist import parse_netlist
from beetle_tui.circuit.parts import Circuit, Edit
from tests.circuit.random_circuits import circuits

UP, RIGHT, DOWN, LEFT = STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
SIDES = {
    "UP": {UP},
    "RIGHT": {RIGHT},
    "DOWN": {DOWN},
    "LEFT": {LEFT},
    "VERTICAL": {UP, DOWN},
    "HORIZONTAL": {LEFT, RIGHT},
}
USUAL = {
    "one bulb": "battery V p n; bulb A p n",
    "parallel": "battery V p n; bulb A p n; bulb B p k; switch Y k n open",
    "three paths": "battery V p n; switch X p a; bulb A a n; bulb B a b; switch Y b n open; bulb C a c; switch Z c n",
    "fault": "battery V 1 6; bulb A 1 2; bulb B 2 3 burned; bulb C 3 4; switch X 4 6; meter M 2 3",
    "bridge": "battery V p n; bulb A p 1; bulb B p 2; bulb C 1 n; bulb D 2 n; bulb E 1 2; meter M 1 2",
}


def arms(cell):
    """The ways that a piece of wire points, judged from its character alone."""
    if cell.glyph == "●":
        return set(STEPS)
    if cell.part or not "─" <= cell.glyph <= "╿" or cell.glyph in "╌╎╭╮╯╰":
        return set()
    return set().union(*(SIDES.get(word, set()) for word in unicodedata.name(cell.glyph).split()))


def net_from(drawing, start):
    """Follows wires as an eye would: a straight wire that another meets from both sides is crossed, not joined."""
    net, waiting = set(), [start]
    while waiting:
        if (point := waiting.pop()) not in net:
            net.add(point)
            for dx, dy in arms(drawing.at(*point)):
                x, y = point[0] + dx, point[1] + dy
                if dx and arms(drawing.at(x, y)) == {UP, DOWN}:
                    x += dx
                if (-dx, -dy) in arms(drawing.at(x, y)):
                    waiting.append((x, y))
    return frozenset(net)


def cells_of(drawing):
    return [(x, y, cell) for y, row in enumerate(drawing.rows) for x, cell in enumerate(row)]


def assert_shows_the_wiring(circuit, drawing):
    cells = cells_of(drawing)
    nets = {}
    wired = [part for part in circuit.parts if part.kind != "meter"]
    choices = []
    for part in wired:
        own = [(x, y, cell) for x, y, cell in cells if cell.part == part.name]
        assert part.name in "".join(cell.glyph for *_, cell in own if cell.role in ("name", "faint"))
        body = [(x, y) for x, y, cell in own if cell.role not in ("name", "faint")]
        xs, ys = zip(*body, strict=True)
        lying = len(set(ys)) == 1 and LEFT in arms(drawing.at(max(xs) + 1, ys[0]))
        axis = min(xs) + (part.kind in ("bulb", "battery"))
        ports = [(min(xs) - 1, ys[0]), (max(xs) + 1, ys[0])] if lying else [(axis, min(ys) - 1), (axis, max(ys) + 1)]
        for port, inward in zip(ports, (RIGHT, LEFT) if lying else (DOWN, UP), strict=True):
            assert inward in arms(drawing.at(*port)), f"{part.name} is not joined up"
        ends = [net_from(drawing, port) for port in ports]
        if part.kind == "battery":
            ends = ends if drawing.at(axis - 1, min(ys)).glyph == "━" else ends[::-1]
        choices.append((part, ends))
    for x, y, cell in cells:
        if cell.glyph == "●":
            assert nets.setdefault(cell.node, net_from(drawing, (x, y))) == net_from(drawing, (x, y))
    assert len(set(nets.values())) == len(nets), "two nodes are joined"
    for part, ends in choices:
        expected = [nets[node] for node in part.nodes]
        assert ends == expected or (part.kind != "battery" and ends == expected[::-1]), part


@settings(max_examples=200)
@given(circuits())
def test_tracing_the_drawing_finds_the_netlists_connections(circuit):
    for width, height in ((38, 12), (100, 30)):
        assert_shows_the_wiring(circuit, draw(circuit, View(name_nodes=True), width, height))


def test_the_tracer_notices_a_wrong_drawing():
    drawing = draw(parse_netlist("battery V p n; bulb A p 1; bulb B 1 n"), View(name_nodes=True))
    with pytest.raises(AssertionError):
        assert_shows_the_wiring(parse_netlist("battery V p n; bulb A p 1; bulb B p n"), drawing)


@given(circuits())
def test_nothing_moves_when_a_switch_flips_or_a_lead_moves(circuit):
    def places(circuit):
        drawing = draw(circuit)
        return [(x, y) for x, y, cell in cells_of(drawing) if cell.glyph == "○" or (cell.glyph in "┷┯" and cell.part)]

    nodes = circuit.nodes[0], circuit.nodes[-1]
    changed = (
        replace(part, nodes=nodes)
        if part.kind == "meter"
        else replace(part, gap=part.kind == "switch" and not part.gap)
        for part in circuit.parts
    )
    assert places(Circuit(tuple(changed))) == places(circuit)


@pytest.mark.parametrize("netlist", USUAL.values(), ids=USUAL)
def test_usual_circuits_fit_the_console(netlist):
    rows = draw(parse_netlist(netlist)).rows
    assert len(rows) <= 12 and len(rows[0]) <= 38


def test_more_room_is_used_when_given():
    circuit = parse_netlist(USUAL["three paths"])
    assert len(draw(circuit, View(), 90, 30).rows[0]) > 45


def test_the_outcome_is_hidden_while_predicting():
    circuit = parse_netlist("battery V p n; bulb A p n; battery U 1 2; wire W 1 2; meter M p n")
    shown, hidden = draw(circuit), draw(circuit, View(hide_outcome=True))
    assert all(sign in shown.text for sign in ("✺", "SHORT", "┃", "M   1.5 V"))
    assert not any(sign in hidden.text for sign in ("✺", "SHORT", "┃", "M   1.5 V"))
    assert "(?)" in hidden.text
    assert not {cell.role for *_, cell in cells_of(hidden)} & {"live", "short", "glow"}


def test_a_hidden_fault_looks_the_same_wherever_it_is():
    good = parse_netlist("battery V p n; bulb A p 1; bulb B 1 n")
    first, second = (apply_edit(good, Edit("burn", name)) for name in "AB")
    assert draw(first, View(hide_faults=True)) == draw(second, View(hide_faults=True))
    assert "(╳)" in draw(first).text


def test_states_and_highlights_are_legible_without_colour():
    circuit = parse_netlist("battery V p n; bulb A p 1; bulb B 1 n; switch X p n open")
    text = draw(circuit, View(highlights=("A", "1"))).text
    assert all(sign in text for sign in ("[A]", "[1]", "(*)", "╱", "open", "+"))
    assert "[B]" not in text


def test_each_lead_points_at_its_terminal():
    drawing = draw(parse_netlist(USUAL["fault"]))
    tips = dict(zip("▴▸▾◂", STEPS, strict=True))
    touched = {
        cell.role: drawing.at(x + tips[cell.glyph][0], y + tips[cell.glyph][1]).node
        for x, y, cell in cells_of(drawing)
        if cell.glyph in tips
    }
    assert touched == {"red": "2", "black": "3"}


def test_wide_characters_keep_the_wires_straight():
    circuit = parse_netlist("battery 電池 p n; bulb 電球 p n; bulb B p n")
    assert_shows_the_wiring(circuit, draw(circuit, View(name_nodes=True)))


def test_a_huge_circuit_is_listed():
    circuit = parse_netlist("battery V 0 300\n" + "".join(f"bulb B{n} {n} {n + 1}\n" for n in range(300)))
    assert len(draw(circuit).rows) == 301
