"""Word error rate against the prior's weight: the paper's figure 5. Needs the `plots` extra."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from beetle_tui.analysis.speech_experiments import TAUS, Result

_FLAT_LINES = {"no adaptation": ":", "full": "-.", "block-diagonal": (0, (1, 3)), "diagonal": "--"}


def plot_smoothing(results: Sequence[Result], file: Path) -> None:
    names = list(dict.fromkeys(result.data for result in results))
    figure = Figure(figsize=(6.4, 3.6 * len(names)), layout="constrained")
    for name, axes in zip(names, figure.subplots(len(names), squeeze=False).flat, strict=True):
        own = [result for result in results if result.data == name]
        for prior in ("identity prior", "diagonal prior"):
            curve = [result for result in own if result.method == prior]
            axes.plot([each.tau for each in curve], [each.first_pass.percent for each in curve], "o-", label=prior)
        for result in own:
            if result.part == "table3":
                style = _FLAT_LINES[result.method]
                axes.axhline(result.first_pass.percent, color="grey", linestyle=style, label=result.method)
        axes.set(xscale="log", xlabel="Prior weight τ (frames)", ylabel="First-pass WER (%)")
        axes.set_xticks(TAUS, map(str, TAUS))
        axes.minorticks_off()
        axes.set_title(f"{name}: adaptation limited to ten utterances", parse_math=False)
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    figure.savefig(file)
