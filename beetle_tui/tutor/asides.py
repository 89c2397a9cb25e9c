"""Responds to the turns that are neither answers nor work at the bench."""

from rapidfuzz import process
from rapidfuzz.fuzz import ratio

from beetle_tui.circuit.names import listed
from beetle_tui.tutor.assessment import assess, excuse, note_aid
from beetle_tui.tutor.closing import close_question, give_answer
from beetle_tui.tutor.outcome import Line
from beetle_tui.tutor.phrases import joined, phrasebook, plain_words, quoted
from beetle_tui.tutor.policy import Situation
from beetle_tui.tutor.route import go_on, show, wait_note
from beetle_tui.tutor.tactics import tutor
from beetle_tui.tutor.turn import Turn

MOST_ASIDES = 2


def idle(turn: Turn, key: str) -> None:
    """Answers a turn that leaves the question where it was. After a few of those, the tutor steps in."""
    if turn.task.closed:
        turn.say(key)
        wait_note(turn)
    elif turn.task.asides < MOST_ASIDES:
        turn.update_task(asides=turn.task.asides + 1)
        turn.say(key)
    elif turn.lesson.test:
        _pass(turn)
    else:
        _struggle(turn, "stuck")
        if turn.task.attempts:
            turn.update_task(asides=MOST_ASIDES - 1)


def give_help(turn: Turn) -> None:
    turn.moves.append("help")
    kind = turn.step.kind
    if turn.task.closed:
        idle(turn, "help_waiting")
        return
    if turn.task.asides < MOST_ASIDES:
        turn.say(f"help_{kind}" if f"help_{kind}" in phrasebook().phrases else "help_short")
    idle(turn, "help_test" if turn.lesson.test else "help_options")


def hint(turn: Turn) -> None:
    if turn.task.closed:
        _puzzled(turn)
    elif turn.lesson.test:
        idle(turn, "no_help_in_test")
    else:
        tutor(turn, "hint")


def dont_know(turn: Turn) -> None:
    if turn.task.closed:
        _puzzled(turn)
        return
    assess(turn, 0)
    if turn.lesson.test:
        _pass(turn)
    else:
        if not turn.task.attempts:
            turn.say("reassure")
        _struggle(turn, "stuck")


def tell_answer(turn: Turn) -> None:
    if turn.task.closed:
        go_on(turn)
    elif turn.lesson.test:
        turn.say("no_answers_in_test")
        _pass(turn)
    else:
        give_answer(turn)


def frustration(turn: Turn) -> None:
    turn.moves.append("sympathise")
    if turn.lesson.test == "pre" and not turn.task.closed:
        idle(turn, "pre_test_comfort")
        return
    turn.say("sympathy_again" if "frustration" in turn.state.acts else "sympathy")
    if turn.task.closed:
        go_on(turn)
    elif turn.lesson.test:
        idle(turn, "test_comfort")
    else:
        _struggle(turn, "frustrated")


def social(turn: Turn, kind: str) -> None:
    turn.moves.append("social")
    stepping_in = not turn.task.closed and turn.task.asides >= MOST_ASIDES
    idle(turn, f"social_{kind}" if f"social_{kind}" in phrasebook().phrases else "social_other")
    if not (stepping_in or turn.task.closed or kind == "bye"):
        show(turn)


def repeat(turn: Turn) -> None:
    step, prompt = turn.step, turn.state.prompt
    turn.moves.append("repeat")
    if step.kind == "read" and step.text:
        show(turn)
    elif turn.task.closed:
        turn.tell(prompt)
    else:
        show(turn)
        if prompt != step.text:
            turn.lines.append(Line("feedback", prompt))
    if turn.task.closed:
        wait_note(turn)


def define(turn: Turn, term: str) -> None:
    turn.moves.append("define")
    if turn.lesson.test and not turn.task.closed:
        idle(turn, "no_help_in_test")
        return
    glossary = {plain_words(name): meaning for name, meaning in turn.course.glossary.items()}
    wanted = plain_words(term[:200])
    close = process.extractOne(wanted, list(glossary), scorer=ratio, score_cutoff=82)
    nearby = _terms_in(f"{turn.state.prompt} {turn.step.text}", glossary)
    found = [close[0]] if close else _terms_in(wanted, glossary) if wanted else nearby[:1]
    if not found:
        turn.say("unknown_term", term=quoted(term)) if wanted else turn.say("which_term")
        if known := (nearby or list(glossary))[:3]:
            turn.say("known_terms", terms=listed([quoted(name) for name in known], "or"))
    for name in sorted(found[:2], key=wanted.find):
        turn.tell(glossary[name])
    if turn.task.closed:
        wait_note(turn)
        return
    # When the question itself asks what a term means, the glossary has just answered it.
    if turn.step.circuit is None and set(found) & set(nearby):
        note_aid(turn)
    show(turn)


def dispute(turn: Turn) -> None:
    last = turn.state.judged
    place = turn.course.find(last.question) if last else None
    turn.moves.append("dispute")
    if last is None or place is None or last.right or place[0].test:
        idle(turn, "dispute_in_test" if turn.lesson.test else "already_right" if last and last.right else "no_grade")
        return
    turn.report(flagged=True, question=last.question)
    turn.update(judged=None)
    excuse(turn, place[1], last.mastery)
    if last.understood:
        turn.say("understood", claims=joined(last.understood, "and that"))
    else:
        turn.say("understood_nothing")
    turn.say("flagged")
    if turn.task.closed:
        wait_note(turn)
    elif last.question == turn.step.id:
        give_answer(turn, "expected_answer")
        turn.report(task="abandoned")
    else:
        show(turn)


def _puzzled(turn: Turn) -> None:
    """With no question open, a student who is puzzled by a reading is shown a way in, once."""
    if turn.task.asides or turn.step.kind != "read" or not turn.step.text:
        go_on(turn)
    else:
        turn.update_task(asides=1)
        idle(turn, "only_reading")


def _struggle(turn: Turn, situation: Situation) -> None:
    turn.update_task(attempts=turn.task.attempts + 1)
    tutor(turn, situation)


def _pass(turn: Turn) -> None:
    note_aid(turn)
    turn.moves.append("record")
    turn.say("passed")
    close_question(turn)


def _terms_in(text: str, glossary: dict[str, str]) -> list[str]:
    """The glossary's terms that the text uses, longest first, leaving out any that is part of a longer one."""
    words, found = f" {plain_words(text)} ", []
    for name in sorted(glossary, key=len, reverse=True):
        for form in (f" {name} ", f" {name}s "):
            if form in words:
                words = words.replace(form, " ")
                found.append(name)
    return list(dict.fromkeys(found))
