from contextlib import asynccontextmanager

from textual.events import Paste
from textual.widgets import Input

from beetle_tui.circuit.netlist import parse_netlist, write_netlist
from beetle_tui.circuit.parts import Edit
from beetle_tui.circuit.solver import solve
from beetle_tui.ui.common import BeetleApp
from beetle_tui.ui.workbench.free_play import FreePlayScreen
from beetle_tui.ui.workbench.view import CircuitView


@asynccontextmanager
async def free_play():
    app, screen = BeetleApp(), FreePlayScreen()
    async with app.run_test(size=(80, 24)) as pilot:
        await app.push_screen(screen)
        await pilot.pause()
        yield pilot, screen


async def click(pilot, screen, wanted, button=1):
    rows = screen.query_one(CircuitView).drawing.rows
    offset = next((x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if wanted(cell))
    await pilot.click("#diagram", offset=offset, button=button)
    await pilot.pause()


async def test_a_paste_is_one_line_with_no_control_characters():
    async with free_play() as (pilot, screen):
        await pilot.press("tab")
        pilot.app.post_message(Paste("close\nX\x1b[2J"))
        await pilot.pause()
        assert screen.query_one(Input).value == "close X\ufffd[2J"


async def test_keys_flip_burn_remove_and_undo():
    async with free_play() as (pilot, screen):
        start = screen.circuit
        await pilot.press("space")
        assert solve(screen.circuit).lit == {"A": True}
        assert "✺" in screen.query_one(CircuitView).drawing.text
        await pilot.press("right", "space")
        assert screen.circuit.find("A").gap
        await pilot.press("x")
        assert screen.circuit.find("A") is None
        await pilot.press("u", "u", "u", "u")
        assert screen.circuit == start


async def test_keys_add_rewire_and_measure():
    async with free_play() as (pilot, screen):
        await pilot.press("right", "a", "enter", "down", "enter")
        assert "bulb B 1 n" in write_netlist(screen.circuit)
        await pilot.press("w", "enter", "n")
        assert "bulb B 1 2" in write_netlist(screen.circuit)
        await pilot.press("m", "enter", "enter")
        assert solve(screen.circuit).readings == {"M": 1.5}
        await pilot.press("r", "escape")
        assert pilot.app.screen is screen
        await pilot.press("escape")
        assert pilot.app.screen is not screen


async def test_the_mouse_flips_and_moves_leads():
    async with free_play() as (pilot, screen):
        await click(pilot, screen, lambda cell: cell.part == "X")
        assert not screen.circuit.find("X").gap
        await pilot.press("v")
        await click(pilot, screen, lambda cell: cell.node == "n", button=3)
        assert screen.circuit.find("M").nodes == ("p", "n")


async def test_typed_commands_and_markup():
    async with free_play() as (pilot, screen):
        await pilot.press("tab")
        for text, gap in (("close switch X", False), ("[/b] \x1b[2J", False), ("undo", True)):
            screen.query_one(Input).value = text
            await pilot.press("enter")
            assert screen.circuit.find("X").gap == gap


async def test_the_view_only_asks_and_keeps_faults_hidden():
    class Bench(BeetleApp):
        def compose(self):
            yield view

        def on_circuit_view_edited(self, message):
            asked.append(message.edit)

    view, asked = CircuitView(), []
    circuit = parse_netlist("battery V p n; bulb A p 1; bulb B 1 n burned")
    async with Bench().run_test() as pilot:
        view.show(circuit, editable=False)
        await pilot.press("space", "x")
        assert asked == []
        view.show(circuit, hide_faults=True)
        await pilot.press("space", "right", "space")
        assert asked == [Edit("mend", "A"), Edit("mend", "B")]
        assert view.circuit == circuit and "╳" not in view.drawing.text


async def test_a_large_drawing_scrolls_to_the_chosen_part():
    circuit = parse_netlist("battery V p n;" + "".join(f"bulb {name} p n;" for name in "ABCDEFGHIJK"))
    app = BeetleApp()
    async with app.run_test(size=(44, 24)) as pilot:
        await app.push_screen(FreePlayScreen(circuit))
        await pilot.pause()
        assert "[K]" not in app.export_screenshot()
        await pilot.press("left", "left")
        await pilot.pause()
        assert "[K]" in app.export_screenshot()
