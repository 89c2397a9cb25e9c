"""The turns to export, each with what labellers added to it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct

from beetle_tui.analysis.exports.pseudonyms import Pseudonyms
from beetle_tui.store.records import Annotation, TurnRow
from beetle_tui.store.store import Store


class Exported(Struct, frozen=True):
    row: TurnRow
    number: int  # in its session, from 1
    condition: str
    skill: str  # of the question, whether or not the turn was assessed
    annotations: list[Annotation]


def exported_turns(store: Store, sessions: Iterable[str], pseudonymise: bool = False) -> Iterator[Exported]:
    pseudonyms = Pseudonyms(store) if pseudonymise else None
    for session in sessions:
        stored = store.sessions.get(session)
        skills = {step.id: step.skill for step in store.sessions.course(stored.course).steps()}
        annotations = defaultdict(list)
        for annotation in store.labels.in_session(session):
            annotations[annotation.turn].append(annotation)
        condition = _condition(stored.settings)
        for number, row in enumerate(store.turns.rows(session=session), 1):
            added = annotations.get(row.id, [])
            skill = row.skill or skills.get(row.question, "")
            if pseudonyms:
                added = [pseudonyms.annotation(each, row.student_id) for each in added]
            yield Exported(pseudonyms.row(row) if pseudonyms else row, number, condition, skill, added)


def _condition(settings: str) -> str:
    match msgspec.json.decode(settings):
        case {"study": {"condition": str(condition)}}:
            return condition
    return ""
