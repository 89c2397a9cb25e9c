"""Text diagrams, drawn from the netlist."""

from beetle_tui.circuit.diagram.canvas import Drawing
from beetle_tui.circuit.diagram.painter import View, draw

__all__ = ["Drawing", "View", "draw"]
