"""`beetle eval speech`."""

from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING

import click

from beetle_tui.cli.options import FOLDER, json_option
from beetle_tui.cli.output import print_json, print_table, with_progress
from beetle_tui.errors import BeetleError

if TYPE_CHECKING:
    from beetle_tui.analysis.speech_sets import Half

PARTS = {
    "passes": "Both passes",
    "table3": "Unsmoothed transforms from at most ten utterances (the paper's table 3)",
    "figure5": "Smoothed full transforms from at most ten utterances (the paper's figure 5)",
    "table4": "Transforms from whole sessions (the paper's table 4)",
}


@click.command()
@click.argument("data", type=FOLDER, nargs=-1, required=True)
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True, help="Run just this part. May be repeated.")
@click.option("--speakers", type=click.Choice(["report", "tune", "all"]), default="report", show_default=True)
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), help="Draw figure 5 in this new SVG or PNG.")
@json_option
def command(data: tuple[Path, ...], only: tuple[str, ...], speakers: "Half", plot: Path | None, as_json: bool) -> None:
    """Word error rates of both passes, with and without adaptation.

    Each DATA is a folder with a manifest.tsv and perhaps an lm.txt, or a folder with such folders below it. All four
    parts together hear each recording 19 times.
    """
    from beetle_tui.analysis.speech_experiments import SpeechSet, trials
    from beetle_tui.cli.models import fetch_speech_models

    parts = [part for part in PARTS if part in (only or PARTS) or (plot and part == "figure5")]
    if plot:
        _check_plot(plot)
    sets = [SpeechSet(folder, speakers) for given in data for folder in _sets_in(given)]
    if "passes" in parts:
        fetch_speech_models()
    results = []
    for speech, trial in with_progress(list(product(sets, trials(parts))), "Listening"):
        results.append(speech.measure(trial))
        if as_json:
            print_json(results[-1])
    for part in [] if as_json else parts:
        columns = {"Data": "data", "Method": "method", "τ": "tau", "Words": "words", "First pass WER %": "first_pass"}
        columns |= {"Final WER %": "final", "On unseen sentences": "unseen"} if part == "passes" else {}
        rows = [[getattr(each, field) for field in columns.values()] for each in results if each.part == part]
        print_table(list(columns), rows, PARTS[part])
    if plot:
        from beetle_tui.analysis.speech_plots import plot_smoothing

        plot_smoothing(results, plot)


def _sets_in(folder: Path) -> list[Path]:
    for pattern in ("manifest.tsv", "*/manifest.tsv", "*/*/manifest.tsv"):
        if manifests := sorted(folder.glob(pattern)):
            return [manifest.parent for manifest in manifests]
    raise BeetleError("There is no manifest.tsv in this folder or just below it", "Give a set of recordings.", folder)


def _check_plot(plot: Path) -> None:
    """Before the long run, not after it."""
    if not find_spec("matplotlib"):
        raise BeetleError("Plots need matplotlib", "Install Beetle with its plots extra.")
    if plot.exists() or not plot.parent.is_dir() or plot.suffix.lower() not in (".svg", ".png"):
        raise BeetleError("The plot cannot go there", "Give a new .svg or .png file in a folder that exists.", plot)
