"""How the tutor's state and outcomes go into the store, and come back out."""

from msgspec.json import decode
from msgspec.structs import replace

from beetle_tui.language.meaning import Interpretation
from beetle_tui.session.interpret import Recalled
from beetle_tui.session.study import Settings
from beetle_tui.store.records import Decision, Session, Utterance, to_json
from beetle_tui.tutor.outcome import Line, Outcome
from beetle_tui.tutor.state import State


def decision_of(
    said: Utterance, before: State, recalled: Recalled, interpretation: Interpretation, outcome: Outcome
) -> Decision:
    reading, diagnosis, assessed = interpretation.reading, interpretation.diagnosis, outcome.assessed
    return Decision(
        turn=said.id,
        student=said.student,
        interpretation=interpretation,
        state_before=to_json(before),
        state_after=to_json(outcome.state),
        outcome=to_json(replace(outcome, state=State())),  # the state has a column of its own
        reply=outcome.reply,
        act=outcome.act,
        label=outcome.label,
        confidence=reading.probabilities.get(reading.act, 1.0) * (diagnosis.confidence if diagnosis else 1.0),
        neighbours=recalled.grades,
        act_neighbours=recalled.acts,
        lesson=outcome.lesson,
        skill=assessed.skill if assessed else "",
        first_attempt=bool(assessed and assessed.first_attempt),
        misconception=outcome.misconception,
        tactic=outcome.tactic,
        flagged=outcome.flagged,
    )


def state_before(decision: Decision) -> State:
    return decode(decision.state_before, type=State)


def outcome_of(decision: Decision) -> Outcome:
    return replace(decode(decision.outcome, type=Outcome), state=decode(decision.state_after, type=State))


def recalled_by(decision: Decision) -> Recalled:
    return Recalled(decision.act_neighbours, decision.neighbours)


def opening_of(session: Session) -> Outcome:
    return Outcome(decode(session.state, type=State), decode(session.opening, type=tuple[Line, ...]))


def settings_of(session: Session) -> Settings:
    return decode(session.settings, type=Settings)
