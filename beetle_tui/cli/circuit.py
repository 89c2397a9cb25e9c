"""`beetle circuit`: draw and solve a netlist."""

import shutil
from pathlib import Path

import click

from beetle_tui.circuit.diagram import draw
from beetle_tui.circuit.netlist import read_netlist
from beetle_tui.circuit.solver import solve
from beetle_tui.circuit.words import describe, describe_outcome
from beetle_tui.cli.options import FILE, json_option
from beetle_tui.cli.output import print_json, print_text


@click.command("circuit")
@click.argument("file", type=FILE)
@click.option("--words", is_flag=True, help="Describe the circuit in words, in place of the diagram.")
@json_option
def command(file: Path, words: bool, as_json: bool) -> None:
    """Draw and solve a netlist: a line for each part, KIND NAME NODE NODE [STATE].

    \b
    battery V p n        # the first node is positive; 1.5 V unless a voltage follows
    switch X p 1 closed  # or open
    bulb A 1 2           # or burned; a numbered node is drawn as that terminal
    wire W 2 n
    meter M p 2          # red lead, black lead
    """
    circuit = read_netlist(file)
    if as_json:
        solution = solve(circuit)
        fixed = {"bulbs": solution.lit, "short": solution.short, "readings": solution.readings}
        print_json(fixed | {"brightness": solution.brightness, "currents": solution.currents})
    elif words:
        print_text(describe(circuit))
    else:
        columns, rows = shutil.get_terminal_size()
        print_text(f"{draw(circuit, width=columns, height=rows - 4).text}\n\n{describe_outcome(circuit)}".rstrip())
