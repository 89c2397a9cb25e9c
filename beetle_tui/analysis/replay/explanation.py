"""Why a turn was judged as it was, from what the record kept."""

from collections.abc import Iterable, Mapping

from beetle_tui.language.meaning import Interpretation, Neighbour
from beetle_tui.session.record import outcome_of
from beetle_tui.store.records import Turn, Utterance
from beetle_tui.store.store import Store

Sections = dict[str, list[str]]
SHOWN = 4


def explain(store: Store, turn: Turn) -> Sections:
    """Headings in order, each with its lines."""
    said, decision = turn.utterance, turn.decision
    sections = {"Said": [f"{said.text} ({said.source})"]}
    sections["Corrected"] = [turn.transcript] if turn.transcript != said.text else []
    if decision is None:
        sections["Decision"] = ["None: the session ended, or the recogniser failed, before a reply."]
    else:
        outcome, diagnosis = outcome_of(decision), decision.interpretation.diagnosis
        sections |= meaning_sections(decision.interpretation)
        sections["Tactic"] = [
            f"{choice.chosen}: {choice.reason} ({_odds(choice.alternatives)})" for choice in outcome.choices
        ]
        sections["Moves"] = [", ".join(outcome.moves)] if outcome.moves else []
        sections |= hearing_sections(said)
        sections["Parse"] = list(diagnosis.trace) if diagnosis else []
        sections["Examples"] = _examples(store, (*decision.neighbours[:SHOWN], *decision.act_neighbours[:SHOWN]))
        took = decision.timings.get("total", 0) * 1000
        sections["Decided"] = [f"by {decision.decider} in {took:.0f} ms" + ", and disputed" * decision.flagged]
    sections["Labels"] = [f"{note.value} ({note.kind} by {note.labeller})" for note in store.labels.on(said.id)]
    return {heading: lines for heading, lines in sections.items() if lines}


def hearing_sections(said: Utterance) -> Sections:
    heard = [f"{each.scores.get('posterior') or 0:4.0%} {each.text}" for each in said.candidates[:SHOWN]]
    return {
        "Heard": heard + ([f"first pass: {said.first_pass}"] if said.first_pass else []),
        "Doubts": [f"“{doubt.word}” may be “{doubt.rival}”" for doubt in said.doubts[:SHOWN]],
    }


def meaning_sections(interpretation: Interpretation) -> Sections:
    reading, diagnosis = interpretation.reading, interpretation.diagnosis
    slots = "".join(f"; {name} = {value}" for name, value in reading.slots.items())
    sections = {"Act": [(_odds(reading.probabilities) or reading.act) + slots]}
    if diagnosis:
        sections["Grade"] = [f"{diagnosis.label} {diagnosis.confidence:.0%}" + ", unsure" * diagnosis.unsure]
        for name in ("matched", "missing", "contradicted", "beside"):
            sections[name.title()] = [finding.clause for finding in getattr(diagnosis, name)]
        sections["Unread"] = list(diagnosis.not_understood)
        sections["Terms"] = [f"“{theirs}” for “{ours}”" for theirs, ours in diagnosis.terms]
    return sections


def _odds(probabilities: Mapping[str, float]) -> str:
    likeliest = sorted(probabilities.items(), key=lambda pair: -pair[1])[:SHOWN]
    return ", ".join(f"{name} {share:.0%}" for name, share in likeliest if share >= 0.005)


def _examples(store: Store, neighbours: Iterable[Neighbour]) -> list[str]:
    return [
        f"{near.label} ({near.source}, {near.similarity:.0%} alike): {store.learning.text_of(near.turn) or 'forgotten'}"
        for near in neighbours
    ]
