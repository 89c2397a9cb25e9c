"""How commands print: results on standard output, progress on standard error."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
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
    print(json.dumps(msgspec.to_builtins(row)), flush=True)


def print_text(text: str, *, err: bool = False) -> None:
    # Not click.echo, which would write across a progress bar.
    print(printable(text), file=sys.stderr if err else sys.stdout, flush=True)


def local_time(at: float | None) -> str:
    return f"{datetime.fromtimestamp(at):%Y-%m-%d %H:%M}" if at else ""


def print_listing(
    items: Sequence[Item], columns: dict[str, Callable[[Item], object]], as_json: bool, when_empty: str
) -> None:
    if not items:
        print_text(when_empty, err=True)
    elif as_json:
        for item in items:
            print_json(item)
    else:
        print_table(list(columns), [[cell(item) for cell in columns.values()] for item in items])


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

    console = Console(stderr=True, soft_wrap=True)
    progress = Progress(
        console=console, transient=True, redirect_stdout=sys.stdout.isatty(), disable=not console.is_terminal
    )
    # A fault in the caller's loop leaves this generator suspended, and the bar must go before the message comes.
    if context := click.get_current_context(silent=True):
        context.call_on_close(progress.stop)
    with progress:
        yield from progress.track(items, total=total, description=doing)


@contextmanager
def resumable(work: str) -> Iterator[None]:
    """For work that commits as it goes."""
    try:
        yield
    except KeyboardInterrupt:
        print_text(f"{work} was interrupted. Run the same command again to finish.", err=True)
        raise
