"""`beetle models`."""

from pathlib import Path

import click

from beetle_tui import pretrained
from beetle_tui.cli.options import json_option
from beetle_tui.cli.output import print_json, print_table, print_text


@click.group(invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """Fetch and list the pretrained models. They are kept in $BEETLE_MODELS, or else in your cache folder."""
    if context.invoked_subcommand is None:
        context.invoke(list_models)


@command.command("list")
@json_option
def list_models(as_json: bool) -> None:
    """Show each model, and whether it has been fetched."""
    models = pretrained.catalogue()
    if as_json:
        for name, model in models.items():
            print_json(
                {
                    "name": name,
                    "repository": model.repository,
                    "revision": model.revision,
                    "licence": model.licence,
                    "bytes": model.size,
                    "present": pretrained.is_present(name),
                    "folder": str(pretrained.location(name)),
                }
            )
        return
    rows = [
        (
            name,
            model.purpose,
            model.licence,
            f"{model.size / 1e6:.0f} MB",
            "yes" if pretrained.is_present(name) else "no",
        )
        for name, model in models.items()
    ]
    print_table(("Model", "For", "Licence", "Size", "Fetched"), rows)
    print_text(f"Folder: {pretrained.models_folder()}")


@command.command()
@click.argument("names", nargs=-1, type=click.Choice(list(pretrained.catalogue())))
@click.option("--to", type=click.Path(file_okay=False, path_type=Path), help="Fill this folder, for a lab to share.")
def fetch(names: tuple[str, ...], to: Path | None) -> None:
    """Download the models that are missing or damaged: those named, or else those in use."""
    for name in names or pretrained.in_use():
        print_text(f"{name} is ready in {fetch_with_progress(name, to)}")
    if to:
        print_text(f"To use this folder, set BEETLE_MODELS={to.resolve()}")


def fetch_speech_models() -> None:
    for name in pretrained.speech_models():
        fetch_with_progress(name)


def fetch_with_progress(name: str, to: Path | None = None) -> Path:
    """With a bar on standard error when that is a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    console = Console(stderr=True)
    columns = f"Fetching {name}", BarColumn(), DownloadColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(name, total=pretrained.catalogue()[name].size)
        return pretrained.fetch(name, lambda done, _: bar.update(task, completed=done), to)
