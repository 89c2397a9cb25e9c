"""What the tutor says about an answer, built from the facts of its diagnosis."""

from collections.abc import Iterable

from beetle_tui.circuit.names import listed
from beetle_tui.course.schema import Misconception, Step
from beetle_tui.language.answers.diagnoser import scene
from beetle_tui.language.answers.things import is_generic
from beetle_tui.language.answers.truth import truth
from beetle_tui.language.closed.wording import answer_text
from beetle_tui.language.meaning import Diagnosis, Fact, Finding
from beetle_tui.tutor.phrases import in_own_names, joined, key_words, merged, phrasebook, quoted
from beetle_tui.tutor.policy import Situation
from beetle_tui.tutor.state import Told
from beetle_tui.tutor.turn import Turn

_MOST_CLAUSES = 2
_REMEMBERED_TERMS = 6


def praise(turn: Turn, text: str, diagnosis: Diagnosis, first_attempt: bool) -> None:
    step = turn.step
    turn.moves.append("acknowledge")
    if step.kind == "build":
        turn.say("built")
    else:
        turn.say("right" if first_attempt or "acknowledge" not in turn.policy.comments else "right_at_last")
    if step.kind == "explain" and "restate" in turn.policy.comments:
        _in_course_words(turn, text, diagnosis.matched)
    _terms(turn, diagnosis)


def _in_course_words(turn: Turn, text: str, matched: tuple[Finding, ...]) -> None:
    """Restates a right answer. Facts about no part in particular read badly, so the best reference stands in."""
    step = turn.step
    particular = step.circuit is not None and any(finding.parts for finding in matched)
    repetitive = len({finding.fact.predicate for finding in matched}) < len(matched)
    restated = _clauses(turn, matched) if particular and not repetitive else answer_text(step)
    # Their own sentence read back to them would teach nothing.
    wordings = (restated, *(reference.text for reference in step.references if reference.category != "minimal"))
    if any(key_words(wording) <= key_words(text) for wording in wordings):
        return
    turn.moves.append("restate")
    turn.tell(restated)
    turn.update(told=Told(step.id, restated))


def comment(turn: Turn, situation: Situation, diagnosis: Diagnosis) -> None:
    """Says what was right and what was not in an answer that falls short."""
    comments = turn.policy.comments
    if situation == "unclear":
        _admit(turn, diagnosis)
    elif situation == "row":
        turn.say("row")
    elif "acknowledge" in comments:
        turn.moves.append("acknowledge")
        right = _sayable(turn.step, turn.task.fresh(diagnosis.matched) or diagnosis.matched)
        beside = _sayable(turn.step, diagnosis.beside)
        if turn.step.kind == "build":
            _unmet_goals(turn, diagnosis)
        elif situation == "wrong":
            _correct(turn, diagnosis)
        elif situation == "irrelevant" and beside and "restate" in comments:
            is_true = truth(beside[0].fact, scene(turn.step))
            turn.say("true_but_beside" if is_true else "beside", claim=_clauses(turn, beside[:1]))
        elif situation in ("partial", "stalled") and right and "restate" in comments:
            _restate(turn, situation, right)
            _terms(turn, diagnosis)
        else:
            turn.say(f"plain_{situation}")
    if situation != "unclear":
        _misconception(turn, diagnosis)


def _sayable(step: Step, findings: tuple[Finding, ...]) -> tuple[Finding, ...]:
    """Leaves out any scrap that would be nonsense aloud, such as "there is a voltage"."""

    def is_scrap(fact: Fact) -> bool:
        is_vague = step.kind == "explain" and step.circuit is not None and any(map(is_generic, fact.args))
        return is_vague or (fact.predicate == "voltage" and not fact.args)

    return tuple(finding for finding in findings if not is_scrap(finding.fact))


def _restate(turn: Turn, key: str, findings: tuple[Finding, ...]) -> None:
    turn.moves.append("restate")
    turn.say(key, right=_clauses(turn, findings))
    turn.update(highlight=_parts(findings))


def _correct(turn: Turn, diagnosis: Diagnosis) -> None:
    false = _deniable(turn.step, diagnosis.contradicted)[:1]
    if not (false and "point_out" in turn.policy.comments):
        turn.say("wrong_row" if turn.step.kind == "table" else "plain_wrong")
        return
    # A fact about no part in particular is most often a scrap of the false claim itself.
    particular = tuple(finding for finding in turn.task.fresh(diagnosis.matched) if finding.fact.args)
    right = particular if "restate" in turn.policy.comments else ()
    if right:
        _restate(turn, "right_part", right)
    turn.moves.append("point_out")
    if _to_correct(turn, diagnosis) and not right:
        turn.say("plain_wrong")
    else:
        turn.say("false_part" if right else "false_claim", claim=_clauses(turn, false))
    turn.update(highlight=_parts(false))


def _deniable(step: Step, claims: tuple[Finding, ...]) -> tuple[Finding, ...]:
    """The claims that can be called false aloud.

    One made under an "if" may be true of the circuit on screen. Denying one about a closed question answers it.
    """
    if step.kind != "explain":
        return ()
    circuit = scene(step)
    return tuple(claim for claim in claims if not (circuit and truth(claim.fact, circuit)))


def _unmet_goals(turn: Turn, diagnosis: Diagnosis) -> None:
    if diagnosis.missing:
        turn.say("unmet", goal=_clauses(turn, diagnosis.missing[:1]))
        turn.update(highlight=_parts(diagnosis.missing[:1]))
    else:
        turn.say("plain_wrong")


def _admit(turn: Turn, diagnosis: Diagnosis) -> None:
    if missed := [quoted(words) for words in diagnosis.not_understood[:2]]:
        turn.say("missed_words", words=listed(missed, "or"))
    else:
        turn.say("missed")


def _to_correct(turn: Turn, diagnosis: Diagnosis) -> Misconception | None:
    wanted = "misconception" in turn.policy.comments and diagnosis.misconception not in turn.task.corrected
    return turn.course.misconceptions.get(diagnosis.misconception) if wanted else None


def _misconception(turn: Turn, diagnosis: Diagnosis) -> None:
    if known := _to_correct(turn, diagnosis):
        turn.moves.append("misconception")
        turn.update_task(corrected=(*turn.task.corrected, diagnosis.misconception))
        turn.say("misconception", idea=known.name)
        turn.tell(known.correction)


def _terms(turn: Turn, diagnosis: Diagnosis) -> None:
    """Offers the course's term for an idea, now and then. A student's name for a part is simply taken up."""
    for theirs, ours in diagnosis.terms if "terms" in turn.policy.comments else ():
        if ours not in turn.state.terms and ours not in phrasebook().names:
            turn.moves.append("terms")
            turn.update(terms=(*turn.state.terms, ours)[-_REMEMBERED_TERMS:])
            turn.say("term", theirs=quoted(theirs), ours=quoted(ours))
            return


def _clauses(turn: Turn, findings: tuple[Finding, ...]) -> str:
    # "There is a gap" adds nothing to "bulb B makes a gap".
    specific = {(finding.fact.predicate, finding.fact.holds) for finding in findings if finding.fact.args}
    kept = [found for found in findings if found.fact.args or (found.fact.predicate, found.fact.holds) not in specific]
    return in_own_names(joined(merged([found.clause for found in kept])[:_MOST_CLAUSES]), turn.state.names)


def _parts(findings: Iterable[Finding]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(part for finding in findings for part in finding.parts))
