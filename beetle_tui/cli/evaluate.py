"""`beetle eval`."""

import click

from beetle_tui.cli.lazy import LazyGroup

EXPERIMENTS = {
    "grading": ("eval_grading", "Five-way grading of the BEETLE corpus, beside the baselines."),
    "acts": ("eval_acts", "Dialogue acts, the context model and learning from one user."),
    "lm": ("eval_lm", "Perplexity of interpolated and adapted language models."),
    "speech": ("eval_speech", "Word error rates of both passes, with and without adaptation."),
    "labelling": ("eval_labelling", "Labels saved by taking the most uncertain turns first."),
}


@click.group(cls=LazyGroup, modules=EXPERIMENTS)
def command() -> None:
    """Measure Beetle on public data."""
