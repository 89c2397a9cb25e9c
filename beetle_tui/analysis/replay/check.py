"""Makes each recorded decision again through today's code, and says what differs."""

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct

from beetle_tui.analysis.replay.batches import spread
from beetle_tui.course.schema import Course
from beetle_tui.language.meaning import Interpretation
from beetle_tui.session.interpret import interpret
from beetle_tui.session.record import outcome_of, recalled_by, settings_of, state_before
from beetle_tui.store.records import Decision, Turn
from beetle_tui.store.store import Store
from beetle_tui.tutor.dialogue import step
from beetle_tui.tutor.outcome import Outcome
from beetle_tui.tutor.policy import Policy

TURNS_A_JOB = 200
JOBS_ALONE = 3

Recorded = tuple[Course, Policy, Turn]


class Checked(Struct, frozen=True):
    turn: str
    session: str
    question: str
    text: str
    changes: dict[str, tuple[str, str]]  # what was decided, then and now
    gold: str | None
    effect: str  # "fixed" or "broken", by the labellers' word


def check_sessions(
    store: Store,
    sessions: Iterable[str],
    course: Course | None = None,
    policy: Policy | None = None,
    cluster: str | None = None,
) -> Iterator[Checked]:
    """Each decided turn, under its session's own course and policy unless others are given."""

    def recorded() -> Iterator[Recorded]:
        for session in map(store.sessions.get, sessions):
            lessons, plan = course or store.sessions.course(session.course), policy or settings_of(session).policy
            yield from ((lessons, plan, turn) for turn in store.turns.of_session(session.id) if turn.decision)

    turns = recorded()
    return spread(_check_all, iter(lambda: list(islice(turns, TURNS_A_JOB)), []), cluster, JOBS_ALONE)


def _check_all(job: list[Recorded]) -> list[Checked]:
    return [_check(course, policy, turn, turn.decision) for course, policy, turn in job if turn.decision]


def _check(course: Course, policy: Policy, turn: Turn, decision: Decision) -> Checked:
    said, state = turn.utterance, state_before(decision)
    # What a wizard or a key decided was never the interpreter's to decide.
    interpretation = decision.interpretation
    if decision.decider == "tutor":
        interpretation = interpret(course, state, said.text, recalled_by(decision), said.doubts)
    before, after = outcome_of(decision), step(course, policy, state, interpretation, decision.seed)
    then, now = _decided(decision.interpretation, before), _decided(interpretation, after)
    was_right, is_right = ((outcome.label or outcome.act) == turn.gold for outcome in (before, after))
    effect = "" if was_right == is_right else "fixed" if is_right else "broken"
    changes = {name: (then[name], now[name]) for name in then if then[name] != now[name]}
    return Checked(said.id, said.session, said.question, said.text, changes, turn.gold, effect)


def _decided(interpretation: Interpretation, outcome: Outcome) -> dict[str, str]:
    """The decisions of a turn, without the probabilities behind them."""
    diagnosis = interpretation.diagnosis
    facts = {
        name: "; ".join(finding.clause for finding in getattr(diagnosis, name, ()))
        for name in ("matched", "missing", "contradicted")
    }
    return {
        "act": outcome.act,
        "label": outcome.label or "",
        **facts,
        "moves": ", ".join(outcome.moves),
        "edits": "; ".join(" ".join(filter(None, (edit.verb, edit.name, *edit.nodes))) for edit in outcome.edits),
        "reply": outcome.reply,
        "next": outcome.state.step,
    }
