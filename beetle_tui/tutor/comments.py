"""What the tutor says about an answer, built from the facts of its diagnosis."""

from collections.abc import Iterable

from rapidfuzz.fuzz import token_set_ratio

from beetle_tui.circuit.names import listed
from beetle_tui.language.meaning import Diagnosis, Finding
from beetle_tui.tutor.phrases import in_own_names, joined, phrasebook, plain_words, quoted
from beetle_tui.tutor.policy import Situation
from beetle_tui.tutor.turn import Turn

_MOST_CLAUSES = 3
_REMEMBERED_TERMS = 6


def praise(turn: Turn, text: str, diagnosis: Diagnosis, first_attempt: bool) -> None:
    step = turn.step
    turn.moves.append("acknowledge")
    if step.kind == "build":
        turn.say("built")
    else:
        turn.say("right" if first_attempt or "acknowledge" not in turn.policy.comments else "right_at_last")
    if step.kind == "explain" and diagnosis.matched and "restate" in turn.policy.comments:
        whole = _clauses(turn, diagnosis.matched)
        said, restated = plain_words(text), plain_words(whole)
        # Their own sentence read back to them would teach nothing.
        if token_set_ratio(said, restated) < 90 or len(said) < 0.7 * len(restated):
            turn.moves.append("restate")
            turn.tell(whole)
    _terms(turn, diagnosis)


def comment(turn: Turn, situation: Situation, diagnosis: Diagnosis) -> None:
    """Says what was right and what was not in an answer that falls short."""
    comments = turn.policy.comments
    if situation == "unclear":
        _admit(turn, diagnosis)
    elif situation == "row":
        turn.say("row")
    elif "acknowledge" in comments:
        turn.moves.append("acknowledge")
        if turn.step.kind == "build":
            _unmet_goals(turn, diagnosis)
        elif situation == "wrong":
            _correct(turn, diagnosis)
        elif situation == "irrelevant" and diagnosis.beside and "restate" in comments:
            turn.say("beside", claim=_clauses(turn, diagnosis.beside[:1]))
        elif situation in ("partial", "stalled") and diagnosis.matched and "restate" in comments:
            _restate(turn, situation, diagnosis.matched)
            _terms(turn, diagnosis)
        else:
            turn.say(f"plain_{situation}")
    if situation != "unclear":
        _misconception(turn, diagnosis)


def _restate(turn: Turn, key: str, findings: tuple[Finding, ...]) -> None:
    turn.moves.append("restate")
    turn.say(key, right=_clauses(turn, findings))
    turn.update(highlight=_parts(findings))


def _correct(turn: Turn, diagnosis: Diagnosis) -> None:
    false, explaining = diagnosis.contradicted[:1], turn.step.kind == "explain"
    if not (false and explaining and "point_out" in turn.policy.comments):
        turn.say("wrong_row" if turn.step.kind == "table" else "plain_wrong")
        return
    if mixed := len(diagnosis.matched) > turn.task.matched and "restate" in turn.policy.comments:
        _restate(turn, "right_part", diagnosis.matched)
    turn.moves.append("point_out")
    turn.say("false_part" if mixed else "false_claim", claim=_clauses(turn, false))
    turn.update(highlight=_parts(false))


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


def _misconception(turn: Turn, diagnosis: Diagnosis) -> None:
    known = turn.course.misconceptions.get(diagnosis.misconception)
    if known and "misconception" in turn.policy.comments and not turn.task.corrected:
        turn.moves.append("misconception")
        turn.update_task(corrected=True)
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
    return in_own_names(joined([finding.clause for finding in findings[:_MOST_CLAUSES]]), turn.state.names)


def _parts(findings: Iterable[Finding]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(part for finding in findings for part in finding.parts))
