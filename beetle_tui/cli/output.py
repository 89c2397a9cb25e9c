"""How commands print: results on standard output, progress on standard error."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import click
import msgspec

from beetle_tui.errors import BeetleError
from beetle_tui.printable import printable

Item = TypeVar("Item")


def need_terminal(remedy: str = "Run it in one, or over `ssh -t`.") -> None:
    if not sys.stdin.isatty():
        raise BeetleError("This screen needs a terminal", remedy)


def print_json(row: object) -> None:
    click.echo(json.dumps(msgspec.to_builtins(row)))


def print_text(text: str, *, err: bool = False) -> None:
    click.echo(printable(text), err=err)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, title_justify="left")
    table.title = Text(printable(title), style="bold") if title else None
    for heading in headings:
        table.add_column(Text(printable(heading)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable("" if cell is None else str(cell))) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = 200
    console.print(table)


def with_progress(items: Iterable[Item], doing: str, total: int | None = None) -> Iterator[Item]:
    """Yield the items, with a bar on standard error when that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal) as progress:
        yield from progress.track(items, total=total, description=doing)
