"""`beetle explain`."""

from pathlib import Path

import click

from beetle_tui.analysis.replay.explanation import explain
from beetle_tui.cli.options import db_option, json_option
from beetle_tui.cli.output import print_json, print_text
from beetle_tui.store.store import Store


@click.command()
@click.argument("turn")
@db_option
@json_option
def command(turn: str, db: Path, as_json: bool) -> None:
    """Show why TURN was judged as it was. The start of its id is enough; `beetle export` lists the ids."""
    with Store(db, create=False) as store:
        found = store.turns.get(turn)
        said = found.utterance
        sections = {"Turn": [f"{said.id} of session {said.session}"], "Asked": [f"{said.prompt} ({said.question})"]}
        sections |= explain(store, found) | {"Reply": found.decision.reply.splitlines() if found.decision else []}
    if as_json:
        print_json({heading.lower(): lines for heading, lines in sections.items()})
        return
    for heading, lines in sections.items():
        for place, line in enumerate(lines):
            print_text(f"{'' if place else heading:14}{line}")
