"""Rebuilds a fetched network: `python -m beetle_tui.speech.networks.build DESIGN FOLDER`.

It is a process of its own because it takes a gigabyte, and would stall the screen.
"""

import sys
from pathlib import Path

from beetle_tui.speech.networks import designs
from beetle_tui.speech.networks.transformer import write

if __name__ == "__main__":
    design, folder = getattr(designs, sys.argv[1]), Path(sys.argv[2])
    write(design(folder), folder)
