"""Recognises stored audio again, under other settings."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from beetle_tui.analysis.replay.batches import spread
from beetle_tui.course.schema import Course
from beetle_tui.language.answers.parser import interpretability
from beetle_tui.session.ear import turn_model
from beetle_tui.session.record import state_before
from beetle_tui.speech.devices.files import from_flac
from beetle_tui.speech.hearing import Settings
from beetle_tui.speech.lm.sources import course_model
from beetle_tui.speech.recogniser import Recogniser
from beetle_tui.store.records import Turn
from beetle_tui.store.store import Store
from beetle_tui.tutor.view import context


class Spoken(Struct, frozen=True):
    turn: Turn
    flac: bytes
    correction: str | None


class Reheard(Struct, frozen=True):
    turn: str
    session: str
    heard: str
    text: str
    correction: str | None


def rehear_sessions(
    store: Store, sessions: Iterable[str], settings: Settings, cluster: str | None = None
) -> Iterator[Reheard]:
    """Each session starts from an unadapted voice, and the language model holds no stored text, so no correction."""

    def jobs() -> Iterator[tuple[Course, Settings, list[Spoken]]]:
        for session in map(store.sessions.get, sessions):
            turns = [turn for turn in store.turns.of_session(session.id) if turn.has_audio]
            spoken = [Spoken(each, store.turns.audio(each.utterance.id) or b"", _fixed(store, each)) for each in turns]
            if spoken:
                yield store.sessions.course(session.course), settings, spoken

    return spread(_rehear, jobs(), cluster)


def _fixed(store: Store, turn: Turn) -> str | None:
    checked = turn.superseded or any(note.kind == "transcript" for note in store.labels.on(turn.utterance.id))
    return turn.transcript if checked else None


def _rehear(job: tuple[Course, Settings, list[Spoken]]) -> Iterator[Reheard]:
    course, settings, spoken = job
    model = course_model(course)
    with Recogniser(settings) as recogniser:
        for each in spoken:
            said, decision = each.turn.utterance, each.turn.decision
            mixed = turn_model(model, context(course, state_before(decision))) if decision else model
            hearing = recogniser.recognise(from_flac(each.flac), mixed, interpretability, model)
            if hearing:
                recogniser.adapt(said.id, hearing)
            yield Reheard(said.id, said.session, said.text, hearing.text if hearing else "", each.correction)
