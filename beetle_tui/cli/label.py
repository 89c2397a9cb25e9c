"""`beetle label`."""

import getpass
from pathlib import Path
from typing import get_args

import click
from msgspec.structs import replace

from beetle_tui.analysis.agreement import agreement, describe
from beetle_tui.cli.options import FILE, db_option, json_option
from beetle_tui.cli.output import need_terminal, print_json, print_text
from beetle_tui.errors import BeetleError
from beetle_tui.store.queue import Filters, Order, Queue, Selection, Show
from beetle_tui.store.schemes import beetle_scheme, read_scheme
from beetle_tui.store.store import Store
from beetle_tui.store.students import clean_name

MAX_SAMPLE = 100_000


@click.command()
@click.option(
    "--name", "--labeller", default=getpass.getuser, help="Your name on each label. Default: your login name."
)
@click.option("--scheme", "scheme_file", type=FILE, help="Your own act scheme, as YAML.")
@click.option("--blind", is_flag=True, help="Hide the model's guesses and other people's labels.")
@click.option(
    "--show",
    type=click.Choice(get_args(Show)),
    default="unlabelled",
    help="Which turns: second is those that only others have labelled. Default: unlabelled.",
)
@click.option("--order", type=click.Choice(get_args(Order)), help="Default: uncertain first, or random in a sample.")
@click.option("--sample", type=click.IntRange(1, MAX_SAMPLE), metavar="N", help="N turns for every labeller to label.")
@click.option("--seed", type=int, help="Labellers who give the same seed, N and filters get the same sample.")
@click.option("--student", metavar="NAME", default="", help="Only this student's turns.")
@click.option("--session", metavar="ID", default="", help="Only this session's.")
@click.option("--lesson", metavar="ID", default="", help="Only this lesson's.")
@click.option("--question", metavar="ID", default="", help="Only this question's.")
@click.option("--guess", metavar="LABEL", default="", help="Only those that the model gave this grade or act.")
@click.option("--source", type=click.Choice(["typed", "spoken"]), help="Only typed or only spoken turns.")
@click.option("--text", metavar="WORDS", default="", help="Only those that contain these words.")
@click.option("--agreement", "report", is_flag=True, help="Print Cohen's kappa and Krippendorff's alpha, and exit.")
@db_option
@json_option
def command(
    name: str,
    scheme_file: Path | None,
    blind: bool,
    show: Show,
    order: Order | None,
    sample: int | None,
    seed: int | None,
    report: bool,
    db: Path,
    as_json: bool,
    **filters: str | None,
) -> None:
    """Label stored turns, one key each. The tutor learns from each label as it is given."""
    if seed is not None and not sample:
        raise click.UsageError("--seed goes with --sample.")
    scheme = read_scheme(scheme_file) if scheme_file else beetle_scheme()
    with Store(db, create=False) as store:
        if report or as_json:
            found = agreement(store.labels.given(scheme.name))
            print_json(found) if as_json else print_text("\n".join(describe(found)))
            return
        chosen = _resolved(store, Filters(**{field: value or "" for field, value in filters.items()}), blind)
        selection = Selection(
            clean_name(name), scheme.name, show, order or ("random" if sample else "uncertain"), chosen
        )
        if chosen != Filters() and not Queue(store.db, replace(selection, show="all", order="time")).first(1):
            asked = " ".join(f"--{field} {value!r}" for field, value in filters.items() if value)
            raise BeetleError(f"No turn matches {asked}", "`beetle export` shows what each turn holds.", db)
        need_terminal()
        if sample:
            selection = replace(selection, sample=Queue(store.db, selection).draw_sample(sample, seed or 0))

        from beetle_tui.ui.labeller.app import LabellerApp
        from beetle_tui.ui.labeller.desk import Desk

        desk = Desk(store, selection, scheme, blind=blind)
        LabellerApp(desk).run()
        print_text(f"Labels saved: {desk.labelled:,}.", err=True)


def _resolved(store: Store, typed: Filters, blind: bool) -> Filters:
    """The filters with ids in place of names, prefixes and aliases."""
    guesses = ["answer", *(choice.value for choice in beetle_scheme().choices)]
    if typed.guess and blind:
        raise click.UsageError("--guess would tell a --blind labeller the guess: give one or the other.")
    if typed.guess and typed.guess not in guesses:
        raise click.BadParameter(f"it must be one of {', '.join(guesses)}.", param_hint="--guess")
    course = store.sessions.latest_course() if typed.question else None
    found = course.find(typed.question) if course else None
    return replace(
        typed,
        student=typed.student and store.students.find(typed.student).id,
        session=typed.session and store.sessions.get(typed.session).id,
        question=found[1].id if found else typed.question,
    )
