"""`beetle replay`."""

import sys
from collections import Counter
from pathlib import Path

import click

from beetle_tui.analysis.replay.check import check_sessions
from beetle_tui.analysis.report.sections import counted
from beetle_tui.cli.chat import converse
from beetle_tui.cli.options import FILE, course_option, db_option, json_option
from beetle_tui.cli.output import need_terminal, print_json, print_text, with_progress
from beetle_tui.course.loader import load_course
from beetle_tui.course.schema import Course
from beetle_tui.errors import BeetleError
from beetle_tui.session.live import LiveSession
from beetle_tui.session.record import settings_of, state_before
from beetle_tui.session.study import Settings, Study
from beetle_tui.store.forks import fork_name
from beetle_tui.store.store import Store
from beetle_tui.tutor.policy import Policy, load_policy
from beetle_tui.yaml_files import read_yaml


@click.command()
@click.argument("sessions", nargs=-1)
@click.option("--check", is_flag=True, help="Decide each turn again, print what differs, and exit 1 if anything does.")
@click.option("--recognise", is_flag=True, help="Recognise the audio again, and report WER against corrections.")
@click.option("--fork", metavar="TURN", help="Start a live session from just before this turn.")
@click.option("--settings", type=FILE, help="With --recognise: a YAML file of the recogniser's settings.")
@click.option("--policy", metavar="NAME_OR_FILE", help="With --check or --fork: a policy in place of the session's.")
@course_option
@click.option("--cluster", metavar="ADDRESS", help="Run the batch on this Dask scheduler, in place of all cores.")
@db_option
@json_option
def command(
    sessions: tuple[str, ...],
    check: bool,
    recognise: bool,
    fork: str | None,
    settings: Path | None,
    policy: str | None,
    course: Path | None,
    cluster: str | None,
    db: Path,
    as_json: bool,
) -> None:
    """Step through a session, the latest by default. The start of an id is enough.

    --check and --recognise take every session unless given some. Replay learns nothing, and only a fork is stored.
    """
    if check + recognise + bool(fork) > 1:
        raise click.UsageError("Give one of --check, --recognise and --fork.")
    if settings and not recognise:
        raise click.UsageError("--settings goes with --recognise.")
    if cluster and not (check or recognise):
        raise click.UsageError("--cluster goes with --check or --recognise.")
    if (policy or course) and recognise:
        raise click.UsageError("--policy and --course go with --check or a fork.")
    lessons, plan = load_course(course) if course else None, load_policy(policy) if policy else None
    with Store(db, create=False) as store:
        chosen = [store.sessions.get(each).id for each in sessions] or store.sessions.ids()
        if check:
            sys.exit(int(print_differences(store, chosen, lessons, plan, cluster, as_json)))
        elif recognise:
            print_reheard(store, chosen, settings, cluster, as_json)
        elif turn := fork or watch(store, chosen):
            go_live(forked(store, turn, lessons, plan), as_json)


def print_differences(
    store: Store, sessions: list[str], course: Course | None, policy: Policy | None, cluster: str | None, as_json: bool
) -> bool:
    counts: Counter[str] = Counter()
    checked = check_sessions(store, sessions, course, policy, cluster)
    for turn in with_progress(checked, "Replaying", store.turns.count(sessions)):
        counts.update(["turns", turn.effect, *["differ"] * bool(turn.changes), *["labelled"] * bool(turn.gold)])
        if turn.changes and as_json:
            print_json(turn)
        elif turn.changes:
            verdict = f"  [{turn.effect}: labelled {turn.gold}]" if turn.effect else ""
            lines = [f"{turn.turn}  {turn.question}  “{turn.text}”{verdict}"]
            for name, (then, now) in turn.changes.items():
                lines += [f"  {name}: - {then!r}", f"  {' ' * len(name)}  + {now!r}"]
            print_text("\n".join(lines))
    print_text(
        f"{counts['differ']} of {counts['turns']} turns differ, in {counted(len(sessions), 'session')}. "
        f"Of {counts['labelled']} labelled turns, {counts['fixed']} fixed and {counts['broken']} broken.",
        err=as_json,
    )
    return bool(counts["differ"])


def print_reheard(store: Store, sessions: list[str], settings: Path | None, cluster: str | None, as_json: bool) -> None:
    from beetle_tui.analysis.replay.rehear import rehear_sessions
    from beetle_tui.speech import hearing
    from beetle_tui.speech.wer import error_rate, word_errors

    chosen = read_yaml(settings, hearing.Settings) if settings else hearing.Settings()
    then, now, total = [], [], 0
    reheard = rehear_sessions(store, sessions, chosen, cluster)
    for turn in with_progress(reheard, "Recognising", store.turns.count(sessions, with_audio=True)):
        total += 1
        if as_json:
            print_json(turn)
        elif turn.text != turn.heard:
            print_text(f"{turn.turn}\n  - {turn.heard}\n  + {turn.text}")
        if turn.correction:
            then.append(word_errors(turn.correction, turn.heard))
            now.append(word_errors(turn.correction, turn.text))
    summary = f"Recognised {counted(total, 'turn')}, {len(now)} with a corrected transcript."
    if now:
        summary += f" Word errors on those, per cent: {error_rate(then)} as recorded, {error_rate(now)} now."
    print_text(summary, err=as_json)


def watch(store: Store, sessions: list[str]) -> str | None:
    """The turn to fork at, if the viewer picks one."""
    from beetle_tui.ui.replay.app import ReplayApp

    if not sessions:
        raise BeetleError("There is no session to replay", "Take a lesson first.", store.path)
    need_terminal("Use `beetle replay --check`, `beetle explain` or `beetle export` in a script.")
    app = ReplayApp(store, sessions)
    app.run()
    return app.fork


def forked(store: Store, turn: str, course: Course | None, policy: Policy | None) -> LiveSession:
    """A session under a name of its own, so that the student's progress stays as it was."""
    found = store.turns.get(turn)
    if found.decision is None:
        raise BeetleError("That turn was never decided, so its state is not recorded", "Fork at another turn.")
    session = store.sessions.get(found.utterance.session)
    settings = Settings(Study("fork", freeze_learning=True), policy or settings_of(session).policy)
    lessons = course or store.sessions.course(session.course)
    return LiveSession(store, lessons, settings, fork_name(found.utterance.id), state=state_before(found.decision))


def go_live(session: LiveSession, as_json: bool) -> None:
    if as_json or not sys.stdin.isatty():
        converse(session, as_json)
        return
    from beetle_tui.cli.console import run_console
    from beetle_tui.ui.console.app import ConsoleApp

    run_console(ConsoleApp(session.store, lambda _: session, session, tour=False))
